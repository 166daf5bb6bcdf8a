"""Picking the portrait that others see at a shared table."""

from collections.abc import Sequence
from functools import lru_cache

from door.players.names import name_of
from door.players.ranks import PORTRAIT_RANKS, RANKS
from door.term import keys
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BROWN,
    DARK_GREY,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    cell,
    folded,
    parts,
)
from door.ui.session.session import Session
from door.ui.widgets.page import Page
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, PORTRAITS, portrait, usual_portrait
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import TITLE_COLOUR, Spot, titled_spans

_OPEN = dict(zip("abcdefghijkl", (name for name in PORTRAITS if name not in PORTRAIT_RANKS), strict=True))
_EARNED = {str(rank): name for name, rank in PORTRAIT_RANKS.items()}
_BY_KEY = _OPEN | _EARNED
_ACROSS, _CELL_WIDTH, _CELL_HEIGHT = 4, 12, PORTRAIT_HEIGHT + 2
_STEPS = {keys.LEFT: -1, keys.RIGHT: 1, keys.UP: -_ACROSS, keys.DOWN: _ACROSS}
# For each colour. Only one of a cell's two can be bright, so white is left out.
_GREYS = [BLACK, DARK_GREY, DARK_GREY, DARK_GREY, BLACK, BLACK, DARK_GREY, GREY, DARK_GREY, *[GREY] * 7]
_PURPOSE = "Others see it beside your name at the shared tables."


async def pick(session: Session, from_earned: bool = False) -> None:
    """A choice is saved as soon as it is made."""
    page = _PortraitPage(session, (await session.database.read(name_of, session.player)).rank)
    page.shows_earned |= from_earned
    with session.showing(page):
        while (key := await session.choose(page.prompt())) not in ("q", keys.ENTER):
            page.note = _PURPOSE
            if key == " ":
                page.shows_earned = not page.shows_earned
                continue
            order = [name for name in PORTRAITS if not page.is_locked(name)]
            chosen = _BY_KEY.get(key) or order[(order.index(page.chosen) + _STEPS[key]) % len(order)]
            page.shows_earned = chosen in PORTRAIT_RANKS
            if page.is_locked(chosen):
                page.note = f"The {chosen} comes with the rank of {_title(chosen)}."
                session.say(page.note)
            else:
                await session.change_options(session.options._replace(portrait=chosen))
                session.say(*page.status_words())


class _PortraitPage(Page):
    """The picture has two sides: the portraits that are open to all, and those that ranks unlock."""

    help_topic = "options"

    def __init__(self, session: Session, rank: int) -> None:
        super().__init__(session, "Your portrait")
        self._session, self._rank = session, rank
        self.note, self.shows_earned = _PURPOSE, self.chosen in PORTRAIT_RANKS

    @property
    def chosen(self) -> str:
        picked = self._session.options.within(self._rank).portrait
        return picked if picked in PORTRAITS else usual_portrait(self._session.player)

    def is_locked(self, name: str) -> bool:
        return PORTRAIT_RANKS.get(name, 0) > self._rank

    def prompt(self) -> Prompt:
        letters, digits = "[A-L] Pick a portrait", f"[1-{len(_EARNED)}] Pick one won by rank"
        done, unlisted = "[Enter] Done", (*_BY_KEY, *_STEPS)
        if self._session.terminal.plain:
            return Prompt((letters, digits, done), unlisted=unlisted, buttons=(*self._buttons(_BY_KEY), done))
        picks, turn = (digits, "[Space] Open to all") if self.shows_earned else (letters, "[Space] Won by rank")
        return Prompt((picks, turn, done), unlisted=unlisted, buttons=(*self._buttons(self._offered), turn, done))

    def menus(self) -> Sequence[Place]:
        return [self.art["body"]] * self._session.is_lean

    def spots(self) -> Sequence[Spot]:
        return [] if self._session.is_lean else [Spot(key, self._cell(at)) for at, key in enumerate(self._offered)]

    def draw(self) -> Frame:
        frame, body = super().draw(), self.art["body"]
        offered = self._offered
        if self._session.is_lean:
            lines = [[*self._label(key, name), Span(f"{'':{10 - len(name)}}{self._words(name)}", GREY)]
                     for key, name in offered.items()]  # fmt: skip
            frame.write_lines(body.indented(2), [[], *lines, [], [Span(self.status_words()[0], WHITE)]])
            return frame
        sheet = self._session.gallery["portraits"]
        for at, (key, name) in enumerate(offered.items()):
            col, row = self._cell(at)[:2]
            face = portrait(sheet, name)
            frame.paste(_in_greys(face) if self.is_locked(name) else face, col + 1, row)
            frame.write_lines(Place(col, row + PORTRAIT_HEIGHT, _CELL_WIDTH, 3), self._captions(key, name))
        self._draw_chosen(frame, body.indented(_ACROSS * _CELL_WIDTH + 2), sheet)
        return frame

    def tell(self) -> list[str]:
        terse, has_buttons = self._session.options.terse, self._session.terminal.is_browser
        choices = (
            f"{name.capitalize() if has_buttons else key.upper()}: {self._words(name, terse)}."
            for key, name in _BY_KEY.items()
        )
        return [self.heading.upper(), *[_PURPOSE] * (not terse), *choices, *self.status_words()]

    def status_words(self) -> list[str]:
        return [f"Your portrait is {PORTRAITS[self.chosen]}."]

    @property
    def _offered(self) -> dict[str, str]:
        return _EARNED if self.shows_earned else _OPEN

    def _cell(self, at: int) -> Place:
        body, height = self.art["body"], _CELL_HEIGHT + 2 * self.shows_earned
        col, row = body.col + 1 + at % _ACROSS * _CELL_WIDTH, body.row + 1 + at // _ACROSS * height
        return Place(col, row, _CELL_WIDTH - 1, height - 1)

    def _buttons(self, offered: dict[str, str]) -> list[str]:
        return [f"[{key}] {name.capitalize()}{' (locked)' * self.is_locked(name)}" for key, name in offered.items()]

    def _words(self, name: str, terse: bool = False) -> str:
        return (name if terse else PORTRAITS[name]) + (f", locked until {_title(name)}" if self.is_locked(name) else "")

    def _label(self, key: str, name: str) -> Text:
        if self.is_locked(name):
            return [Span(f"[{key}] {name.capitalize()}", GREY)]
        ground = BLUE if name == self.chosen else None
        return [Span(f"[{key.upper()}]", YELLOW, ground), Span(f" {name.capitalize()}", WHITE, ground)]

    def _captions(self, key: str, name: str) -> list[Text]:
        if name not in PORTRAIT_RANKS:
            return [self._label(key, name)]
        state = Span("Needs rank", GREY) if self.is_locked(name) else Span("Won as", BRIGHT_GREEN)
        return [self._label(key, name), [state], [Span(_title(name), TITLE_COLOUR)]]

    def _draw_chosen(self, frame: Frame, place: Place, sheet: Art) -> None:
        picture = _in_gilt(sheet, self.chosen)
        frame.paste(picture, place.col + (place.width - picture.width) // 2, place.row + 1)
        name = titled_spans(self._session.arrival.name._replace(mark="", rank=self._rank), place.width, WHITE)
        caption = folded([Span(PORTRAITS[self.chosen].capitalize(), BRIGHT_CYAN)], place.width)
        frame.write_lines(place._replace(row=place.row + picture.height + 2), [name, *caption], "^")
        won = sum(not self.is_locked(name) for name in PORTRAIT_RANKS)
        frame.write(place.line(place.height - 1), [Span(f"{won} of {len(PORTRAIT_RANKS)} won by rank", GREY)], "^")


def _title(name: str) -> str:
    return RANKS[PORTRAIT_RANKS[name]].title


def _in_greys(face: Frame) -> Frame:
    """In greys, for a portrait that is locked."""
    halves = [(fg if glyph in "█▀" else bg, fg if glyph in "█▄" else bg) for glyph, fg, bg in map(parts, face.cells)]
    grey = Frame(face.width, face.height)
    for at, pair in enumerate(halves):
        upper, lower = (_GREYS[colour] for colour in pair)
        glyph = "█" if upper == lower else "▀" if upper > lower else "▄"
        grey.cells[at] = cell(glyph, max(upper, lower), BLACK if upper == lower else min(upper, lower))
    return grey


@lru_cache(maxsize=16)
def _in_gilt(sheet: Art, name: str) -> Frame:
    """At twice the size, in a frame that is lit from the upper left."""
    width, height, small = 2 * PORTRAIT_WIDTH + 4, 2 * PORTRAIT_HEIGHT + 2, portrait(sheet, name)
    picture = Frame(width, height)
    for row in range(height):
        picture.put(0, row, "█", YELLOW)
        picture.put(width - 1, row, "█", BROWN)
    picture.put(1, 0, "▀" * (width - 2), YELLOW, BLACK)
    picture.put(1, height - 1, "▄" * (width - 2), BROWN, BLACK)
    for row in range(small.height):
        for col, (glyph, fg, bg) in enumerate(map(parts, small.row(row))):
            for down, half in enumerate({"▀": "█ ", "▄": " █"}.get(glyph, glyph * 2)):
                picture.put(2 + 2 * col, 1 + 2 * row + down, half * 2, fg, bg)
    return picture
