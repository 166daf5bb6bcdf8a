"""The chart's screen: all three panels, or in lean mode one at a time."""

from functools import cached_property

from door.engine import Rules
from door.term.cells import BRIGHT_CYAN, GREY, HEIGHT, WHITE, WIDTH, Frame, Place, Span, Text
from door.ui.school.chart import KINDS, PANEL_WIDTH, Chart, legend, panel, sentences
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen

_ROWS = HEIGHT - 3  # between the bars
_MARGIN = 2
_CAPTION = [Span("You".ljust(6) + "Dealer shows".center(PANEL_WIDTH - 6).rstrip(), BRIGHT_CYAN)]
_SOFT = "A soft hand counts an ace as 11."
_HOW_TO_READ = "The best move is where your hand's row meets the dealer's column."
_WHICH_PANEL = f"If your two cards match, look under Pairs. {_SOFT}"
_INTRODUCTION: list[Text] = [[Span(_HOW_TO_READ, WHITE)], [Span(_WHICH_PANEL, GREY)]]
_FIRST_TWO = "You can double only while a hand has two cards."
_ALOUD = "Each line names your hand, and then your move against the card that the dealer shows."


class ChartPage(Screen):
    help_topic = "learn"

    def __init__(self, session: Session, chart: Chart, rules: Rules, rules_name: str) -> None:
        self._session, self._chart, self.rules, self._rules_name = session, chart, rules, rules_name
        self.heading = f"Basic strategy · {self._rules_name}"
        self._kinds = list(KINDS)  # the first is the one that lean mode shows
        self._was_read = False

    @property
    def next_panel(self) -> str:
        return self._kinds[1].capitalize()

    def turn(self) -> None:
        self._kinds.append(self._kinds.pop(0))

    def draw(self) -> Frame:
        if not self._session.is_lean:
            return self._whole.copy()
        kind = self._kinds[0]
        lines = [_CAPTION, *panel(self._chart, kind), [], *legend(self._chart, kind)]
        frame = Frame()
        _write_columns(frame, {(WIDTH - PANEL_WIDTH) // 2: lines})
        return frame

    def status(self) -> Text:
        if self._session.is_lean:
            return [Span(_SOFT if self._kinds[0] == "soft" else _HOW_TO_READ, GREY)]
        return [Span(f"{_FIRST_TWO} Drills cost no chips." if self._has_introduction else _HOW_TO_READ, GREY)]

    def tell(self) -> list[str]:
        """A browser is read the whole chart beside its picture, but not again after each drill."""
        was_read, self._was_read = self._was_read, True
        return self.introduction() if was_read else self.status_words()

    def status_words(self) -> list[str]:
        is_read = self._session.terminal.is_browser
        return [*self.introduction(), *(sentences(self._chart, self._session.options.terse) if is_read else ())]

    def introduction(self) -> list[str]:
        if self._session.options.terse:
            return ["BASIC STRATEGY", f"{self._rules_name}."]
        return ["BASIC STRATEGY", f"The best play under {self._rules_name}. {_ALOUD} {_SOFT} {_FIRST_TWO}"]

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
        frame, (left, right) = Frame(), self._columns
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
