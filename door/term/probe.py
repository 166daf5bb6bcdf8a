"""Asks a terminal what it can do, by drawing things and asking where the cursor went."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from door.term.keys import Reply
from door.term.keys.sequences import SETTING_REPORT
from door.term.window import Size

PROBE_SECONDS = 1.0

POSITION_PROBE = b"\x1b[6n"
SIZE_PROBE = b"\x1b[255B\x1b[255C\x1b[6n"
# It draws on an empty line and then wipes it, so that nothing is left for a screen reader to say.
# Identity comes first, so that a terminal that keeps quiet about it is not waited for.
# The suit is a heart: byte 05, the club, makes PuTTY type its name.
PROBE = (
    b"\x1b[c"
    b"\r\xe2\x94\x80\x1b[6n"  # one column in UTF-8, three in CP437
    b"\r\x03\x1b[6n"
    b"\r\x1b[K" + SIZE_PROBE
)
# Sets a colour and asks what it now is (DECRQSS). The position that follows shows when to stop waiting.
RGB_PROBE = b"\x1b[48;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m\x1b[6n"
POSITIONS_IN_PROBE = 3

_MAX_REPLIES = 8
_FARTHEST = 255  # that the size probe moves
_LEAST_BELIEVED = 10  # NetRunner has answered 1;1
_CTERM = "=67;84;101;114;109;"
_ANSI_TYPES = re.compile("ansi|xterm|syncterm|vt[1-5]|screen|tmux|linux|putty|rxvt")
# tmux takes RGB whatever it runs in, and gives that the nearest colours that no theme changes.
_RGB_TYPES = re.compile(
    r".*-(direct\d*|truecolou?r|24bits?)"
    r"|(xterm-)?(alacritty|contour|foot|ghostty|iterm2|kitty|konsole|mintty|ms-terminal|rio|tmux|vte|wezterm)(-.*)?"
)
_LATER_DEC_MODEL = re.compile(r"\?6[1-9](;|$)")
_PROBED_COLOUR = re.compile(r"48[:;]2[:;](\d*[:;])?1[:;]2[:;]3[;m]")


class Claims(NamedTuple):
    """What a BBS or the environment says of the terminal. None is nothing."""

    ansi: bool | None = None
    rgb: bool | None = None


class Abilities(NamedTuple):
    ansi: bool = False
    charset: str = "cp437"
    suit_bytes: bool | None = None  # whether bytes 03 to 06 draw suits, if known
    music: bool = False
    rgb: bool = False

    @property
    def has_answered(self) -> bool:
        return self.suit_bytes is not None


OnLateAnswer = Callable[[list[Reply]], None]


class Question:
    """Every question ends by asking where the cursor is, so its answer is whole after so many positions.

    An answer is of use however late it comes.
    """

    def __init__(self, positions_due: int) -> None:
        self.replies: list[Reply] = []
        self.on_late_answer: OnLateAnswer | None = None  # set once nobody is waiting
        self._positions = positions_due

    @property
    def is_answered(self) -> bool:
        return len(positions(self.replies)) >= self._positions

    def take(self, reply: Reply) -> None:
        if self.is_answered or len(self.replies) >= _MAX_REPLIES:
            return
        self.replies.append(reply)
        if self.is_answered and self.on_late_answer:
            self.on_late_answer(self.replies)


def abilities_from(
    replies: Sequence[Reply], ansi_claimed: bool | None, terminal_type: str, rgb_claimed: bool | None = None
) -> Abilities:
    """What the replies prove; without any, what the BBS or the terminal type claims."""
    is_syncterm = any(reply.final == "c" and reply.parameters.startswith(_CTERM) for reply in replies)
    has_rgb_type = bool(_RGB_TYPES.fullmatch(terminal_type))
    is_proven = any(reply.final == SETTING_REPORT and _PROBED_COLOUR.search(reply.parameters) for reply in replies)
    if rgb_claimed is None:
        rgb_claimed = has_rgb_type
    if ansi_claimed is None:
        ansi_claimed = has_rgb_type or bool(_ANSI_TYPES.search(terminal_type))
    rgb = not is_syncterm and (is_proven or rgb_claimed)  # SyncTERM's own colours are the VGA's
    if not (found := positions(replies)):
        return Abilities(ansi=ansi_claimed and terminal_type != "dumb", music=is_syncterm, rgb=rgb)
    (_, after_line), (_, after_heart) = [*found, (0, 0)][:2]
    charset = "utf8" if after_line == 2 else "cp437"
    return Abilities(ansi=True, charset=charset, suit_bytes=after_heart == 2, music=is_syncterm, rgb=rgb)


def may_be_asked_about_rgb(replies: Sequence[Reply]) -> bool:
    """Only a terminal that claims to be a later DEC model is sure not to print the question."""
    return any(reply.final == "c" and _LATER_DEC_MODEL.match(reply.parameters) for reply in replies)


def size_from(replies: Sequence[Reply], reported: Size | None) -> Size | None:
    """The answer to the size probe, if it can be believed. Beyond the probe's reach, the line knows better."""
    rows, columns = [(0, 0), *positions(replies)][-1]
    if min(rows, columns) < _LEAST_BELIEVED:
        return None
    if max(rows, columns) < _FARTHEST:
        return Size(columns, rows)
    if reported and max(reported) >= _FARTHEST:
        return reported
    if rows < _FARTHEST:
        return Size(columns, rows)
    return None


def after_glyphs(replies: Sequence[Reply]) -> list[Reply]:
    """Of the probe's replies, the one that answers its size probe, if that came."""
    return [reply for reply in replies if positions([reply])][POSITIONS_IN_PROBE - 1 : POSITIONS_IN_PROBE]


def positions(replies: Sequence[Reply]) -> list[tuple[int, int]]:
    found = (re.fullmatch(r"([0-9]+);([0-9]+)", reply.parameters) for reply in replies if reply.final == "R")
    return [(int(position[1]), int(position[2])) for position in found if position]
