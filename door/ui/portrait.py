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
from door.ui.describe import phone
from door.ui.describe.choices import QUIT, Choice, Group
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words, aside
from door.ui.display.pager import framed
from door.ui.session.session import Session
from door.ui.widgets.portraits import (
    OPEN_PORTRAITS,
    PORTRAIT_HEIGHT,
    PORTRAIT_WIDTH,
    PORTRAITS,
    portrait,
    worn_portrait,
)
from door.ui.widgets.screen import TITLE_COLOUR, Screen, Spot, titled_spans

_OPEN = dict(zip("abcdefghijkl", OPEN_PORTRAITS, strict=True))
_EARNED = {str(rank): name for name, rank in PORTRAIT_RANKS.items()}
_BY_KEY = _OPEN | _EARNED
_ACROSS, _CELL_WIDTH, _CELL_HEIGHT = 4, 12, PORTRAIT_HEIGHT + 2
_DONE = Choice("done", keys.ENTER, "Done")
_TO_EARNED = Choice("turn over", " ", "Won by rank")
_TO_OPEN = _TO_EARNED._replace(label="Open to all")
_STEPS = {
    Choice("left", keys.LEFT, "Left", repeats=True): -1,
    Choice("right", keys.RIGHT, "Right", repeats=True): 1,
    Choice("up", keys.UP, "Up", repeats=True): -_ACROSS,
    Choice("down", keys.DOWN, "Down", repeats=True): _ACROSS,
}
# For each colour. Only one of a cell's two can be bright, so white is left out.
_GREYS = [BLACK, DARK_GREY, DARK_GREY, DARK_GREY, BLACK, BLACK, DARK_GREY, GREY, DARK_GREY, *[GREY] * 7]
_PURPOSE = "Others see it beside your name at the shared tables."


async def pick(session: Session, from_earned: bool = False) -> None:
    """A choice is saved as soon as it is made."""
    screen = PortraitScreen(session, (await session.database.read(name_of, session.player)).rank)
    screen.shows_earned |= from_earned
    with session.showing(screen):
        while (choice := await session.wait_for(screen.prompt())) not in (QUIT, _DONE):
            screen.note = _PURPOSE
            if choice in (_TO_EARNED, _TO_OPEN):
                screen.shows_earned = not screen.shows_earned
                continue
            name = choice.id
            if choice in _STEPS:
                name = screen.stepped(_STEPS[choice])
            screen.shows_earned = name in PORTRAIT_RANKS
            if screen.is_locked(name):
                screen.note = f"The {name} comes with the rank of {_title(name)}."
                session.say(screen.note)
            else:
                await session.change_options(session.options._replace(portrait=name))
                session.say(*screen.status_words())


class PortraitScreen(Screen):
    """The picture has two sides: the portraits that are open to all, and those that ranks unlock."""

    heading = "Your portrait"
    help_topic = "options"

    def __init__(self, session: Session, rank: int) -> None:
        self._session = session
        self._rank = rank
        self._spots: list[Spot] = []  # as last drawn
        self.note = _PURPOSE
        self.shows_earned = self.chosen in PORTRAIT_RANKS

    @property
    def chosen(self) -> str:
        return worn_portrait(self._session.options.within(self._rank).portrait)

    def is_locked(self, name: str) -> bool:
        return PORTRAIT_RANKS.get(name, 0) > self._rank

    def stepped(self, step: int) -> str:
        """The portrait that is this far on from the chosen one, passing over those that are locked."""
        order = [name for name in _BY_KEY.values() if not self.is_locked(name)]
        if self.chosen not in order:
            return order[0]
        return order[(order.index(self.chosen) + step) % len(order)]

    def prompt(self) -> Prompt:
        """Every key works on either side, but only the side in view has buttons."""
        letters = Group("A-L", "Pick a portrait", ())
        digits = Group(f"1-{len(_EARNED)}", "Pick one won by rank", ())
        picks, turn = letters, _TO_EARNED
        if self.shows_earned:
            picks, turn = digits, _TO_OPEN
        buttons = (*self._choices(self._offered), turn)
        return Prompt(
            (letters, digits, _DONE),
            abridged=(picks, turn, _DONE),
            unlisted=buttons,
            shortcuts=(*self._choices(_BY_KEY), *_STEPS),
            button_order=buttons,
        )

    def spots(self) -> Sequence[Spot]:
        return self._spots

    def draw(self) -> Frame:
        art, sheet = self._session.gallery["page"], self._session.gallery["portraits"]
        frame = framed(art, self.heading, [])
        self._spots = []
        for at, (key, name) in enumerate(self._offered.items()):
            place = self._cell(art["body"], at)
            frame.paste(self._face(sheet, name), place.col + 1, place.row)
            frame.write_lines(Place(place.col, place.row + PORTRAIT_HEIGHT, _CELL_WIDTH, 3), self._captions(key, name))
            self._spots.append(Spot(key, place))
        self._draw_chosen(frame, art["body"].indented(_ACROSS * _CELL_WIDTH + 2), sheet)
        return frame

    def draw_lean(self) -> Frame:
        art = self._session.gallery["page"]
        lines: list[Text] = [[]]
        self._spots = []
        for key, name in self._offered.items():
            self._spots.append(Spot(key, art["body"].line(len(lines))))
            gap = " " * (10 - len(name))
            lines.append([Span("  "), *self._label(key, name), Span(gap + PORTRAITS[name] + self._lock(name), GREY)])
        lines += [[], [Span(f"  {self.status_words()[0]}", WHITE)]]
        return framed(art, self.heading, lines)

    def for_phone(self) -> PhoneView:
        sheet, tiles = self._session.gallery["portraits"], []
        for choice in self._choices(self._offered):
            name = choice.id
            face = self._face(sheet, name)
            tiles.append(Tile(name.capitalize(), self._terms(name), face, choice, stands_out=name == self.chosen))
        worn = Tile(self._own_name(phone.WIDTH), [[self._caption()], self._won_words()], portrait(sheet, self.chosen))
        return PhoneView(parts=[Tiles([worn]), Tiles(tiles, columns=3)])

    def status(self) -> Text:
        return [Span(self.note, GREY)]

    def tell(self) -> list[Words]:
        told: list[Words] = [self.heading.upper(), aside(_PURPOSE)]
        for key, name in _BY_KEY.items():
            way = self._session.word(Wording(key.upper(), with_buttons=name.capitalize()))
            lock = self._lock(name)
            told.append(Wording(f"{way}: {PORTRAITS[name]}{lock}.", terse=f"{way}: {name}{lock}."))
        return [*told, *self.status_words()]

    def status_words(self) -> list[str]:
        return [f"Your portrait is {PORTRAITS[self.chosen]}."]

    @property
    def _offered(self) -> dict[str, str]:
        return _EARNED if self.shows_earned else _OPEN

    def _cell(self, body: Place, at: int) -> Place:
        height = _CELL_HEIGHT
        if self.shows_earned:  # their captions name the rank
            height += 2
        down, across = divmod(at, _ACROSS)
        return Place(body.col + 1 + across * _CELL_WIDTH, body.row + 1 + down * height, _CELL_WIDTH - 1, height - 1)

    def _choices(self, offered: dict[str, str]) -> list[Choice]:
        """Each has its portrait's name for an id."""
        choices = []
        for key, name in offered.items():
            label = name.capitalize()
            if self.is_locked(name):
                label += " (locked)"
            choices.append(Choice(name, key, label))
        return choices

    def _lock(self, name: str) -> str:
        return f", locked until {_title(name)}" if self.is_locked(name) else ""

    def _label(self, key: str, name: str) -> Text:
        if self.is_locked(name):
            return [Span(f"[{key}] {name.capitalize()}", GREY)]
        ground = BLUE if name == self.chosen else None
        return [Span(f"[{key.upper()}]", YELLOW, ground), Span(f" {name.capitalize()}", WHITE, ground)]

    def _captions(self, key: str, name: str) -> list[Text]:
        return [self._label(key, name), *self._terms(name)]

    def _terms(self, name: str) -> list[Text]:
        if name not in PORTRAIT_RANKS:
            return []
        state = Span("Won as", BRIGHT_GREEN)
        if self.is_locked(name):
            state = Span("Needs rank", GREY)
        return [[state], [Span(_title(name), TITLE_COLOUR)]]

    def _face(self, sheet: Art, name: str) -> Frame:
        face = portrait(sheet, name)
        return _in_greys(face) if self.is_locked(name) else face

    def _own_name(self, width: int) -> Text:
        return titled_spans(self._session.arrival.name._replace(mark="", rank=self._rank), width, WHITE)

    def _caption(self) -> Span:
        return Span(PORTRAITS[self.chosen].capitalize(), BRIGHT_CYAN)

    def _won_words(self) -> str:
        won = sum(not self.is_locked(name) for name in PORTRAIT_RANKS)
        return f"{won} of {len(PORTRAIT_RANKS)} won by rank"

    def _draw_chosen(self, frame: Frame, place: Place, sheet: Art) -> None:
        picture = _in_gilt(sheet, self.chosen)
        frame.paste(picture, place.col + (place.width - picture.width) // 2, place.row + 1)
        name, caption = self._own_name(place.width), folded([self._caption()], place.width)
        frame.write_lines(place._replace(row=place.row + picture.height + 2), [name, *caption], "^")
        frame.write(place.line(place.height - 1), [Span(self._won_words(), GREY)], "^")


def _title(name: str) -> str:
    return RANKS[PORTRAIT_RANKS[name]].title


def _in_greys(face: Frame) -> Frame:
    """For a portrait that is locked."""
    grey = Frame(face.width, face.height)
    for at, (glyph, fg, bg) in enumerate(map(parts, face.cells)):
        upper = _GREYS[fg if glyph in "█▀" else bg]
        lower = _GREYS[fg if glyph in "█▄" else bg]
        if upper == lower:
            grey.cells[at] = cell("█", upper, BLACK)
        elif upper > lower:
            grey.cells[at] = cell("▀", upper, lower)
        else:
            grey.cells[at] = cell("▄", lower, upper)
    return grey


@lru_cache(maxsize=16)
def _in_gilt(sheet: Art, name: str) -> Frame:
    """At twice the size, in a frame that is lit from the upper left."""
    width, height = 2 * PORTRAIT_WIDTH + 4, 2 * PORTRAIT_HEIGHT + 2
    small = portrait(sheet, name)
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
