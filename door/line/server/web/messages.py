"""What a page may send. docs/web.md lists the messages."""

import json
from typing import NamedTuple

from door.call import PageInput
from door.errors import Refusal

MOST_BYTES = 1024
_NAMED_KEYS = {
    "Enter": b"\r",
    "Backspace": b"\b",
    "Tab": b"\t",
    "Escape": b"\x1b",
    "Redraw": b"\x0c",
    "ArrowUp": b"\x1b[A",
    "ArrowDown": b"\x1b[B",
    "ArrowRight": b"\x1b[C",
    "ArrowLeft": b"\x1b[D",
    "PageUp": b"\x1b[5~",
    "PageDown": b"\x1b[6~",
}


class BadMessage(Refusal):
    """Our own page never sends one. The message is for the caller, and quotes nothing."""

    def __init__(self) -> None:
        super().__init__("The page sent something that the game does not understand. Reload it.")


class Hello(NamedTuple):
    token: str
    room: str
    is_phone: bool = False


class Resize(NamedTuple):
    is_phone: bool


class Key(NamedTuple):
    data: bytes  # as a terminal would send it, and empty for a key that the game has no use for


class SignOut(NamedTuple):
    pass


class Ping(NamedTuple):
    pass


def parse_message(data: bytes) -> Hello | Resize | Key | PageInput | SignOut | Ping:
    try:
        message = json.loads(data.decode())
    except (ValueError, RecursionError):
        raise BadMessage from None
    match message:
        case {"type": "key", "key": str(key)}:
            if len(key) == 1 and key.isprintable():
                return Key(key.encode())
            return Key(_NAMED_KEYS.get(key, b""))
        case {"type": "tap", "key": str(key), "prompt": int(prompt)}:
            return PageInput(key, prompt=prompt)
        case {"type": "line", "text": str(text), "prompt": int(prompt)}:
            return PageInput("Enter", _printable(text), prompt)
        case {"type": "line", "text": str(text)}:
            return PageInput("Enter", _printable(text))
        case {"type": "form", "texts": list(texts)}:
            return PageInput("Enter", "\n".join(map(_printable, texts)))  # a line for each field
        case {"type": "amount", "text": str(text)}:
            return PageInput("", _printable(text))
        case {"type": "hello"}:
            token, room = _printable(message.get("token")), _printable(message.get("room"))
            return Hello(token, room, message.get("isPhone") is True)
        case {"type": "resize", "isPhone": bool(is_phone)}:
            return Resize(is_phone)
        case {"type": "signout"}:
            return SignOut()
        case {"type": "ping"}:
            return Ping()
    raise BadMessage


def _printable(text: object) -> str:
    """JSON can spell controls, and halves of characters that cannot be encoded."""
    return "".join(filter(str.isprintable, text)) if isinstance(text, str) else ""
