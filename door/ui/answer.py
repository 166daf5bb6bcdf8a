"""A call from its first byte to its last. However it ends, the caller sees no traceback."""

from enum import IntEnum
from functools import partial
from typing import NamedTuple

from door.call import Call, Caller, HangUp
from door.games.upkeep import calls
from door.home.log import log
from door.players.ledger import Barred
from door.store.faults import DatabaseFault
from door.ui.session.clock import LimitReached
from door.ui.session.guests import what_is_kept
from door.ui.session.services import Services
from door.ui.session.session import Session
from door.ui.session.title import show_title
from door.ui.sysop.endings import duration, outcome_of


class ExitCode(IntEnum):
    FINE = 0
    REFUSED = 1
    FAULT = 3


class CallResult(NamedTuple):
    code: ExitCode
    last_words: str
    cause: Exception | None = None


async def answer(services: Services, call: Call) -> CallResult:
    """On the console, the last words are left for the command to print once the screen is put back."""
    session = Session(services, call, _show_help)
    began = session.now()
    services.on_reload.add(session.follow_reload)
    with services.orders.listening(session.obey):
        ending = await _play_safely(session)
    services.on_reload.discard(session.follow_reload)
    if call.local:
        session.terminal.leave("")
    else:
        session.terminal.leave(ending.last_words)
    if session.arrival.call:
        outcome = outcome_of(None if session.has_quit else ending.cause)
        log.info("%r %s after %s", str(session.arrival.name), outcome, duration(session.now() - began))
        database_is_up = ending.code is not ExitCode.REFUSED
        await services.end_call(session.arrival.call, database_is_up, _write_bulletins)
    return ending


async def _play_safely(session: Session) -> CallResult:
    try:
        await _play_on_ticket(session)
    except LimitReached as ended:
        return CallResult(ExitCode.FINE, ended.last_words(what_is_kept(session)), ended.with_traceback(None))
    except (HangUp, Barred) as ended:
        return CallResult(ExitCode.FINE, str(ended), ended.with_traceback(None))  # which would keep every screen alive
    except DatabaseFault as error:
        log.error("%s", error)
        if session.call.local:
            return CallResult(ExitCode.REFUSED, str(error), error)
        return CallResult(
            ExitCode.REFUSED, f"Sorry, the casino is closed for now: its database {error.trouble}.", error
        )
    except Exception as error:
        log.exception("a call ended with an error")
        where = session.services.home.log if session.call.local else "the sysop's log"
        return CallResult(
            ExitCode.FAULT, f"Sorry, something went wrong. Your chips are safe. It is noted in {where}.", error
        )
    return CallResult(ExitCode.FINE, "")


async def _play_on_ticket(session: Session) -> None:
    try:
        await _play(session)
    except Exception as cause:  # a call that ends without one has signed out
        if session.ticket:
            await session.ticket.finish(cause)
        raise


async def _play(session: Session) -> None:
    room = ""
    if not session.call.caller:
        await session.services.sign_in_queue.wait_turn()
    if session.call.caller:  # first, since a player who has chosen plain text is not probed
        await _arrive(session, session.call.caller)
    elif session.ticket and (arrival := await session.ticket.come_back()):
        _note_arrival(session, arrival)
        room = session.ticket.room
    await session.meet_terminal(session.arrival.options)
    session.use_options(session.arrival.options)
    if session.call.caller:
        await show_title(session)
    elif not session.arrival.call:
        await _sign_in(session)

    from door.ui.lobby.room import stay_in_lobby  # rooms load when they are used

    if session.ticket:
        session.ticket.guest_may_leave = partial(_guest_may_leave, session)
    session.services.tidy()
    await stay_in_lobby(session, room)


async def _sign_in(session: Session) -> None:
    if session.ticket:
        from door.ui.session.entrance import come_in

        await _arrive(session, await come_in(session, session.ticket.complaint))
        await session.ticket.issue(session.arrival)
    else:
        from door.ui.session.signin import sign_in  # which a door never needs

        await _arrive(session, await sign_in(session))
    if session.options.display == "plain":  # chosen on the sign-in screen
        await session.change_options(session.arrival.options._replace(display="plain"))
    else:
        session.use_options(session.arrival.options)


async def _guest_may_leave(session: Session) -> bool:
    from door.ui.session.keeping import may_leave

    return await may_leave(session)


async def _show_help(session: Session) -> None:
    from door.ui.help.reading import show_help

    await show_help(session)


async def _write_bulletins(services: Services) -> None:
    from door.ui.scoreboards.bulletins import publish

    await publish(services)


async def _arrive(session: Session, caller: Caller) -> None:
    if refusal := session.call.on_sign_in():
        raise HangUp(refusal)
    process = session.services.process.token
    _note_arrival(session, await session.database.write(calls.arrive, caller, process, session.call.origin))


def _note_arrival(session: Session, arrival: calls.Arrival) -> None:
    session.arrival = arrival
    via, node, address = session.call.origin
    if address:
        source = f"{address} by {via}"
    elif session.call.local:
        source = "the console"
    else:
        source = "the BBS"
    if node is not None:
        source += f", node {node}"
    log.info("%r called from %s", str(session.arrival.name), source)
