"""Reads a speaker's lines from config/voices, and a sysop's own from `voices` in the game folder."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from door.errors import Refusal
from door.home.decoding import without_utf16
from door.home.folder import STOCK, Home, read_limited
from door.home.log import log
from door.home.values import within
from door.term.lookalikes import lookalike, spelling
from door.term.textfile import screen_text
from door.ui.voices.occasions import OF_A_SEAT

Lines = dict[str, list[str]]  # by heading

DOT = "dot"
OWNER = "owner"
STOCK_VOICES = STOCK / "config" / "voices"
LONGEST_LINE = 52  # with the longest name before it, this fills a row of a lean table's talk
LONGEST_SPEECH = 100  # in a room upstairs, where it takes about three rows
_MAX_BYTES = 128 * 1024
_LINE_END = re.compile(r"(?<!\r)\r*\n|\r")  # without the look behind, a run of CRs takes quadratic time
_PLACEHOLDER = re.compile(r"\{ *(\w+) *\}")
_USUAL_FIGURES: dict[str, int | str] = {"total": 20, "dealer": 20, "chips": 100, "count": 10, "mine": 10, "yours": 10}
_USUAL_FIGURES["move"] = "double"
_RECORD = ("count", "mine", "yours")

DOTS_FACTS: dict[str, tuple[str, ...]] = {  # never left unsaid
    **dict.fromkeys(("lobby", "lobby hello", "lobby hand waiting", "lobby crowned", "lobby passed", "daily"), ()),
    **dict.fromkeys(("lobby knockout open", "lobby knockout filling", "lobby knockout won", "lobby knockout lost"), ()),
    **dict.fromkeys(("lobby daily done", "lobby promoted", "lobby long absence"), ()),
    **dict.fromkeys(("lobby challenged", "lobby duel ended", "lobby ration done", "lobby special"), ()),
    **dict.fromkeys(("lobby floor won", "lobby floor lost", "lobby owner beaten"), ()),
    **dict.fromkeys(("lobby last day", "lobby new season", "lobby close"), ()),
    "lobby streak": ("count",),
    **dict.fromkeys(("resume", "last round even", "no blackjack", "drill", "drill again"), ()),
    **dict.fromkeys(("last round won", "last round lost"), ("chips",)),
    **dict.fromkeys(("drill right", "drill wrong"), ("move",)),
}
_OF_A_KNOCKOUT_SEAT = {
    **dict.fromkeys(("lead", "largest bet"), ("chips",)),
    **dict.fromkeys(("secret bet", "close shave", "knockout loss", "knockout win"), ()),
}
_CALLERS = {f"your {name}": figures for name, figures in (OF_A_SEAT | _OF_A_KNOCKOUT_SEAT).items()}
_DOTS_HEADINGS = _CALLERS | {
    **dict.fromkeys(("knockout hello", "cut hand", "last hand", "extra hand", "rival cut", "rival broke"), ()),
    **DOTS_FACTS,
    **dict.fromkeys(("hello", "hello again", "sit", "deal", "shuffle", "insurance", "split", "broke"), ()),
    "big bet": ("chips",),
    **dict.fromkeys(("match hello", "answer"), ()),
}
_OF_A_FLOOR: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("floor greeting", "floor terms", "floor beaten", "floor held"), ()),
    "floor again": ("count",),
}
_OF_THE_ROOF: dict[str, tuple[str, ...]] = dict.fromkeys(("floor rematch", "ending"), ())
_OF_A_HOST = {
    **_CALLERS,
    **{f"my {name}": figures for name, figures in (OF_A_SEAT | _OF_A_KNOCKOUT_SEAT).items()},
    **dict.fromkeys(("match hello", "deciding hand", "answer"), ()),
    **_OF_A_FLOOR,
}
_OWNERS_HEADINGS = _OF_A_HOST | _OF_THE_ROOF
_REGULARS_HEADINGS = _OF_A_HOST | {
    **dict.fromkeys(("daily ahead", "daily behind"), ("chips",)),
    **dict.fromkeys(("daily level", "wall", "waiting", "hello", "knockout hello"), ()),
    **dict.fromkeys(("hello again", "record ahead", "record behind", "record level"), _RECORD),
    **dict.fromkeys(("rivalry ahead", "rivalry behind", "rivalry level"), _RECORD),
    **dict.fromkeys(("last knockout won", "last knockout lost", "last match won", "last match lost"), ()),
    **dict.fromkeys(("last duel won", "last duel lost", "last duel tied"), ()),
    **dict.fromkeys(("duel challenge", "duel accept", "duel won", "duel lost", "duel tied"), ()),
    **dict.fromkeys(("quote good day", "quote bad day", "quote passed", "quote was passed", "quote crown"), ()),
}


def speakers() -> list[str]:
    return sorted(file.stem for file in STOCK_VOICES.glob("*.txt"))


def headings(speaker: str) -> dict[str, tuple[str, ...]]:
    """Each with the placeholders that its lines may use."""
    if speaker == DOT:
        return _DOTS_HEADINGS
    if speaker == OWNER:
        return _OWNERS_HEADINGS
    return _REGULARS_HEADINGS


def longest_under(heading: str) -> int:
    if heading in _OF_A_FLOOR or heading in _OF_THE_ROOF:
        return LONGEST_SPEECH
    return LONGEST_LINE


def line_for(lines: Lines, heading: str, number: int, **figures: int | str) -> str:
    """The same line for the same number, such as a day's or a duel's. Numbers in a row go through all the lines.

    A screen has a speaker's `lines` from `voice.lines_of`, and a bulletin from `load_lines`. The result is empty if
    the sysop has emptied the heading.
    """
    choices = lines.get(heading)
    if not choices:
        return ""
    return filled(choices[number % len(choices)], figures)


def filled(line: str, figures: Mapping[str, int | str]) -> str:
    def written(found: re.Match[str]) -> str:
        figure = figures[found[1].lower()]
        if isinstance(figure, str):
            return figure
        return f"{figure:,}"

    return _PLACEHOLDER.sub(written, line)


@cache
def stock_lines(speaker: str) -> Lines:
    lines: Lines = {}
    for _, heading, line in _entries((STOCK_VOICES / f"{speaker}.txt").read_text("ascii")):
        lines.setdefault(heading, [])
        if line:
            lines[heading].append(line)
    return lines


def load_lines(home: Home, speaker: str) -> Lines:
    """A heading in the sysop's file replaces ours. A file with any mistake is passed over whole."""
    lines = dict(stock_lines(speaker))
    if path := home.override("voices", f"{speaker}.txt"):
        own, mistakes = read_voice(path, speaker)
        if mistakes:
            log.warning("using the stock lines instead of %s", mistakes[0])
        else:
            lines |= own
    return lines


def voice_mistakes(home: Home) -> Iterator[str]:
    for speaker in speakers():
        if path := home.override("voices", f"{speaker}.txt"):
            yield from read_voice(path, speaker)[1]


def read_voice(path: Path, speaker: str) -> tuple[Lines, list[str]]:
    """The lines, and every mistake with its place."""
    try:
        text = _text_of(path)
    except Refusal as refusal:
        return {}, [str(refusal)]
    lines: Lines = {}
    mistakes = []
    known = headings(speaker)
    for number, heading, line in _entries(text):
        lines.setdefault(heading, [])
        if line:
            lines[heading].append(line)
        if not line:
            mistake = _heading_mistake(heading, speaker)
        elif any(unicodedata.category(glyph) == "Cc" for glyph in line):
            mistake = "it has a colour code or another control character; a line is plain text"
        elif not heading:
            mistake = "this comes before any heading; put one such as [hello] above it, or # before a comment"
        else:
            mistake = _line_mistake(line, known.get(heading, tuple(_USUAL_FIGURES)), longest_under(heading))
        if mistake:
            mistakes.append(f"{path}: line {number}: {mistake}")
    if not lines:
        mistakes.append(f"{path}: it has no headings and no lines")
    return lines, mistakes


def _entries(text: str) -> Iterator[tuple[int, str, str]]:
    """The number, heading and words of each line. A heading's own line has no words."""
    heading = ""
    for number, written in enumerate(_LINE_END.split(text), 1):
        line = " ".join(written.split())
        if line.startswith("[") and (found := re.fullmatch(r"\[([^\]]*)\] ?(?:#.*)?", line)):
            heading = found[1].strip().lower()
            yield number, heading, ""
        elif line and not line.startswith("#"):
            yield number, heading, line


def _text_of(path: Path) -> str:
    if path.exists() and not (path.is_file() or path.is_dir()):  # reading a pipe would never end
        raise Refusal(f"{path}: it is not an ordinary file")
    data = without_utf16(read_limited(path, _MAX_BYTES)).partition(b"\x1a")[0]  # where DOS ends a file
    if b"\0" in data or data.startswith((b"{\\rtf", b"%PDF")):
        raise Refusal(f"{path}: it is not plain text; save it as UTF-8 or DOS (CP437) text")
    with within(path):
        text = screen_text(data)
    # A word processor's quotes, dashes and ellipses, which few terminals have.
    return re.sub("[\u2010-\u2026]", lambda found: "".join(map(lookalike, spelling(found[0]))), text)


def _heading_mistake(heading: str, speaker: str) -> str:
    if heading in headings(speaker):
        return ""
    nearest = get_close_matches(heading[:40], headings(speaker), 1)
    advice = "docs/art.md lists them"
    if nearest:
        advice = f"did you mean [{nearest[0]}]?"
    return f"{heading[:40]!a} is not one of this speaker's headings; {advice}"


def _line_mistake(line: str, allowed: tuple[str, ...], longest: int) -> str:
    if wide := [glyph for glyph in line if unicodedata.east_asian_width(glyph) in "WF"]:
        return f"the character U+{ord(wide[0]):04X} is two columns wide, so it cannot be shown"
    if line.startswith("[") or (line.endswith("]") and "[" not in line):
        return "a heading needs both of its square brackets, and a line to itself"
    for name in _PLACEHOLDER.findall(line):
        if name.lower() not in allowed:
            choice = ", ".join(f"{{{one}}}" for one in allowed) or "none"
            return f"{{{name[:20]}}} is not a placeholder under this heading, which has {choice}"
    words = filled(line, _USUAL_FIGURES)
    if "{" in words or "}" in words:
        return "it has a brace that is not part of a placeholder such as {total}"
    if len(words) > longest:
        return f"it is {len(words)} characters long, and the bubble holds {longest}"
    return ""
