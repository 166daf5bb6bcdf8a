"""Whose word we take for a caller's address: that of the proxies that the sysop lists, and nobody else's."""

import asyncio
import ipaddress
import re
from collections.abc import Sequence
from functools import cache

from door.home.settings import ServerSettings

IPAddress = ipaddress.IPv4Address | ipaddress.IPv6Address

_BRACKETS_OR_PORT = re.compile(r"\[(.*)\](?::[0-9]{1,5})?|([^:]*):[0-9]{1,5}")
_network = cache(ipaddress.ip_network)


def peer_address(transport: asyncio.BaseTransport) -> IPAddress:
    host = (transport.get_extra_info("peername") or ["0.0.0.0"])[0]  # None if it has already gone
    return parse_address(host)


def parse_address(text: str) -> IPAddress:
    """One spelling for each machine, with no zone and no IPv4 inside IPv6. Raises ValueError."""
    return unmapped(ipaddress.ip_address(text.partition("%")[0]))


def unmapped(ip: IPAddress) -> IPAddress:
    return getattr(ip, "ipv4_mapped", None) or ip


def is_trusted(ip: IPAddress, server: ServerSettings) -> bool:
    return any(unmapped(ip) in _network(proxy) for proxy in server.trusted_proxies)


def forwarded_address(peer: IPAddress, forwarded_for: Sequence[str], server: ServerSettings) -> IPAddress:
    """The caller's address, given the value of each X-Forwarded-For header in order.

    Each proxy adds on the right whom it heard from, so an entry is only as good as the address after it.
    """
    believed = unmapped(peer)
    entries = [entry.strip() for value in forwarded_for for entry in value.split(",")]
    for entry in filter(None, reversed(entries)):
        if not is_trusted(believed, server):
            break
        try:
            believed = parse_address(_host(entry))
        except ValueError:
            break  # whatever stands to the left of it may be the caller's own invention
    return believed


def _host(entry: str) -> str:
    entry = entry.strip('"')
    if match := _BRACKETS_OR_PORT.fullmatch(entry):
        return match[1] or match[2] or ""
    return entry
