"""The scoreboards as files for the BBS to display."""

import re
from pathlib import Path

from door.errors import Refusal, cause
from door.games.scoreboards import Scoreboards
from door.home.folder import Home, replace_file
from door.home.settings import Settings
from door.term.art import Gallery
from door.term.cells import WIDTH, Place
from door.term.charset import Encoding, to_ascii
from door.term.painter import transcribe
from door.term.terminal import wrapped
from door.ui.scoreboards import pages
from door.ui.scoreboards.ladder import ladder_page
from door.ui.scoreboards.marks import with_marks
from door.ui.widgets.page import framed

# Each of these starts a colour or command code on some BBS: |07, @HANGUP@, %UN, ^1, `2, {RED}, $X, ~SP, &R.
_CODE_MARKS = re.compile(r"[|@%^`{}$~&\\]")
FILE_NAMES = [f"{name}.{kind}" for name in ("SCORES", "DAILY", "LADDER", "FAME", "NEWS") for kind in ("ANS", "ASC")]
SIZES = pages.PLACES, pages.CHAMPIONS, 18  # the places, champions and headlines to gather
_FRAMED_ROWS = Place(0, 1, WIDTH, 21)  # without the rows that the game keeps for its bars


def folder(home: Home, settings: Settings) -> Path:
    return home.path / settings.bulletin_folder


def write(scores: Scoreboards, gallery: Gallery, into: Path) -> None:
    by_name = {
        "SCORES": pages.season(scores.season),
        "DAILY": with_marks(
            pages.daily_shoe(*scores.daily), scores.marks, gallery["scores"]["body"].height, one_sheet=True
        ),
        "LADDER": ladder_page(scores.ladder, gallery["scores"]["body"].height),
        "FAME": pages.hall_of_fame(scores.champions),
        "NEWS": pages.headlines(scores.headlines, gallery["news"]["body"].height),
    }
    files = {}
    for name, page in by_name.items():
        lines = [[span._replace(text=_inert(span.text)) for span in line] for line in page.lines]
        picture = framed(gallery[page.art], page.heading, lines).crop(_FRAMED_ROWS)
        files[f"{name}.ANS"] = transcribe(picture, Encoding())
        paragraphs = [f"BJACK: {page.heading}", "", *page.paragraphs]
        text = "".join(line + "\r\n" for paragraph in paragraphs for line in wrapped(_inert(paragraph), WIDTH))
        files[f"{name}.ASC"] = text.encode()
    _replace_each(files, into)


def _replace_each(files: dict[str, bytes], into: Path) -> None:
    """Raises Refusal only when all have been tried: on Windows, one that the BBS is showing cannot be replaced."""
    try:
        into.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot write the bulletins in {into}: {cause(error)}") from None
    failed = {}
    for name, data in files.items():
        try:
            replace_file(into / name, data)
        except OSError as error:
            failed[name] = cause(error)
    if failed:
        which = "the bulletins" if len(failed) == len(files) else ", ".join(failed)
        raise Refusal(f"cannot write {which} in {into}: {'; '.join(dict.fromkeys(failed.values()))}")


def _inert(text: str) -> str:
    """Also catches what only becomes a mark when it is encoded, such as a full-width @."""
    return "".join(
        "_" if _CODE_MARKS.match(plain) else glyph for glyph, plain in zip(text, to_ascii(text), strict=True)
    )
