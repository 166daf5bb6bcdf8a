"""Finds files in the game folder that look meant for us, but that we do not read."""

import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal
from door.home.folder import STOCK, Home
from door.home.profiles import READERS, profile_files
from door.home.settings import Settings, entries
from door.home.yamlfile import read_text

# The folders that we read, each with the subject and the ending of its files.
_FOLDERS = {
    "rules": ("rules", "yaml"),
    "voices": ("voices", "txt"),
    "ansi": ("art", "ans"),
    "ansi/lean": ("art", "ans"),
}
_OTHER_NAMES = {"art": "ansi", "profiles": "rules", "lean": "ansi/lean"}  # for those folders
_SEARCHED = (*_FOLDERS, *_OTHER_NAMES, "config", "etc", "settings", "bjack", "help")
_SETTINGS_NAMES = ("bjack", "blackjack", "config", "settings", "rules")
_SET_ASIDE = re.compile(r"^(\._|\.?#|readme)|(~|\.(bak|orig|old|sw.|save|tmp|off|disabled|example|sample))$")
_MOST_LEVELS = 3
_MOST_BYTES = 64 * 1024


class Unused(NamedTuple):
    path: Path
    subject: str  # settings, rules, art, help or voices
    remedy: str
    certain: bool  # False where the sysop may well be keeping it there on purpose

    def __str__(self) -> str:
        if self.subject == "art":
            return f"{self.path} is never shown"
        return f"{self.path} is never read"


def unused_files(home: Home, bulletins: Collection[str] = ()) -> Iterator[Unused]:
    for path in _files(home.path):
        if path.name not in bulletins and (unused := _unused(home, path)):
            yield unused


def hidden_settings(home: Home) -> list[Unused]:
    """Settings and rules that are plainly misnamed or misplaced. Every door asks, so only YAML is looked at."""
    found = (_unused(home, path) for path in _files(home.path) if _ends_like(path, "yaml"))
    return [unused for unused in found if unused and unused.certain and unused.subject in ("settings", "rules")]


def unplayed_profiles(home: Home, settings: Settings) -> Iterator[str]:
    played = {settings.profile, "handheld", *(table.profile for table in settings.tables)}
    for path in _files(home.path):
        if path.stem.lower() not in played and path in profile_files(home, path.stem):
            yield f"No table plays by {path}. To use it, put `profile: {path.stem}` in bjack.yaml."


def _unused(home: Home, path: Path) -> Unused | None:
    is_stock = any(path.is_relative_to(STOCK / folder) for folder in ("config", "ansi"))
    if is_stock or path in profile_files(home, path.stem):  # the game folder may be the checkout itself
        return None
    stem = _stem(path)
    if stem == "bjack" and _ends_like(path, "yaml"):
        return _unless_read(home, path, "settings", "bjack.yaml")
    if stem in ("bjack", "help") and _ends_like(path, "hlp"):
        return _unless_read(home, path, "help", "BJACK.HLP")
    if path.parent != home.path and (folder := _nearest(path.parent.name.lower(), [*_FOLDERS, *_OTHER_NAMES])):
        return _in_our_folder(home, path, _OTHER_NAMES.get(folder, folder))
    for folder, (subject, ending) in _FOLDERS.items():
        if _ends_like(path, ending) and stem in _stock_names(folder):
            certain = ending != "txt"  # dot.txt may be anything
            return _unless_read(home, path, subject, f"{folder}/{stem}.{ending}", certain)
    return _by_keys(home, path)


def _in_our_folder(home: Home, path: Path, folder: str) -> Unused | None:
    subject, ending = _FOLDERS[folder]
    if subject == "rules" and not _ends_like(path, ending) and not _keys(path) & READERS.keys():
        return None
    names = _stock_names(folder)
    if subject == "rules" or _stem(path) in names:
        return _unless_read(home, path, subject, f"{folder}/{_stem(path)}.{ending}")
    remedy = f"Name it after one of: {', '.join(names)}, with .{ending} at the end, in {home.path / folder}."
    if nearest := _nearest(_stem(path), names):
        remedy = f"Did you mean {nearest}.{ending}? {remedy}"
    return Unused(path, subject, remedy, certain=_ends_like(path, ending))


def _by_keys(home: Home, path: Path) -> Unused | None:
    """A file whose name says little, but whose lines start with our keys."""
    is_named_for_us = bool(_nearest(_stem(path), _SETTINGS_NAMES))
    may_be_ours = is_named_for_us and path.suffix.lower() in ("", ".txt", ".json", ".cfg", ".conf", ".ini")
    if not (may_be_ours or _ends_like(path, "yaml")):
        return None
    keys = _keys(path)
    if keys & entries(Settings).keys():
        return _unless_read(home, path, "settings", "bjack.yaml", is_named_for_us)
    if keys & READERS.keys():
        return _unless_read(home, path, "rules", f"rules/{_stem(path)}.yaml", is_named_for_us)
    return None


def _keys(path: Path) -> set[str]:
    if not os.path.isfile(path):
        return set()
    try:
        return set(re.findall(r'(?m)^(?:[{ \t]*")?(\w+)"? *[:=]', read_text(path, _MOST_BYTES).lower()))
    except Refusal:
        return set()


def _unless_read(home: Home, path: Path, subject: str, proper: str, certain: bool = True) -> Unused | None:
    """Nothing if `path` is the file that we read by the `proper` name, itself or through a link."""
    read = home.override(*proper.split("/"))
    if read is None:
        return Unused(path, subject, f"To use it, make it {home.path / proper}.", certain)
    if os.path.realpath(read) == os.path.realpath(path):
        return None
    is_twin = _stem(path) == _stem(read) and _ends_like(path, read.suffix[1:].lower())  # and not a copy or a preview
    return Unused(path, subject, f"{read} is used instead; keep only that one.", certain and is_twin)


def _nearest(word: str, choices: Collection[str]) -> str:
    """The choice that `word` is, or is a slip for, or ""."""
    return next(iter(get_close_matches(word, choices, n=1, cutoff=0.75)), "")


def _stem(path: Path) -> str:
    return path.name.lower().lstrip(".").partition(".")[0]


def _ends_like(path: Path, ending: str) -> bool:
    return bool(_nearest(ending, [suffix[1:].lower() for suffix in path.suffixes]))


def _stock_names(folder: str) -> list[str]:
    subject, ending = _FOLDERS[folder]
    stock = STOCK if subject == "art" else STOCK / "config"
    return sorted(file.stem for file in (stock / folder).glob(f"*.{ending}"))


def _files(folder: Path, levels: int = _MOST_LEVELS) -> Iterator[Path]:
    """Those in a folder, and in the folders below it where one of ours is likely to be put."""
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return
    for path in paths:
        name = path.name.lower()
        if not os.path.isdir(path):
            if not _SET_ASIDE.search(name):
                yield path
        elif levels > 1 and _nearest(name, _SEARCHED) and not _is_another_game(path):
            yield from _files(path, levels - 1)


def _is_another_game(folder: Path) -> bool:
    return os.path.exists(folder / "bjack.db") or os.path.exists(folder / "setup.cfg")
