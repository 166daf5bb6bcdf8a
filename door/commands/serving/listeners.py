"""The server's ports: which to open, opening them, and saying where they are."""

import argparse
import asyncio
import ipaddress
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from door.errors import Refusal, cause, unloadable
from door.home.settings import ServerSettings
from door.line.server.proxygate import ProxyGate
from door.line.server.rlogin import RLoginProtocol
from door.line.server.switchboard import Switchboard
from door.line.server.telnet import TelnetProtocol
from door.line.server.web.uploads import UploadCheck
from door.ui.scoreboards.webpage import scores_page
from door.ui.session.services import Services

_PORTS = {"telnet": "port", "SSH": "ssh_port", "RLogin": "rlogin_port", "web": "web_port"}  # each a flag and a setting
_BACKLOG = 1024
_ACCEPTED_AT_ONCE = 8
_LOOPBACK_ONLY = (
    "That is loopback, for calls from this machine only. --host 0.0.0.0 opens it to IPv4, and --host :: to IPv6 too."
)


def ports_asked(arguments: argparse.Namespace, limits: ServerSettings) -> dict[str, int]:
    """By protocol."""
    ports = {}
    for protocol, name in _PORTS.items():
        flag = getattr(arguments, name)
        setting = getattr(limits, name)
        if flag is not None:
            ports[protocol] = flag
        elif setting:
            ports[protocol] = setting
    if not ports:
        raise Refusal("every port in bjack.yaml is 0, so there is nothing to serve")
    return ports


def addresses_in(host: str) -> list[str]:
    """`host` may list several, with commas. As on most servers, `::` takes IPv4 as well as IPv6."""
    addresses = [address.strip() for address in host.split(",")]
    if "" in addresses:  # which asyncio would take to mean every address
        raise Refusal(f"the host '{host}' has a comma with no address beside it")
    if "::" in addresses and "0.0.0.0" not in addresses:
        addresses.insert(0, "0.0.0.0")
    return addresses


def host_warnings(flag: str | None, limits: ServerSettings) -> list[str]:
    if not flag or flag == limits.host or not limits.trusted_proxies:
        return []
    return [
        f"--host {flag} overrides the setting `host: {limits.host}`, so callers may be able to go round your proxy."
        " Leave the flag out, and set `host` in bjack.yaml."
    ]


async def listen(
    protocol: str, switchboard: Switchboard, services: Services, check_upload: UploadCheck, host: str, port: int
) -> Any:
    try:
        return await _opening(protocol, switchboard, services, check_upload, addresses_in(host), port)
    except (OSError, UnicodeError) as error:
        reason = cause(error) if isinstance(error, OSError) else str(error).lower()
        raise Refusal(f"cannot listen for {protocol} on {host} port {port}: {reason}") from None


def describe_listeners(listeners: dict[str, Any], limits: ServerSettings) -> list[str]:
    bound = [(protocol, *socket.getsockname()[:2]) for protocol, each in listeners.items() for socket in each.sockets]
    lines = [f"Listening for {name} on {_bracketed(host)}:{port}" for name, host, port in bound]
    if "web" in listeners:
        host, port = listeners["web"].sockets[0].getsockname()[:2]
        scheme = "https" if limits.web_certificate else "http"
        lines.append(f"Play in a browser: {scheme}://{_for_links(host)}:{port}/")
    if all(ipaddress.ip_address(host.partition("%")[0]).is_loopback for _, host, _ in bound):
        lines.append(_LOOPBACK_ONLY)
    return lines


def _opening(
    protocol: str, switchboard: Switchboard, services: Services, check_upload: UploadCheck, hosts: list[str], port: int
) -> Awaitable[Any]:
    if protocol == "web":
        with _needing_extra("A browser", "web", "websockets"):
            from door.line.server.web.listener import WebListener
        return WebListener(switchboard, services.home, partial(scores_page, services), check_upload).listen(hosts, port)
    if protocol == "SSH":
        with _needing_extra("SSH", "ssh", "asyncssh"):
            from door.line.server.ssh import listen_ssh
        return listen_ssh(switchboard, services.authenticator, services.home, hosts, port)
    if protocol == "RLogin":
        return _listen(partial(ProxyGate, switchboard, RLoginProtocol, client_speaks_first=True), hosts, port)
    return _listen(partial(ProxyGate, switchboard, TelnetProtocol), hosts, port)


async def _listen(factory: Callable[[], asyncio.Protocol], hosts: list[str], port: int) -> asyncio.Server:
    """A crowd waits in the kernel's queue, and is taken in a few at a time between the players' keys.

    asyncio has one number for both, except on Windows, where it takes one at a time anyway.
    """
    backlog = _BACKLOG if sys.platform == "win32" else _ACCEPTED_AT_ONCE
    server = await asyncio.get_running_loop().create_server(factory, hosts, port, backlog=backlog)
    if backlog < _BACKLOG:
        for listener in server.sockets:
            with listener.dup() as same:
                same.listen(_BACKLOG)
    return server


@contextmanager
def _needing_extra(who: str, extra: str, package: str) -> Iterator[None]:
    try:
        import_module(package)
        yield
    except Exception as error:  # a broken package may raise anything
        advice = f"{who} needs the extra `{extra}`: install BJACK as bjack[{extra}], or"
        raise unloadable(error, package, advice) from None


def _for_links(host: str) -> str:
    if ipaddress.ip_address(host.partition("%")[0]).is_unspecified:
        return "localhost"
    return _bracketed(host)


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
