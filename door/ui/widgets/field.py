"""Typing a line of text."""

from collections.abc import Awaitable, Callable

from door.term.keys import BACKSPACE, ENTER
from door.ui.widgets.prompt import Prompt


def edited(text: str, key: str, limit: int) -> str:
    if key == BACKSPACE:
        return text[:-1]
    return text + key if len(key) == 1 and len(text) < limit else text


async def read_line(
    next_key: Callable[[Prompt], Awaitable[str]], label: str, limit: int, *, secret: bool = False
) -> str:
    """Keys up to Enter. A secret shows nothing as it is typed, not even its length."""
    text = ""
    while (
        key := await next_key(Prompt(lead=label, corner=(), typed="" if secret else text, takes_text=True))
    ) != ENTER:
        text = edited(text, key, limit)
    return text
