"""Asks a terminal what it can do, by drawing things and asking where the cursor went."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from door.term.cells import HEIGHT, WIDTH
from door.term.keys import Reply

PROBE_SECONDS = 1.0

# Identity comes first, so that a terminal that keeps quiet about it is not waited for.
# The suit is a heart: byte 05, the club, makes PuTTY type its name.
PROBE = (
    b"\x1b[c"
    b"\x1b[H\xe2\x94\x80\x1b[6n"  # one column in UTF-8, three in CP437
    b"\x1b[H\x03\x1b[6n"
    b"\x1b[255B\x1b[255C\x1b[6n"
)
_CTERM = "=67;84;101;114;109;"
_ANSI_TYPES = re.compile("ansi|xterm|syncterm|vt[1-5]|screen|tmux|linux|putty|rxvt")


class Abilities(NamedTuple):
    ansi: bool = False
    charset: str = "cp437"
    suit_bytes: bool | None = None  # whether bytes 03 to 06 draw suits, if known
    music: bool = False
    cramped: bool = False  # the screen is smaller than our frames


def is_complete(replies: Sequence[Reply]) -> bool:
    return len(_positions(replies)) >= 3


def abilities_from(replies: Sequence[Reply], ansi_claimed: bool | None, terminal_type: str) -> Abilities:
    """What the replies prove; without any, what the BBS or the terminal type claims."""
    music = any(reply.final == "c" and reply.parameters.startswith(_CTERM) for reply in replies)
    positions = _positions(replies)
    if not positions:
        claimed = bool(_ANSI_TYPES.search(terminal_type)) if ansi_claimed is None else ansi_claimed
        return Abilities(ansi=claimed and terminal_type != "dumb", music=music)
    (_, after_line), (_, after_heart), (rows, columns) = [*positions, (0, 0), (0, 0)][:3]
    cramped = min(rows, columns) >= 10 and (rows < HEIGHT or columns <= WIDTH)
    return Abilities(True, "utf8" if after_line == 2 else "cp437", after_heart == 2, music, cramped)


def _positions(replies: Sequence[Reply]) -> list[tuple[int, int]]:
    found = (re.fullmatch(r"([0-9]+);([0-9]+)", reply.parameters) for reply in replies if reply.final == "R")
    return [(int(position[1]), int(position[2])) for position in found if position]
