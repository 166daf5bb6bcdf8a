"""Rules profiles: stock ones, the sysop's own, and overrides written in place."""

import os
from pathlib import Path
from typing import Any

from door.engine import Rules, check_rules
from door.engine.rules import CHOICES, RANGES
from door.errors import Refusal
from door.home import values
from door.home.folder import STOCK, Home
from door.home.yamlfile import Node, quoted, read_yaml

_SUFFIXES = (".yaml", ".yml")
_STOCK_RULES = STOCK / "config" / "rules"
# A sysop's file changes these key by key. It replaces any other stock profile, since it may be older than that profile.
_ADJUSTABLE = ("brainex", "handheld", "reno")
READERS: dict[str, values.Reader[Any]] = {
    **dict.fromkeys(Rules._fields, values.switch),
    **{key: values.whole(*limits) for key, limits in RANGES.items()},
    **{key: values.one_of(choices) for key, choices in CHOICES.items()},
    "surrender": values.one_of(CHOICES["surrender"], no="none", yes="late"),
    "blackjack_pays": values.ratio,
}


def rules_from(overrides: Node, base: Rules | None = None) -> Rules:
    """The Brainex rules, or `base`, with the keys that `overrides` names changed."""
    return check_rules((base or Rules())._replace(**values.read_keys(overrides, READERS)))


def profile_names(home: Home) -> list[str]:
    folders = filter(None, (_STOCK_RULES, home.override("rules")))
    files = (file for folder in folders for file in folder.glob("*") if file.suffix.lower() in _SUFFIXES)
    # An editor's lock is named .#reno.yaml, and macOS leaves ._reno.yaml.
    return sorted({file.stem.lower() for file in files if not file.name.startswith((".#", "._"))})


def profile_files(home: Home, name: str) -> list[Path]:
    """The sysop's files for a profile, in the order that they are read."""
    return list(filter(None, (home.override("rules", name.lower() + suffix) for suffix in _SUFFIXES)))


def load_profile(home: Home, name: str) -> Rules:
    """A profile by name. Keys that its files leave out have the Brainex values."""
    name = name.lower()
    files = profile_files(home, name)
    if name in _ADJUSTABLE or (name.isidentifier() and not files):
        files.insert(0, _STOCK_RULES / f"{name}.yaml")
    files = [file for file in files if os.path.exists(file)]
    if not files:
        raise Refusal(f"there is no rules profile {quoted(name)}; use one of {', '.join(profile_names(home))}")
    rules = Rules()
    for file in files:
        rules = load_profile_file(file, rules)
    return rules


def load_profile_file(path: Path, base: Rules | None = None) -> Rules:
    overrides = read_yaml(path, READERS)
    with values.within(path):
        return rules_from(overrides, base)


def find_profile(home: Home, name_or_path: str) -> Rules:
    """What a PROFILE on the command line stands for."""
    path = Path(name_or_path)
    if name_or_path.lower() not in profile_names(home) and (path.suffix or len(path.parts) > 1 or path.is_file()):
        return load_profile_file(path)
    return load_profile(home, name_or_path)
