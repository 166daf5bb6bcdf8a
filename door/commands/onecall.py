"""Runs the single call of a door or the console."""

import asyncio
import gc
import os
from collections.abc import Callable
from contextlib import AbstractContextManager

from door.call import Call
from door.casino.cashier import Cashier, ThreadOffice
from door.casino.clerk import Clerk
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import load_settings
from door.line.stream import StreamLine
from door.screens.answer import Ending, ExitCode, answer
from door.screens.house import House

_GRACE_SECONDS = 0.7  # to tidy up after a hang-up; every move is already saved


def hire_clerk(home: Home) -> Clerk:
    settings = load_settings(home)
    home.make()
    start_log(home, settings.log_kilobytes)
    return Clerk(home, settings)


def calm_the_collector() -> None:
    """A collection delays every key that is waiting, and the modules will never be garbage."""
    gc.freeze()
    gc.set_threshold(10_000, 10, 100)


def open_house(home: Home) -> House:
    clerk = hire_clerk(home)
    return House(home, clerk.settings, Cashier(clerk, ThreadOffice(clerk)))


async def take_call(
    opening: AbstractContextManager[StreamLine], prepare: Callable[[StreamLine], tuple[House, Call]]
) -> Ending:
    async def play_and_close(house: House, call: Call) -> Ending:
        try:
            return await answer(house, call)
        finally:
            await house.close()

    calm_the_collector()
    with opening as line:
        playing = asyncio.create_task(play_and_close(*prepare(line)))
        await asyncio.wait([playing, line.lost], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
        await asyncio.wait([playing], timeout=_GRACE_SECONDS)
    if not playing.done():  # it is waiting on a locked database, which an ordinary exit would wait on too
        os._exit(ExitCode.FINE)
    return playing.result()
