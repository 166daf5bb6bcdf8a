"""The chart's screen: all three panels, or on a slow line one to a page."""

from functools import cached_property

from door.engine import Rules
from door.term.cells import BRIGHT_CYAN, GREY, HEIGHT, WHITE, WIDTH, Frame, Place, Span, Text
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Document, Figure, Gap, Paragraph, Spoken
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.display.pager import Pager
from door.ui.school.chart import KINDS, PANEL_WIDTH, Chart, legend, panel, sentences
from door.ui.school.classes import DRILL_ALL, DRILL_HARD, DRILL_PAIRS, DRILL_SOFT, DRILLS, OTHER_RULES, STRIP_ART
from door.ui.school.whypages import WHY
from door.ui.session.session import Session

_ROWS = HEIGHT - 3  # between the bars
_MARGIN = 2
_CAPTION = [Span("You".ljust(6) + "Dealer shows".center(PANEL_WIDTH - 6).rstrip(), BRIGHT_CYAN)]
_SOFT = "A soft hand counts an ace as 11."
_HOW_TO_READ = "The best move is where your hand's row meets the dealer's column."
_WHICH_PANEL = f"If your two cards match, look under Pairs. {_SOFT}"
_INTRODUCTION: list[Text] = [[Span(_HOW_TO_READ, WHITE)], [Span(_WHICH_PANEL, GREY)]]
_MORE_BELOW = "Scroll down for soft hands and pairs."
_FIRST_TWO = "You can double only while a hand has two cards."
_DRILLS_NOTE = f"{_FIRST_TWO} Drills cost no chips."
_ALOUD = "Each line names your hand, and then your move against the card that the dealer shows."
_TITLE = "Basic strategy"
# For a prompt row that also has the way to the next panel.
_ABRIDGED = (
    DRILL_ALL._replace(label="Drill"),
    DRILL_HARD,
    DRILL_SOFT,
    DRILL_PAIRS,
    OTHER_RULES._replace(label="Rules"),
)


class ChartScreen(Pager):
    strip_art = STRIP_ART

    def __init__(self, session: Session, chart: Chart, rules: Rules, rules_name: str) -> None:
        pages = [
            Figure((), lean_lines=[_CAPTION, *panel(chart, kind), [], *legend(chart, kind)], own_page=True)
            for kind in KINDS
        ]
        super().__init__(session, Document(f"{_TITLE} · {rules_name}", pages, help_topic="learn"))
        self.rules = rules
        self._word = session.word
        self._chart = chart
        self._introduction = Wording(
            f"The best play under {rules_name}. {_ALOUD} {_SOFT} {_FIRST_TWO}", terse=f"{rules_name}."
        )
        self._sentences = sentences(chart)
        self._was_read = False

    @property
    def in_words(self) -> Document:
        return Document(_TITLE, [Spoken(words) for words in (self._introduction, *self._sentences)])

    def prompt(self) -> Prompt:
        number, pages = self.position()
        if pages == 1:
            return Prompt((*DRILLS, OTHER_RULES), unlisted=tuple(WHY), button_order=(*DRILLS, OTHER_RULES))
        following = list(KINDS)[number % pages]
        turn = Choice("next panel", "c", f"{following.capitalize()} chart", repeats=True, key_apart=True)
        return Prompt((turn, *DRILLS, OTHER_RULES), abridged=(turn, *_ABRIDGED))

    def draw(self) -> Frame:
        return self._whole.copy()

    def draw_lean(self) -> Frame:
        frame = Frame()
        _write_columns(frame, {(WIDTH - PANEL_WIDTH) // 2: list(self.lines_in_view())})
        return frame

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._parts, status=())

    def status(self) -> Text:
        number, pages = self.position()
        if pages == 1 and self._has_introduction:
            return [Span(_DRILLS_NOTE, GREY)]
        if list(KINDS)[number - 1] == "soft":
            return [Span(_SOFT, GREY)]
        return [Span(_HOW_TO_READ, GREY)]

    def tell(self) -> list[str]:
        """The whole chart is read beside its picture, but not again after each drill."""
        told = [_TITLE.upper(), self._word(self._introduction)]
        if not self._was_read:
            told += map(self._word, self._sentences)
        self._was_read = True
        return told

    def status_words(self) -> list[str]:
        """A terminal would lay the sentences over the chart, and a browser has room for them beside it."""
        beside = (self._word(Wording("", with_buttons=self._word(words))) for words in self._sentences)
        return [_TITLE.upper(), self._word(self._introduction), *filter(None, beside)]

    @cached_property
    def _parts(self) -> list[Part]:
        parts: list[Part] = [Paragraph(_HOW_TO_READ, WHITE), Paragraph(_MORE_BELOW, BRIGHT_CYAN)]
        drills = {kind: drill for drill, kind in DRILLS.items()}
        for why, kind in WHY.items():
            lines = [_CAPTION, *panel(self._chart, kind), [], *legend(self._chart, kind)]
            tiles = [Tile(choice.button_label, choice=choice) for choice in (why, drills[kind])]
            parts += [Figure(lines), Tiles(tiles, columns=2), Gap()]
        return [*parts, Paragraph(_WHICH_PANEL), Paragraph(_DRILLS_NOTE)]

    @cached_property
    def _columns(self) -> tuple[list[Text], list[Text]]:
        hard, soft, pairs = (panel(self._chart, kind) for kind in KINDS)
        key = legend(self._chart, *KINDS)
        arrangements = ([*hard, [], *soft], [*pairs, [], *key]), ([*hard, [], *key], [*soft, [], *pairs])
        left, right = min(arrangements, key=lambda columns: max(map(len, columns)))
        if max(len(left), len(right)) < _ROWS:
            left, right = [_CAPTION, *left], [_CAPTION, *right]
        return left, right

    @property
    def _has_introduction(self) -> bool:
        """A long chart leaves no room above it, and is explained in the status row."""
        return max(map(len, self._columns)) <= _ROWS - len(_INTRODUCTION)

    @cached_property
    def _whole(self) -> Frame:
        frame = Frame()
        left, right = self._columns
        above = _INTRODUCTION if self._has_introduction else []
        frame.write_lines(Place(_MARGIN, 1, WIDTH - _MARGIN, len(_INTRODUCTION)), above)
        _write_columns(frame, {_MARGIN: left, WIDTH - _MARGIN - PANEL_WIDTH: right}, len(above))
        return frame


def _write_columns(frame: Frame, columns: dict[int, list[Text]], rows_taken: int = 0) -> None:
    """Midway between the bars. A column that is too long gives up its blank line."""
    top = 1 + rows_taken + max(_ROWS - rows_taken - max(map(len, columns.values())), 0) // 2
    for col, lines in columns.items():
        kept = lines if len(lines) <= _ROWS else [line for line in lines if line]
        frame.write_lines(Place(col, top, PANEL_WIDTH, _ROWS + 1 - top), kept)
