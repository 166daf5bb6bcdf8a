"""Typing a line of text."""

from collections.abc import Awaitable, Callable

from door.term.keys import ATARI_RUB_OUT, BACKSPACE, CLEAR, ENTER, FIRST_ATARI_ENTER
from door.ui.describe.forms import Field, Kind
from door.ui.widgets.prompt import Prompt

UNSEEN = "unseen"  # the kind of a field that is not for a password, but may be given one


def edited(text: str, key: str, limit: int) -> str:
    if key == BACKSPACE:
        return text[:-1]
    if key == CLEAR:
        return ""
    return text + key if len(key) == 1 and len(text) < limit else text


async def read_line(next_key: Callable[[Prompt], Awaitable[str]], label: str, limit: int, kind: str = "text") -> str:
    """Keys up to Enter. A secret shows nothing as it is typed, not even its length."""
    text, field = "", Field(Kind(kind), label, limit)
    while True:
        typed = "" if field.is_secret or kind == UNSEEN else text
        key = await next_key(Prompt(lead=label, corner=(), typed=typed, takes_text=True, field=field))
        if key == ENTER:
            return text
        if key == FIRST_ATARI_ENTER:
            return _with_tildes_rubbing_out(text)
        text = edited(text, key, limit)


def _with_tildes_rubbing_out(typed: str) -> str:
    text = ""
    for char in typed:
        text = text[:-1] if char == ATARI_RUB_OUT else text + char
    return text
