"""The places on a screen that can be clicked. A caller's text is never one, whatever it looks like."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from door.term.cells import HEIGHT, Frame, Place
from door.ui.describe.prompt import Prompt
from door.ui.widgets.prompt import key_of
from door.ui.widgets.promptrow import PromptRow
from door.ui.widgets.screen import Screen, Spot

_MARKED_KEY = re.compile(r"\[(\w)\]")
_SOUND_SWITCH = re.compile(r"Sound o(n |ff)(?= *([0-9]+ min.*)?$)")


def spots_on(screen: Screen, frame: Frame, prompt: Prompt) -> Iterator[Spot]:
    """`frame` is the screen as it was last painted."""
    if screen.has_bars:
        yield from _prompt_row(prompt) if prompt.typed is not None else _usual_prompt_row(prompt)
    if prompt.takes_text:  # a key would be typed into it
        return
    yield from screen.spots()
    for menu in screen.menus():
        yield from _entries(frame, menu, screen.rows_to_an_entry)
    for row in range(1, HEIGHT - 2) if screen.printed_choices else ():
        yield from _along(_text(frame, row), 0, 0, row, screen.printed_choices)
    if screen.has_bars and (switch := _SOUND_SWITCH.search(_text(frame, 0))):
        yield Spot("m", Place(switch.start(), 0, len(switch[0])))


def _entries(frame: Frame, menu: Place, most_rows: int) -> Iterator[Spot]:
    """Each row's first key in brackets starts an entry, which is as wide as the menu."""
    end = min(menu.row + menu.height, frame.height)
    marks = (
        (row, _MARKED_KEY.search(_text(frame, row), menu.col, menu.col + menu.width)) for row in range(menu.row, end)
    )
    starts = {row: mark[1].lower() for row, mark in marks if mark}
    for (row, key), following in zip(starts.items(), [*starts, end][1:], strict=False):
        yield Spot(key, Place(menu.col, row, menu.width, min(most_rows, following - row)))


@lru_cache(maxsize=64)
def _usual_prompt_row(prompt: Prompt) -> list[Spot]:
    return list(_prompt_row(prompt))


def _prompt_row(prompt: Prompt) -> Iterator[Spot]:
    return (Spot(choice.key, place) for choice, place in PromptRow(prompt, str(prompt.lead)).places)


def _along(text: str, start: int, col: int, row: int, choices: Sequence[str]) -> Iterator[Spot]:
    """The choices in a text that is drawn from `col`."""
    for choice in choices:
        if (at := text.find(choice, start)) < 0:
            continue
        start = at + len(choice)
        if choice.startswith("[+/-"):  # each sign is a key of its own
            yield from (Spot("+", Place(col + at, row, 2)), Spot("-", Place(col + at + 3, row, 2)))
        else:
            yield Spot(key_of(choice), Place(col + at, row, len(choice)))


def _text(frame: Frame, row: int) -> str:
    return "".join([chr(packed >> 8) for packed in frame.row(row)])
