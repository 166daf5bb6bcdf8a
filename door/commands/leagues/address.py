"""Where members find the hub, when its sysop has not said."""

import ipaddress
import socket

from door.errors import Refusal
from door.games.league.wire.keys import LeagueKeys, hub_address
from door.home.folder import Home
from door.home.settings import ServerSettings
from door.store.processes import running_web_port

_PRIVATE_ENDINGS = (".local", ".localdomain", ".lan", ".home", ".internal")


def known_address(keys: LeagueKeys, home: Home, server: ServerSettings) -> str:
    """The hub's, or empty."""
    if keys.is_hub and not keys.address:
        if running := running_web_port(home):
            host, port = running
            server = server._replace(host=host, web_port=port)
        return _address_of_web_port(server)
    return keys.address


def _address_of_web_port(server: ServerSettings) -> str:
    """Empty where it cannot be known. Behind a proxy, the way in is the proxy's."""
    if not server.web_port or server.trusted_proxies:
        return ""
    hosts = [host.strip() for host in server.host.split(",")]
    host = min(hosts, key=is_loopback)
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
        if "." not in host or host.lower().endswith(_PRIVATE_ENDINGS):
            return ""
    if ":" in host:
        host = f"[{host}]"
    scheme = "https" if server.web_certificate else "http"
    try:
        return hub_address(f"{scheme}://{host}:{server.web_port}")
    except Refusal:
        return ""


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
