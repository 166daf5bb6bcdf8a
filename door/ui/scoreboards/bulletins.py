"""The scoreboards as files for the BBS to display."""

import re
from collections.abc import Collection
from pathlib import Path

from door.errors import Refusal, cause
from door.games.scoreboards import Scoreboards
from door.home.folder import Home, replace_file
from door.home.settings import Settings
from door.term.art import Art, Gallery
from door.term.cells import WIDTH, Frame, Place
from door.term.charset import Encoding, to_ascii
from door.term.painter import transcribe
from door.term.terminal import wrapped
from door.ui.scoreboards import pages
from door.ui.scoreboards.ladder import ladder_page
from door.ui.scoreboards.marks import with_marks
from door.ui.widgets.page import framed

# Each of these starts a colour or command code on some BBS: |07, @HANGUP@, %UN, ^1, `2, {RED}, $X, ~SP, &R.
_CODE_MARKS = re.compile(r"[|@%^`{}$~&\\]")
TITLES = {
    "SCORES": "The season's standings",
    "DAILY": "The daily shoe",
    "LADDER": "The knockout ladder",
    "FAME": "The hall of fame",
    "NEWS": "The news",
}
FILE_NAMES = [f"{name}.{kind}" for name in TITLES for kind in ("ANS", "ASC")]
SIZES = pages.PLACES, pages.CHAMPIONS, 18  # the places, champions and headlines to gather
_FRAMED_ROWS = Place(0, 1, WIDTH, 21)  # without the rows that the game keeps for its bars
_EMBLEMS = ("scene", "logo", "skyline")  # the sprites of ansi/bulletin.ans, the largest first


def folder(home: Home, settings: Settings) -> Path:
    return home.path / settings.bulletin_folder


def write(scores: Scoreboards, gallery: Gallery, into: Path, names: Collection[str] = FILE_NAMES) -> None:
    files = {}
    for name, page in _pages(scores, gallery).items():
        files[f"{name}.ANS"] = _in_colour(page, gallery)
        files[f"{name}.ASC"] = _in_plain_text(page)
    _replace_each({name: files[name] for name in names}, into)


def _pages(scores: Scoreboards, gallery: Gallery) -> dict[str, pages.Scoreboard]:
    rows = gallery["scores"]["body"].height
    return {
        "SCORES": pages.season(scores.season),
        "DAILY": with_marks(pages.daily_shoe(*scores.daily), scores.marks, rows, one_sheet=True),
        "LADDER": ladder_page(scores.ladder, rows),
        "FAME": pages.hall_of_fame(scores.champions),
        "NEWS": pages.headlines(scores.headlines, gallery["news"]["body"].height),
    }


def _heading(page: pages.Scoreboard) -> str:
    """A bulletin is read outside the game, among those of other doors."""
    return f"BJACK: {page.heading}"


def _in_colour(page: pages.Scoreboard, gallery: Gallery) -> bytes:
    art, emblems = gallery[page.art], gallery["bulletin"]
    lines = [[span._replace(text=_inert(span.text)) for span in line] for line in page.lines]
    picture = framed(art, _heading(page), lines)
    if emblems.is_own or not art.is_own:  # ours could cover part of a sysop's own picture
        _add_emblem(picture, emblems, art["body"], len(lines))
    return transcribe(picture.crop(_FRAMED_ROWS), Encoding())


def _add_emblem(picture: Frame, emblems: Art, body: Place, used_rows: int) -> None:
    """The largest that fits goes at the foot of a short page, with a blank row above it."""
    for name in _EMBLEMS:
        sprite = emblems.sprite(name)
        if used_rows + sprite.height < body.height and sprite.width <= body.width:
            picture.paste(sprite, body.col + (body.width - sprite.width) // 2, body.row + body.height - sprite.height)
            return


def _in_plain_text(page: pages.Scoreboard) -> bytes:
    paragraphs = [_heading(page), "", *page.paragraphs]
    return "".join(line + "\r\n" for paragraph in paragraphs for line in wrapped(_inert(paragraph), WIDTH)).encode()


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
