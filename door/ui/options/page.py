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
from door.ui.session.session import Session
from door.ui.widgets.bigcards import BIG_HEIGHT, BIG_WIDTH
from door.ui.widgets.cards import LEAN_HEIGHT, small_card
from door.ui.widgets.furnishings import furnish
from door.ui.widgets.page import Page
from door.ui.widgets.portraits import PORTRAIT_WIDTH, PORTRAITS, portrait, usual_portrait
from door.ui.widgets.prompt import highlighted, without_key

LABELS = {
    "display": "[D]isplay",
    "charset": "[C]haracters",
    "suits": "[S]uits",
    "speed": "[A]nimation",
    "sound": "[M] Sound",
    "terse": "[T]erse text",
    "long_clock": "[L]ong clock",
}
PORTRAIT_LABEL = "Po[R]trait"
SAMPLE = parse_cards("AS KH 7D QC")
FADE = "███▓▓▓▒▒▒░░░"

_SPELLINGS = {
    "ansi": "ANSI", "plain": "plain text", "cp437": "CP437", "utf8": "UTF-8", "ascii": "ASCII", True: "on", False: "off"
}  # fmt: skip
_PURPOSES = {"terse": "Shorter plain text", "long_clock": "For shared tables"}
_CAPTION = ("You should see the", "ace of spades, king of", "hearts, seven of diamonds", "and queen of clubs")
_LABEL_WIDTH, _FIRST_WIDTH, _CHOICE_WIDTH = 15, 18, 13


def offered(session: Session) -> dict[str, str]:
    """The labels of this caller's options. A browser draws every character and suit."""
    hidden = ("charset", "suits") * session.terminal.is_browser
    return {name: label for name, label in LABELS.items() if name not in hidden}


def spelled(choice: Any) -> str:
    return _SPELLINGS.get(choice, str(choice))


class _Row(NamedTuple):
    label: str
    chosen: str
    choices: tuple[str, ...]
    in_force: str = ""  # where the choice alone does not say
    purpose: str = ""

    @property
    def setting(self) -> str:
        return f"{self.chosen}: {self.in_force}" if self.in_force else self.chosen


class OptionsPage(Page):
    help_topic = "options"
    menu_columns = 1

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Options")
        self._session = session
        self.cards_shown = len(SAMPLE)

    def draw(self) -> Frame:
        is_lean, rows = self._session.is_lean, self._rows()
        self.art = self._session.gallery["page"]  # a change here may have made it lean
        self.lines = [(self._lean_line if is_lean else self._line)(row) for row in rows]
        frame, body = super().draw(), self.art["body"]
        sample = Place(body.col + 2, body.row + len(rows) + 1, body.width - 4, BIG_HEIGHT + 2)
        (self._draw_lean_sample if is_lean else self._draw_sample)(frame, sample)
        return frame

    def tell(self) -> list[str]:
        aside = "Characters, suits and animation apply to the ANSI display."
        is_spared = self._session.options.terse or self._session.terminal.is_browser
        return ["OPTIONS", *self.status_words(), *[aside] * (not is_spared)]

    def status_words(self) -> list[str]:
        return [self.words_for(row.label) for row in self._rows()]

    def words_for(self, label: str) -> str:
        row = next(row for row in self._rows() if row.label == label)
        purpose = "" if self._session.options.terse or not row.purpose else f" ({row.purpose.lower()})"
        return f"{without_key(label) if self._session.terminal.is_browser else label}: {row.chosen}{purpose}."

    def buttons(self) -> tuple[str, ...]:
        return tuple(f"{row.label}: {row.chosen}" for row in self._rows())

    def _rows(self) -> list[_Row]:
        session, encoding = self._session, self._session.terminal.encoding
        in_force = {
            "display": "plain" if session.terminal.plain else "lean" if session.is_lean else "ansi",
            "charset": encoding.charset,
            "suits": "symbols" if encoding.suit_symbols else "letters",
        }
        rows = []
        for name, label in offered(session).items():
            chosen, choices = getattr(session.options, name), tuple(map(spelled, CHOICES[name]))
            if name == "display" and session.call.display == "plain":
                chosen = "plain"
            detail = spelled(in_force[name]) if chosen == "auto" else ""
            if name == "sound" and chosen and not session.terminal.abilities.music:
                detail = "a bell"
            rows.append(_Row(label, spelled(chosen), choices, detail, _PURPOSES.get(name, "")))
        face = self._portrait()
        return [*rows, _Row(PORTRAIT_LABEL, face, (face,), purpose="As others see you")]

    def _portrait(self) -> str:
        picked = self._session.options.portrait
        return picked if picked in PORTRAITS else usual_portrait(self._session.player)

    @staticmethod
    def _line(row: _Row) -> Text:
        spans = [Span("  "), *highlighted(row.label.ljust(_LABEL_WIDTH))]
        for at, choice in enumerate(row.choices):
            shown = Span(f"«{row.setting}»", YELLOW) if choice == row.chosen else Span(f" {choice}", DARK_GREY)
            spans += [shown, Span(" " * ((_CHOICE_WIDTH if at else _FIRST_WIDTH) - len(shown.text)))]
        if row.purpose:
            spans.append(Span(" " * _CHOICE_WIDTH * (2 - len(row.choices)) + " " + row.purpose, CYAN))
        return spans

    @staticmethod
    def _lean_line(row: _Row) -> Text:
        setting = f"«{row.setting}»".ljust(_FIRST_WIDTH + 2)
        return [Span("  " + row.label.ljust(_LABEL_WIDTH), WHITE), Span(setting, YELLOW), Span(row.purpose, GREY)]

    def _draw_sample(self, frame: Frame, place: Place) -> None:
        felt = place._replace(width=len(SAMPLE) * BIG_WIDTH + 3)
        for row in range(felt.height):
            frame.put(felt.col, felt.row + row, "▒" * felt.width, BLACK, GREEN)
        self._deal(frame, Place(felt.col + 1, felt.row + 1, felt.width - 2, BIG_HEIGHT))
        beside = place.indented(felt.width + 2)
        frame.write_lines(beside, [[Span(line)] for line in _CAPTION])
        frame.paste(portrait(self._session.gallery["portraits"], self._portrait()), beside.col, beside.row + 5)
        frame.write_lines(beside.indented(PORTRAIT_WIDTH + 3)._replace(row=beside.row + 6, height=3), self._glyphs())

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
