"""Take calls by telnet, and by SSH, RLogin or browser if given a port. Give --host to let other machines call."""

import argparse
import asyncio
import sys
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any, NoReturn

from door.commands.common.arguments import PORT
from door.commands.common.onecall import prepare_home, tune_garbage_collector
from door.commands.serving.hubport import HubPort
from door.commands.serving.listeners import addresses_in, describe_listeners, host_warnings, listen, ports_asked
from door.commands.serving.output import Output, warn
from door.commands.serving.reloading import NO_BOARDS, Reloader, on_sighup
from door.commands.serving.stopping import Stopper
from door.errors import Refusal
from door.games.upkeep import routine
from door.games.upkeep.opening import runner_for_calls
from door.home.folder import Home
from door.home.log import log
from door.home.warnings import settings_warnings
from door.line.server.switchboard import Switchboard
from door.store.client import WorkerClient
from door.store.processes import Process
from door.ui import sysopfiles
from door.ui.answer import answer
from door.ui.session.services import Services
from door.worker.process import WorkerProcess

if sys.platform != "win32":
    import resource

_WORKER_DIED = "the server's database process has died, so the server has stopped; nothing is lost"
_WORKER_STUCK = "the server's database process stopped answering, so it was killed and the server has stopped"
_CLOSING = "The casino is closing for now. Everything is saved, except for guests."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on, or :: for all of IPv4 and IPv6 (default: 127.0.0.1)")
    parser.add_argument("--port", type=PORT, help="for telnet (default: 2323; 0 picks a free one)")
    parser.add_argument("--ssh-port", metavar="PORT", type=PORT, help="for SSH, which needs the extra `ssh`")
    parser.add_argument("--rlogin-port", metavar="PORT", type=PORT, help="for RLogin from the boards in bjack.yaml")
    parser.add_argument("--web-port", metavar="PORT", type=PORT, help="for browsers, which needs the extra `web`")


def run(arguments: argparse.Namespace, home: Home) -> None:
    _allow_many_sockets()
    asyncio.run(_serve(arguments, home))


async def _serve(arguments: argparse.Namespace, home: Home) -> None:
    settings = prepare_home(home)
    process = Process(home, is_server=True)
    _warn_of(settings_warnings(settings))
    _warn_of(host_warnings(arguments.host, settings.server))
    worker = await WorkerProcess.start(partial(runner_for_calls, home, settings, process))
    services = Services(home, settings, WorkerClient(worker, home.database), process)
    limits = settings.server
    output = Output()
    switchboard = Switchboard(limits, partial(answer, services))
    hub_port = HubPort(services)
    listeners: dict[str, Any] = {}
    reloader = Reloader(arguments, services, switchboard, listeners, output)
    until_stopped = ExitStack()
    stopper = Stopper(worker)
    on_sighup(reloader.ask)
    until_stopped.enter_context(services.orders.listening(reloader.take_order))
    try:
        ports = ports_asked(arguments, limits)
        host = arguments.host or limits.host
        if "RLogin" in ports and not limits.boards:
            warn(NO_BOARDS)
        _read_sysops_files(services)
        if not await _open_database(services, worker, stopper):
            return
        for protocol, port in ports.items():
            listeners[protocol] = await listen(protocol, switchboard, services, hub_port.check, host, port)
        if web := listeners.get("web"):
            process.note_web_port(addresses_in(host), web.sockets[0].getsockname()[1])
            if web.tls:
                _warn_of(web.tls.warnings)
        until_stopped.callback(asyncio.create_task(reloader.run()).cancel)
        until_stopped.callback(asyncio.create_task(services.keep_house()).cancel)
        banner = [f"Game folder: {home.path}", *describe_listeners(listeners, limits)]
        log.info("%s", "\n".join(banner))
        output.say(banner)
        tune_garbage_collector()
        await stopper.asked.wait()
        if stopper.has_lost_worker:
            _refuse_without(worker)
    finally:
        until_stopped.close()
        for listener in listeners.values():
            listener.close()
        await switchboard.close(_CLOSING)
        await hub_port.close()
        await services.close()
    if worker.was_stuck:
        log.error(_WORKER_STUCK)
    log.info("the server has stopped")


async def _open_database(services: Services, worker: WorkerProcess, stopper: Stopper) -> bool:
    """False if the server was told to stop first. An upgrade that is cut short begins again at the next start."""
    opening = asyncio.create_task(services.database.write_patiently(routine.catch_up))
    stopping = asyncio.create_task(stopper.asked.wait())
    await asyncio.wait([opening, stopping], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    if not stopper.asked.is_set():
        opening.result()
        return True
    worker.kill()
    await asyncio.gather(opening, return_exceptions=True)
    if stopper.has_lost_worker:
        _refuse_without(worker)
    log.info("the server was stopped as it started")
    return False


def _refuse_without(worker: WorkerProcess) -> NoReturn:
    words = _WORKER_STUCK if worker.was_stuck else _WORKER_DIED
    log.error(words)
    raise Refusal(words)


def _warn_of(warnings: Iterable[str]) -> None:
    for warning in warnings:
        log.warning("%s", warning)
        warn(f"Warning: {warning}")


def _read_sysops_files(services: Services) -> None:
    files, mistakes = sysopfiles.read(services.home)
    for what, why in mistakes:
        if what == "rules":
            log.warning("the school cannot offer a rules profile: %s", why)
        else:
            log.warning("using the stock %s instead of %s", what, why)
    sysopfiles.use(services, files)


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
