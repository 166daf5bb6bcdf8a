"""What a knockout's table shows of how things stand."""

import re

import pytest

from door.games.knockout import fields
from door.games.knockout.twists import SPECIALS
from door.term.cells import unstyled
from door.ui.knockout import screen, stacks
from tests.harness.caller import BETTING, DECIDING
from tests.ui.knockout.test_knockout import start
from tests.ui.shared.conftest import local  # noqa: F401
from tests.ui.shared.test_shared import with_options


@pytest.mark.parametrize(("display", "kind"), [("ansi", "syncterm"), ("lean", "syncterm"), ("auto", "dumb")])
def test_the_days_special_is_named_at_its_table(local, monkeypatch, display, kind):  # noqa: F811
    (special,) = (one for one in SPECIALS if one.name == "The Masquerade")
    monkeypatch.setattr(fields, "next_special", lambda tx, player: special)
    caller = with_options(local, "Ann", f'{{"display": "{display}"}}', kind)
    caller.press("k", r"\[Enter\] Start")
    caller.press("\r", r"(?i)special[:,] The Masquerade(?! *\.)")
    caller.see(r"\[Enter\] Deal")
    assert "The Masquerade" in caller.text()


def test_a_rivals_stack_and_the_gap_are_each_shown_once(local, stack):  # noqa: F811
    stack("K K K K K K 9 9 9 9 9 K")
    caller = start(local.door("Ann"))
    caller.press("500\r", DECIDING)
    assert caller.text().count("1,000") == 5
    caller.press("s", BETTING)
    assert len(re.findall(r"\d+ behind \w+\.", caller.text())) == 1 and "secret left" not in caller.text()


def test_nobody_stays_under_the_line_when_a_hand_levels_the_stacks(local, stack, monkeypatch):  # noqa: F811
    """The button loses 10 while the others push. On the next hand they bet last, and win it back."""
    stack("K K K K 9 K K K  K K K 9 9 9 K K")
    local.configure(regulars=False, knockout={"seats": 3, "cuts": [6]})
    level_boards = []

    def noting(view, names, width):
        lines = stacks.stack_lines(view, names, width)
        if view.hand == 2 and {one.stack for one in view.entrants} == {1000}:
            level_boards.append(unstyled(lines[-1]))
        return lines

    monkeypatch.setattr(screen, "stack_lines", noting)
    callers = [local.door(name).enter_lobby() for name in ("Ann", "Bob", "Cy")]
    for caller in callers:
        caller.press("k", r"\[Enter\]")
        caller.press("\r")
    for caller in callers:
        caller.see("All the stacks are level")
    (button,) = (caller for caller in callers if re.search(BETTING, caller.text()))
    first = callers.index(button)
    for hand in range(2):
        in_turn = [callers[(first + hand + at) % 3] for at in range(3)]
        for key, prompt in (("\r", BETTING), ("s", DECIDING)):
            for caller in in_turn:
                caller.see(prompt)
                caller.press(key)
    button.see("hand 3 of 15")
    assert level_boards and all("─" in last for last in level_boards)
