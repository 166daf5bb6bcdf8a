"""Reads the RLogin boards, and the addresses that they and proxies are known by. No refusal quotes a secret."""

import ipaddress
import re
from typing import Any, NamedTuple

from door.call import BBS_REALM, GUEST_REALM, SERVER_REALM
from door.errors import Refusal
from door.home import freetext, values
from door.home.values import distinct, list_of, matching, one_of, read_keys, text
from door.home.yamlfile import Node


class RLoginBoard(NamedTuple):
    """A BBS that may send its callers by RLogin."""

    tag: str
    addresses: tuple[str, ...]
    name_field: str
    secret: str = ""


def read_boards(node: Node) -> tuple[RLoginBoard, ...]:
    return distinct("tag", list_of(_board, 1000)(node))


def _board(node: Node) -> RLoginBoard:
    named = read_keys(_first_word(node), BOARD_READERS, required=["tag", "address"])
    tag, addresses = named.pop("tag").upper(), named.pop("address")
    if tag.lower() in (SERVER_REALM, GUEST_REALM, BBS_REALM):
        raise Refusal(f"tag: {tag} marks other players; use another")
    if not addresses:
        raise Refusal("address: the value is missing; use the board's IP address")
    if "name_field" not in named:  # a guess could publish a real name, a password or the secret
        raise Refusal(
            f"board {tag} does not say which RLogin field holds the caller's alias; add the line"
            " `name_field: first` for Synchronet's gateway, or `name_field: second` for Mystic, Talisman or SyncTERM"
        )
    return RLoginBoard(tag, addresses, **named)


def _first_word(node: Node) -> Node:
    """No value of a board but its secret has a second word, so one may be the secret, and must not be quoted."""
    if isinstance(node, str):
        return re.sub(r"(?s)[\s,].*", " ...", node)
    return node


def network(node: Node) -> str:
    node = _first_word(node)
    try:
        addresses = ipaddress.ip_network(text(node), strict=False)
    except ValueError:
        raise values.not_allowed(node, "an IP address or a range such as 192.0.2.0/24") from None
    if inside := getattr(addresses.network_address, "ipv4_mapped", None):  # the server knows it by its IPv4 address
        addresses = ipaddress.ip_network((inside, addresses.prefixlen - 96))
    return str(addresses)


BOARD_READERS: dict[str, values.Reader[Any]] = {
    "tag": lambda node: matching("[A-Za-z0-9]{1,8}", "1 to 8 letters and digits")(_first_word(node)),
    "address": list_of(network, 32),
    "secret": freetext.secret,
    "name_field": lambda node: one_of(("first", "second"))(_first_word(node)),
}
