"""What passes between `bjack reload` and the servers: one order, and a file from each with its report."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from door.home import orders
from door.home.folder import PRIVATE_MODE, Home, replace_file

_KIND = "reload"
_WHOLE, _IN_PART = "whole", "in part"


class ReloadReport(NamedTuple):
    is_whole: bool  # nothing was refused
    lines: list[str]  # all printable


def ask(home: Home) -> str:
    """The name of this request."""
    request = os.urandom(8).hex()
    orders.post(home, orders.Order(_KIND, request))
    return request


def request_in(order: orders.Order) -> str:
    """Empty for any other order. It becomes part of a file's name."""
    return order.text if order.kind == _KIND and order.text.isalnum() else ""


def give(home: Home, request: str, server: str, report: ReloadReport) -> None:
    text = "\n".join([_WHOLE if report.is_whole else _IN_PART, *report.lines])
    replace_file(_file(home, request, server), text.encode(), PRIVATE_MODE)


def take(home: Home, request: str, server: str) -> ReloadReport | None:
    """None until that server has answered."""
    file = _file(home, request, server)
    if not file.exists():
        return None
    verdict, *lines = file.read_bytes().decode(errors="replace").split("\n")
    with suppress(OSError):  # a later order clears it away
        file.unlink()
    return ReloadReport(verdict == _WHOLE, lines)


def _file(home: Home, request: str, server: str) -> Path:
    """An order's name starts with a digit, so no process takes this for one."""
    return home.path / orders.FOLDER / f"answer-{request}-{server}"
