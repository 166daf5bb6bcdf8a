"""The knockout's entrance and endings, drawn without a call."""

import pytest

from door.games.knockout import actions
from door.games.knockout.fields import terms_and_rules
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.twists import SPECIALS
from door.players.names import Name
from door.term import cells
from door.term.cells import Place
from door.ui.knockout import standing
from door.ui.knockout.endings import KnockoutFinishScene, PodiumScene
from door.ui.knockout.entrance import EntranceScreen
from door.ui.widgets.portraits import portrait
from tests.games.knockout.test_table import call
from tests.ui.career.staging import session_for
from tests.ui.career.test_room import text_of

PLACE_FOR = {Fate.WON: 1, Fate.BEATEN: 2, Fate.CUT: 4, Fate.BROKE: 5}


@pytest.fixture(autouse=True)
def nothing_is_cut(monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)


def staged(casino, is_lean=False):
    casino.change(regulars=True)
    session = session_for(casino, is_lean)
    session.settings, session.arrival = casino.database.settings, casino.arrive("Bob")
    return session


def ended(casino, fate, special="", name=Name("Ann")):  # noqa: B008
    """The view of a knockout that is over, and the caller's place on the ladder."""
    caller = call(casino, fate.name)
    own = casino.do(actions.entrance, caller.player).own
    state = casino.do(actions.start, caller, True)
    others = [other for other in (*PLACE_FOR.items(), (Fate.CUT, 3)) if other[1] != PLACE_FOR[fate]]
    others.insert(state.seat, (fate, PLACE_FOR[fate]))
    entrants = tuple(
        entrant._replace(stack=(5 - place) * 450, finish=Finish(place, 12, how))
        for entrant, (how, place) in zip(state.now.entrants, others, strict=True)
    )
    competitors = tuple(one._replace(name=name) if one.player else one for one in state.competitors)
    now = state.now._replace(entrants=entrants, order=())
    return state._replace(now=now, competitors=competitors, special=special, points=6), own


def entrance_to(casino, session, special):
    terms, rules = terms_and_rules(session.settings, 5, special)
    entrance = casino.do(actions.entrance, session.arrival.player)
    return EntranceScreen(session, entrance._replace(terms=terms, rules=rules, special=special, entries_left=1))


@pytest.mark.parametrize("fate", Fate)
def test_an_ending_shows_the_callers_portrait_at_its_own_size(casino, fate):
    session = staged(casino)
    state, own = ended(casino, fate)
    scene = KnockoutFinishScene(session, state, own, [], "")
    scene.fallen = 20
    face = portrait(session.gallery["portraits"], standing.face_of(state.competitors[state.seat]))
    assert scene.draw().crop(scene.art["face"]).cells == face.cells


@pytest.mark.parametrize("is_lean", [False, True])
@pytest.mark.parametrize("fate", Fate)
def test_a_special_is_named_in_its_ending_and_its_placings(casino, fate, is_lean):
    session = staged(casino, is_lean)
    state, own = ended(casino, fate, "The Masquerade")
    words = f"You finish {('1st', '2nd', '3rd', '4th', '5th')[PLACE_FOR[fate] - 1]} in The Masquerade"
    for scene in (KnockoutFinishScene(session, state, own, [], ""), PodiumScene(session, state, own)):
        assert words in text_of(scene.draw()) and words in " ".join(scene.tell())


def test_only_the_terms_that_a_special_changes_stand_out(casino):
    (special,) = (one for one in SPECIALS if one.name == "The Masquerade")
    frame = entrance_to(casino, staged(casino), special).draw()
    marked = "".join(glyph for glyph, ink, _ in map(cells.parts, frame.cells[17 * 79 :]) if ink == cells.PINK)
    assert marked == "You may keep 5 bets secret.".replace(" ", "")


def test_on_the_podium_only_the_crowns_holder_wears_it(casino):
    session = staged(casino)
    scene = PodiumScene(session, *ended(casino, Fate.BEATEN, name=Name("Ann", crowned=True)))
    crown, frame = session.gallery["badges"].sprite("crown"), scene.draw()
    faces = [scene.art[f"face{place}"] for place in range(1, 6)]
    above = [frame.crop(Place(face.col, face.row - crown.height, crown.width, crown.height)) for face in faces]
    assert [patch.cells == crown.cells for patch in above] == [False, True, False, False, False]


@pytest.mark.parametrize("is_lean", [False, True])
@pytest.mark.parametrize("special", SPECIALS, ids=lambda special: special.name)
def test_a_specials_entrance_names_it_and_leaves_out_no_term(casino, special, is_lean):
    session = staged(casino, is_lean)
    screen = entrance_to(casino, session, special)
    for shown in (text_of(screen.draw()), " ".join(session.audience.sentences(screen.tell()))):
        assert f"Today's special: {special.name}. {special.about}" in shown and "biggest stack" in shown
        assert ("You may keep" in shown) == bool(screen.entrance.terms.secret_bets)
