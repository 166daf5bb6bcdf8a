"""Writes a recipe's files, but never over one that is somebody else's or that the sysop has edited."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from door.commands.recipes.launchers import without_paths
from door.errors import Refusal
from door.home.folder import Home, read_limited, replace_file

_MOST_BYTES = 64 * 1024


class RecipeFile(NamedTuple):
    name: str
    text: str
    earlier_text: str | None = None  # what an earlier version wrote under this name, which may be replaced too

    def encoded(self, for_windows: bool) -> bytes:
        text = self.text + "\n"
        return text.replace("\n", "\r\n").encode() if for_windows else os.fsencode(text)


class Recipe(NamedTuple):
    text: str
    files: tuple[RecipeFile, ...] = ()  # what --write puts in the game folder


def write_files(home: Home, files: Sequence[RecipeFile], for_windows: bool) -> list[Path]:
    for file in files:
        if os.path.lexists(path := home.path / file.name) and not _is_ours(path, file):
            raise Refusal(f"{path} has been edited, or is not ours, so nothing was written; move it away and try again")
    for file in files:
        mode = 0o775 if file.name.endswith(".sh") else 0o664
        replace_file(home.path / file.name, file.encoded(for_windows), mode)
    return [home.path / file.name for file in files]


def is_out_of_date(home: Home, file: RecipeFile, for_windows: bool) -> bool:
    """Whether it is missing, or was written for other paths. One that the sysop has edited is their own affair."""
    path = home.path / file.name
    if not os.path.lexists(path):
        return True
    return _is_ours(path, file) and path.read_bytes() != file.encoded(for_windows)


def _is_ours(path: Path, file: RecipeFile) -> bool:
    """It may have been written by another version, or for other paths."""
    if path.is_symlink() or not path.is_file() or path.stat().st_size > _MOST_BYTES:
        return False
    text = re.sub(r"(?<!\r)\r+\n", "\n", read_limited(path, _MOST_BYTES).decode(errors="replace"))
    return any(without_paths(text) == without_paths(ours) for ours in (file.text, file.earlier_text) if ours)
