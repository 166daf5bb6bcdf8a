"""A rank's title, as others see it."""

import pytest

from door.games import lobby, scoreboards
from door.games.upkeep import removals
from door.players.career.progress import NO_NEWS, career_of, take_news
from door.players.names import Name, name_of
from door.players.ranks import RANKS
from door.term.art import Gallery
from door.term.cells import Frame, Place, parts, unstyled
from door.ui.scoreboards import bulletins
from door.ui.table.live.seating import Occupant, SeatState
from door.ui.table.live.seats import TextSeats
from door.ui.widgets.deck import Deck
from door.ui.widgets.screen import name_spans, titled_spans, titled_words
from tests.ui.career.staging import promoted, seasoned


def test_a_title_is_shown_from_when_it_is_announced(casino):
    player = seasoned(casino, 300)
    assert titled_words(casino.do(name_of, player)) == "Ann"
    casino.do(take_news, player)
    casino.arrive("Ann")
    assert list(map(titled_words, casino.do(lobby.look_around, player, 4).on)) == ["Ann (Sharp)"]


def test_the_bulletins_give_titles(casino, stack, tmp_path):
    stack("K 9 K 9")
    casino.play(promoted(casino, 300), 10, "S")
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), tmp_path)
    assert all(b"(Sharp)" in (tmp_path / name).read_bytes() for name in ("SCORES.ANS", "SCORES.ASC"))


@pytest.mark.parametrize("shape", ["Bo ({})", "Bo ( {} )", "Bo （{}）", "Bo ❨{}❩", "Bo (\u200b{})"])
def test_a_title_cannot_be_typed(casino, shape):
    for rank in RANKS:
        name = casino.do(name_of, casino.player(shape.format(rank.title)))
        assert titled_words(name).partition(" (#")[0].replace(" ", "").strip("Bo[]?") == rank.title


def test_nothing_is_cut_for_a_title():
    name = Name("Night Owl", "OWL #2", crowned=True, rank=1)
    for width in range(60):
        assert unstyled(titled_spans(name, width)) == unstyled(name_spans(name, width)) + " (Apprentice)" * (width > 35)


@pytest.mark.parametrize("state", SeatState)
def test_a_seat_gives_a_title_only_spare_room(state):
    def drawn(name, tag=""):
        frame = Frame(22, 5)
        TextSeats(Deck.lean()).draw_side(frame, Place(0, 0, 22, 5), Occupant(name, "cat", 900, tag=tag, state=state))
        return "".join(parts(packed)[0] for packed in frame.cells)

    assert "Ann (net) (Shark)" in drawn(Name("Ann", "net", rank=4))
    assert "Ann (Shark) has left" in drawn(Name("Ann", rank=4), "has left")
    for letters in range(1, 31):
        name = Name("W" * letters, "OWL #2")
        assert drawn(name._replace(rank=4)).replace("(Shark)", " " * 7) == drawn(name)


def test_a_merge_keeps_the_higher_title(casino):
    ann, bob = casino.player(), promoted(casino, 300, "Bob")
    casino.do(removals.merge, bob, ann)
    assert casino.do(name_of, ann).title == "Sharp"


@pytest.mark.parametrize("rubbish", ["'Legend'", "99", "-1", "2.5"])
def test_a_damaged_title_is_no_title_until_the_next_review(casino, rubbish):
    player = promoted(casino, 300)
    casino.sql(f"UPDATE careers SET rank = {rubbish}")
    assert (casino.do(name_of, player).title, casino.do(career_of, player).title) == ("", "Sharp")
    assert casino.do(take_news, player) == NO_NEWS and casino.do(name_of, player).title == "Sharp"
