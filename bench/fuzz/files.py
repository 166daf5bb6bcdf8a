"""A game folder for the fuzzers that read files."""

import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from door.home.folder import STOCK, Home

_FOLDER = tempfile.TemporaryDirectory()


@cache
def home_for(name: str) -> Home:
    return Home(Path(_FOLDER.name, name.replace("/", "-")))


def write(name: str, data: bytes) -> tuple[Home, Path]:
    """A game folder that holds only this file."""
    home = home_for(name)
    path = home.path / name
    if not path.exists():
        path.parent.mkdir(parents=True)
        path.touch()
    with path.open("r+b") as file:  # emptying a file first makes some file systems flush it
        file.write(data)
        file.truncate()
    return home, path


def as_saved(text: str) -> list[bytes]:
    """In each way that an editor might save it."""
    windows = text.replace("\n", "\r\n")
    return [text.encode(), *(windows.encode(name, "replace") for name in ("utf-8-sig", "utf-16", "cp437", "cp1252"))]


def reading_stock_once(read: Callable[..., Any]) -> Callable[..., Any]:
    """Reading our own files again for each input would take most of the time."""
    stock: dict[Path, Any] = {}

    def reader(path: Path, *arguments: Any, **options: Any) -> Any:
        if not str(path).startswith(str(STOCK)):
            return read(path, *arguments, **options)
        if path not in stock:
            stock[path] = read(path, *arguments, **options)
        return stock[path]

    return reader
