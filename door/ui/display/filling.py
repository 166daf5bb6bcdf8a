"""Filling in a form."""

from collections.abc import Awaitable, Callable

from door.term.keys import ATARI_RUB_OUT, BACKSPACE, CLEAR, ENTER, FIRST_ATARI_ENTER
from door.ui.describe.choices import TYPED, Choice
from door.ui.describe.forms import Field, Form, Kind, Submitted
from door.ui.describe.prompt import Prompt

Asker = Callable[[Prompt], Awaitable[Choice]]


async def fill(ask: Asker, form: Form) -> list[str] | None:
    """Each field's text, or None if the caller leaves the form. `ask` is usually `Session.wait_for`."""
    texts = []
    for field in form.fields:
        if (text := await _read(ask, field, form.back)) is None:
            return None
        texts.append(text)
    return texts


def edited(text: str, key: str, limit: int) -> str:
    if key == BACKSPACE:
        return text[:-1]
    if key == CLEAR:
        return ""
    return text + key if len(key) == 1 and len(text) < limit else text


async def _read(ask: Asker, field: Field, back: Choice | None) -> str | None:
    """Keys up to Enter. A secret shows nothing as it is typed, not even its length."""
    text, is_hidden = "", field.is_secret or field.kind is Kind.UNSEEN
    prompt = Prompt(lead=field.label, corner=(), unlisted=(back,) if back else (), field=field, takes_text=True)
    while True:
        choice = await ask(prompt._replace(typed="" if is_hidden else text))
        if choice.id != TYPED:
            return None
        if isinstance(choice.key, Submitted):
            return choice.key.text
        if choice.key == ENTER:
            return text
        if choice.key == FIRST_ATARI_ENTER:
            return _with_tildes_rubbing_out(text)
        text = edited(text, choice.key, field.limit)


def _with_tildes_rubbing_out(typed: str) -> str:
    text = ""
    for char in typed:
        text = text[:-1] if char == ATARI_RUB_OUT else text + char
    return text
