"""Finds a BBS's drop file and reads it. No message here quotes a line of one: some hold passwords."""

import codecs
import os
import re
import unicodedata
from collections.abc import Mapping
from pathlib import Path

from door.call import plain_text
from door.errors import Refusal, cause
from door.home.folder import find_any_case, read_limited
from door.line.dropfiles import formats
from door.line.dropfiles.formats import DropFile, Lines

_MAX_BYTES = 16 * 1024
_SAME_LAUNCH_SECONDS = 0.5  # some hosts write every format at once
# The best first: these say the most, and mangle names the least.
_FORMATS = {
    r"bbsdev\.drp": formats.bbsdev,
    r"door32\.sys": formats.door32,
    r"door\.sys": formats.door_sys,
    r"chain\.txt": formats.chain,
    r"dorinfo\w*\.def": formats.dorinfo,
}
_NAMES = "DOOR32.SYS, DOOR.SYS, CHAIN.TXT, DORINFOn.DEF or BBSDEV.DRP"
_NODE_VARIABLES = ("SBBSNNUM", "WWIV_INSTANCE")


def read_drop_file(given: Path, environment: Mapping[str, str] = os.environ) -> tuple[Path, DropFile]:
    """`given` is a file or its folder, in any letter case."""
    path = _locate(given)
    data = read_limited(path, _MAX_BYTES)
    try:
        reader = next((reader for name, reader in _FORMATS.items() if re.fullmatch(name, path.name, re.I)), None)
        lines = _lines(data, utf8=reader is formats.bbsdev)
        if reader is None:
            raise Refusal(f"its name does not say which kind of drop file it is; use {_NAMES}")
        drop = reader(lines, environment)
        if not lines.is_unicode:
            drop = drop._replace(alias=_recoded(drop.alias), real_name=_recoded(drop.real_name))
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None
    if drop.node is None:
        nodes = (formats.number(environment.get(variable, "")) for variable in _NODE_VARIABLES)
        drop = drop._replace(node=next(filter(None, nodes), None))
    return path, drop


def is_drop_file(given: Path) -> bool:
    """Whether it is, by its name, a drop file or a folder that holds one."""
    try:
        return any(re.fullmatch(name, _locate(given).name, re.I) for name in _FORMATS)
    except Refusal:
        return False


def salvage_handle(given: Path) -> int | None:
    """The socket that the first two lines of a DOOR32.SYS name, whatever is wrong with the rest."""
    try:
        path = _locate(given)
        lines = read_limited(path, _MAX_BYTES).removeprefix(codecs.BOM_UTF8)
    except Refusal:
        return None
    found = re.match(rb" *2 *[\r\n]+ *(\d{1,10}) *[\r\n]", lines)
    if found and path.name.lower() == "door32.sys":
        return int(found[1])
    return None


def _locate(given: Path) -> Path:
    try:
        path = _any_case(given)
        if path is None and given.name.lower() == "xtrn.dat":  # what Synchronet's %f says for a 31-line DOOR.SYS
            path = find_any_case(given.parent, "door.sys")
        if path is None:
            raise Refusal(f"{given}: there is no such drop file or folder")
        if path.is_dir():
            return _newest_in(path)
        if not path.is_file():
            raise Refusal(f"{path}: this is a device or a pipe, not a drop file")
    except OSError as error:
        raise Refusal(f"{given}: cannot be read: {cause(error)}") from None
    return path


def _any_case(path: Path) -> Path | None:
    if path.exists():
        return path
    if path.parent == path:
        return None
    folder = _any_case(path.parent)
    return folder and find_any_case(folder, path.name)


def _newest_in(folder: Path) -> Path:
    """Synchronet leaves earlier callers' files behind, so age comes before format."""
    files = [file for file in folder.iterdir() if file.is_file()]
    found = [(file, file.stat().st_mtime) for name in _FORMATS for file in files if re.fullmatch(name, file.name, re.I)]
    if not found:
        raise Refusal(f"{folder}: there is no drop file in this folder; it should hold {_NAMES}")
    newest = max(written for _, written in found)
    return next(file for file, written in found if written >= newest - _SAME_LAUNCH_SECONDS)


def _lines(data: bytes, utf8: bool) -> Lines:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # a sysop's test file, from Notepad
        data = data.decode("utf-16", "replace").encode()
        utf8 = True
    utf8 = utf8 or data.startswith(codecs.BOM_UTF8)
    data = data.removeprefix(codecs.BOM_UTF8).partition(b"\x1a")[0].rstrip(b"\0") or data.strip(b"\x1a")
    if not data.strip():
        raise Refusal("the drop file is empty")
    if b"\0" in data or len(re.findall(rb"[\x01-\x08\x0e-\x1a\x1c-\x1f]", data)) > len(data) // 12:
        raise Refusal("this is a binary file, not a drop file")
    text = data.decode("utf-8" if utf8 else "cp437", "replace")
    lines = text.split("\n" if "\n" in text else "\r")
    if not lines[-1]:
        lines.pop()
    return Lines([line.strip() for line in lines], utf8)


def _recoded(name: str) -> str:
    """The older formats do not say their encoding, and a file may mix two, so each name is judged by itself."""
    try:  # the incremental decoder lets a host have cut the last character in two
        text = codecs.getincrementaldecoder("utf-8")().decode(name.encode("cp437"))
    except UnicodeError:
        return name
    # Two CP437 blocks or lines in a row can be valid UTF-8, but then for one of these or for a lone accent.
    is_chance = any("\u0700" <= char <= "\u07ff" for char in text) or unicodedata.combining(text[:1] or " ")
    if text.isascii() or is_chance:
        return name
    return plain_text(text) or name
