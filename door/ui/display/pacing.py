"""Waits that are only for the eye, and which some displays do without."""

from typing import Protocol

from door.players.options import Options
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import PageHost

_SKIPPING_KEYS = (ENTER, " ")


class Animator(PageHost, Protocol):
    options: Options

    async def beat(self, seconds: float) -> None: ...


async def flourish(session: Animator, seconds: float) -> bool:
    """A step of an animation that a slow line is spared. Says whether the step was taken."""
    if session.is_lean:
        return False
    await session.beat(seconds)
    return True


async def linger(session: PageHost, prompt: Prompt, seconds: float) -> Choice | None:
    """Leaves the picture up, if there is one. Help, sound and status are no answer, and start the time again."""
    began = session.now()
    while session.audience.has_picture:
        until = max(began, session.terminal.last_key_at) + seconds
        if session.now() >= until:
            break
        if choice := await session.ask(prompt, until, heed_news=False):
            return choice
    return None


def next_step_at(session: Animator, seconds: float) -> float | None:
    """When a show moves on by itself. Without animation it waits for a key instead."""
    if _has_animation(session):
        return session.now() + seconds
    return None


def drop_skipping_key(session: Animator) -> None:
    """A key that hurried an animation along must not also answer the next prompt."""
    if _has_animation(session) and _has_skipping_key(session):
        session.terminal.keys.popleft()


def drop_skipping_keys(session: Animator) -> None:
    """The same, after an animation that takes several keys to skip."""
    while _has_animation(session) and _has_skipping_key(session):
        session.terminal.keys.popleft()


async def hold_still_picture(session: Animator, seconds: float, keeps_keys: bool) -> None:
    """With the animation off, nothing else would show a picture that is about to change. A key ends the wait."""
    terminal = session.terminal
    if not _has_still_pictures(session) or terminal.has_keys:
        return
    session.paint()
    until = session.now() + seconds
    while not terminal.has_keys and session.now() < until:
        await terminal.wait_until(until)
    if _has_skipping_key(session) and not keeps_keys:
        terminal.keys.popleft()


async def offer_last_look(session: Animator, prompt: Prompt, seconds: float) -> None:
    """The same, for a picture that another screen is about to replace."""
    if _has_still_pictures(session):
        await session.ask(prompt, session.now() + seconds, heed_news=False)


def _has_animation(session: Animator) -> bool:
    return not session.terminal.plain and session.options.speed != "off"


def _has_still_pictures(session: Animator) -> bool:
    return not session.terminal.plain and session.options.speed == "off"


def _has_skipping_key(session: Animator) -> bool:
    keys = session.terminal.keys
    return bool(keys) and keys[0] in _SKIPPING_KEYS
