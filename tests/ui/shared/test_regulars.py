import asyncio
import re
from unittest.mock import AsyncMock, Mock

import pytest

from door.engine import Action, Move
from door.games.regulars import cast
from door.games.regulars.cast import CAST
from door.games.shared import actions
from door.ui.table.dealing import Dealing
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.shared.test_shared import sit
from tests.ui.table.staging import on_brass

NO_PAIRS = "K Q J T 7 9 9 9 9 K"  # every seat has 19, and every style stands on it
ANY_REGULAR = "|".join(regular.name for regular in CAST)


def unmarked(text):
    narration = re.sub(r'says: ".*?"', "", " ".join(text.split()))  # they may speak of each other
    return re.findall(rf"(?:{ANY_REGULAR})(?! \(house\))", narration)


@pytest.fixture
def board(board):
    board.configure(regulars=True)
    board.rig["cards"] = f"{NO_PAIRS} {NO_PAIRS}"
    return board


@pytest.fixture
def local(local, stack):
    stack(f"{NO_PAIRS} {NO_PAIRS}")
    return local


def test_plain_text_tells_their_play_and_always_marks_them(board):
    ann = board.door("Ann", kind="dumb").enter_lobby()
    ann.press("t", r"Seated: .* \(house\)")
    ann.press("1", r'\(house\) says: "')
    ann.see(BETTING)
    ann.press("\r", DECIDING)
    ann.press("s", r"\(house\) wins")
    ann.see(BETTING)
    ann.press(".", r"Had 19, net \+10\. Level at 0 to 0")
    ann.press("\x0c", "In 1 round together, you did better in 0 and worse in 0")
    assert not unmarked(ann.text())
    assert [(one["name"], one["chips"]) for one in board.report("scores")] == [("Ann", 1010)]
    history = board.run("history", "Ann")
    assert history.returncode == 0 and not re.search(ANY_REGULAR, history.stdout)
    (board.folder / "history.yaml").write_text(history.stdout)
    (replayed,) = board.report("replay", board.folder / "history.yaml")
    assert len(replayed["net"]) == 4 and replayed["net"][2] == 10


def test_a_placard_with_many_rules_still_names_all_its_regulars(local):
    ann = local.door("Ann").enter_lobby()
    ann.press("t", r"\w+, \w+, \w+ \(house\)")
    assert not re.search(r"\d (more|other)", ann.text())


def test_a_key_skips_them_and_neither_plays_the_hand_nor_bets_again(board):
    board.rig["speed"] = 1000  # nothing would end if it were not skipped
    ann = sit(board.door("Ann").enter_lobby())
    assert len(on_brass(ann)) == 4 and "(house)" not in ann.text()  # three seats and a greeting
    ann.press("\rh", DECIDING)
    ann.press("s\r", BETTING)
    ann.settle()
    assert ann.chips() == 1010 and board.sql("SELECT round_number, in_play FROM tables WHERE id = 1") == [(1, 0)]


def test_the_status_key_gives_each_a_row_and_a_muted_one_stays_silent_on_the_next_call(local):
    local.configure(talk=False)
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("\r", DECIDING)
    ann.press("s", BETTING)
    ann.press(".", "Level at")
    rows = re.findall(
        rf"(?m)^ ({ANY_REGULAR}) \(house\) [a-z ]+\. Had 19, net \+\d+\. Level at 0 to 0\. *$", ann.text()
    )
    assert len(rows) == 3
    for number in "123":
        ann.press("u", "Mute a house regular:")
        ann.press(number, r"\(house\) is now muted")
    ann.hang_up()
    ann = sit(local.door("Ann").enter_lobby())
    assert len(on_brass(ann)) == 3  # the seats, and no greeting
    ann.press("u", r"\[1\] \*\w+ \[2\] \*\w+ \[3\] \*")
    ann.press("2", "is no longer muted")


def test_one_who_gives_way_in_mid_hand_is_seen_to_be_paid(local):
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("\r", DECIDING)
    _, cy = (sit(local.door(name).enter_lobby()) for name in ("Bob", "Cy"))
    ann.press("s", BETTING)
    cy.see(BETTING)
    assert ann.text().count("19 WIN") == cy.text().count("19 WIN") == 4
    cy.press("u", r"Mute: \[1\] \w+ \[2\] \w+ \[R\]egulars")
    cy.press("r", "Mute a house regular:")
    cy.press("q\r", "Waiting for other bets")
    ann.see(r"\bCy\b")


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_going_broke_among_them_shows_the_loss_and_then_the_top_up(board, kind):
    board.configure(regulars=True, starting_chips=100, top_up_to=100)
    board.rig["cards"] = "K Q J T K 9 9 9 9 K " * 2
    ann = sit(board.door("Ann", kind=kind).enter_lobby())
    for way_back, then in (("gives you 100 chips", r"Chips 100\.? +Bet 10\b"), ("next top-up", LOBBY)):
        ann.press("100\r", DECIDING)
        ann.press("s", "That was the last of your chips")
        assert not re.search(r"(?s)(top-up|gave you|Chips 100)(?!.*You lose)", ann.text())
        ann.press("\r", f"(?s)You are broke.*{way_back}")
        ann.press("\r", then)
    assert board.run("check").returncode == 0


def test_one_who_hung_up_and_went_broke_hears_of_the_top_up_on_coming_back(local, stack):
    local.configure(starting_chips=100, top_up_to=100)
    stack("K Q J T K 9 9 9 9 K")
    ann = sit(local.door("Ann").enter_lobby())
    ann.press("100\r", DECIDING)
    ann.hang_up()
    ann = sit(local.door("Ann").enter_lobby())
    ann.see("You went broke, and the house gave you 100 chips")
    assert ann.chips() == 100


def test_even_their_longest_round_asks_for_under_three_more_seconds(stack, casino, monkeypatch):
    def pauses(name, cards, regulars):
        stack(cards)
        monkeypatch.setattr(cast, "due_at", lambda *_: regulars)
        arrival = casino.arrive(name)
        visitor = actions.Visitor(3 if regulars else 1, arrival.player, arrival.call)
        session = Mock(beat=AsyncMock(), is_lean=False, terminal=Mock(plain=False))
        dealing = Dealing(Mock(session=session), casino.do(actions.join, visitor).table)
        dealt = casino.bet_shared(visitor, 100).table
        over = casino.do(actions.move, visitor, dealt.stamp, Move(Action.STAND)).table
        for view in (dealt, over):
            asyncio.run(dealing.catch_up(view, []))
        return sum(call.args[0] for call in session.beat.await_args_list)

    alone = pauses("Ann", "K 7 K K", [])
    in_company = pauses("Bob", "2 2 K 2 7 2 2 K 2 K" + " 2" * 99, ["baron", "prof", "skip"])
    assert 2 < in_company - alone < 3
