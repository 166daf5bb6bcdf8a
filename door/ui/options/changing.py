"""Changing a caller's own options. Each key steps one of them to its next choice."""

from typing import Any

from door.players.options import CHOICES, Options
from door.ui.options.page import LABELS, PORTRAIT_LABEL, SAMPLE, OptionsPage, offered, spelled
from door.ui.options.password import PasswordChange
from door.ui.options.trial import try_out
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.sounds import Tune

_STEPPED = {label[1].lower(): name for name, label in LABELS.items() if name != "sound"}  # M works everywhere
_SAFE_CHARSETS = ("auto", "ascii")
_HELD_PLAIN = "This call was started with --plain, so it stays in plain text."
_NO_SAMPLE = "CP437 and UTF-8 can be chosen only with the ANSI display, where you can check them."
_NO_SUITS = "This terminal cannot draw suits in this character set, so they stay letters."


async def enter(session: Session) -> None:
    page = OptionsPage(session)
    with session.showing(page):
        while True:
            had_sound = session.options.sound
            key = await session.key(_prompt(session, page))
            if key == "q":
                return
            if key == "p":
                await PasswordChange(session, page).run()
            elif key == "r":
                from door.ui.rooms.portrait import pick

                await pick(session)
            elif key:
                await _step(session, page, _STEPPED[key])
            elif session.options.sound and not had_sound:
                session.cue(Tune.BLACKJACK)


def _prompt(session: Session, page: OptionsPage) -> Prompt:
    password = ("[P]assword",) if session.arrival.sign_in_name else ()
    if session.terminal.is_browser:
        rows = tuple(key for key, name in _STEPPED.items() if name in offered(session))
        lead = "" if session.terminal.plain else "Pick an option to change it."
        return Prompt(password, lead, unlisted=(*rows, "r"), buttons=page.buttons() + password)
    if session.terminal.plain:
        return Prompt((*(LABELS[name] for name in _STEPPED.values()), PORTRAIT_LABEL, *password))
    return Prompt(password, "Press an option's letter to change it.", unlisted=(*_STEPPED, "r"))


async def _step(session: Session, page: OptionsPage, name: str) -> None:
    page.note = _HELD_PLAIN if name == "display" and session.call.display == "plain" else await _change(session, name)
    if name == "suits" and session.options.suits == "symbols" and not session.terminal.encoding.suit_symbols:
        page.note = _NO_SUITS
    elif session.may_be_garbled and not session.terminal.plain:
        page.note = page.note or "Garbled? Press C."
    session.say(page.words_for(LABELS[name]), *filter(None, [page.note]))
    for page.cards_shown in range(len(SAMPLE)) if name == "speed" else ():
        await session.beat(0.2)
    page.cards_shown = len(SAMPLE)


async def _change(session: Session, name: str) -> str:
    """Steps on from a choice on trial if its key is pressed again. Returns anything that must be said."""
    cannot_check = name == "charset" and session.terminal.plain
    choices = _SAFE_CHARSETS if cannot_check else CHOICES[name]
    own_key, options = LABELS[name][1].lower(), session.options
    while True:
        choice = _following(getattr(options, name), choices)
        options = options._replace(**{name: choice})
        await session.meet_terminal(options, "One moment.")
        answer = "y"
        if _is_risky(session, options, name):
            keys = "".join(_STEPPED) + "q"
            answer = await try_out(session, options, spelled(choice), keys, shows_sample=name == "charset")
        if answer == "y":
            await session.change_options(options)
            return _NO_SAMPLE * cannot_check
        if answer != own_key:
            if answer != "n":  # it was meant for the page
                session.terminal.keys.appendleft(answer)
            return f"{spelled(choice)} was not kept. Press {own_key.upper()} during a trial for the next choice."


def _following(choice: Any, choices: tuple[Any, ...]) -> Any:
    return choices[(choices.index(choice) + 1) % len(choices)] if choice in choices else choices[0]


def _is_risky(session: Session, options: Options, name: str) -> bool:
    """Whether the change could leave a caller unable to read the way back."""
    if name == "display":
        return options.display in ("ansi", "lean") and not session.terminal.abilities.ansi
    return name == "charset" and options.charset not in _SAFE_CHARSETS
