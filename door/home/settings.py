"""The table of settings, and how bjack.yaml is read by it.

A setting's one entry gives its type, its default, its check, its explanation in what `bjack config` writes, and whether
a running server takes it up. Unless it needs a restart, nothing may keep a copy of it.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from door.engine import Rules, check_rules
from door.engine.rules import MAX_SEATS
from door.errors import Refusal
from door.home import freetext, values
from door.home.boards import BOARD_READERS, RLoginBoard, network, read_boards
from door.home.folder import STOCK, Home
from door.home.profiles import READERS, find_profile, load_profile
from door.home.values import Reader, distinct, list_of, matching, one_of, read_keys, switch, whole, within
from door.home.yamlfile import Node, read_yaml

SEASON_LENGTHS = ("weekly", "monthly", "quarterly", "yearly", "never")
LOOKS = ("front", "reno", "penthouse")
_BET_LIMITS = ("min_bet", "max_bet", "bet_step")
_STOCK_TABLES: Any = [
    {"name": "The Front Room", "profile": "brainex"},
    {"name": "The Reno Room", "profile": "reno"},
    {"name": "The Penthouse", "profile": "brainex", "min_bet": "100", "max_bet": "5000", "bet_step": "50"},
]
_EXAMPLE_BOARD = (
    "boards:",
    "  #- tag: OWL",
    "  #  address: 192.0.2.7",
    "  #  name_field: second",
    "  #  secret: 'choose your own'",
)


class Setting(NamedTuple):
    default: Any
    read: Reader[Any] | None  # None if it needs the game folder, and so comes from `_read_settings`
    about: str
    needs_restart: bool = False  # only a setting under `server` may
    example: Sequence[str] = ()  # the lines that stand for it in the file, where its default would show nothing


class Section(NamedTuple):
    """A heading, with settings indented under it."""

    group: Any
    about: str


# Each stands where a field's default would, as dataclasses.field does. `entries` collects them.
_setting: Any = Setting
_section: Any = Section


def entries(group: Any) -> dict[str, Setting | Section]:
    """The table's rows for Settings, KnockoutSettings or ServerSettings."""
    return {key: entry for key, entry in group._field_defaults.items() if isinstance(entry, Setting | Section)}


def _minutes(node: Node) -> float:
    return float(matching(r"\d{1,4}(\.\d{1,3})?", "a number of minutes, such as 5 or 2.5, or 0 for no limit")(node))


def _optional_file(node: Node) -> str:
    if not node:
        return ""
    return freetext.folder(node)


_host = matching(r"\S+", "an address such as 127.0.0.1 or 0.0.0.0")
_site = matching(r"https?://[^/\s]+/?", "a site's address, such as https://bbs.example.org")


class TableSetting(NamedTuple):
    name: str
    profile: str
    rules: Rules
    look: str = ""  # without one, its place in the list decides
    regulars: bool | None = None  # None follows the setting for all tables


class KnockoutSettings(NamedTuple):
    """Chips are given in least bets, so that they suit any house profile."""

    entries_a_day: int = _setting(
        3, whole(0, 100), "How many of a player's knockouts in a day count on the ladder. Any more are friendlies."
    )
    wait_seconds: int = _setting(
        60, whole(1, 600), "How many seconds a caller who asks for company waits for other callers."
    )
    seats: int = _setting(
        5, whole(2, MAX_SEATS), "The players in a knockout, 2 to 5. With fewer than 5, shorten `cuts` too."
    )
    hands: int = _setting(15, whole(1, 99), "The hands in a knockout. There must be more than the last of `cuts`.")
    cuts: tuple[int, ...] = _setting(
        (6, 9, 12),
        list_of(whole(1, 98), MAX_SEATS),
        "The player with the fewest chips is out after each of these hands. Two players must be left for the last "
        "hand.",
    )
    stack_in_bets: int = _setting(
        100, whole(2, 1000), "Each player's chips at the start, as so many times the least bet."
    )
    largest_bet_percent: int = _setting(50, whole(1, 100), "The largest bet, as a percentage of those starting chips.")
    secret_bets: int = _setting(1, whole(0, 9), "How many bets each player may hide from the others in one knockout.")
    special: bool = _setting(
        True, switch, "Whether the last of each day's ranked knockouts is a special, with a twist on these terms."
    )
    regulars: bool | None = _setting(
        None,
        switch,
        "Whether the house's characters fill empty seats in a knockout. Without this line, the `regulars` setting "
        "above decides.",
        example=("#regulars: true",),
    )


class ServerSettings(NamedTuple):
    host: str = _setting(
        "127.0.0.1",
        _host,
        "The address to listen on, or several with commas. 127.0.0.1 takes calls from this machine only. 0.0.0.0 "
        'takes them from anywhere by IPv4, and "::" by IPv6 too.',
        needs_restart=True,
    )
    port: int = _setting(
        2323, whole(0, 65535), "The port for telnet. Here and below, 0 switches that protocol off.", needs_restart=True
    )
    ssh_port: int = _setting(
        0,
        whole(0, 65535),
        "The port for SSH, such as 2222. It needs BJACK's `ssh` extra installed.",
        needs_restart=True,
    )
    rlogin_port: int = _setting(
        0, whole(0, 65535), "The port for RLogin, by which other boards send callers. See `boards`.", needs_restart=True
    )
    web_port: int = _setting(
        0, whole(0, 65535), "The port for web browsers, such as 8080. It needs the `web` extra.", needs_restart=True
    )
    web_scores: bool = _setting(True, switch, "Whether the web port has a public page of scores, at /scores.")
    web_origins: tuple[str, ...] = _setting(
        (),
        list_of(_site, 32),
        "Your other sites, such as ['https://bbs.example.org']. They may show the web page in a frame, or through a "
        "proxy that changes the Host header.",
    )
    web_certificate: str = _setting(
        "", _optional_file, "A certificate, as a PEM file. With one, the web port speaks HTTPS."
    )
    web_key: str = _setting(
        "", _optional_file, "The certificate's private key, as a PEM file, unless it is in that file."
    )
    trusted_proxies: tuple[str, ...] = _setting(
        (),
        list_of(network, 256),
        "Your own proxies, such as nginx, as addresses or ranges: [127.0.0.1, '::1']. Only these are believed about a"
        " caller's address, by X-Forwarded-For on the web and by the PROXY protocol elsewhere.",
    )
    ssh_cbc_ciphers: bool = _setting(
        False, switch, "Whether SSH also offers the weaker CBC ciphers, for old BBS terminals.", needs_restart=True
    )
    sign_up: bool = _setting(True, switch, "Whether a stranger may make an account.")
    guests: bool = _setting(True, switch, "Whether a stranger may play as `guest`, without an account.")
    call_minutes: int = _setting(0, whole(0, 1440), "The longest call, in minutes. 0 is no limit.")
    max_callers: int = _setting(1000, whole(1, 100_000), "The most callers who may be signed in at once.")
    max_signing_in: int = _setting(
        200,
        whole(1, 100_000),
        "The most connections that have not signed in yet. One more drops the oldest from the busiest address, and "
        "silent ones go first.",
    )
    connections_per_address: int = _setting(
        10, whole(1, 100_000), "The most connections from one address. Listed boards are exempt over RLogin."
    )
    sign_in_seconds: int = _setting(
        60,
        whole(1, 3600),
        "The seconds that a connection may go without typing while it signs in. However steadily it types, it has "
        "five times this in all.",
    )
    sign_in_attempts: int = _setting(3, whole(1, 100), "The tries that a connection has to sign in.")
    failed_sign_ins_per_address: int = _setting(
        10, whole(1, 100_000), "The most wrong passwords from one address in ten minutes."
    )
    new_accounts_per_address: int = _setting(5, whole(1, 100_000), "The most new accounts from one address in a day.")
    input_burst_bytes: int = _setting(
        8192, whole(256, 10_000_000), "A connection is dropped if it sends more than this many bytes at once."
    )
    input_bytes_per_second: int = _setting(
        2048, whole(16, 10_000_000), "A connection is dropped if it keeps sending faster than this."
    )
    negotiation_bytes: int = _setting(
        256, whole(16, 65536), "The longest telnet sub-negotiation or RLogin greeting, in bytes."
    )
    output_queue_bytes: int = _setting(
        262144, whole(16_384, 100_000_000), "A connection is dropped if it leaves this many bytes of our output unread."
    )
    boards: tuple[RLoginBoard, ...] = _setting(
        (),
        read_boards,
        "The boards that may send callers by RLogin. There are none at first, and the entry below is an example, "
        "which needs `boards:` above it. `tag` is shown beside that board's players. `address` may be a range or a "
        "list. `name_field` says which RLogin field holds the caller's name: first for a Synchronet gateway, and "
        "otherwise usually second. `secret` is optional, and the board sends it in the other field.",
        example=_EXAMPLE_BOARD,
    )


class Settings(NamedTuple):
    profile: str = _setting(
        "brainex",
        None,
        "The rules at the solo table and in the daily shoe: brainex, reno, handheld, resort (six decks, with "
        "surrender), tourist (blackjack pays only 6 to 5), or the name of a file of your own in the game "
        "folder's rules/ folder.",
    )
    starting_chips: int = _setting(
        1000, whole(1, 10_000_000), "A new player's chips, and everyone's at the start of a season."
    )
    top_up_to: int = _setting(
        200,
        whole(0, 10_000_000),
        "A player with fewer chips than this is topped up to it, once a day. It may not be more than starting_chips.",
    )
    time_warning_minutes: int = _setting(
        3, whole(0, 60), "Warn a caller when this many minutes of the call's time are left."
    )
    idle_minutes: float = _setting(
        5.0,
        _minutes,
        "End a call after this many minutes without a key, with a warning first. 0 is never, which can leave a door "
        "running if the BBS does not end it.",
    )
    coach: bool = _setting(
        True, switch, "Whether the tables have the [C]oach key, which shows what each move is worth."
    )
    talk: bool = _setting(True, switch, "Whether callers may talk to each other at the shared tables.")
    regulars: bool = _setting(
        True,
        switch,
        "Whether the house's own characters fill empty seats, set scores to beat in the daily shoe, stand on the "
        "ladder and fight duels.",
    )
    upstairs: bool | None = _setting(
        None,
        switch,
        "Whether callers may climb Upstairs, against the regulars and the owner. Without this line, the `regulars` "
        "setting above decides.",
        example=("#upstairs: true",),
    )
    duels: bool = _setting(True, switch, "Whether callers may challenge each other to duels, in Versus.")
    bet_seconds: int = _setting(
        15,
        whole(1, 300),
        "At a shared table, the seconds left for betting once the first bet is down. A caller who chooses the long "
        "clock in Options gets three times this and the next two.",
    )
    turn_seconds: int = _setting(
        20, whole(1, 300), "At a shared table, the seconds for each move while another caller is there."
    )
    seat_seconds: int = _setting(
        90, whole(1, 3600), "While a caller waits for a seat, one that places no bet for this many seconds is given up."
    )
    tables: tuple[TableSetting, ...] = _setting(
        _STOCK_TABLES,
        None,
        "The shared tables, nine at most. Your list replaces this one, so keep `tables:` together with every table "
        "that you want. Each has a name and a rules profile, and may have its own min_bet, max_bet, bet_step, "
        "regulars and look (front, reno or penthouse; otherwise they take those in turn).",
    )
    season: str = _setting(
        "monthly",
        one_of(SEASON_LENGTHS, no="never"),
        "How long a season lasts: weekly, monthly, quarterly, yearly or never. When it ends, its winners are recorded"
        " and everyone's chips start again.",
    )
    season_min_rounds: int = _setting(
        25, whole(0, 100_000), "The rounds that give a rank on the rich list to a player who is not on the ladder."
    )
    keep_days: int = _setting(
        90, whole(1, 36_500), "How many days of rounds, ledger entries, finished shoes and news to keep."
    )
    daily_backups: int = _setting(
        5, whole(0, 365), "How many automatic daily backups to keep in the game folder's backups/. 0 makes none."
    )
    log_kilobytes: int = _setting(
        1024, whole(1, 1_000_000), "bjack.log is started afresh at this size, and one older log is kept."
    )
    bulletin_folder: str = _setting(
        ".",
        freetext.folder,
        "Where to write the bulletins, which are score files for your BBS to show. Give a full path, or one inside "
        "the game folder; a dot is the folder itself. Put a path with a backslash or a # in single quotes: "
        "'C:\\bbs\\text'.",
    )
    knockout: KnockoutSettings = _section(
        KnockoutSettings, "The knockout tournament. It is played to the rules of `profile`."
    )
    server: ServerSettings = _section(ServerSettings, "These are for `bjack serve` alone. A door does not use them.")

    # These are worked out, and not written in the file.
    rules: Rules = Rules()  # of `profile`
    handheld_rules: Rules = Rules()
    doubts: tuple[str, ...] = ()  # where YAML may have dropped some of what the sysop wrote

    @property
    def has_knockout_regulars(self) -> bool:
        if self.knockout.regulars is None:
            return self.regulars
        return self.knockout.regulars

    @property
    def has_upstairs(self) -> bool:
        if self.upstairs is None:
            return self.regulars
        return self.upstairs


def _with_values(group: Any, given: Mapping[str, Any]) -> Any:
    """`group`, with the default for each setting that is not given."""
    defaults = {}
    for key, entry in entries(group).items():
        if isinstance(entry, Section):
            defaults[key] = _with_values(entry.group, {})
        else:
            defaults[key] = entry.default
    return group(**{**defaults, **given})


def chosen_rules(home: Home, profile: str | None) -> tuple[str, Rules]:
    """The name and rules of a PROFILE on the command line, or without one, the house's."""
    if profile:
        return profile, find_profile(home, profile)
    settings = load_settings(home)
    return settings.profile, settings.rules


def stock_settings() -> Settings:
    return _with_rules(Home(STOCK / "config"), _with_values(Settings, {}))


def load_settings(home: Home) -> Settings:
    path = home.override("bjack.yaml")
    if path is None:
        return _with_rules(home, _with_values(Settings, {}))
    document = read_yaml(path, {*entries(Settings), *_HEADING_ABOVE, *BOARD_READERS, "name", "look", *_BET_LIMITS})
    with within(path):
        settings = _read_settings(home, document)
    doubts = list(freetext.doubts(document))
    if isinstance(document, dict) and document.get("tables") == "":
        doubts.append("tables: it lists none, so there are no shared tables; if you mean that, write []")
    return _with_rules(home, settings._replace(doubts=tuple(f"{path}: {doubt}" for doubt in doubts)))


_HEADING_ABOVE = dict.fromkeys(entries(KnockoutSettings), "knockout") | dict.fromkeys(entries(ServerSettings), "server")


def _with_rules(home: Home, settings: Settings) -> Settings:
    if settings.tables == _STOCK_TABLES:  # as written, until their profiles are loaded here
        with within("the stock tables"):
            settings = settings._replace(tables=_tables(home, settings.profile, _STOCK_TABLES))
    return settings._replace(rules=load_profile(home, settings.profile), handheld_rules=load_profile(home, "handheld"))


def _readers(group: Any) -> dict[str, Any]:
    readers: dict[str, Any] = {}
    for key, entry in entries(group).items():
        if isinstance(entry, Section):
            readers[key] = partial(_read_section, entry.group)
        else:
            readers[key] = entry.read
    return readers


def _read_section(group: Any, node: Node) -> Any:
    return _with_values(group, read_keys(node, _readers(group)))


def _read_settings(home: Home, document: Node) -> Settings:
    readers = _readers(Settings)
    readers["profile"] = partial(_known_profile, home)
    readers["tables"] = partial(_tables, home, _house_profile(home, document))
    given, mistakes = values.read_good_keys(document, readers, _HEADING_ABOVE)
    settings: Settings = _with_values(Settings, given)
    chips_were_read = all(key in given or key not in document for key in ("top_up_to", "starting_chips"))
    if chips_were_read and settings.top_up_to > (most := settings.starting_chips):
        mistakes.append(f"top_up_to: {settings.top_up_to} is over starting_chips; use {most} or less")
    knockout = settings.knockout
    if fault := fault_in_cuts(knockout.cuts, knockout.hands, knockout.seats):
        mistakes.append(f"knockout: {fault}")
    values.refuse_any(mistakes)
    return settings


def fault_in_cuts(cuts: tuple[int, ...], hands: int, seats: int) -> str:
    """Empty if there is none."""
    for cut in cuts:
        if not 1 <= cut < hands:
            return f"cuts: {cut} is not allowed; use a hand before the last, which is {hands}"
    if list(cuts) != sorted(set(cuts)):
        return "cuts: list each hand once, from the earliest to the latest"
    if len(cuts) > seats - 2:
        return (
            f"cuts: {len(cuts)} would leave nobody to beat on the last hand; use at most {seats - 2} with {seats} seats"
        )
    return ""


def _known_profile(home: Home, node: Node) -> str:
    name = matching(r"[^/\\]{1,40}", "the name of a rules profile, such as brainex")(node).lower()
    load_profile(home, name)
    return name


def _house_profile(home: Home, document: Node) -> str:
    if isinstance(document, dict) and "profile" in document:
        with suppress(Refusal):  # its own key reports that
            return _known_profile(home, document["profile"])
    return str(Settings._field_defaults["profile"].default)


def _tables(home: Home, house_profile: str, node: Node) -> tuple[TableSetting, ...]:
    return distinct("name", list_of(partial(_table, home, house_profile), 9)(node))


def _table(home: Home, house_profile: str, node: Node) -> TableSetting:
    readers: dict[str, Reader[Any]] = {
        "name": matching(".{1,20}", "1 to 20 characters"),
        "profile": partial(_known_profile, home),
        "look": one_of(LOOKS),
        "regulars": switch,
        **{key: READERS[key] for key in _BET_LIMITS},
    }
    given: dict[str, Any] = {"profile": house_profile} | read_keys(node, readers, required=["name"])
    limits = {key: given.pop(key) for key in _BET_LIMITS if key in given}
    rules = check_rules(load_profile(home, given["profile"])._replace(**limits))
    return TableSetting(rules=rules, **given)
