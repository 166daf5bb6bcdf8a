"""bjack.yaml. The stock file holds every default; the sysop's overrides what it names."""

import re
from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from door.call import BBS_REALM, GUEST_REALM, SERVER_REALM
from door.engine import Rules, check_rules
from door.errors import Refusal
from door.home import freetext, knockout, values
from door.home.folder import STOCK, Home
from door.home.profiles import READERS, find_profile, load_profile
from door.home.values import list_of, matching, one_of, read_keys, switch, text, whole, within
from door.home.yamlfile import Node, quoted, read_yaml

SEASON_LENGTHS = ("weekly", "monthly", "quarterly", "yearly", "never")
LOOKS = ("front", "reno", "penthouse")
_LIMITS = ("min_bet", "max_bet", "bet_step")


class TableSetting(NamedTuple):
    name: str
    profile: str
    rules: Rules
    look: str = ""  # without one, its place in the list decides
    regulars: bool | None = None  # None follows the setting for all tables


class RLoginBoard(NamedTuple):
    """A BBS that may send its callers by RLogin."""

    tag: str
    addresses: tuple[str, ...]
    name_field: str
    secret: str = ""


class ServerSettings(NamedTuple):
    host: str
    port: int
    ssh_port: int
    rlogin_port: int
    web_port: int
    web_scores: bool
    web_origins: tuple[str, ...]
    web_certificate: str
    web_key: str
    trusted_proxies: tuple[str, ...]
    ssh_cbc_ciphers: bool
    sign_up: bool
    guests: bool
    call_minutes: int
    max_callers: int
    max_signing_in: int
    connections_per_address: int
    sign_in_seconds: int
    sign_in_attempts: int
    failed_sign_ins_per_address: int
    new_accounts_per_address: int
    input_burst_bytes: int
    input_bytes_per_second: int
    negotiation_bytes: int
    output_queue_bytes: int
    boards: tuple[RLoginBoard, ...]


class Settings(NamedTuple):
    profile: str
    starting_chips: int
    top_up_to: int
    time_warning_minutes: int
    idle_minutes: float
    coach: bool
    talk: bool
    regulars: bool
    bet_seconds: int
    turn_seconds: int
    seat_seconds: int
    tables: tuple[TableSetting, ...]
    knockout: knockout.KnockoutSettings
    season: str
    season_min_rounds: int
    keep_days: int
    daily_backups: int
    log_kilobytes: int
    bulletin_folder: str
    server: ServerSettings
    rules: Rules  # of `profile`
    handheld_rules: Rules
    doubts: tuple[str, ...] = ()  # where YAML may have dropped some of what the sysop wrote

    @property
    def has_knockout_regulars(self) -> bool:
        return self.regulars if self.knockout.regulars is None else self.knockout.regulars


def chosen_rules(home: Home, profile: str | None) -> tuple[str, Rules]:
    """The name and rules of a PROFILE on the command line, or without one, the house's."""
    if profile:
        return profile, find_profile(home, profile)
    settings = load_settings(home)
    return settings.profile, settings.rules


def stock_settings() -> Settings:
    return load_settings(Home(STOCK / "config"))


def load_settings(home: Home) -> Settings:
    known_keys = {*_readers(home, ""), *_SERVER_READERS, *_BOARD_READERS, *knockout.READERS, "name", "look", *_LIMITS}
    parents = dict.fromkeys(knockout.READERS, "knockout") | dict.fromkeys(_SERVER_READERS, "server")
    named: dict[str, Any] = {}
    server: dict[str, Any] = {}
    terms: dict[str, Any] = {}
    doubts: list[str] = []
    for path in filter(None, (STOCK / "config" / "bjack.yaml", home.override("bjack.yaml"))):
        document = read_yaml(path, known_keys)
        with within(path):
            own, mistakes = values.read_good_keys(document, _readers(home, document), parents)
            server |= own.pop("server", {})
            terms |= own.get("knockout", {})
            named |= own
            unread = set(document if isinstance(document, dict) else ()) - set(own)
            if named["top_up_to"] > (most := named["starting_chips"]) and not unread & {"top_up_to", "starting_chips"}:
                mistakes.append(f"top_up_to: {named['top_up_to']} is over starting_chips; use {most} or less")
            if fault := knockout.fault_in_cuts(terms["cuts"], terms["hands"], terms["seats"]):
                mistakes.append(f"knockout: {fault}")
            values.refuse_any(mistakes)
        doubts += (f"{path}: {doubt}" for doubt in freetext.doubts(document))
        if isinstance(document, dict) and document.get("tables") == "":
            doubts.append(f"{path}: tables: it lists none, so there are no shared tables; if you mean that, write []")
    rules, handheld_rules = load_profile(home, named["profile"]), load_profile(home, "handheld")
    named |= {"rules": rules, "handheld_rules": handheld_rules, "doubts": tuple(doubts)}
    named["knockout"] = knockout.KnockoutSettings(**terms)
    return Settings(**named, server=ServerSettings(**server))


def _readers(home: Home, document: Node) -> dict[str, values.Reader[Any]]:
    return {
        "profile": partial(_known_profile, home),
        "starting_chips": whole(1, 10_000_000),
        "top_up_to": whole(0, 10_000_000),
        "time_warning_minutes": whole(0, 60),
        "idle_minutes": _minutes,
        "coach": switch,
        "talk": switch,
        "regulars": switch,
        "bet_seconds": whole(1, 300),
        "turn_seconds": whole(1, 300),
        "seat_seconds": whole(1, 3600),
        "tables": lambda node: _distinct("name", list_of(partial(_table, home, document), 9)(node)),
        "knockout": lambda node: read_keys(node, knockout.READERS),
        "season": one_of(SEASON_LENGTHS, no="never"),
        "season_min_rounds": whole(0, 100_000),
        "keep_days": whole(1, 36_500),
        "daily_backups": whole(0, 365),
        "log_kilobytes": whole(1, 1_000_000),
        "bulletin_folder": freetext.folder,
        "server": lambda node: read_keys(node, _SERVER_READERS),
    }


def _profile_name(node: Node) -> str:
    return matching(r"[^/\\]{1,40}", "the name of a rules profile, such as brainex")(node).lower()


def _known_profile(home: Home, node: Node) -> str:
    load_profile(home, name := _profile_name(node))
    return name


def _optional_file(node: Node) -> str:
    return freetext.folder(node) if node else ""


def _minutes(node: Node) -> float:
    return float(matching(r"\d{1,4}(\.\d{1,3})?", "a number of minutes, such as 5 or 2.5, or 0 for no limit")(node))


def _house_profile(home: Home, document: Node) -> str:
    if isinstance(document, dict) and "profile" in document:
        with suppress(Refusal):  # its own key reports that
            return _known_profile(home, document["profile"])
    return "brainex"


def _table(home: Home, document: Node, node: Node) -> TableSetting:
    readers: dict[str, values.Reader[Any]] = {
        "name": matching(".{1,20}", "1 to 20 characters"),
        "profile": partial(_known_profile, home),
        "look": one_of(LOOKS),
        "regulars": switch,
    }
    named = read_keys(node, readers | {key: READERS[key] for key in _LIMITS}, required=["name"])
    name, look, regulars = named.pop("name"), named.pop("look", ""), named.pop("regulars", None)
    profile = named.pop("profile", None) or _house_profile(home, document)
    return TableSetting(name, profile, check_rules(load_profile(home, profile)._replace(**named)), look, regulars)


def _board(node: Node) -> RLoginBoard:
    named = read_keys(_first_word(node), _BOARD_READERS, required=["tag", "address"])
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
    return re.sub(r"(?s)[\s,].*", " ...", node) if isinstance(node, str) else node


def _network(node: Node) -> str:
    import ipaddress  # most doors list no boards, and launch without it

    node = _first_word(node)
    try:
        network = ipaddress.ip_network(text(node), strict=False)
    except ValueError:
        raise values.not_allowed(node, "an IP address or a range such as 192.0.2.0/24") from None
    if inside := getattr(network.network_address, "ipv4_mapped", None):  # the server knows ::ffff:192.0.2.7 by its IPv4
        network = ipaddress.ip_network((inside, network.prefixlen - 96))
    return str(network)


def _distinct(key: str, entries: tuple[Any, ...]) -> tuple[Any, ...]:
    names = Counter(getattr(entry, key).casefold() for entry in entries)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise Refusal(f"{key}: {quoted(repeated[0])} is used twice; give each its own")
    return entries


_BOARD_READERS: dict[str, values.Reader[Any]] = {
    "tag": lambda node: matching("[A-Za-z0-9]{1,8}", "1 to 8 letters and digits")(_first_word(node)),
    "address": list_of(_network, 32),
    "secret": freetext.secret,
    "name_field": lambda node: one_of(("first", "second"))(_first_word(node)),
}
_SERVER_READERS: dict[str, values.Reader[Any]] = {
    "host": matching(r"\S+", "an address such as 127.0.0.1 or 0.0.0.0"),
    "port": whole(0, 65535),
    "ssh_port": whole(0, 65535),
    "rlogin_port": whole(0, 65535),
    "web_port": whole(0, 65535),
    "web_scores": switch,
    "web_origins": list_of(matching(r"https?://[^/\s]+/?", "a site's address, such as https://bbs.example.org"), 32),
    "web_certificate": _optional_file,
    "web_key": _optional_file,
    "trusted_proxies": list_of(_network, 256),
    "ssh_cbc_ciphers": switch,
    "sign_up": switch,
    "guests": switch,
    "call_minutes": whole(0, 1440),
    "max_callers": whole(1, 100_000),
    "max_signing_in": whole(1, 100_000),
    "connections_per_address": whole(1, 100_000),
    "sign_in_seconds": whole(1, 3600),
    "sign_in_attempts": whole(1, 100),
    "failed_sign_ins_per_address": whole(1, 100_000),
    "new_accounts_per_address": whole(1, 100_000),
    "input_burst_bytes": whole(256, 10_000_000),
    "input_bytes_per_second": whole(16, 10_000_000),
    "negotiation_bytes": whole(16, 65536),
    "output_queue_bytes": whole(16_384, 100_000_000),
    "boards": lambda node: _distinct("tag", list_of(_board, 1000)(node)),
}
