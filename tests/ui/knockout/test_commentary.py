"""What the regulars say and the status key tells of a caller whom they have met."""

import pytest

from door.games.regulars.cast import REGULARS
from door.ui.knockout import commentary
from door.ui.voices.voicefile import filled, stock_lines
from tests.harness.caller import BETTING
from tests.ui.shared.conftest import local  # noqa: F401


@pytest.fixture
def known(local, monkeypatch):  # noqa: F811
    """Ann has had twenty knockouts with each regular, and then lost a duel to them."""
    monkeypatch.setattr(commentary, "_PLAIN_HELLO_CHANCE", 0)
    local.door("Ann").enter_lobby().hang_up()
    for key in REGULARS:
        local.sql(f"INSERT INTO meetings SELECT id, '{key}', 'knockouts', 12, 8, 0, 1, 1 FROM players")
        local.sql(f"INSERT INTO meetings SELECT id, '{key}', 'duels', 0, 1, 0, -1, 2 FROM players")
    return local


def sit_down(board, kind, room):
    ann = board.door("Ann", kind=kind).enter_lobby()
    if room == "knockout":
        ann.press("k", r"\[Enter\] Start")
        ann.press("\r", BETTING)
    else:
        ann.press("t", r"\(house\)")
        ann.press("1", BETTING)
    return ann


@pytest.mark.parametrize("room", ["knockout", "table"])
def test_a_regular_greets_a_caller_with_what_has_passed_between_them(known, room):
    heard = " ".join(sit_down(known, "dumb", room).received.decode().split())
    lines = [
        line for key in REGULARS for name in ("last duel won", "rivalry behind") for line in stock_lines(key)[name]
    ]
    assert sum(f'says: "{filled(line, {"mine": 9, "yours": 12})}"' in heard for line in lines) == 1


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
@pytest.mark.parametrize(("room", "regulars"), [("knockout", 4), ("table", 3)])
def test_the_status_key_gives_the_record_with_each(known, kind, room, regulars):
    ann = sit_down(known, kind, room)
    ann.press(".", "knockouts")
    ann.settle()
    told = " ".join(ann.text().split())
    assert told.count("knockouts 12 to 8, duels 0 to 1. You lost the last duel.") == regulars
