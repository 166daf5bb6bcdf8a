"""Runs the single call of a door or the console."""

import asyncio
import gc
import os
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager

from door.call import Call
from door.games.upkeep.opening import runner_for_calls
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import Settings, load_settings
from door.home.unused import hidden_settings
from door.line.door.stream import StreamLine
from door.store.client import LocalClient
from door.store.files import require_usable_sqlite
from door.store.processes import Process
from door.ui.answer import CallResult, ExitCode, answer
from door.ui.session.services import Services

_GRACE_SECONDS = 0.7  # to tidy up after a hang-up; every move is already saved


def prepare_home(home: Home) -> Settings:
    """Read the settings, and make the game folder and its log."""
    require_usable_sqlite()
    settings = load_settings(home)
    home.make()
    start_log(home, settings.log_kilobytes)
    for unused in hidden_settings(home):
        log.warning("%s. %s", unused, unused.remedy)
    return settings


def tune_garbage_collector() -> None:
    """A collection delays every key that is waiting, and the modules will never be garbage."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)


def open_services(home: Home) -> Services:
    settings = prepare_home(home)
    process = Process(home)
    return Services(home, settings, LocalClient(runner_for_calls(home, settings, process)), process)


async def take_call(
    opening: AbstractContextManager[StreamLine],
    prepare: Callable[[StreamLine], tuple[Services, Call]],
    see_off: Callable[[StreamLine, CallResult | BaseException], Awaitable[None]] | None = None,
) -> CallResult:
    """`see_off` has the line last, once the call has ended or failed and the database is closed."""

    async def play_and_close(line: StreamLine) -> CallResult:
        services, call = prepare(line)
        try:
            return await answer(services, call)
        finally:
            await services.close()

    tune_garbage_collector()
    with opening as line:
        playing = asyncio.create_task(play_and_close(line))
        await asyncio.wait([playing, line.lost], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
        await asyncio.wait([playing], timeout=_GRACE_SECONDS)
        if see_off and playing.done():
            await see_off(line, playing.exception() or playing.result())
    if not playing.done():  # it is waiting on a locked database, which an ordinary exit would wait on too
        os._exit(ExitCode.FINE)
    return playing.result()
