"""Filling in a form."""

from collections.abc import Awaitable, Callable, Sequence

from door.term.keys import ATARI_RUB_OUT, BACKSPACE, CLEAR, ENTER, FIRST_ATARI_ENTER
from door.ui.describe.choices import TYPED, Choice
from door.ui.describe.forms import Field, Form, Kind, Submitted
from door.ui.describe.prompt import Prompt

Asker = Callable[[Prompt], Awaitable[Choice]]


async def fill(ask: Asker, form: Form) -> list[str] | None:
    """Each field's text, or None if the caller leaves the form. `ask` is usually `Session.wait_for`."""
    answer = await fill_or_leave(ask, form)
    return None if isinstance(answer, Choice) else answer


async def fill_or_leave(ask: Asker, form: Form) -> list[str] | Choice:
    """Each field's text, or the choice by which the caller left the form."""
    texts = [field.text for field in form.fields]
    for at, field in enumerate(form.fields):
        if field.text:
            continue
        answer = await _read(ask, form, field)
        if isinstance(answer, Choice):
            return answer
        if len(answer) == len(texts):
            texts = list(answer)
            break
        texts[at] = answer[0]
    return [text[: field.limit] for text, field in zip(texts, form.fields, strict=True)]


def edited(text: str, key: str, limit: int) -> str:
    if key == BACKSPACE:
        return text[:-1]
    if key == CLEAR:
        return ""
    return text + key if len(key) == 1 and len(text) < limit else text


async def _read(ask: Asker, form: Form, field: Field) -> Sequence[str] | Choice:
    """Keys up to Enter, or what a browser submits. A secret shows nothing as it is typed, not even its length."""
    text, is_hidden = "", field.is_secret or field.kind is Kind.UNSEEN
    prompt = Prompt(lead=field.label, corner=(), unlisted=form.ways_out, field=field, form=form, takes_text=True)
    while True:
        choice = await ask(prompt._replace(typed="" if is_hidden else text))
        if choice.id != TYPED:
            return choice
        if isinstance(choice.key, Submitted):
            if len(choice.key.texts) in (1, len(form.fields)):  # any other was meant for another form
                return choice.key.texts
        elif choice.key == ENTER:
            return [text]
        elif choice.key == FIRST_ATARI_ENTER:
            return [_with_tildes_rubbing_out(text)]
        else:
            text = edited(text, choice.key, field.limit)


def _with_tildes_rubbing_out(typed: str) -> str:
    text = ""
    for char in typed:
        text = text[:-1] if char == ATARI_RUB_OUT else text + char
    return text
