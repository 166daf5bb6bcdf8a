"""Where the game keeps its files, and which of them override the stock ones."""

import os
import sys
import time
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from door.errors import Refusal, cause

_PACKAGE = Path(__file__).parent.parent
STOCK = _PACKAGE / "stock" if (_PACKAGE / "stock").is_dir() else _PACKAGE.parent
_DRAFT_SECONDS = 600
PRIVATE_MODE = 0o660  # the group may be other Unix users that run the game


class Home:
    """The game folder. It need not exist until something is stored."""

    def __init__(self, given: str | os.PathLike[str] | None = None) -> None:
        chosen = given or os.environ.get("BJACK_HOME") or _users_folder("XDG_DATA_HOME", ".local/share") / "bjack"
        self.path = Path(os.path.abspath(os.path.expanduser(chosen)))
        self.database = self.path / "bjack.db"
        self.lock = self.path / "bjack.lock"
        self.log = self.path / "bjack.log"

    def make(self) -> None:
        try:
            missing = list(takewhile(lambda folder: not folder.exists(), (self.path, *self.path.parents)))
            self.path.mkdir(mode=0o775, parents=True, exist_ok=True)
        except OSError as error:
            raise Refusal(f"cannot make the game folder {self.path}: {cause(error)}") from None
        for folder in reversed(missing):
            _give_to_folders_owner(folder)

    def subfolder(self, name: str) -> Path:
        """A folder inside, as open to the other users of the game as the game folder is."""
        folder = self.path / name
        try:
            folder.mkdir()
        except FileExistsError:
            return folder
        folder.chmod(self.path.stat().st_mode & 0o2770)
        _give_to_folders_owner(folder)
        return folder

    def cache(self) -> Path:
        """A folder for what can be worked out again: in the game folder, if there is one."""
        if self.path.is_dir():
            return self.subfolder("cache")
        folder = _users_folder("XDG_CACHE_HOME", ".cache") / "bjack-cache"
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def override(self, *parts: str) -> Path | None:
        """The sysop's own file, named in any letter case."""
        path = self.path
        for part in parts:
            found = find_any_case(path, part)
            if found is None:
                return None
            path = found
        return path


def find_any_case(folder: Path, name: str) -> Path | None:
    try:
        matches = [entry for entry in os.listdir(folder) if entry.lower() == name.lower()]
    except OSError:
        return None
    if not matches:
        return None
    if name in matches:
        return folder / name
    return folder / min(matches)


def open_private(path: Path, flags: int = os.O_RDWR) -> int:
    """Open a file, creating it for owner and group alone whatever the umask."""
    flags |= getattr(os, "O_BINARY", 0)
    with suppress(FileNotFoundError):
        return os.open(path, flags)
    try:
        descriptor = os.open(path, flags | os.O_CREAT | os.O_EXCL, PRIVATE_MODE)
    except FileExistsError:  # another process was first
        return os.open(path, flags)
    _set_up(path, descriptor, PRIVATE_MODE)
    return descriptor


def create_private(path: Path, data: bytes) -> None:
    """Write a new file for owner and group alone. Raises FileExistsError if anything has the name, even a link."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0), PRIVATE_MODE)
    try:
        with open(descriptor, "wb") as file:
            _set_up(path, descriptor, PRIVATE_MODE)
            if sys.platform != "win32":
                with suppress(OSError):  # the folder's other users must be able to read it
                    os.fchown(descriptor, -1, path.parent.stat().st_gid)
            file.write(data)
    except OSError:
        path.unlink(missing_ok=True)
        raise


def replace_file(path: Path, data: bytes, mode: int = 0o664) -> None:
    """Write a file so that a reader finds the old one or the new one, never a part."""
    _clear_old_drafts(path)
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            _set_up(draft, file.fileno(), mode)
            file.write(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _clear_old_drafts(path: Path) -> None:
    """Those that a killed process left."""
    for draft in path.parent.glob(f".{path.name}.{'[0-9a-f]' * 8}"):
        with suppress(OSError):
            if abs(time.time() - draft.stat().st_mtime) > _DRAFT_SECONDS:
                draft.unlink()


def read_limited(path: Path, limit: int) -> bytes:
    """A file's bytes; raises Refusal if it cannot be read or has more than `limit`."""
    try:
        if path.is_dir():
            raise Refusal(f"{path}: this is a folder, not a file")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Refusal(f"{path}: cannot be read: {cause(error)}") from None
    if len(data) > limit:
        raise Refusal(f"{path}: too large: the limit is {limit // 1024:,} KB")
    return data


def _set_up(path: Path, descriptor: int, mode: int) -> None:
    if sys.platform != "win32":
        os.fchmod(descriptor, mode)
        _give_to_folders_owner(path)


def _give_to_folders_owner(path: Path) -> None:
    """What a sysop makes as root must not lock the BBS's own user out."""
    if sys.platform != "win32" and os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(OSError):
            os.lchown(path, folder.st_uid, folder.st_gid)


def _users_folder(variable: str, usual: str) -> Path:
    user = Path(os.path.expanduser("~"))
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA") or user / "AppData" / "Local")
    if sys.platform == "darwin":
        return user / "Library" / "Application Support"
    return Path(os.environ.get(variable) or user / usual)
