"""The portraits that ranks unlock."""

import asyncio
from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from door.games.shared import actions
from door.players.names import Name
from door.players.options import Options, options_of, save_options
from door.players.ranks import PORTRAIT_RANKS, RANKS
from door.term import cells, keys
from door.term.art import STOCK_ART, Art, read_art
from door.term.cells import BLUE, Place
from door.term.charset import Encoding
from door.term.painter import Painter
from door.ui.display.audience import Audience
from door.ui.portrait import pick
from door.ui.widgets.bars import add_bottom_bars, top_bar
from door.ui.widgets.portraits import PORTRAITS, portrait
from tests.ui.career.staging import promoted, session_for

SHEET = read_art(STOCK_ART / "portraits.ans")


def picking(casino, player, typed, is_lean=False):
    """Each portrait that was saved, and the page as the last key left it."""
    session, typed, saved, pages = session_for(casino, is_lean), iter([*typed, "q"]), [], []

    async def wait_for(prompt):
        return prompt.choice_for(next(typed))

    async def read(action, *args):
        return casino.do(action, *args)

    async def change_options(options):
        session.options = options
        saved.append(options.portrait)

    vars(session).update(wait_for=wait_for, change_options=change_options, say=lambda *words: None, player=player)
    session.showing = lambda page: nullcontext(pages.append(page))
    session.database, session.arrival = SimpleNamespace(read=read), SimpleNamespace(name=Name("Ann"))
    asyncio.run(pick(session))
    return saved, pages[0]


def whole(page, is_lean):
    frame = page.draw_lean() if is_lean else page.draw()
    frame.paste(top_bar(page.heading, True, 999, ""), 0, 0)
    add_bottom_bars(frame, page.status(), page.prompt())
    return frame


@pytest.mark.parametrize(("times", "won"), [(1, []), (300, ["frog", "pirate", "fox"]), (5000, list(PORTRAIT_RANKS))])
def test_no_key_picks_a_locked_portrait_and_the_first_twelve_are_open(casino, times, won):
    player, allowed = promoted(casino, times), [*list(PORTRAITS)[:12], *won]
    assert picking(casino, player, "abcdefghijkl1234567")[0] == allowed
    arrows = [keys.RIGHT] * 20 + [keys.DOWN, keys.LEFT, keys.UP] * 20
    assert set(picking(casino, player, arrows)[0]) == set(allowed)


@pytest.mark.parametrize("is_lean", [False, True])
def test_the_picker_names_the_rank_that_opens_each(casino, monkeypatch, is_lean):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    player = casino.player()
    _, page = picking(casino, player, "4", is_lean)
    shown = "".join(cells.parts(packed)[0] for packed in whole(page, is_lean).cells)
    assert "The shark comes with the rank of Shark." in shown and all(rank.title in shown for rank in RANKS[1:])
    assert "7: a golden lion, locked until Legend." in Audience().sentences(page.tell())
    for side in (page, picking(casino, player, "", is_lean)[1]):
        assert len(Painter(Encoding("utf8")).paint(whole(side, is_lean))) <= 1500 or not is_lean


@pytest.mark.parametrize(("wanted", "worn"), [("fox", "fox"), ("shark", "")])
def test_a_locked_portrait_is_not_worn_even_if_it_is_stored(casino, wanted, worn):
    player = promoted(casino, 300)
    casino.do(save_options, player, Options(portrait=wanted))
    assert casino.do(options_of, player).portrait == worn
    assert casino.do(actions.nudge, casino.join("Ann")).seated[0].portrait == worn


def own_sheet(picture, **moved):
    art = Art(picture, SHEET.places | moved)
    art.is_own = True
    return art


def test_a_sysops_older_sheet_borrows_the_portraits_that_it_lacks():
    older = SHEET.picture.copy()
    older.fill(Place(0, 10, 80, 10), BLUE)
    older.paste(portrait(SHEET, "owl"), 2, 16)
    art = own_sheet(older, cat=Place(2, 16, 8, 4))
    assert portrait(art, "cat").cells == portrait(SHEET, "owl").cells
    assert all(portrait(art, key).cells == portrait(SHEET, key).cells for key in (*PORTRAIT_RANKS, "prof"))


def test_a_sysop_can_redraw_a_ranks_portrait():
    newer = SHEET.picture.copy()
    newer.paste(portrait(SHEET, "owl"), *SHEET["lion"][:2])
    assert portrait(own_sheet(newer), "lion").cells == portrait(SHEET, "owl").cells


def test_a_new_player_is_a_silhouette_even_on_a_sysops_older_sheet(casino):
    saved, page = picking(casino, casino.player(), "")
    assert (saved, page.status_words()) == ([], ["Your portrait is a plain silhouette."])
    older = SHEET.picture.copy()
    older.fill(SHEET["stranger"], BLUE)
    assert portrait(own_sheet(older), "stranger").cells == portrait(SHEET, "stranger").cells
