"""The rules that a student may study: every profile on the board, and each shared table's."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from door.engine import Refusal, Rules
from door.home.folder import Home
from door.home.log import log
from door.home.profiles import load_profile, profile_names
from door.home.settings import Settings
from door.home.values import mistakes_in
from door.term.cells import shortened
from door.ui.session.session import Session

_NAME_WIDTH = 22
_FAULT_WIDTH = 180
Profiles = Mapping[str, Rules | Refusal]


class Offer(NamedTuple):
    key: str  # stored as the student's choice. The house's is empty, so that it follows the sysop's setting
    name: str  # such as `Reno rules`
    rules: Rules | None  # None if its file is broken
    remark: str = ""  # whose they are, or else what is wrong with the file


@dataclass
class SchoolMemory:
    """What the school keeps for the length of a call."""

    rules_name: str = ""  # of those that it is teaching
    has_heard_classes: bool = False  # their list is read aloud once


def rules_name(session: Session) -> str:
    """For the heading of every page in the school, such as `Reno rules`."""
    return session.memory(SchoolMemory).rules_name or house_offer(session.settings).name


def house_offer(settings: Settings) -> Offer:
    return Offer("", _named(settings.profile.capitalize()), settings.rules, "the house's")


def offers(home: Home, settings: Settings, kept: Profiles | None = None) -> list[Offer]:
    """This reads files, unless a server has `kept` the profiles."""
    profiles = (_profile_offer(home, name, kept) for name in kept or profile_names(home) if name != settings.profile)
    return [house_offer(settings), *profiles, *_table_offers(settings)]


def offer_for(home: Home, settings: Settings, key: str, kept: Profiles | None = None) -> Offer | None:
    """A stored choice, unless the board no longer has it. This reads only that profile's files."""
    kind, _, name = key.partition(" ")
    if kind == "profile" and name == settings.profile:
        return house_offer(settings)
    if kind == "profile":
        names = (found for found in kept or profile_names(home) if _printable(found) == name)
        return next((_profile_offer(home, found, kept) for found in names), None)
    return next((offer for offer in _table_offers(settings) if offer.key == key), None)


def _profile_offer(home: Home, name: str, kept: Profiles | None) -> Offer:
    key = f"profile {_printable(name)}"
    shown = _named(name.capitalize())
    try:
        found = kept[name] if kept else load_profile(home, name)
    except Refusal as refusal:
        log.warning("the school cannot offer a rules profile: %s", refusal)
        found = refusal
    if isinstance(found, Rules):
        return Offer(key, shown, found)
    # Where the sysop keeps the file is no business of a caller's.
    fault = re.sub(re.escape(f"{home.path}{os.sep}") + r"(?i:rules)[/\\]", "", mistakes_in(found)[0])
    return Offer(key, shown, None, shortened(_printable(fault), _FAULT_WIDTH))


def _table_offers(settings: Settings) -> Iterator[Offer]:
    for table in settings.tables:
        yield Offer(f"table {table.name}", _named(table.name.removeprefix("The ")), table.rules, "a shared table")


def _named(name: str) -> str:
    return f"{shortened(_printable(name), _NAME_WIDTH)} rules"


def _printable(text: str) -> str:
    """A file's name may hold anything."""
    return "".join(letter if letter.isprintable() else "?" for letter in text)
