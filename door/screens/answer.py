"""A call from its first byte to its last. However it ends, the caller sees no traceback."""

import asyncio
from enum import IntEnum
from typing import NamedTuple

from door.call import Call, Caller, HangUp
from door.casino import calls
from door.casino.bank import BankError
from door.casino.players import Barred
from door.home.log import log
from door.screens.house import House
from door.screens.title import show_title
from door.screens.visit import Visit


class ExitCode(IntEnum):
    FINE = 0
    REFUSED = 1
    FAULT = 3


class Ending(NamedTuple):
    code: ExitCode
    last_words: str


async def answer(house: House, call: Call) -> Ending:
    """On the console, the last words are left for the command to print once the screen is put back."""
    visit = Visit(house, call)
    ending = await _play_safely(visit)
    visit.terminal.leave("" if call.local else ending.last_words)
    if visit.arrival.call:
        log.info("%r left. %s", str(visit.arrival.name), ending.last_words)
        await house.end_call(visit.arrival.call, bank_is_up=ending.code is not ExitCode.REFUSED)
    return ending


async def _play_safely(visit: Visit) -> Ending:
    try:
        await _play(visit)
    except (HangUp, Barred) as ended:
        return Ending(ExitCode.FINE, str(ended))
    except BankError as error:
        log.error("%s", error)
        polite = f"Sorry, the casino is closed for now: its database {error.trouble}."
        return Ending(ExitCode.REFUSED, str(error) if visit.call.local else polite)
    except Exception:
        log.exception("a call ended with an error")
        where = visit.house.home.log if visit.call.local else "the sysop's log"
        return Ending(ExitCode.FAULT, f"Sorry, something went wrong. Your chips are safe. It is noted in {where}.")
    return Ending(ExitCode.FINE, "")


async def _play(visit: Visit) -> None:
    detecting = asyncio.create_task(visit.terminal.detect(visit.call.ansi))
    try:
        if visit.call.caller:  # the bank opens while the terminal is answering
            await _arrive(visit, visit.call.caller)
    finally:
        await detecting
    visit.use_options(visit.arrival.options)
    if visit.call.caller:
        await show_title(visit)
    else:
        from door.screens.signin import sign_in

        await _arrive(visit, await sign_in(visit))
        visit.use_options(visit.arrival.options)

    from door.screens.lobby import stay_in_lobby  # after the title, which should not wait for it

    visit.house.tidy()
    await stay_in_lobby(visit)


async def _arrive(visit: Visit, caller: Caller) -> None:
    if refusal := visit.call.on_sign_in():
        raise HangUp(refusal)
    visit.arrival = await visit.cashier.write(calls.arrive, caller, visit.cashier.process_token)
    whence = visit.call.address or ("the console" if visit.call.local else "the BBS")
    whence += "" if visit.call.node is None else f", node {visit.call.node}"
    log.info("%r called from %s", str(visit.arrival.name), whence)
