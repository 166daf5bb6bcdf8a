"""A prompt as the page's buttons and its input field."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from door.term import keys
from door.ui.describe.choices import HELP, QUIT, SOUND, Choice
from door.ui.describe.forms import Form
from door.ui.describe.prompt import Prompt
from door.ui.widgets.screen import Spot

_PAGE_KEYS = {
    keys.ENTER: "Enter", keys.UP: "ArrowUp", keys.DOWN: "ArrowDown", keys.LEFT: "ArrowLeft", keys.RIGHT: "ArrowRight",
}  # fmt: skip
_HANG_UP = "Q"  # the page's name for a Quit that ends the call, so that no Back, however late, can be taken for it
_STEPS = ("less", "more")  # the ids of the choices that stand on either side of a number


class PagePrompt(NamedTuple):
    message: Mapping[str, object]
    choices: Mapping[str, Choice]  # all that can be tapped, by the page's names for their keys


def page_key(key: str) -> str:
    """As the page names it."""
    return _PAGE_KEYS.get(key, key)


def tap_key(key: str, prompt: Prompt) -> str:
    """What a tap on its button sends."""
    if key == QUIT.key and prompt.quit_hangs_up:
        return _HANG_UP
    return page_key(key)


def page_prompt(prompt: Prompt, spots: Iterable[Spot]) -> PagePrompt:
    """One with a caller's typing in it is not kept."""
    if prompt.typed is None:
        return _page_prompt(prompt, tuple(spots))
    return _page_prompt.__wrapped__(prompt, tuple(spots))


def takes_number(prompt: Prompt) -> bool:
    return prompt.field is not None and not prompt.takes_text


@lru_cache(maxsize=64)
def _page_prompt(prompt: Prompt, spots: tuple[Spot, ...]) -> PagePrompt:
    choices = _tappable(prompt, spots)
    back = _way_back(prompt)
    named_spots = [(tap_key(key, prompt), place) for key, place in spots]
    message = {
        "type": "prompt",
        "lead": _lead(prompt),
        "buttons": list(_buttons(prompt, back)),
        "usual": [_button(choice, prompt, back) for choice in prompt.usual],
        "backLabel": "Back" if back in (None, QUIT) else back.button_label,
        "spots": [{"key": key, **place._asdict()} for key, place in named_spots if key in choices],
        "spending": [key for key, choice in choices.items() if _is_costly(choice, prompt)],
        # A prompt with nothing to choose only keeps keys for the next screen, so a tap must not make one.
        "anyKey": prompt.any_key and bool(prompt.buttons),
        "field": _field(prompt),
        "form": prompt.form and _form(prompt.form),
    }
    return PagePrompt(message, choices)


def _tappable(prompt: Prompt, spots: Iterable[Spot]) -> dict[str, Choice]:
    """Sound and help work everywhere but in a text field."""
    tapped = [choice.key for choice in (*prompt.buttons, *prompt.corner)]
    tapped += [key for key, _ in spots if len(key) == 1 or key in _PAGE_KEYS]
    if prompt.field:
        tapped.append(keys.ENTER)
    if prompt.any_key:
        tapped.append(" ")
    choices = {tap_key(key, prompt): one._replace(key=key) for key in tapped if (one := prompt.choice_for(key))}
    if prompt.takes_text:
        return choices
    return choices | {HELP.key: HELP, SOUND.key: SOUND}


def _is_costly(choice: Choice, prompt: Prompt) -> bool:
    """Whether the second half of a double tap must not land on it."""
    return choice.spends or (choice == QUIT and prompt.quit_hangs_up)


def _lead(prompt: Prompt) -> str:
    """A field has its own label and shows its own number."""
    lead = prompt.button_lead or str(prompt.lead)
    if takes_number(prompt) and prompt.field and lead.startswith(prompt.field.label.removesuffix(":")):
        return ""
    if prompt.field and lead == prompt.field.label:
        return ""
    return lead


def _field(prompt: Prompt) -> dict[str, object] | None:
    """A number's placeholder is the number as it stands, whether it was typed or stepped."""
    field = prompt.field
    if field and takes_number(prompt) and prompt.typed:
        field = field._replace(placeholder=prompt.typed)
    return field._asdict() if field else None


def _form(form: Form) -> dict[str, object]:
    return {"fields": [field._asdict() for field in form.fields], "submit": form.submit}


def _way_back(prompt: Prompt) -> Choice | None:
    """A Quit that ends the call goes among the choices, where one tap too many on Back cannot reach it."""
    if prompt.quit_hangs_up:
        return None
    return next((choice for choice in (*prompt.buttons, *prompt.corner) if choice.key == QUIT.key), None)


def _buttons(prompt: Prompt, back: Choice | None) -> Iterator[dict[str, object]]:
    given = set()
    for choice in (*prompt.buttons, *prompt.corner):
        if choice.key not in given:
            given.add(choice.key)
            yield _button(choice, prompt, back)


def _button(choice: Choice, prompt: Prompt, back: Choice | None) -> dict[str, object]:
    role = "back" if choice == back else _role(choice, prompt)
    return {"key": tap_key(choice.key, prompt), "label": choice.button_label, "role": role, "isMinor": choice.is_minor}


def _role(choice: Choice, prompt: Prompt) -> str:
    if choice.key == HELP.key:
        return "help"
    if choice.key == SOUND.key:
        return "sound"
    if choice in prompt.corner or choice.is_aside:
        return "corner"
    if takes_number(prompt) and choice.id in _STEPS:
        return choice.id
    if choice == prompt.current:
        return "current"
    if (prompt.main and choice.id == prompt.main.id) or choice.key in (keys.ENTER, " "):
        return "main"
    return ""
