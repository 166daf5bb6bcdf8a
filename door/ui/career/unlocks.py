"""Choosing among the felts, card backs and portraits that a rank has unlocked."""

from collections.abc import Mapping
from typing import NamedTuple

from door.players.options import Options
from door.players.ranks import RANKS
from door.term.cells import BLACK, DARK_GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.term.keys import ENTER
from door.ui import portrait
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.pointer import pointer_key
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Page
from door.ui.session.session import Session
from door.ui.widgets.bigcards import BIG_HEIGHT
from door.ui.widgets.dyes import BACKS, FELTS, Dye
from door.ui.widgets.furnishings import furnish

_FELT = Choice("felt", "f", "Felt", repeats=True, button="Next felt")
_CARD_BACK = Choice("card back", "c", "Card back", repeats=True, button="Next back")
_PORTRAIT = Choice("portrait", "p", "Portrait")
_PROMPT = Prompt((_FELT, _CARD_BACK, _PORTRAIT), shortcuts=(QUIT._replace(key=ENTER),))
_WHERE = "These show in the full ANSI display. A shared table keeps its own felt."
_COLUMNS = (Column("", 2), Column("", 11), Column("", 0))
_SAMPLE_WIDTH, _STRIP_WIDTH, _CARDS_WIDTH = 26, 48, 20


class _Range(NamedTuple):
    """The dyes for one thing, and the one in use."""

    label: str
    dyes: Mapping[str, Dye]
    stored: str

    @property
    def chosen(self) -> str:
        return self.stored if self.stored in self.dyes else next(iter(self.dyes))


def _picks() -> dict[Choice, tuple[Choice, str, Dye]]:
    """A choice for each dye, with the one that steps through its kind."""
    dyes = [
        (kind, name, dye) for kind, of_kind in ((_FELT, FELTS), (_CARD_BACK, BACKS)) for name, dye in of_kind.items()
    ]
    return {
        Choice(name, pointer_key(number), f"{kind.label}: {name}"): (kind, name, dye)
        for number, (kind, name, dye) in enumerate(dyes)
    }


_PICKS = _picks()


def has_dyes(session: Session) -> bool:
    """Not where the sysop's own pictures have taken the place of those that are dyed."""
    gallery = session.services.gallery
    return not any(gallery[name].is_own for name in ("table", "bigcards"))


async def choose(session: Session, rank: int) -> None:
    """A key steps to the next that is unlocked, and a click picks one. It is saved at once."""
    if not has_dyes(session):
        await portrait.pick(session, from_earned=True)
        return
    screen = UnlocksScreen(session, rank)
    with session.showing(screen):
        prompt = _PROMPT._replace(unlisted=tuple(pick for pick, (_, _, dye) in _PICKS.items() if dye.rank <= rank))
        while (choice := await session.wait_for(prompt)) in prompt.buttons:
            if choice == _PORTRAIT:
                await portrait.pick(session, from_earned=True)
                continue
            if choice in _PICKS:
                choice, name, _ = _PICKS[choice]
                screen.note = f"{choice.label}: {name}."
            else:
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
        self._rank = rank
        self.note = _WHERE

    def draw_lean(self) -> Frame:
        return super().draw()

    def draw(self) -> Frame:
        frame = super().draw()
        body = self._caller.gallery[self.document.art]["body"]
        frame.paste(self._sample(_SAMPLE_WIDTH, 2), body.col + body.width - _SAMPLE_WIDTH - 4, body.row + 2)
        return frame

    def for_phone(self) -> PhoneView:
        parts: list[Part] = []
        for offered in _ranges(self._caller.options).values():
            tiles = []
            for name in offered.dyes:
                state, colour = _state(offered, name, self._rank)
                title = [Span(name.capitalize(), colour)]
                tiles.append(
                    Tile(title, [state], choice=_pick(offered, name, self._rank), stands_out=name == offered.chosen)
                )
            parts += [Heading(offered.label), Tiles(tiles, columns=2)]
        parts += [Heading("Portraits"), Paragraph(_portraits_won(self._rank), WHITE)]
        return PhoneView(self._sample(_STRIP_WIDTH, 1), parts)

    def _sample(self, width: int, margin: int) -> Frame:
        sample = Frame(width, BIG_HEIGHT + 2 * margin)
        felt = FELTS[_ranges(self._caller.options)[_FELT].chosen]
        for row in range(sample.height):
            sample.put(0, row, "▒" * width, BLACK, felt.colour)
        cards = Place((width - _CARDS_WIDTH) // 2, margin, _CARDS_WIDTH, BIG_HEIGHT)
        furnish(self._caller, "table").deck.fan(sample, cards, [None, None])
        return sample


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
    won = _portraits_won(rank)
    blocks += [Gap(), Heading("  PORTRAITS", words=""), Paragraph(f"  {won}", WHITE, words=f"Portraits: {won}")]
    return Document("Unlocks", blocks)


def _portraits_won(rank: int) -> str:
    return f"{rank} of {len(RANKS) - 1} won. Each promotion brings one."


def _state(offered: _Range, name: str, rank: int) -> tuple[str, int]:
    needed = offered.dyes[name].rank
    if name == offered.chosen:
        return "in use", YELLOW
    if needed <= rank:
        return "unlocked", WHITE
    return f"needs the rank of {RANKS[needed].title}", DARK_GREY


def _pick(offered: _Range, name: str, rank: int) -> Choice | None:
    if offered.dyes[name].rank > rank:
        return None
    return next(pick for pick, (kind, dye_name, _) in _PICKS.items() if (kind.label, dye_name) == (offered.label, name))


def _row(offered: _Range, name: str, rank: int) -> Row:
    state, colour = _state(offered, name, rank)
    cells: list[str | Text] = ["", [Span(name.capitalize(), colour)], [Span(state, colour)]]
    return Row(cells, f"{offered.label}, {name}: {state}.", _pick(offered, name, rank))
