"""Brings any colours down to ours: sixteen for a glyph, and the first eight for its background."""

from functools import lru_cache
from math import dist

from door.term.cells import BRIGHT, VGA, cell

Rgb = tuple[int, int, int]
Colour = int | Rgb  # one of our sixteen, or any other

# Each of these looks like the other with its colours exchanged.
_OPPOSITE = {"▀": "▄", "▄": "▀", "▌": "▐", "▐": "▌", "░": "▓", "▓": "░", "▒": "▒", " ": "█", "█": " "}
_INK = {" ": 0.0, "░": 0.25, "▓": 0.75, "█": 1.0}  # the share of a cell in the foreground; other blocks have half


def dimmed(glyph: str, fg: int, bg: int) -> int:
    """A cell with a bright background, which few terminals have; blocks keep it by trading colours."""
    if glyph == " " or fg == bg:
        return cell("█", bg)
    if glyph in _OPPOSITE and not fg & BRIGHT:
        return cell(_OPPOSITE[glyph], bg, fg)
    return cell(glyph, fg, bg & 7)


@lru_cache(maxsize=1024)
def nearest_cell(glyph: str, fg: Colour, bg: Colour) -> int:
    if glyph in _OPPOSITE:
        return _block(glyph, _as_rgb(fg), _as_rgb(bg))
    return _letter(glyph, _as_rgb(fg), _as_rgb(bg))


def _as_rgb(colour: Colour) -> Rgb:
    if isinstance(colour, int):
        return VGA[colour]
    return colour


def _block(glyph: str, ink: Rgb, paper: Rgb) -> int:
    """Only a foreground can be bright, so the block is also tried the other way round, and as one solid colour."""
    share = _INK.get(glyph, 0.5)
    inks, dark_ink = _ranked(ink)
    papers, dark_paper = _ranked(paper)

    def error(fg: int, bg: int) -> float:
        return share * dist(ink, VGA[fg]) ** 2 + (1 - share) * dist(paper, VGA[bg]) ** 2

    choices = (
        (error(inks[0], dark_paper), cell(glyph, inks[0], dark_paper)),
        (error(dark_ink, papers[0]), cell(_OPPOSITE[glyph], papers[0], dark_ink)),
        (error(inks[0], inks[0]), cell("█", inks[0])),
        (error(papers[0], papers[0]), cell("█", papers[0])),
    )
    return min(choices)[1]


def _letter(glyph: str, ink: Rgb, paper: Rgb) -> int:
    """Text takes its second-nearest colour rather than vanish into its background."""
    inks, _ = _ranked(ink)
    _, bg = _ranked(paper)
    if inks[0] == bg and ink != paper:
        return cell(glyph, inks[1], bg)
    return cell(glyph, inks[0], bg)


@lru_cache(maxsize=1024)
def _ranked(colour: Rgb) -> tuple[list[int], int]:
    """Our colours, nearest first, and the nearest that can be a background."""
    ours = sorted(range(16), key=lambda index: dist(colour, VGA[index]))
    return ours, next(index for index in ours if index < 8)
