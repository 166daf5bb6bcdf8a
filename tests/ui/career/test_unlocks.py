"""Felts and card backs."""

import asyncio
import shutil
from contextlib import nullcontext

import pytest

from door.players.options import Options
from door.term.art import STOCK_ART
from door.term.cells import BLACK, BLUE, CYAN, GREEN, RED, cell
from door.ui.career import unlocks
from door.ui.widgets.furnishings import furnish
from tests.ui.career.staging import session_for


def felt_and_back(session, table="table"):
    art, _, deck = furnish(session, table)
    felt = next(colour for colour in (GREEN, CYAN) if art.picture.cells.count(cell("▒", BLACK, colour)) > 500)
    return felt, deck.sizes[0].sprite(None).row(1)[1] >> 4 & 7


@pytest.mark.parametrize(("rank", "keys", "expected"), [(0, "fcq", (GREEN, BLUE)), (2, "fffcq", (CYAN, RED))])
def test_only_what_the_rank_has_unlocked_can_be_chosen_and_the_table_shows_it(casino, rank, keys, expected):
    session, keys = session_for(casino), iter(keys)

    async def wait_for(prompt):
        return prompt.choice_for(next(keys))

    async def change_options(options):
        session.options = options

    vars(session).update(wait_for=wait_for, change_options=change_options, showing=nullcontext, say=lambda words: None)
    asyncio.run(unlocks.choose(session, rank))
    assert felt_and_back(session) == expected
    assert felt_and_back(session, "shared") == (GREEN, expected[1])


def test_a_sysops_pictures_are_not_dyed_and_nothing_is_promised(casino):
    (casino.home.path / "ansi").mkdir()
    for name in ("table", "bigcards"):
        shutil.copy(STOCK_ART / f"{name}.ans", casino.home.path / "ansi")
    session = session_for(casino)
    session.options = Options(felt="teal", back="red")
    assert felt_and_back(session) == (GREEN, BLUE) and not unlocks.has_dyes(session)
