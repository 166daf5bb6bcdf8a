"""The bars that frame a screen, and the plate that the status key lays over it."""

from collections.abc import Sequence
from functools import lru_cache

from door.term.cells import (
    BLUE,
    GREY,
    HEIGHT,
    RED,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
    unstyled,
)
from door.ui.describe.prompt import Prompt
from door.ui.widgets.promptrow import PromptRow
from door.ui.widgets.screen import STATUS_WIDTH

_STATUS = Place(1, 0, STATUS_WIDTH)
_PLATE_LETTERS, _PLATE_ROWS = 900, 13
_SOUND_SWITCH = {True: Span("Sound on ", YELLOW), False: Span("Sound off", GREY)}


@lru_cache(maxsize=256)
def top_bar(heading: str, sound: bool, minutes: int | None, warning: str) -> Frame:
    bar = Frame(WIDTH, 1)
    bar.fill(Place(0, 0, WIDTH), BLUE if warning else RED)
    words = _within_a_row(warning or heading)
    left, right = _beside_heading(words, sound, minutes)
    bar.write(_STATUS, [*left, Span(words, YELLOW if warning else WHITE)])
    bar.write(_STATUS, right, ">")
    return bar


def sound_switch(heading: str, sound: bool, minutes: int | None, warning: str) -> Place | None:
    """Where the top bar has it, if it has room."""
    _, right = _beside_heading(_within_a_row(warning or heading), sound, minutes)
    if _SOUND_SWITCH[sound] not in right:
        return None
    return Place(_STATUS.col + STATUS_WIDTH - length(right), 0, len(_SOUND_SWITCH[sound].text))


def _within_a_row(heading: str) -> str:
    """It drops an item, never part of a number."""
    while len(heading) > STATUS_WIDTH and " · " in heading:
        heading = heading.rpartition(" · ")[0]
    return heading


def _beside_heading(heading: str, sound: bool, minutes: int | None) -> tuple[Text, Text]:
    """What goes to its left and right. Everything gives way to the heading, a little at a time."""
    name, switch = [Span("BJACK  ", YELLOW)], [_SOUND_SWITCH[sound]]
    time: list[Span] = []
    time_left: list[Span] = []
    if minutes is not None:
        time = [Span(f"  {minutes:>2} min", WHITE)]
        time_left = [Span(f"  {minutes:>2} min left", WHITE)]
    for left, right in ((name, switch + time_left), (name, switch + time), ([], switch + time), ([], time)):
        if length(left) + len(heading) + length(right) < STATUS_WIDTH:
            return left, right
    return (), ()


def add_status_plate(frame: Frame, paragraphs: Sequence[str], in_rows: bool = False) -> None:
    """The status key's answer, run together so as to hide little. Of a long one, as many paragraphs as fit."""
    rows = [row for words in paragraphs if in_rows and words for row in _hanging(words)]
    if 0 < len(rows) <= _PLATE_ROWS:
        _add_plate(frame, rows)
        return
    words = ""
    for paragraph in filter(None, paragraphs):
        if words and len(words) + len(paragraph) > _PLATE_LETTERS:
            break
        words = f"{words}  {paragraph}".lstrip()
    _add_plate(frame, folded([Span(words, WHITE, BLUE)], STATUS_WIDTH))


def _hanging(paragraph: str) -> list[Text]:
    if len(paragraph) <= STATUS_WIDTH:
        return [[Span(paragraph, WHITE, BLUE)]]
    first, *rest = folded([Span(paragraph, WHITE, BLUE)], STATUS_WIDTH - 2)
    return [first, *([Span("  ", WHITE, BLUE), *row] for row in rest)]


def _add_plate(frame: Frame, lines: Sequence[Text]) -> None:
    plate = Place(0, HEIGHT - 2 - len(lines), WIDTH, len(lines))
    frame.fill(plate, BLUE)
    frame.write_lines(plate._replace(col=_STATUS.col, width=STATUS_WIDTH), lines)


def add_bottom_bars(frame: Frame, status: Text, prompt: Prompt) -> None:
    """A status ends with any message. One that does not fit beside the figures gets rows of its own above them."""
    above, row = _status_rows(tuple(status))
    if above:
        _add_plate(frame, above)
    frame.set_row(HEIGHT - 2, row)
    if prompt.typed:  # a long line slides to the left
        room = STATUS_WIDTH - len(str(prompt.lead)) - 1
        prompt = prompt._replace(typed=prompt.typed[-room:])
    frame.set_row(HEIGHT - 1, _prompt_row(prompt) if prompt.typed is None else _prompt_row.__wrapped__(prompt))
    if prompt.typed is not None:
        frame.cursor = (min(_STATUS.col + len(str(prompt.lead)) + 1 + len(prompt.typed), WIDTH - 1), HEIGHT - 1)


def rows_of_bottom_bars(status: Text) -> int:
    return 2 + len(_fitted(status)[0])


def _fitted(status: Text) -> tuple[list[Text], Text]:
    """The rows above the status row, and the row itself."""
    if length(status) <= STATUS_WIDTH or len(unstyled(status).rstrip()) <= STATUS_WIDTH:
        return [], status
    *figures, message = status
    above, beside = _shared_out(message.text, STATUS_WIDTH - length(figures))
    return folded([Span(above, YELLOW, BLUE)], STATUS_WIDTH), [*figures, Span(beside, YELLOW)]


def _shared_out(message: str, room: int) -> tuple[str, str]:
    """A second row would hide a hand's total, so the message's end goes beside the figures if that saves one."""
    if len(message) <= STATUS_WIDTH:
        return message, ""
    for mark in ".,:;":
        above = message[: STATUS_WIDTH + 1].rpartition(f"{mark} ")[0] + mark
        if len(above) > 1 and len(message) - len(above) - 1 <= room:
            return above, message[len(above) + 1 :]
    return message, ""


@lru_cache(maxsize=2048)
def _status_rows(status: Text) -> tuple[list[Text], Frame]:
    above, beside = _fitted(status)
    return above, _row(beside)


def _row(left: Text, right: Text = ()) -> Frame:
    row = Frame(WIDTH, 1)
    row.write(_STATUS, left)
    if right:
        row.write(_STATUS, right, ">")
    return row


@lru_cache(maxsize=256)
def _prompt_row(prompt: Prompt) -> Frame:
    row = PromptRow(prompt, str(prompt.lead))
    return _row(row.left, row.right)
