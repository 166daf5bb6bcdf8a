"""Changing a caller's own options. Each key steps one of them to its next choice, and a click picks one."""

from typing import Any

from door.players.options import CHOICES, Options
from door.ui.describe.choices import NO, QUIT, SOUND, YES, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.options.page import (
    CHARSET,
    DISPLAY,
    PASSWORD,
    PORTRAIT,
    SAMPLE,
    SOUND_BUTTON,
    SPEED,
    STEPPED,
    SUITS,
    VALUES,
    OptionsPage,
    spelled,
)
from door.ui.options.password import PasswordChange
from door.ui.options.trial import try_out
from door.ui.session.session import Session
from door.ui.widgets.sounds import Tune

_HOW_TO = Wording("Press an option's letter to change it.", with_buttons="Pick an option to change it.")
_ENDS_A_TRIAL = (*(option for option in STEPPED if option != SOUND), QUIT)
_SAFE_CHARSETS = ("auto", "ascii")
_HELD_PLAIN = "This call was started with --plain, so it stays in plain text."
_NO_SAMPLE = "CP437 and UTF-8 can be chosen only with the ANSI display, where you can check them."
_NO_SUITS = "This terminal cannot draw suits in this character set, so they stay letters."


async def enter(session: Session) -> None:
    page = OptionsPage(session)
    with session.showing(page):
        while True:
            had_sound = session.options.sound
            choice = await session.ask(_prompt(session, page))
            if choice == QUIT:
                return
            if choice == PASSWORD:
                await PasswordChange(session, page).run()
            elif choice and choice.id == PORTRAIT.id:
                from door.ui.portrait import pick

                await pick(session)
            elif choice in VALUES:
                await _step(session, page, *VALUES[choice])
            elif choice:
                await _step(session, page, next(option for option in STEPPED if option.id == choice.id))
            if session.options.sound and not had_sound:
                session.cue(Tune.BLACKJACK)


def _prompt(session: Session, page: OptionsPage) -> Prompt:
    """Sound's key works everywhere, so only its button is added here."""
    options = tuple(map(page.with_value, page.options()))
    password = (PASSWORD,) if session.arrival.sign_in_name else ()
    if session.audience.is_phone:  # each value has a button
        return Prompt(password, unlisted=(*page.values(), PORTRAIT), shortcuts=options)
    sound = page.with_value(SOUND)
    if session.audience.has_buttons and not session.audience.has_picture:
        sound = SOUND_BUTTON._replace(button=sound.button)
    return Prompt(
        listed=password,
        shortcuts=page.values(),
        lead=Wording("", with_picture=session.word(_HOW_TO)),
        drawn=tuple(option for option in options if option.id != SOUND.id),
        unlisted=(sound,),
        button_order=options,
    )


async def _step(session: Session, page: OptionsPage, option: Choice, wanted: Any = None) -> None:
    """To the value that is wanted, or else to the next."""
    browser = session.call.browser
    if option == DISPLAY and session.options.display == "plain" and browser and browser.is_phone:
        wanted = page.pictures
    if option == DISPLAY and session.call.display == "plain":
        page.note = _HELD_PLAIN
    else:
        page.note = await _change(session, option, wanted)
    if option == SUITS and session.options.suits == "symbols" and not session.terminal.encoding.suit_symbols:
        page.note = _NO_SUITS
    elif session.may_be_garbled and not session.terminal.plain:
        page.note = page.note or "Garbled? Press C."
    session.say(page.words_for(option), *filter(None, [page.note]))
    if option == SPEED:
        for page.cards_shown in range(len(SAMPLE)):
            await session.beat(0.2)
        page.cards_shown = len(SAMPLE)


async def _change(session: Session, option: Choice, wanted: Any) -> str:
    """Steps on from a value on trial if its key is pressed again. Returns anything that must be said."""
    values, note = CHOICES[option.id], ""
    if option == CHARSET and session.terminal.plain:
        values, note = _SAFE_CHARSETS, _NO_SAMPLE
    options = session.options
    value = _following(getattr(options, option.id), values) if wanted is None else wanted
    while True:
        options = options._replace(**{option.id: value})
        await session.meet_terminal(options, "One moment.")
        answer = YES
        if _is_risky(session, options, option):
            answer = await try_out(session, options, spelled(value), _ENDS_A_TRIAL, shows_sample=option == CHARSET)
        if answer == YES:
            await session.change_options(options)
            return note
        if answer != option:
            if answer != NO:  # it was meant for the page
                session.terminal.keys.appendleft(answer.key)
            return f"{spelled(value)} was not kept. Press {option.key_name} during a trial for the next choice."
        value = _following(value, values)


def _following(choice: Any, choices: tuple[Any, ...]) -> Any:
    return choices[(choices.index(choice) + 1) % len(choices)] if choice in choices else choices[0]


def _is_risky(session: Session, options: Options, option: Choice) -> bool:
    """Whether the change could leave a caller unable to read the way back."""
    if option == DISPLAY:
        return options.display in ("ansi", "lean") and not session.terminal.abilities.ansi
    return option == CHARSET and options.charset not in _SAFE_CHARSETS
