"""A prompt as the page's buttons and its input field."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from door.term import keys
from door.ui.describe.prompt import Prompt
from door.ui.widgets.screen import Spot

_PAGE_KEYS = {
    keys.ENTER: "Enter", keys.UP: "ArrowUp", keys.DOWN: "ArrowDown", keys.LEFT: "ArrowLeft", keys.RIGHT: "ArrowRight",
}  # fmt: skip


def page_key(key: str) -> str:
    """As the page names it."""
    return _PAGE_KEYS.get(key, key)


def prompt_message(prompt: Prompt, spots: Iterable[Spot]) -> Mapping[str, object]:
    """One with a caller's typing in it is not kept."""
    return _message(prompt, tuple(spots)) if prompt.typed is None else _message.__wrapped__(prompt, tuple(spots))


@lru_cache(maxsize=64)
def _message(prompt: Prompt, spots: tuple[Spot, ...]) -> Mapping[str, object]:
    return {
        "type": "prompt",
        "lead": _lead(prompt),
        "buttons": list(_buttons(prompt)),
        "spots": [{"key": page_key(key), **place._asdict()} for key, place in spots if _works(key, prompt)],
        # A prompt with nothing to choose only keeps keys for the next screen, so a tap must not make one.
        "anyKey": prompt.any_key and bool(prompt.buttons),
        "field": prompt.field and prompt.field._asdict(),
        "mainKey": prompt.main.key if prompt.main else "",
        "quitHangsUp": prompt.quit_hangs_up,
        "offersGuest": prompt.offers_guest,
    }


def _lead(prompt: Prompt) -> str:
    """The field has its own label, but a number may have been typed or stepped outside it."""
    if prompt.typed and not prompt.takes_text:
        return f"{prompt.lead} {prompt.typed}"
    return "" if prompt.field and prompt.lead == prompt.field.label else str(prompt.lead)


def _buttons(prompt: Prompt) -> Iterator[dict[str, object]]:
    given = set()
    for choices, is_corner in ((prompt.buttons, False), (prompt.corner, True)):
        for choice in choices:
            if (key := choice.key) not in given:
                given.add(key)
                yield {"key": page_key(key), "label": choice.button_label, "corner": is_corner}


def _works(key: str, prompt: Prompt) -> bool:
    """The sound key works everywhere."""
    return (len(key) == 1 or key in _PAGE_KEYS) and (key == "m" or prompt.choice_for(key) is not None)
