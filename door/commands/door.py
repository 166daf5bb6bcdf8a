"""Run as a BBS door, for the caller that a drop file names."""

import argparse
import asyncio
import math
import os
import signal
import sys
import time
from contextlib import suppress

from door.call import Call
from door.commands.common import parting
from door.commands.common.launch import (
    add_launch_arguments,
    caller_for,
    channel_for,
    drop_path,
    likely_channel,
    read_launch,
    salvage_arguments,
)
from door.commands.common.onecall import open_services, take_call
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log, start_log
from door.line.door.channel import Channel
from door.line.door.stream import StreamLine
from door.ui.answer import CallResult, ExitCode
from door.ui.session.services import Services

add_arguments = add_launch_arguments
_BAD_COMMAND_LINE = 2


def run(arguments: argparse.Namespace, home: Home) -> int:
    if drop_path(arguments):  # a command that the BBS cut short must not leave a stray folder
        with suppress(Refusal):  # the call reports that, once there is a line to say it on
            home.make()
    start_log(home)
    door = _Door(arguments, home)
    try:
        return door.run()
    except Exception as error:
        told = door.told or door.turn_away(error)
        if _needs_stderr(told, home):
            raise
        return ExitCode.REFUSED if isinstance(error, Refusal | OSError) else ExitCode.FAULT
    finally:
        if os.isatty(0):  # it is no longer raw, so a caller's late Ctrl-C would earn them a traceback
            signal.signal(signal.SIGINT, signal.SIG_IGN)


def on_bad_command_line(words: list[str], mistake: str) -> None:
    """Tells the caller, and returns only if the usage may then be printed."""
    arguments = salvage_arguments(words)
    home = Home(arguments.home)
    channel = likely_channel(arguments)
    if parting.may_have_caller(channel):
        start_log(home)
        log.error("the door's command line is wrong: %s", mistake)
        told = parting.apologise(channel, _apology(home, is_command_wrong=True))
        if not _needs_stderr(told, home):
            sys.exit(_BAD_COMMAND_LINE)


class _Door:
    """One launch. However far it gets, a failure is logged, and the caller has an apology that names no path."""

    def __init__(self, arguments: argparse.Namespace, home: Home) -> None:
        self._arguments, self._home = arguments, home
        self._channel: Channel | None = None
        self._ends_at = math.inf
        self._has_opened = self._has_started = False
        self.told: Channel | None = None  # where the apology went

    def run(self) -> int:
        _, self._drop = read_launch(self._arguments)
        self._caller = caller_for(self._arguments, self._drop)
        if self._drop.seconds_left is not None:
            self._ends_at = time.monotonic() + self._drop.seconds_left
        self._channel = channel_for(self._arguments, self._drop)
        self._channel.check()
        return asyncio.run(take_call(self._channel.open(), self._prepare, self._see_off)).code

    def turn_away(self, error: Exception) -> Channel | None:
        """For a failure that the caller has not been told of. Returns the channel that the apology went to, if any."""
        self._channel = self._channel or likely_channel(self._arguments)
        if not self._has_opened:
            self._log_channel()
        _log_failure(error)
        return parting.apologise(self._channel, _apology(self._home, not drop_path(self._arguments)))

    def _prepare(self, line: StreamLine) -> tuple[Services, Call]:
        self._has_opened = True
        try:
            services = open_services(self._home)
        except Refusal as refusal:
            raise Refusal(f"{self._caller.name!r} was turned away: {refusal}") from None
        finally:
            self._log_channel()  # only now does the log know the size that the sysop allows it
        self._has_started = True
        drop = self._drop
        call = Call(line, self._caller, drop.node, drop.seconds_left, drop.ansi, drop.charset)
        return services, call._replace(display=self._arguments.display, speed=drop.speed, rgb=False)

    async def _see_off(self, line: StreamLine, outcome: CallResult | BaseException) -> None:
        assert self._channel
        seconds_left = self._ends_at - time.monotonic()
        if not parting.may_have_caller(self._channel):
            return
        if isinstance(outcome, CallResult):
            await parting.hold_last_words(line, outcome, seconds_left)
        else:
            _log_failure(outcome)
            self.told = self._channel
            words = f"Sorry, something went wrong. {parting.SEE_LOG}" if self._has_started else _apology(self._home)
            await parting.apologise_on(line, words, seconds_left)

    def _log_channel(self) -> None:
        assert self._channel
        if self._channel.is_fallback:
            advice = "If the caller is on stdio, give --stdio; otherwise have the BBS pass its socket"
            log.warning("channel: %s, because %s. %s", self._channel, self._channel.reason, advice)
        else:
            log.info("channel: %s, because %s", self._channel, self._channel.reason)


def _log_failure(error: BaseException) -> None:
    if isinstance(error, Refusal | OSError):
        log.error("%s", error)
    else:
        log.error("%s", error, exc_info=error)


def _apology(home: Home, is_command_wrong: bool = False) -> str:
    if _has_log(home):
        return f"{parting.CANNOT_START} {parting.SEE_LOG}"
    if is_command_wrong:
        return f"{parting.CANNOT_START} The BBS's command for it is wrong."
    return f"{parting.CANNOT_START} It cannot write in its game folder."


def _needs_stderr(told: Channel | None, home: Home) -> bool:
    """The details are never for the caller. Beside a socket, stderr may be the BBS's console, so the log is enough."""
    if told is None:
        return True
    if parting.caller_sees_stderr(told):
        return False
    return told.kind == "stdio" or not _has_log(home)


def _has_log(home: Home) -> bool:
    return os.access(home.log, os.W_OK)
