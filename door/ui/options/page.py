"""The Options page, with a sample that shows each option as it is changed."""

from typing import Any, NamedTuple

from door.engine import parse_cards
from door.players.options import CHOICES
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
)
from door.ui.describe.choices import SOUND, Choice
from door.ui.describe.documents import Heading, Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.pointer import pointer_key
from door.ui.describe.words import Wording, Words
from door.ui.display.pager import framed
from door.ui.session.session import Session
from door.ui.widgets.bigcards import BIG_HEIGHT, BIG_WIDTH
from door.ui.widgets.cards import LEAN_HEIGHT, small_card
from door.ui.widgets.furnishings import furnish
from door.ui.widgets.portraits import PORTRAIT_WIDTH, portrait, worn_portrait
from door.ui.widgets.promptrow import choice_spans
from door.ui.widgets.screen import Screen, Spot

# Each of these has the name of its option for an id.
DISPLAY = Choice("display", "d", "Display")
CHARSET = Choice("charset", "c", "Characters")
SUITS = Choice("suits", "s", "Suits")
SPEED = Choice("speed", "a", "Animation")
TERSE = Choice("terse", "t", "Terse text", "Shorter plain text")
LONG_CLOCK = Choice("long_clock", "l", "Long clock", "For shared tables")
PORTRAIT = Choice("portrait", "r", "Portrait", "As others see you")
PASSWORD = Choice("password", "p", "Password")
STEPPED = (DISPLAY, CHARSET, SUITS, SPEED, SOUND, TERSE, LONG_CLOCK)

SAMPLE = parse_cards("AS KH 7D QC")
FADE = "███▓▓▓▒▒▒░░░"

_SPELLINGS = {
    "ansi": "ANSI", "plain": "plain text", "cp437": "CP437", "utf8": "UTF-8", "ascii": "ASCII", True: "on", False: "off"
}  # fmt: skip
_ASIDE = Wording("Characters, suits and animation apply to the ANSI display.", terse="", with_buttons="")
_CAPTION = ("You should see the", "ace of spades, king of", "hearts, seven of diamonds", "and queen of clubs")
_MARGIN, _LABEL_WIDTH, _FIRST_WIDTH, _CHOICE_WIDTH = 2, 15, 18, 13
_STRIP_WIDTH = 60
_FELT_WIDTH = len(SAMPLE) * BIG_WIDTH + 3


def spelled(choice: Any) -> str:
    return _SPELLINGS.get(choice, str(choice))


class Value(NamedTuple):
    option: Choice
    value: Any


def _value_choices() -> dict[Choice, Value]:
    """For a click or a tap."""
    values = [Value(option, value) for option in STEPPED for value in CHOICES[option.id]]
    choices = {}
    for number, one in enumerate(values):
        label = f"{one.option.label}: {spelled(one.value)}"
        # As it repeats, one that is picked while the sample is being dealt still counts.
        choices[Choice(label, pointer_key(number), label, repeats=True)] = one
    return choices


VALUES = _value_choices()
# Sound's own button is among the page's tools, so plain text needs another beside the other options.
SOUND_BUTTON = SOUND._replace(key=pointer_key(len(VALUES)), other_keys=())
_PHONE_VALUES: dict[Choice, tuple[Any, ...]] = {
    SPEED: ("slow", "normal", "fast", "off"),
    SOUND: (True, False),
    LONG_CLOCK: (True, False),
}
_CHOICE_OF = {value: choice for choice, value in VALUES.items()}


class _Row(NamedTuple):
    option: Choice
    chosen: str
    values: tuple[str, ...]
    in_force: str = ""  # where the value alone does not say

    @property
    def setting(self) -> str:
        return f"{self.chosen}: {self.in_force}" if self.in_force else self.chosen

    @property
    def words(self) -> Wording:
        purpose = f" ({self.option.help.lower()})" if self.option.help else ""
        return Wording(f"{self.chosen}{purpose}.", terse=f"{self.chosen}.")


def _choices_of(option: Choice) -> list[Choice]:
    return [choice for choice, value in VALUES.items() if value.option == option]


class OptionsPage(Screen):
    heading = "Options"
    help_topic = "options"

    def __init__(self, session: Session) -> None:
        self._session = session
        self.cards_shown = len(SAMPLE)
        self.note = ""
        # A phone has one kind of picture. Going back to it restores the kind that was chosen for a terminal.
        self.pictures = session.options.display
        if self.pictures == "plain":
            self.pictures = "auto"

    def draw(self) -> Frame:
        frame = framed(self._session.gallery["page"], self.heading, list(map(self._line, self._rows())))
        self._draw_sample(frame, self._sample_place())
        return frame

    def draw_lean(self) -> Frame:
        frame = framed(self._session.gallery["page"], self.heading, list(map(self._lean_line, self._rows())))
        self._draw_lean_sample(frame, self._sample_place())
        return frame

    def for_phone(self) -> PhoneView:
        displays = [
            Tile([Span("Pictures", YELLOW)], choice=_CHOICE_OF[Value(DISPLAY, self.pictures)], stands_out=True),
            Tile("Plain text", choice=_CHOICE_OF[Value(DISPLAY, "plain")]),
        ]
        parts: list[Part] = [Heading(DISPLAY.label), Tiles(displays, len(displays))]
        for option, values in _PHONE_VALUES.items():
            parts.append(Heading(option.label))
            if option.help:
                parts.append(Paragraph(option.help, CYAN))
            parts.append(Tiles([self._value_tile(Value(option, value)) for value in values], len(values)))
        face = portrait(self._session.gallery["portraits"], self._portrait())
        worn = Tile(self._portrait().capitalize(), [PORTRAIT.help], face, PORTRAIT)
        parts += [Heading(PORTRAIT.label), Tiles([worn])]
        if self._session.arrival.sign_in_name:
            parts += [Heading("Your account"), Tiles([Tile(PASSWORD.button_label, ["Change it"], choice=PASSWORD)])]
        sample = Frame(_STRIP_WIDTH, BIG_HEIGHT + 2)
        self._draw_felt(sample, sample.whole)
        return PhoneView(sample, parts)

    def spots(self) -> list[Spot]:
        """A value is set by a click on it, and stepped by one on its option's name. A lean row has only one value."""
        body, spots = self._session.gallery["page"]["body"], []
        for number, option in enumerate(self.options()):
            line = body.line(number)
            if option == PORTRAIT or self._session.is_lean:
                spots.append(Spot(option.key, line))
                continue
            spots.append(Spot(option.key, line._replace(width=_MARGIN + _LABEL_WIDTH)))
            col, width = line.col + _MARGIN + _LABEL_WIDTH, _FIRST_WIDTH
            for choice in _choices_of(option):
                spots.append(Spot(choice.key, Place(col, line.row, width)))
                col, width = col + width, _CHOICE_WIDTH
        return spots

    def values(self) -> tuple[Choice, ...]:
        """Those that can be picked directly, which takes a pointer and a picture that shows them all."""
        audience = self._session.audience
        if not (audience.has_buttons and audience.has_picture) or audience.is_lean:
            return ()
        if audience.is_phone:
            offered = {DISPLAY: (self.pictures, "plain"), **_PHONE_VALUES}
            return tuple(_CHOICE_OF[Value(option, value)] for option, values in offered.items() for value in values)
        return tuple(choice for option in self.options() for choice in _choices_of(option))

    def status(self) -> Text:
        return [Span(self.note, GREY)]

    def tell(self) -> list[Words]:
        return ["OPTIONS", *self.status_words(), _ASIDE]

    def status_words(self) -> list[str]:
        return [self.words_for(option) for option in self.options()]

    def words_for(self, option: Choice) -> str:
        name = Wording(str(option), with_buttons=option.label)
        return f"{self._session.word(name)}: {self._session.word(self._row(option).words)}"

    def options(self) -> list[Choice]:
        """This caller's. A browser draws every character and suit."""
        if self._session.terminal.is_browser:
            return [option for option in (*STEPPED, PORTRAIT) if option not in (CHARSET, SUITS)]
        return [*STEPPED, PORTRAIT]

    def with_value(self, option: Choice) -> Choice:
        """Its button also says how the option stands."""
        return option._replace(button=f"{option.label}: {self._row(option).chosen}")

    def _value_tile(self, one: Value) -> Tile:
        is_chosen = getattr(self._session.options, one.option.id) == one.value
        title = Span(spelled(one.value).capitalize(), YELLOW if is_chosen else WHITE)
        return Tile([title], choice=_CHOICE_OF[one], stands_out=is_chosen)

    def _rows(self) -> list[_Row]:
        return list(map(self._row, self.options()))

    def _row(self, option: Choice) -> _Row:
        session = self._session
        if option == PORTRAIT:
            return _Row(option, self._portrait(), (self._portrait(),))
        chosen = getattr(session.options, option.id)
        if option == DISPLAY and session.call.display == "plain":
            chosen = "plain"
        in_force = ""
        if chosen == "auto":
            in_force = spelled(self._in_force(option))
        elif option == SOUND and chosen and not session.terminal.abilities.music:
            in_force = "a bell"
        return _Row(option, spelled(chosen), tuple(map(spelled, CHOICES[option.id])), in_force)

    def _in_force(self, option: Choice) -> str:
        """What `auto` has come to."""
        appearance = self._session.appearance
        if option == CHARSET:
            return appearance.encoding.charset
        if option == SUITS:
            return "symbols" if appearance.encoding.suit_symbols else "letters"
        if appearance.plain:
            return "plain"
        return "lean" if appearance.lean else "ansi"

    def _sample_place(self) -> Place:
        body = self._session.gallery["page"]["body"]
        return Place(body.col + 2, body.row + len(self.options()) + 1, body.width - 4, BIG_HEIGHT + 2)

    def _portrait(self) -> str:
        return worn_portrait(self._session.options.portrait)

    @staticmethod
    def _line(row: _Row) -> Text:
        spans = [Span(" " * _MARGIN), *choice_spans(row.option), Span(" " * (_LABEL_WIDTH - len(str(row.option))))]
        width = _FIRST_WIDTH
        for value in row.values:
            shown = Span(f" {value}", DARK_GREY)
            if value == row.chosen:
                shown = Span(f"«{row.setting}»", YELLOW)
            spans += [shown, Span(" " * (width - len(shown.text)))]
            width = _CHOICE_WIDTH
        if row.option.help:
            spans.append(Span(" " * _CHOICE_WIDTH * (2 - len(row.values)) + " " + row.option.help, CYAN))
        return spans

    @staticmethod
    def _lean_line(row: _Row) -> Text:
        label = Span(f"  {row.option!s:<{_LABEL_WIDTH}}", WHITE)
        return [label, Span(f"«{row.setting}»".ljust(_FIRST_WIDTH + 2), YELLOW), Span(row.option.help, GREY)]

    def _draw_sample(self, frame: Frame, place: Place) -> None:
        felt = place._replace(width=_FELT_WIDTH)
        self._draw_felt(frame, felt)
        beside = place.indented(felt.width + 2)
        frame.write_lines(beside, [[Span(line)] for line in _CAPTION])
        frame.paste(portrait(self._session.gallery["portraits"], self._portrait()), beside.col, beside.row + 5)
        frame.write_lines(beside.indented(PORTRAIT_WIDTH + 3)._replace(row=beside.row + 6, height=3), self._glyphs())

    def _draw_felt(self, frame: Frame, felt: Place) -> None:
        for row in range(felt.height):
            frame.put(felt.col, felt.row + row, "▒" * felt.width, BLACK, GREEN)
        col = felt.col + 1 + (felt.width - _FELT_WIDTH) // 2
        self._deal(frame, Place(col, felt.row + 1, _FELT_WIDTH - 2, BIG_HEIGHT))

    def _draw_lean_sample(self, frame: Frame, place: Place) -> None:
        self._deal(frame, place._replace(row=place.row + 1, height=LEAN_HEIGHT))
        caption = folded([Span(" ".join(_CAPTION) + ".")], place.width * 2 // 3)
        frame.write_lines(place._replace(row=place.row + LEAN_HEIGHT + 2), caption)

    def _deal(self, frame: Frame, place: Place) -> None:
        """The cards that this caller has at the table."""
        furnish(self._session, "table").deck.fan(frame, place, SAMPLE[: self.cards_shown])

    def _glyphs(self) -> list[Text]:
        """What the character set and the suits change."""
        cards = [span for card in SAMPLE[: self.cards_shown] for span in (small_card(card), Span(" "))]
        return [cards, [], [Span(FADE, BRIGHT_CYAN)]]
