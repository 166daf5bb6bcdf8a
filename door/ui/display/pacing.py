"""Waits that are only for the eye, and which some displays do without."""

from typing import Protocol

from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Reader


class Animator(Reader, Protocol):
    async def beat(self, seconds: float) -> None: ...


async def flourish(session: Animator, seconds: float) -> bool:
    """A step of an animation that a slow line is spared. Says whether the step was taken."""
    if session.audience.is_lean:
        return False
    await session.beat(seconds)
    return True


async def linger(session: Reader, prompt: Prompt, seconds: float) -> Choice | None:
    """Leaves the picture up, if there is one. Help, sound and status are no answer, and start the time again."""
    began = session.now()
    while session.audience.has_picture:
        until = max(began, session.terminal.last_key_at) + seconds
        if session.now() >= until:
            break
        if choice := await session.ask(prompt, until, heed_news=False):
            return choice
    return None
