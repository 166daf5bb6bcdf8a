"""The message of the day. It is read from the game folder whenever it is shown, so it needs no reload."""

from door.call import MAX_MESSAGE, plain_text, without_colours
from door.errors import Refusal
from door.home.decoding import without_utf16
from door.home.folder import Home, read_limited
from door.home.log import log
from door.home.values import within
from door.term.cells import HEIGHT, Frame
from door.term.textfile import screen_text
from door.ui.sysop.banner import add_rows, rows_of

FILE_NAME = "motd.txt"
MOST_BYTES = 8 * 1024
_TAG = " TODAY "
_MOST_ROWS = 3
_MORE = ".. (more in the News)"
_END_OF_FILE = b"\x1a"  # as DOS editors write it, before any SAUCE record


def read_motd(home: Home) -> list[str]:
    """Its paragraphs, if there is one. Raises Refusal."""
    if (path := home.override(FILE_NAME)) is None:
        return []
    data = without_utf16(read_limited(path, MOST_BYTES)).partition(_END_OF_FILE)[0]
    with within(path):
        return paragraphs_of(screen_text(data))


def paragraphs_of(text: str) -> list[str]:
    lines = "\n".join(map(plain_text, without_colours(text).splitlines()))
    return [paragraph for block in lines.split("\n\n") if (paragraph := plain_text(block))]


def motd_for_callers(home: Home) -> list[str]:
    try:
        return read_motd(home)
    except Refusal as refusal:
        log.error("%s", refusal)
        return []


def in_brief(paragraphs: list[str]) -> str:
    """As much as the lobby has room for."""
    text = whole = " ".join(paragraphs)
    room = MAX_MESSAGE
    while len(rows_of(text, _TAG)) > _MOST_ROWS:
        text = (whole[:room].rpartition(" ")[0] or whole[:room]).rstrip(".") + _MORE
        room -= 5
    return text


def add_motd(frame: Frame, brief: str, rows_below: int) -> None:
    rows = rows_of(brief, _TAG)
    add_rows(frame, rows, HEIGHT - rows_below - len(rows))
