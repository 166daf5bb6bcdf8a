"""What `bjack check` says of pictures that callers do not see."""

import json

import pytest

from door.commands import main
from door.term.art import STOCK_ART
from tests.term.test_art import replace, sauced


@pytest.fixture
def check(casino, capsys):
    def run(name, picture):
        replace(casino.home, name, picture)
        main(["check", "--json", "--home", str(casino.home.path)])
        return json.loads(capsys.readouterr().out)

    return run


def test_a_table_drawn_for_1_0_is_named_with_the_picture_to_follow(check):
    (found,) = check("table.ans", sauced(b"mine", "@face 8 6 11 4"))["problems"]
    assert "BJACK 1.0" in found["problem"] and str(STOCK_ART / "table.ans") in found["problem"]


def test_the_dealer_of_1_0_is_named_once_with_the_picture_that_took_its_place(check):
    (found,) = check("DEALER.ANS", b"mine")["problems"]
    assert "BJACK 1.0" in found["problem"] and str(STOCK_ART / "dot.ans") in found["remedy"]


def test_small_cards_without_large_ones_get_a_note(check):
    report = check("cards.ans", b"mine")
    assert report["ok"] and any("bigcards.ans" in note for note in report["notes"])
    assert not any("bigcards.ans" in note for note in check("bigcards.ans", b"mine")["notes"])
