"""Settings that are allowed, but may not do what the sysop expects."""

import ipaddress
from collections.abc import Iterator, Sequence

from door.home.boards import RLoginBoard
from door.home.settings import ServerSettings, Settings

_GREETING_WITHOUT_SECRET = 5  # four NULs and a name of one letter
_WIDEST_OWN_PREFIX = 8  # as in 10.0.0.0/8
_PRIVATE_IPV6 = "fc00::/7"


def settings_warnings(settings: Settings) -> list[str]:
    server = settings.server
    warnings = [warning for board in server.boards for warning in _about_board(board, server)]
    for unguarded, guarded in _shared_addresses(server.boards).items():
        warnings.append(
            f"RLogin board {unguarded} has no secret, and shares an address with {guarded}, which has one. Anyone "
            f"there can call as {unguarded} with no secret, and a call of {unguarded}'s that looks like a wrong secret "
            f"is refused. Give {unguarded} a secret too, or addresses of its own."
        )
    return [*settings.doubts, *warnings, *_about_proxies(server.trusted_proxies)]


def _about_proxies(proxies: Sequence[str]) -> Iterator[str]:
    for network in map(ipaddress.ip_network, proxies):
        if network.prefixlen < _WIDEST_OWN_PREFIX and str(network) != _PRIVATE_IPV6:
            whom = "everybody" if network.prefixlen == 0 else "a large part of the internet"
            yield (
                f"trusted_proxies has {network}, which trusts {whom}. Any caller there can claim any address, and so "
                "escape the limits for each address or pass for an RLogin board. List only your own proxies."
            )


def _about_board(board: RLoginBoard, server: ServerSettings) -> Iterator[str]:
    this = f"RLogin board {board.tag}"
    if not board.secret and any(address.endswith("/0") for address in board.addresses):
        yield f"{this} has no secret and takes calls from every address, so anyone can play as any of its callers."
    if len(board.secret.encode()) + _GREETING_WITHOUT_SECRET > server.negotiation_bytes:
        yield f"{this} has a secret too long for negotiation_bytes, so all of its callers will be refused."
    if not board.secret.isascii():
        yield f"{this} has a secret that is not plain ASCII, which matches only if the board sends it as UTF-8."


def _shared_addresses(boards: Sequence[RLoginBoard]) -> dict[str, str]:
    """For each board without a secret that overlaps one with a secret, that one. Both are tags."""
    ranges = sorted(
        ((network.version, int(network[0])), (network.version, int(network[-1])), board.tag, bool(board.secret))
        for board in boards
        for network in map(ipaddress.ip_network, board.addresses)
    )
    shared: dict[str, str] = {}
    guarded_until, guarded = (0, 0), ""
    unguarded: list[tuple[tuple[int, int], str]] = []
    for first, last, tag, has_secret in ranges:
        if has_secret:
            shared |= {other: tag for until, other in unguarded if until >= first}
            unguarded.clear()
            guarded_until, guarded = max((guarded_until, guarded), (last, tag))
        elif first <= guarded_until:
            shared[tag] = guarded
        else:
            unguarded.append((last, tag))
    return shared
