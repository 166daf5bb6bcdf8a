"""Finds files in the game folder that look meant for us, but that we do not read."""

import os
import re
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal
from door.home.folder import STOCK, Home, read_limited
from door.home.profiles import READERS, profile_files
from door.home.settings import Settings
from door.home.yamlfile import decode

_SETTINGS_FOLDERS = {"config", "configs", "conf", "cfg", "etc", "settings", "bjack"}
_RULES_FOLDERS = {"rules", "rule", "profiles"}
_ART_FOLDERS = {"ansi", "ansis", "ans", "art", "screens"}
_VOICE_FOLDERS = {"voices", "voice"}
_LIKELY_FOLDERS = _SETTINGS_FOLDERS | _RULES_FOLDERS | _ART_FOLDERS | _VOICE_FOLDERS | {"help", "lean"}
_SKIPPED_FOLDERS = {"backups", "backup", "cache", "running", "orders", "old"}
_MARKS_OF_ANOTHER_FOLDER = ("bjack.db", "setup.cfg", "pyvenv.cfg")  # another game's, a checkout or a virtualenv

_YAML = {"yaml", "yml", "yam", "ymal", "yalm"}
_OTHER_TEXT = {"", "txt", "json", "cfg", "conf", "ini", "toml"}
_ART = {"ans", "ansi", "asc", "txt", "utf8", "avt", "pcb", "rip", "msg", "ice", "xb", "bin"}
_SET_ASIDE = (
    r"^(?:\._|\.?#|~\$)|(?:~|\.(?:bak|bk|backup|orig|old|sw.|save|tmp|rej|off|disabled|example|sample|dist))\d*$"
)
_MOST_ENTRIES, _MOST_LEVELS, _MOST_BYTES = 2000, 3, 64 * 1024


class Unused(NamedTuple):
    path: Path
    subject: str  # settings, rules, art, help or voices
    remedy: str
    certain: bool = True  # False where the sysop may well be keeping it there on purpose

    def __str__(self) -> str:
        return f"{self.path} is never {'shown' if self.subject == 'art' else 'read'}"


class _Name(NamedTuple):
    """A file's name in lower case: `Title (1).ans.txt` is `title`, `ans` and `txt`, and a copy."""

    stem: str
    suffixes: frozenset[str]
    is_copy: bool

    @classmethod
    def of(cls, path: Path) -> "_Name":
        stem, *suffixes = (part.strip() for part in path.name.lower().lstrip(".").split("."))
        original = re.sub(r" ?\(\d+\)$|(?: -)? copy\b.*", "", stem)
        return cls(original, frozenset(suffixes or [""]), original != stem)


def hidden_settings(home: Home) -> list[Unused]:
    """Settings and rules that are plainly misnamed or misplaced. It opens no file, since every door asks."""
    rules = home.override("rules")
    paths = _files(home.path, _SETTINGS_FOLDERS | _RULES_FOLDERS)
    paths = (path for path in paths if path.parent != rules or path.suffix not in (".yaml", ".yml"))
    named_as_yaml = (path for path in paths if _Name.of(path).suffixes & _YAML and not _is_stock(path))
    found = (_as_settings(home, path) or _as_rules(home, path) for path in named_as_yaml)
    return [unused for unused in found if unused and unused.certain]


def unused_files(home: Home, bulletin_folder: Path, bulletins: Collection[str]) -> Iterator[Unused]:
    pictures = sorted(file.stem for file in (STOCK / "ansi").glob("*.ans"))
    speakers = sorted(file.stem for file in (STOCK / "config" / "voices").glob("*.txt"))
    for path in _files(home.path):
        if path.name in bulletins or _is_stock(path):
            continue
        folders = {part.lower() for part in path.parent.relative_to(home.path).parts}
        unused = _as_settings(home, path) or _as_rules(home, path) or _as_help(home, path)
        unused = unused or _as_voice(home, path, speakers)
        if not unused and (path.parent != bulletin_folder or folders <= _ART_FOLDERS):  # the BBS's own screens
            unused = _as_art(home, path, pictures)
        if unused := unused or _by_contents(home, path):
            yield unused if folders <= _LIKELY_FOLDERS else unused._replace(certain=False)


def unplayed_profiles(home: Home, settings: Settings) -> Iterator[str]:
    played = {settings.profile, "handheld", *(table.profile for table in settings.tables)}
    for path in _files(folder, levels=1) if (folder := home.override("rules")) else ():
        if path.stem.lower() not in played and path in profile_files(home, path.stem):
            yield f"No table plays by {path}. To use it, put `profile: {path.stem}` in bjack.yaml."


def _as_settings(home: Home, path: Path) -> Unused | None:
    name = _Name.of(path)
    if name.stem == "bjack" and name.suffixes & _YAML and path not in profile_files(home, path.stem):
        return _unless_read(home, path, "settings", "bjack.yaml")
    return None


def _as_rules(home: Home, path: Path) -> Unused | None:
    name = _Name.of(path)
    in_rules = path.parent != home.path and path.parent.name.lower() in _RULES_FOLDERS
    named_as_rules = name.stem == "rules" or os.path.exists(STOCK / "config" / "rules" / f"{name.stem}.yaml")
    if name.suffixes & _YAML and (in_rules or named_as_rules) and path not in profile_files(home, path.stem):
        return _unless_read(home, path, "rules", "rules", f"{name.stem}.yaml")
    return None


def _as_help(home: Home, path: Path) -> Unused | None:
    name = _Name.of(path)
    if name.stem in ("bjack", "blackjack", "help") and name.suffixes & {"hlp", "help"}:
        return _unless_read(home, path, "help", "BJACK.HLP")
    return None


def _as_voice(home: Home, path: Path, speakers: list[str]) -> Unused | None:
    name = _Name.of(path)
    in_voices = path.parent != home.path and path.parent.name.lower() in _VOICE_FOLDERS
    if name.stem in speakers and (in_voices or "txt" in name.suffixes):
        unused = _unless_read(home, path, "voices", "voices", f"{name.stem}.txt")
        # Elsewhere it may be anything: notes on dot.ans, or a file about a caller named Gus.
        return unused and unused._replace(certain=unused.certain and in_voices)
    if in_voices and name.stem != "readme":
        remedy = f"Name it after one of: {', '.join(speakers)}, with .txt at the end, in {home.path / 'voices'}."
        return Unused(path, "voices", remedy)
    return None


def _as_art(home: Home, path: Path, pictures: list[str]) -> Unused | None:
    name = _Name.of(path)
    if path.parent == home.override("ansi", "lean"):
        twins = sorted(file.stem for file in (STOCK / "ansi" / "lean").glob("*.ans"))
        if name.stem in twins:
            return _unless_read(home, path, "art", "ansi", "lean", f"{name.stem}.ans")
        return Unused(path, "art", f"Name it after one of: {', '.join(twins)}.") if name.suffixes & _ART else None
    in_art = path.parent != home.path and path.parent.name.lower() in _ART_FOLDERS
    if name.stem in pictures and (name.suffixes & {"ans", "ansi"} or in_art):
        unused = _unless_read(home, path, "art", "ansi", f"{name.stem}.ans")
        if unused and not name.suffixes & {"ans", "ansi"}:
            # Beside the picture itself, a file of another kind may be its source or a preview.
            certain = bool(name.suffixes & _ART) or not home.override("ansi", f"{name.stem}.ans")
            return unused._replace(certain=certain and unused.certain)
        return unused
    if path.parent == home.override("ansi") and name.suffixes & (_ART - {"txt"}):
        return Unused(path, "art", f"Name it after one of: {', '.join(pictures)}, with .ans at the end.")
    return None


def _by_contents(home: Home, path: Path) -> Unused | None:
    """A file whose name says little, but whose lines start with our keys."""
    name = _Name.of(path)
    in_rules = path.parent != home.path and path.parent.name.lower() in _RULES_FOLDERS
    suggestive = in_rules or name.stem in ("bjack", "blackjack", "config", "settings")
    if not (name.suffixes & _YAML or (suggestive and name.suffixes <= _OTHER_TEXT)) or name.stem == "readme":
        return None
    try:
        text = decode(read_limited(path, _MOST_BYTES)) if os.path.isfile(path) else ""
    except Refusal:
        return None
    keys = set(re.findall(r'(?m)^(?:\{? {0,4}\t?")?(\w+)"? *[:=]', text.lower()))
    if path in profile_files(home, path.stem) or re.match(r"\s*\[\s*\{", text):  # the latter is a replay file
        return None
    unused = None
    if keys & set(Settings._fields) - {"rules"}:
        unused = _unless_read(home, path, "settings", "bjack.yaml")
    elif keys & set(READERS):
        unused = _unless_read(home, path, "rules", "rules", f"{name.stem}.yaml")
    return unused and unused._replace(certain=unused.certain and suggestive)


def _unless_read(home: Home, path: Path, subject: str, *proper: str) -> Unused | None:
    """Nothing if `path` is the file that we read by the `proper` name."""
    read = home.override(*proper)
    if read and (read == path or os.path.realpath(read) == os.path.realpath(path)):  # as through a link
        return None
    if read:
        remedy = f"{read} is used instead; keep only that one."
    else:
        remedy = f"To use it, make it {home.path.joinpath(*proper)}."
    return Unused(path, subject, remedy, certain=not (read and _Name.of(path).is_copy))


def _is_stock(path: Path) -> bool:
    """The game folder may be the checkout itself."""
    return any(path.is_relative_to(STOCK / folder) for folder in ("config", "tests", "ansi/1.0"))


def _files(folder: Path, only: Collection[str] | None = None, levels: int = _MOST_LEVELS) -> Iterator[Path]:
    """The files in a folder and those below it, or with `only`, below it in folders of those names."""
    try:
        with os.scandir(folder) as listing:
            entries = sorted((entry.name, entry.is_dir()) for entry in islice(listing, _MOST_ENTRIES))
    except OSError:
        return
    for name, is_folder in entries:
        path, name = folder / name, name.lower()
        if not is_folder and not re.search(_SET_ASIDE, name):
            yield path
        elif is_folder and levels > 1 and (not only or name in only) and _may_hold_ours(path):
            yield from _files(path, only, levels - 1)


def _may_hold_ours(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name.lower() in _SKIPPED_FOLDERS:
        return False
    return not any(os.path.exists(folder / mark) for mark in _MARKS_OF_ANOTHER_FOLDER)
