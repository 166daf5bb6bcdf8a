"""Take calls by telnet, and if asked by SSH, RLogin and browser. It listens on this machine alone unless told."""

import argparse
import asyncio
import ipaddress
import os
import signal
import sys
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from door.commands.common.arguments import PORT
from door.commands.common.onecall import prepare_home, tune_garbage_collector
from door.errors import Refusal
from door.games.upkeep import routine
from door.games.upkeep.opening import runner_for_calls
from door.home.folder import Home
from door.home.log import log
from door.home.settings import ServerSettings
from door.home.warnings import settings_warnings
from door.line.server.proxygate import ProxyGate
from door.line.server.rlogin import RLoginProtocol
from door.line.server.switchboard import Switchboard
from door.line.server.telnet import TelnetProtocol
from door.store.client import WorkerClient
from door.store.processes import Process
from door.ui.answer import answer
from door.ui.session.services import Services
from door.worker.process import WorkerProcess

_BACKLOG = 1024
_WORKER_DIED = "the server's database process has died, so the server has stopped; nothing is lost"
_CLOSING = "The casino is closing for now. Everything is saved for your next call."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=PORT, help="for telnet (default: 2323; 0 picks a free one)")
    parser.add_argument("--ssh-port", metavar="PORT", type=PORT, help="for SSH, which needs the extra `ssh`")
    parser.add_argument("--rlogin-port", metavar="PORT", type=PORT, help="for RLogin from the boards in bjack.yaml")
    parser.add_argument("--web-port", metavar="PORT", type=PORT, help="for browsers, which needs the extra `web`")


def run(arguments: argparse.Namespace, home: Home) -> None:
    _allow_many_sockets()
    asyncio.run(_serve(arguments, home))


async def _serve(arguments: argparse.Namespace, home: Home) -> None:
    settings, process = prepare_home(home), Process(home)
    for warning in settings_warnings(settings):
        log.warning("%s", warning)
        print(f"Warning: {warning}", file=sys.stderr)
    worker = await WorkerProcess.start(partial(runner_for_calls, home, settings, process))
    services = Services(home, settings, WorkerClient(worker, home.database), process)
    limits = services.settings.server
    switchboard = Switchboard(limits, partial(answer, services))
    listeners: dict[str, Any] = {}
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    try:
        ports, host = _ports(arguments, limits), arguments.host or limits.host
        await services.database.write(routine.catch_up)
        for protocol, port in ports.items():
            try:
                listeners[protocol] = await _listen(protocol, switchboard, services, host, port)
            except (OSError, UnicodeError) as error:
                reason = os.strerror(code) if (code := getattr(error, "errno", 0) or 0) > 0 else str(error)
                raise Refusal(f"cannot listen for {protocol} on {host} port {port}: {reason.lower()}") from None
        _announce(listeners, home, limits)
        tune_garbage_collector()
        worker.gone.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if worker.gone.done():
            log.error(_WORKER_DIED)
            raise Refusal(_WORKER_DIED)
    finally:
        for listener in listeners.values():
            listener.close()
        await switchboard.close(_CLOSING)
        await services.close()
    log.info("the server has stopped")


def _ports(arguments: argparse.Namespace, limits: ServerSettings) -> dict[str, int]:
    asked = {
        "telnet": (arguments.port, limits.port),
        "SSH": (arguments.ssh_port, limits.ssh_port),
        "RLogin": (arguments.rlogin_port, limits.rlogin_port),
        "web": (arguments.web_port, limits.web_port),
    }
    ports = {
        name: setting if flag is None else flag
        for name, (flag, setting) in asked.items()
        if flag is not None or setting
    }
    if not ports:
        raise Refusal("every port in bjack.yaml is 0, so there is nothing to serve")
    if "RLogin" in ports and not limits.boards:
        print("RLogin will refuse everyone: list your boards under server: boards: in bjack.yaml.", file=sys.stderr)
    return ports


def _listen(protocol: str, switchboard: Switchboard, services: Services, host: str, port: int) -> Awaitable[Any]:
    if protocol == "web":
        with _needing_extra("A browser", "web", "websockets"):
            from door.line.server.web.listener import WebListener
        from door.ui.scoreboards.webpage import scores_page

        return WebListener(switchboard, services.home, partial(scores_page, services)).listen(host, port)
    if protocol == "SSH":
        with _needing_extra("SSH", "ssh", "asyncssh"):
            from door.line.server.ssh import listen_ssh
        return listen_ssh(switchboard, services.authenticator, services.home, host, port)
    factory = partial(ProxyGate, switchboard, TelnetProtocol if protocol == "telnet" else RLoginProtocol)
    return asyncio.get_running_loop().create_server(factory, host, port, backlog=_BACKLOG)


@contextmanager
def _needing_extra(who: str, extra: str, package: str) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise Refusal(
            f"{who} needs the extra `{extra}`: install BJACK as bjack[{extra}],"
            f" or run: {sys.executable} -m pip install {package}"
        ) from None


def _announce(listeners: dict[str, Any], home: Home, limits: ServerSettings) -> None:
    bound = [(protocol, *socket.getsockname()[:2]) for protocol, each in listeners.items() for socket in each.sockets]
    lines = [f"Game folder: {home.path}", *(f"Listening for {name} on {host}:{port}" for name, host, port in bound)]
    for host, port in [(host, port) for name, host, port in bound if name == "web"][:1]:
        lines.append(f"Play in a browser: {'https' if limits.web_certificate else 'http'}://{_for_links(host)}:{port}/")
    if all(ipaddress.ip_address(host.partition("%")[0]).is_loopback for _, host, _ in bound):
        lines.append("That is loopback, for calls from this machine only. --host 0.0.0.0 opens it to the network.")
    log.info("%s", "\n".join(lines))
    print(*lines, sep="\n", flush=True)


def _for_links(host: str) -> str:
    if ipaddress.ip_address(host.partition("%")[0]).is_unspecified:
        return "localhost"
    return f"[{host}]" if ":" in host else host


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65536)), hard))
