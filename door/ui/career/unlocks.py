"""Choosing among the felts, card backs and portraits that a rank has unlocked."""

from collections.abc import Mapping
from typing import NamedTuple

from door.players.options import Options
from door.players.ranks import RANKS
from door.term.cells import BLACK, DARK_GREY, WHITE, YELLOW, Frame, Place, Span
from door.term.keys import ENTER
from door.ui import portrait
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Page
from door.ui.session.session import Session
from door.ui.widgets.dyes import BACKS, FELTS, Dye
from door.ui.widgets.furnishings import furnish

_FELT = Choice("felt", "f", "Felt", repeats=True)
_CARD_BACK = Choice("card back", "c", "Card back", repeats=True)
_PORTRAIT = Choice("portrait", "p", "Portrait")
_PROMPT = Prompt((_FELT, _CARD_BACK, _PORTRAIT), shortcuts=(QUIT._replace(key=ENTER),))
_WHERE = "These show in the full ANSI display. A shared table keeps its own felt."
_COLUMNS = (Column("", 2), Column("", 11), Column("", 0))
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 26, 11


class _Range(NamedTuple):
    """The dyes for one thing, and the one in use."""

    label: str
    dyes: Mapping[str, Dye]
    stored: str

    @property
    def chosen(self) -> str:
        return self.stored if self.stored in self.dyes else next(iter(self.dyes))


def has_dyes(session: Session) -> bool:
    """Not where the sysop's own pictures have taken the place of those that are dyed."""
    gallery = session.services.gallery
    return not any(gallery[name].is_own for name in ("table", "bigcards"))


async def choose(session: Session, rank: int) -> None:
    """Each key steps to the next that is unlocked, and saves it."""
    if not has_dyes(session):
        await portrait.pick(session, from_earned=True)
        return
    screen = UnlocksScreen(session, rank)
    with session.showing(screen):
        while (choice := await session.wait_for(_PROMPT)) in _PROMPT.listed:
            if choice == _PORTRAIT:
                await portrait.pick(session, from_earned=True)
                continue
            name, screen.note = _next_in(_ranges(session.options)[choice], rank)
            if choice == _FELT:
                await session.change_options(session.options._replace(felt=name))
            else:
                await session.change_options(session.options._replace(back=name))
            screen.document = _document(session.options, rank)
            session.say(screen.note)


class UnlocksScreen(Page):
    """The full picture has a sample of the felt and the cards beside the lists."""

    def __init__(self, session: Session, rank: int) -> None:
        super().__init__(session, _document(session.options, rank))
        self._caller = session
        self.note = _WHERE

    def draw_lean(self) -> Frame:
        return super().draw()

    def draw(self) -> Frame:
        frame = super().draw()
        body = self._caller.gallery[self.document.art]["body"]
        col, row = body.col + body.width - _SAMPLE_WIDTH - 4, body.row + 2
        felt = FELTS[_ranges(self._caller.options)[_FELT].chosen]
        for line in range(_SAMPLE_HEIGHT):
            frame.put(col, row + line, "▒" * _SAMPLE_WIDTH, BLACK, felt.colour)
        cards = Place(col + 3, row + 2, _SAMPLE_WIDTH - 6, _SAMPLE_HEIGHT - 4)
        furnish(self._caller, "table").deck.fan(frame, cards, [None, None])
        return frame


def _ranges(options: Options) -> dict[Choice, _Range]:
    return {
        _FELT: _Range(_FELT.label, FELTS, options.felt),
        _CARD_BACK: _Range(_CARD_BACK.label, BACKS, options.back),
    }


def _next_in(offered: _Range, rank: int) -> tuple[str, str]:
    """The name of the next dye that is unlocked, and what to tell the caller."""
    unlocked = [name for name, dye in offered.dyes.items() if dye.rank <= rank]
    name = unlocked[0]
    if offered.chosen in unlocked:
        name = unlocked[(unlocked.index(offered.chosen) + 1) % len(unlocked)]
    note = f"{offered.label}: {name}."
    if len(unlocked) == 1:
        second = list(offered.dyes.values())[1]
        note += f" The next comes with the rank of {RANKS[second.rank].title}."
    return name, note


def _document(options: Options, rank: int) -> Document:
    blocks: list[Block] = [Spoken(_WHERE)]
    for offered in _ranges(options).values():
        rows = [_row(offered, name, rank) for name in offered.dyes]
        blocks += [Gap(), Heading(f"  {offered.label.upper()}", words=""), Grid(_COLUMNS, rows)]
    won = f"{rank} of {len(RANKS) - 1} won. Each promotion brings one."
    blocks += [Gap(), Heading("  PORTRAITS", words=""), Paragraph(f"  {won}", WHITE, words=f"Portraits: {won}")]
    return Document("Unlocks", blocks)


def _row(offered: _Range, name: str, rank: int) -> Row:
    needed = offered.dyes[name].rank
    if name == offered.chosen:
        state, colour = "in use", YELLOW
    elif needed <= rank:
        state, colour = "unlocked", WHITE
    else:
        state, colour = f"needs the rank of {RANKS[needed].title}", DARK_GREY
    return Row(["", [Span(name.capitalize(), colour)], [Span(state, colour)]], f"{offered.label}, {name}: {state}.")
