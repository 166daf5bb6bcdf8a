"""Finds files in the game folder that look meant for us, but that we do not read."""

import os
import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import islice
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
_LIKELY_FOLDERS = ("config", "conf", "cfg", "etc", "settings", "bjack", "help")  # a file of ours there is misplaced
_SETTINGS_NAMES = ("bjack", "blackjack", "config", "settings", "rules")
_TEXT_ENDINGS = ("", "txt", "json", "cfg", "conf", "ini", "toml")
_SKIPPED_FOLDERS = {"backups", "backup", "cache", "running", "orders", "old"}
_MARKS_OF_ANOTHER_FOLDER = ("bjack.db", "setup.cfg", "pyvenv.cfg")  # another game's, a checkout or a virtualenv
_SET_ASIDE = re.compile(
    r"^(?:\._|\.?#|~\$|readme|thumbs\.db|desktop\.ini|\.ds_store|\.git)"
    r"|(?:~|\.(?:bak|bk|backup|orig|old|sw.|save|tmp|rej|off|disabled|example|sample|dist))\d*$"
)
_MARK_OF_COPY = re.compile(r" ?\(\d+\)$|(?: -)? copy\b.*")
_MOST_ENTRIES, _MOST_LEVELS, _MOST_BYTES = 2000, 3, 64 * 1024


class Unused(NamedTuple):
    path: Path
    subject: str  # settings, rules, art, help or voices
    remedy: str
    certain: bool = True  # False where the sysop may well be keeping it there on purpose

    def __str__(self) -> str:
        if self.subject == "art":
            return f"{self.path} is never shown"
        return f"{self.path} is never read"


class _FileName:
    """In lower case: `Title (1).ans.txt` has the stem `title` and the endings `ans` and `txt`, and is a copy."""

    def __init__(self, path: Path) -> None:
        stem, _, endings = path.name.lower().lstrip(".").partition(".")
        self.stem = _MARK_OF_COPY.sub("", stem.strip())
        self.is_copy = self.stem != stem.strip()
        self.endings = endings.split(".")

    def ends_like(self, ending: str) -> bool:
        return bool(_nearest(ending, self.endings))


def hidden_settings(home: Home) -> list[Unused]:
    """Settings and rules that are plainly misnamed or misplaced. Every door asks, so only YAML is looked at."""
    paths = (path for path in _files(home.path, only_likely=True) if _FileName(path).ends_like("yaml"))
    found = (_unused(home, path) for path in paths)
    return [unused for unused in found if unused and unused.certain and unused.subject in ("settings", "rules")]


def unused_files(home: Home, bulletin_folder: Path, bulletins: Collection[str]) -> Iterator[Unused]:
    for path in _files(home.path):
        if path.name in bulletins or not (unused := _unused(home, path)):
            continue
        if _is_likely(home, path.parent):
            yield unused
        elif unused.subject != "art" or path.parent != bulletin_folder:  # where the BBS's own screens are
            yield unused._replace(certain=False)


def unplayed_profiles(home: Home, settings: Settings) -> Iterator[str]:
    played = {settings.profile, "handheld", *(table.profile for table in settings.tables)}
    folder = home.override("rules")
    if folder is None:
        return
    for path in _files(folder, levels=1):
        if path.stem.lower() not in played and path in profile_files(home, path.stem):
            yield f"No table plays by {path}. To use it, put `profile: {path.stem}` in bjack.yaml."


def _unused(home: Home, path: Path) -> Unused | None:
    is_stock = any(path.is_relative_to(STOCK / folder) for folder in ("config", "tests", "ansi"))
    if is_stock or path in profile_files(home, path.stem):  # the game folder may be the checkout itself
        return None
    name = _FileName(path)
    if name.stem == "bjack" and name.ends_like("yaml"):
        return _unless_read(home, path, "settings", "bjack.yaml")
    if name.stem in ("bjack", "blackjack", "help") and name.ends_like("hlp"):
        return _unless_read(home, path, "help", "BJACK.HLP")
    if path.parent != home.path and (folder := _folder_meant(path.parent.name)):
        return _in_our_folder(home, path, folder)
    for folder, (subject, ending) in _FOLDERS.items():
        if name.ends_like(ending) and name.stem in _stock_names(folder):
            unused = _unless_read(home, path, subject, f"{folder}/{name.stem}.{ending}")
            if unused and ending == "txt":  # it may be anything: notes on dot.ans, or on a caller named Gus
                return unused._replace(certain=False)
            return unused
    return _by_keys(home, path)


def _in_our_folder(home: Home, path: Path, folder: str) -> Unused | None:
    subject, ending = _FOLDERS[folder]
    name = _FileName(path)
    names = _stock_names(folder)
    if subject == "rules" and not name.ends_like(ending):
        return _by_keys(home, path)
    if subject == "rules" or name.stem in names:
        return _unless_read(home, path, subject, f"{folder}/{name.stem}.{ending}")
    remedy = f"Name it after one of: {', '.join(names)}, with .{ending} at the end, in {home.path / folder}."
    if nearest := _nearest(name.stem, names):
        remedy = f"Did you mean {nearest}.{ending}? {remedy}"
    return Unused(path, subject, remedy, certain=name.ends_like(ending))


def _by_keys(home: Home, path: Path) -> Unused | None:
    """A file whose name says little, but whose lines start with our keys."""
    name = _FileName(path)
    is_named_for_us = name.stem in _SETTINGS_NAMES or _folder_meant(path.parent.name) == "rules"
    may_be_ours = name.ends_like("yaml") or (is_named_for_us and name.endings[-1] in _TEXT_ENDINGS)
    if not may_be_ours or not os.path.isfile(path):
        return None
    try:
        text = read_text(path, _MOST_BYTES).lower()
    except Refusal:
        return None
    if re.match(r"\s*\[\s*\{", text):  # a replay file
        return None
    keys = set(re.findall(r'(?m)^(?:\{? {0,4}\t?")?(\w+)"? *[:=]', text))
    unused = None
    if keys & entries(Settings).keys():
        unused = _unless_read(home, path, "settings", "bjack.yaml")
    elif keys & READERS.keys():
        unused = _unless_read(home, path, "rules", f"rules/{name.stem}.yaml")
    return unused and unused._replace(certain=unused.certain and is_named_for_us)


def _unless_read(home: Home, path: Path, subject: str, proper: str) -> Unused | None:
    """Nothing if `path` is the file that we read by the `proper` name, itself or through a link."""
    read = home.override(*proper.split("/"))
    if read is None:
        return Unused(path, subject, f"To use it, make it {home.path / proper}.")
    if os.path.realpath(read) == os.path.realpath(path):
        return None
    name = _FileName(path)
    is_source = subject == "art" and not name.ends_like("ans")  # or a preview, beside the picture itself
    return Unused(path, subject, f"{read} is used instead; keep only that one.", not (name.is_copy or is_source))


def _nearest(word: str, choices: Collection[str]) -> str:
    """The choice that `word` is, or is a slip for, or ""."""
    return next(iter(get_close_matches(word, choices, n=1, cutoff=0.75)), "")


def _folder_meant(name: str) -> str:
    nearest = _nearest(name.lower(), [*_FOLDERS, *_OTHER_NAMES])
    return _OTHER_NAMES.get(nearest, nearest)


def _stock_names(folder: str) -> list[str]:
    subject, ending = _FOLDERS[folder]
    stock = STOCK if subject == "art" else STOCK / "config"
    return sorted(file.stem for file in (stock / folder).glob(f"*.{ending}"))


def _is_likely(home: Home, folder: Path) -> bool:
    return all(map(_is_likely_name, folder.relative_to(home.path).parts))


def _is_likely_name(folder_name: str) -> bool:
    return bool(_folder_meant(folder_name) or _nearest(folder_name.lower(), _LIKELY_FOLDERS))


def _files(folder: Path, only_likely: bool = False, levels: int = _MOST_LEVELS) -> Iterator[Path]:
    """The files in a folder and in those below it."""
    try:
        with os.scandir(folder) as listing:
            found = sorted((entry.name, entry.is_dir()) for entry in islice(listing, _MOST_ENTRIES))
    except OSError:
        return
    for name, is_folder in found:
        if not is_folder:
            if not _SET_ASIDE.search(name.lower()):
                yield folder / name
        elif levels > 1 and _may_hold_ours(folder / name) and (_is_likely_name(name) or not only_likely):
            yield from _files(folder / name, only_likely, levels - 1)


def _may_hold_ours(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name.lower() in _SKIPPED_FOLDERS:
        return False
    return not any(os.path.exists(folder / mark) for mark in _MARKS_OF_ANOTHER_FOLDER)
