"""The regulars remember a caller's knockouts, duels and matches."""

import re

import pytest

from door.games.regulars.cast import REGULARS
from door.games.regulars.rivalries import Game, LastMeeting, Meetings, Rivalry
from door.ui.voices.memories import contest_words, greetings
from door.ui.voices.remarks import Remarks
from door.ui.voices.voicefile import filled, stock_lines
from tests.ui.voices.test_voices import Listener

RECORD = Rivalry(knockouts=Meetings(2, 5), duels=Meetings(1, 0, 1), matches=Meetings(1, 2))


@pytest.mark.parametrize(
    ("game", "lead", "heading", "words"),
    [
        (Game.KNOCKOUT, 2, "last knockout lost", "You placed higher last time."),
        (Game.KNOCKOUT, -1, "last knockout won", "You placed lower last time."),
        (Game.DUEL, 250, "last duel lost", "You won the last duel."),
        (Game.DUEL, -5, "last duel won", "You lost the last duel."),
        (Game.DUEL, 0, "last duel tied", "The last duel was a tie."),
        (Game.MATCH, 1, "last match lost", "You took their floor."),
        (Game.MATCH, -1, "last match won", "They held their floor."),
    ],
)
def test_each_regular_gives_the_last_meeting_and_the_record_and_never_a_first_hello(home, game, lead, heading, words):
    rivalry = RECORD._replace(last=LastMeeting(game, lead))
    assert contest_words(rivalry) == f"Your record: knockouts 2 to 5, duels 1 to 0 with 1 tied, matches 1 to 2. {words}"
    for key in REGULARS:
        lines, table = stock_lines(key), Remarks(Listener(home))
        true = {filled(line, {"mine": 7, "yours": 4}) for line in lines[heading] + lines["rivalry ahead"]}
        assert lines[heading] and {table.greeting({key: rivalry})[0].text for _ in range(10)} == true


@pytest.mark.parametrize(("won", "lost", "heading"), [(3, 1, "rivalry behind"), (0, 0, "rivalry level")])
def test_a_tied_knockout_leaves_only_the_record_to_speak_of(won, lost, heading):
    rivalry = Rivalry(knockouts=Meetings(won, lost, 1), last=LastMeeting(Game.KNOCKOUT, 0))
    assert greetings(rivalry) == [(heading, {"count": won + lost + 1, "mine": lost, "yours": won})]
    assert contest_words(rivalry) == f"Your record: knockouts {won} to {lost} with 1 tied."


def test_one_who_has_met_the_caller_greets_before_one_who_has_not(home):
    records = {"mae": Rivalry(), "gus": Rivalry(duels=Meetings(1), last=LastMeeting(Game.DUEL, 1))}
    assert {Remarks(Listener(home)).greeting(records)[0].speaker for _ in range(20)} == {"gus"}


@pytest.mark.parametrize("key", REGULARS)
def test_a_first_hello_at_a_table_suits_one_who_was_met_at_the_daily_shoe(key):
    assert not re.search("stranger|new face|fresh", " ".join(stock_lines(key)["hello"]), re.IGNORECASE)
