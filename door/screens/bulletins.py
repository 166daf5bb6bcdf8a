"""The boards as files for the BBS to display."""

import re
from pathlib import Path

from door.casino.bank import Books
from door.errors import Refusal, cause
from door.home.folder import Home, replace_file
from door.home.settings import Settings
from door.screens import boards
from door.screens.page import framed
from door.term.art import Gallery
from door.term.cells import WIDTH, Place
from door.term.charset import Encoding, to_ascii
from door.term.painter import transcribe
from door.term.terminal import wrapped

# Each of these starts a colour or command code on some BBS: |07, @HANGUP@, %UN, ^1, `2, {RED}, $X, ~SP, &R.
_CODE_MARKS = re.compile(r"[|@%^`{}$~&\\]")
_FRAMED_ROWS = Place(0, 1, WIDTH, 21)  # without the rows that the game keeps for its bars


def folder(home: Home, settings: Settings) -> Path:
    return home.path / Path(settings.bulletin_folder).expanduser()


def gather(books: Books) -> dict[str, boards.Board]:
    return {
        "SCORES": boards.season(books),
        "DAILY": boards.daily_shoe(books),
        "FAME": boards.hall_of_fame(books),
        "NEWS": boards.headlines(books, 18),
    }


def write(pages: dict[str, boards.Board], gallery: Gallery, into: Path) -> None:
    try:
        into.mkdir(parents=True, exist_ok=True)
        for name, board in pages.items():
            lines = [[span._replace(text=_inert(span.text)) for span in line] for line in board.lines]
            picture = framed(gallery[board.art], board.heading, lines).crop(_FRAMED_ROWS)
            replace_file(into / f"{name}.ANS", transcribe(picture, Encoding()))
            paragraphs = [f"BJACK: {board.heading}", "", *board.paragraphs]
            text = "".join(line + "\r\n" for paragraph in paragraphs for line in wrapped(_inert(paragraph), WIDTH))
            replace_file(into / f"{name}.ASC", text.encode())
    except OSError as error:
        raise Refusal(f"cannot write the bulletins in {into}: {cause(error)}") from None


def _inert(text: str) -> str:
    """Also catches what only becomes a mark when it is encoded, such as a full-width @."""
    return "".join(
        "_" if _CODE_MARKS.match(plain) else glyph for glyph, plain in zip(text, to_ascii(text), strict=True)
    )
