"""A prompt as the page's buttons, and as places on the screen that can be clicked."""

import re
from collections.abc import Iterator, Sequence

from door.term import keys
from door.term.cells import HEIGHT, Place, length, unstyled
from door.ui.widgets.prompt import Prompt, key_of
from door.ui.widgets.screen import STATUS_WIDTH, Spot

_PAGE_KEYS = {
    keys.ENTER: "Enter", keys.BACKSPACE: "Backspace", keys.TAB: "Tab", keys.UP: "ArrowUp", keys.DOWN: "ArrowDown",
    keys.LEFT: "ArrowLeft", keys.RIGHT: "ArrowRight", keys.PAGE_UP: "PageUp", keys.PAGE_DOWN: "PageDown",
}  # fmt: skip
_KEY_APART = re.compile(r"^\[[^]]+\] |^\[\W\]")
_GO_ON = "[Space] Go on"


def prompt_message(prompt: Prompt, spots: Sequence[Spot]) -> dict[str, object]:
    field = prompt.field
    return {
        "type": "prompt",
        "lead": "" if field and prompt.lead == field.label else prompt.lead,
        "buttons": [
            {"key": _PAGE_KEYS.get(key, key), "label": words, "corner": is_corner}
            for key, words, is_corner in buttons(prompt)
        ],
        "spots": [{"key": _PAGE_KEYS.get(key, key), **place._asdict()} for key, place in spots if _works(key, prompt)],
        "anyKey": prompt.any_key,
        "field": field and field._asdict(),
    }


def buttons(prompt: Prompt) -> Iterator[tuple[str, str, bool]]:
    """Each one's key and label, and whether it belongs in the corner. A key has one button, its first."""
    choices = prompt.choices
    at = next((at for at, choice in enumerate(choices) if not _works(key_of(choice), prompt)), len(choices))
    choices = (*choices[:at], *prompt.buttons, *choices[at:]) or (_GO_ON,) * prompt.any_key
    given = set()
    for group, is_corner in ((choices, False), (prompt.corner, True)):
        for choice in group:
            if (key := key_of(choice)) not in given and _works(key, prompt):
                given.add(key)
                yield key, label(choice), is_corner


def label(choice: str) -> str:
    """`S[P]lit` is Split, and `[Enter] Deal` is Deal."""
    if apart := _KEY_APART.match(choice):
        return choice[apart.end() :].strip()
    before, _, rest = choice.partition("[")
    key, _, after = rest.partition("]")
    return before + (key.lower() if before[-1:].isalpha() else key) + after


def prompt_row_spots(prompt: Prompt) -> list[Spot]:
    left, corner = prompt.line()
    start = len(prompt.lead) + len(prompt.typed or "")
    return [
        *_spots_along(unstyled(left), start, 1, prompt.choices[prompt.drawn :]),
        *_spots_along(unstyled(corner), 0, 1 + STATUS_WIDTH - length(corner), prompt.corner),
    ]


def _spots_along(text: str, start: int, col: int, choices: Sequence[str]) -> Iterator[Spot]:
    for choice in choices:
        if (at := text.find(choice, start)) >= 0:
            start = at + len(choice)
            yield Spot(key_of(choice), Place(col + at, HEIGHT - 1, len(choice)))


def _works(key: str, prompt: Prompt) -> bool:
    """A compound choice such as `[1-3]` names no key."""
    return (len(key) == 1 or key in _PAGE_KEYS) and prompt.accepts(key)
