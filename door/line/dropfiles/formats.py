"""What each kind of drop file means, with the quirks of the hosts that write it."""

import re
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from door.call import line_speed, plain_text
from door.errors import Refusal

Environment = Mapping[str, str]
_CAPPED_SECONDS = 32767  # Synchronet writes no more than this
_SYNCHRONET_HANDLE = 8  # letters
_LOCAL_PORTS = ("COM0:", "COM0", "0")
_CHARSETS = {"IBM437": "cp437", "CP437": "cp437", "UTF-8": "utf8", "US-ASCII": "ascii"}


class DropFile(NamedTuple):
    format: str
    alias: str
    ansi: bool
    seconds_left: int | None
    node: int | None = None
    user_id: str | None = None
    charset: str | None = None
    mode: str | None = None  # "stdio" or "socket" where the file is definite about it
    handle: int | None = None
    real_name: str = ""
    speed: int | None = None  # in bit/s


def number(text: str) -> int | None:
    """Hosts pad numbers, and WWIV adds decimals."""
    found = re.fullmatch(r"([-+]?[0-9]{1,12})(\.[0-9]*)?", text.strip())
    return int(found[1]) if found else None


class Lines:
    """A file's lines, counted from 1 as the formats count them."""

    def __init__(self, lines: list[str], is_unicode: bool) -> None:
        self._lines, self.is_unicode = lines, is_unicode

    def __getitem__(self, line: int) -> str:
        return self._lines[line - 1] if line <= len(self._lines) else ""

    def require(self, count: int, format: str) -> None:
        if len(self._lines) < count:
            raise Refusal(f"the drop file is cut off: it has {len(self._lines)} lines, and {format} needs {count}")

    def number(self, line: int, meaning: str) -> int:
        if (value := number(self[line])) is None:
            raise Refusal(f"line {line} should be a number, {meaning}; the file is damaged or of another kind")
        return value

    def speed(self, line: int, *, is_local: bool = False) -> int | None:
        """From `2400`, or `2400 BAUD,N,8,1`. A local caller has no modem, whatever the line says."""
        found = re.match(r"[0-9]{1,9}(?![0-9.]|,[0-9]{3})", self[line])
        if is_local or not found:
            return None
        return line_speed(int(found[0]))

    def user_id(self, line: int) -> str | None:
        return self[line] if self[line].isdigit() else None


def door32(lines: Lines, environment: Environment) -> DropFile:
    lines.require(11, "DOOR32.SYS")
    time_left = lines.number(9, "the minutes left")
    # WWIV writes seconds. ENiGMA writes the board's name on line 4, which could start the same way.
    in_seconds = re.match(r"WWIV\s*(v?[0-9]|$)", lines[4])
    return DropFile(
        "DOOR32.SYS",
        plain_text(lines[7]) or plain_text(lines[6]),
        lines.number(10, "the graphics mode") > 0,
        time_left if in_seconds else time_left * 60,
        number(lines[11]),
        lines.user_id(5),
        handle=number(lines[2]) if number(lines[1]) == 2 else None,
        real_name=plain_text(lines[6]),
        speed=lines.speed(3),  # line 1 says "local" for every caller of several hosts, so it proves nothing
    )


def door_sys(lines: Lines, environment: Environment) -> DropFile:
    if not re.match(r"COM[0-9]", lines[1], re.I) and not lines[20]:
        lines.require(5, "DoorWay's DOOR.SYS")
        minutes = lines.number(4, "the minutes left")
        ansi = lines[5].upper().startswith("G")
        speed = lines.speed(3, is_local=number(lines[2]) == 0)
        return DropFile("DOOR.SYS", plain_text(lines[1]), ansi, minutes * 60, speed=speed)
    lines.require(31, "DOOR.SYS")
    seconds = number(lines[18]) or 0
    minutes = lines.number(19, "the minutes left")
    # Talisman's minutes are always 999, and only its seconds are true.
    trust_seconds = 0 < seconds < (minutes - 1) * 60 and seconds != _CAPPED_SECONDS
    if not lines[20].isalnum():
        raise Refusal("line 20 should be GR, NG or 7E; the file is damaged or of another kind")
    mode, handle = _door_sys_channel(lines[1])
    return DropFile(
        "DOOR.SYS",
        _door_sys_alias(lines, environment),
        lines[20].upper() in ("GR", "RIP"),
        seconds if trust_seconds else minutes * 60,
        number(lines[4]),
        lines.user_id(26),
        mode=mode,
        handle=handle,
        real_name=plain_text(lines[10]),  # or the alias again, which `logins` passes over
        speed=lines.speed(2, is_local=lines[1].upper() in _LOCAL_PORTS),
    )


def _door_sys_channel(port: str) -> tuple[str | None, int | None]:
    """The mode and the handle, where the port's line names them."""
    if port.upper() == "COM0:STDIO":
        return "stdio", None
    if found := re.fullmatch(r"COM0:SOCKET([0-9]{1,12})", port, re.I):
        return "socket", int(found[1])
    return None, None


def _door_sys_alias(lines: Lines, environment: Environment) -> str:
    name = plain_text(lines[10])
    alias = plain_text(lines[36])
    if not (alias and lines[38].upper() in ("Y", "N")):  # a short file, perhaps with notes after it
        return name
    # Synchronet has the alias on line 10, and on line 36 a chat handle: by default its first 8 letters.
    cut_down = len(name) > _SYNCHRONET_HANDLE and alias == name[:_SYNCHRONET_HANDLE]
    doubled = name == f"{alias} {alias}"  # x/84
    is_synchronet = "SBBSNNUM" in environment or cut_down
    if name and is_synchronet and not doubled:
        return name
    return alias


def dorinfo(lines: Lines, environment: Environment) -> DropFile:
    lines.require(12, "DORINFOn.DEF")
    first, last = plain_text(lines[7]), plain_text(lines[8])
    alias = first
    if last not in ("NLN", first):
        alias = f"{first} {last}".strip()
    return DropFile(
        "DORINFO",
        alias,
        lines.number(10, "the graphics mode") != 0,
        lines.number(12, "the minutes left") * 60,
        speed=lines.speed(5, is_local=lines[4].upper() in _LOCAL_PORTS),
    )


def chain(lines: Lines, environment: Environment) -> DropFile:
    lines.require(20, "CHAIN.TXT")
    return DropFile(
        "CHAIN.TXT",
        plain_text(lines[2]) or plain_text(lines[3]),
        lines.number(14, "1 for ANSI or 0") != 0,
        lines.number(16, "the seconds left"),
        user_id=lines.user_id(1),
        real_name=plain_text(lines[3]),
        speed=lines.speed(20, is_local=number(lines[15]) == 0),
    )


def bbsdev(lines: Lines, environment: Environment) -> DropFile:
    if not re.fullmatch(r"1\.[0-9]+", lines[1]):
        raise Refusal("line 1 is not version 1.x of BBSDEV.DRP, the only one that BJACK reads")
    lines.require(19, "BBSDEV.DRP")
    mode = lines[2].lower()
    if mode not in ("local", "stdio", "socket"):
        asked = mode if mode in ("serial", "winserial", "uart", "fossil") else "an unknown mode"
        raise Refusal(f"line 2 asks for {asked}; BJACK supports local, stdio and socket")
    return DropFile(
        "BBSDEV.DRP",
        plain_text(lines[4]),
        lines[8].upper() == "Y",
        _seconds_until(lines[11]) if lines[11] else None,
        number(lines[18]),
        plain_text(lines[5])[:80] or None,
        _CHARSETS.get(lines[12].upper()),
        "socket" if mode == "socket" else "stdio",
        lines.number(3, "the socket's handle") if mode == "socket" else None,
    )


def _seconds_until(deadline: str) -> int:
    try:
        moment = datetime.fromisoformat(deadline.upper())
    except ValueError:
        raise Refusal("line 11 should be a time such as 2026-08-29T20:00:00Z, or empty") from None
    return int(moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() - time.time())
