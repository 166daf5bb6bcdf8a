"""A door's apology and last words. Many a BBS clears the screen as a door exits, so they are held there first."""

import asyncio
import math
import os
import sys
from contextlib import suppress

from door.errors import Refusal
from door.line.door.channel import Channel
from door.line.door.stream import StreamLine
from door.ui.answer import CallResult, ExitCode

APOLOGY_SECONDS = 4.0
LAST_WORDS_SECONDS = 3.0
OVERRUN_SECONDS = 2.0  # the most that a hold may go past the BBS's time limit

CANNOT_START = "Sorry, BJACK cannot start."
SEE_LOG = "The sysop's log says why."
_STDIO = Channel("stdio", "no other channel would open")


async def hold_last_words(line: StreamLine, ending: CallResult, seconds_left: float) -> None:
    if ending.last_words:
        await _hold(line, LAST_WORDS_SECONDS if ending.code is ExitCode.FINE else APOLOGY_SECONDS, seconds_left)


async def apologise_on(line: StreamLine, words: str, seconds_left: float = math.inf) -> None:
    line.send(f"\r\n{words}\r\n".encode())
    await _hold(line, APOLOGY_SECONDS, seconds_left)


def apologise(channel: Channel | None, words: str) -> Channel | None:
    """On `channel`, or failing that on stdio. Returns the one that was used, or None if there is no caller to tell."""

    async def open_and_apologise(chosen: Channel) -> Channel:
        with chosen.open() as line:
            await apologise_on(line, words)
        return chosen

    for chosen in (channel or _STDIO, _STDIO):
        if may_have_caller(chosen):
            with suppress(Refusal, OSError):
                chosen.check()
                return asyncio.run(open_and_apologise(chosen))
    return None


def may_have_caller(channel: Channel) -> bool:
    """Not so for stdio that is the sysop's own terminal, as when the command is tried at a shell."""
    if channel.kind != "stdio":
        return True
    if sys.platform == "win32":
        return not os.isatty(0)
    try:
        foreground = os.tcgetpgrp(0)
    except OSError:
        return True
    # A shell makes each command a job of its own. A BBS starts a new session on the caller's pty, and has no jobs.
    is_shells_job = foreground == os.getpid() != os.getsid(0)
    return foreground == os.getpgrp() and not is_shells_job


def caller_sees_stderr(channel: Channel) -> bool:
    try:
        if channel.kind == "stdio":
            return os.isatty(2) or os.path.sameopenfile(1, 2)
        return channel.kind == "socket" and os.path.sameopenfile(channel.number, 2)
    except OSError:
        return False


async def _hold(line: StreamLine, seconds: float, seconds_left: float) -> None:
    await line.linger(min(seconds, max(seconds_left, 0) + OVERRUN_SECONDS))
