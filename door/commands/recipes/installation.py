"""Where this copy of BJACK is, and how its paths are spelled for a shell or a BBS."""

import ctypes
import re
import shlex
import subprocess
import sys
from pathlib import PurePath, PureWindowsPath
from typing import NamedTuple

# Not the `bjack` script, which may lose an inherited handle on Windows. -P ignores the BBS's own `door` folder.
PYTHON_FLAGS = ("-P", "-m", "door")
_LONGEST_WINDOWS_PATH = 32768


class Installation(NamedTuple):
    python: PurePath
    folder: PurePath
    bulletin_folder: str = "."  # as in the settings
    is_saved: bool = False  # the recipe's files are written for the sysop

    @property
    def bulletins(self) -> PurePath:
        return self.folder / self.bulletin_folder

    @property
    def on_windows(self) -> bool:
        return isinstance(self.folder, PureWindowsPath)

    def words(self, command: str) -> list[str]:
        return [str(self.python), *PYTHON_FLAGS, command, "--home", str(self.folder)]

    def for_a_bbs(self) -> "Installation":
        return self._replace(python=ascii_name(self.python), folder=ascii_name(self.folder))

    def quoted(self, words: list[str]) -> str:
        """A command line for a BBS to run."""
        return subprocess.list2cmdline(words) if self.on_windows else shlex.join(words)

    def typed(self, words: list[str]) -> str:
        """A command line for the sysop to type."""
        return " ".join(map(_for_cmd, words)) if self.on_windows else shlex.join(words)


def is_plain(path: PurePath | str) -> bool:
    """Whether it can go unquoted into any shell or any BBS's field."""
    return bool(re.fullmatch(r"[\w.:~/\\-]+", str(path), re.ASCII))


def ascii_name(path: PurePath) -> PurePath:
    """Windows programs disagree about code pages, so a folder that is not ASCII goes by its 8.3 name if it has one."""
    if sys.platform == "win32" and not str(path).isascii() and path.name:
        short = ctypes.create_unicode_buffer(_LONGEST_WINDOWS_PATH)
        found = not path.name.isascii() and ctypes.windll.kernel32.GetShortPathNameW(str(path), short, len(short))
        return ascii_name(path.parent) / (PurePath(short.value).name if found else path.name)
    return path


def _for_cmd(word: str) -> str:
    if is_plain(word):
        return word
    # Quotes alone do not stop cmd from filling in %NAME%.
    return '"' + re.sub(r"%(\w)(?=[^%]*%)", r'%"^\1"', word) + '"'
