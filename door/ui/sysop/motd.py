"""The message of the day. It is read from the game folder whenever it is shown, so it needs no reload."""

from door.call import MAX_MESSAGE, plain_text, without_colours
from door.errors import Refusal
from door.home.decoding import without_utf16
from door.home.folder import Home, read_limited, replace_file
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


def set_motd(home: Home, typed: str, by: str) -> str:
    """Returns what to tell the sysop. `by` is who the log says did it."""
    if not (paragraphs := paragraphs_of(typed)):
        raise Refusal("the message is blank; --clear removes the present one")
    text = "\n\n".join(paragraphs) + "\n"
    data = text.encode("ascii" if text.isascii() else "utf-8-sig")  # the mark leaves no doubt of the encoding
    if len(data) > MOST_BYTES:
        raise Refusal(f"the message is too long: the limit is {MOST_BYTES // 1024} KB")
    replace_file(home.override(FILE_NAME) or home.path / FILE_NAME, data)
    brief = in_brief(paragraphs)
    log.info("%s: set the message of the day to %r", by, brief)
    words = f"The message of the day is now: {brief}"
    if brief != " ".join(paragraphs):
        words += "\nThe lobby has room for its first three rows, and the news shows all of it."
    return words


def clear_motd(home: Home, by: str) -> str:
    while path := home.override(FILE_NAME):
        path.unlink()
    log.info("%s: cleared the message of the day", by)
    return "There is now no message of the day."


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
