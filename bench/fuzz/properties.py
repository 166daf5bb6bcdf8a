"""What must be true of every parser's refusals, and of whatever it lets through to a caller."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from door.errors import Refusal
from door.term.cells import Frame, parts
from door.term.charset import Encoding
from door.term.painter import Painter

SECRET = "zq7xk2vw"
_ENCODINGS = {Encoding("cp437"): "cp437", Encoding("utf8", True, True): "utf-8", Encoding("ascii"): "ascii"}
_PAINTERS_OWN = re.compile(r"\x1b\[[0-9;]*[A-DHJKm]|\x1b\[\?25l|[\r\n\b]")


@contextmanager
def may_refuse(*, holds_secret: bool = False) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        check_message(str(refusal), holds_secret=holds_secret)


def check_message(message: str, *, holds_secret: bool = False) -> None:
    assert re.search("[a-z]{2} [a-z]", message.rpartition("/")[2] + message[-80:]), f"it says nothing: {message}"
    assert message.isprintable(), f"it has a control character: {message}"
    assert not (holds_secret and SECRET in message.lower()), f"it quotes a secret: {message}"


def check_name(name: str) -> None:
    assert name.isprintable() and name == " ".join(name.split()), f"not plain text: {name}"


def check_drawable(frame: Frame, choice: int) -> None:
    """`choice` picks the terminal, since painting for each would take longer than the parsing."""
    assert len(frame.cells) == frame.width * frame.height
    assert all(parts(packed)[0].isprintable() for packed in set(frame.cells)), "a cell has a control character"
    encoding, codec = list(_ENCODINGS.items())[choice % len(_ENCODINGS)]
    sent = Painter(encoding).paint(frame).decode(codec)
    assert _PAINTERS_OWN.sub("", sent).isprintable(), "a control character was sent"
