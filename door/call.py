"""What a call is: the one interface between a transport and the game."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

BBS_REALM = "bbs"  # drop files and the console
SERVER_REALM = "net"  # the server's own accounts
GUEST_REALM = "guest"
_BOARD_PREFIX = "board:"
TAG_PATTERN = "[A-Za-z0-9]{1,8}"
MAX_NAME = 30
MAX_MESSAGE = 200  # from the sysop
_SLOW_LINE = 9600  # bit/s


class HangUp(Exception):
    """The caller is gone, however the line was lost. Its message is any last words for them."""

    outcome = ""  # for the log, where a subclass knows better than those words


class Line(Protocol):
    """Bytes to and from one caller, with any framing removed."""

    def listen(
        self, on_bytes: Callable[[bytes], None], on_hang_up: Callable[[str], None], say_last: Callable[[str], None]
    ) -> None:
        """Start delivering input. `on_hang_up` gets last words for a caller who can still hear, or "".

        A line that must close at once gives its reason to `say_last`, which knows what the terminal can show.
        """

    def send(self, data: bytes) -> None:
        """Never blocks and never fails: a dead line reports itself through `on_hang_up`."""

    def watch_window(self, on_size: Callable[[int, int], None]) -> None:
        """Report the window's columns and rows now, if they are known, and whenever the client says them."""

    def terminal_type(self) -> str:
        """In lower case, or "" if the transport does not know."""

    def in_line_mode(self) -> bool | None:
        """Whether the client keeps keys until Enter, or None if it has not said."""


class PageInput(NamedTuple):
    """A tap, a field's text, or both."""

    key: str  # as the page names it, or "" for a number that is not yet submitted
    text: str | None = None
    prompt: int | None = None  # the number of the one that was tapped. A keyboard may type ahead, and so gives none


class Browser(Protocol):
    """The page at the far end of a web call. It is sent messages, and its keys come through the call's `Line`."""

    token: str  # from an earlier call, or ""; like `room`, it is whatever the page chose to send
    room: str

    def send(self, message: Mapping[str, object]) -> None:
        """Never blocks and never fails. Only the first `bye` is sent."""

    def on_input(self, take: Callable[[PageInput], None]) -> None:
        """Deliver taps, and what is typed into the page's input fields, a whole field at a time."""

    def on_sign_out(self, sign_out: Callable[[], None]) -> None: ...

    @property
    def is_phone(self) -> bool:
        """Whether its window is too small for 80 columns to be read."""

    def on_resize(self, follow: Callable[[], None]) -> None:
        """`follow` is called when `is_phone` has changed."""


class SignInLimit(Protocol):
    """The time that the server allows for signing in. The server itself ends a call that overruns it."""

    def note_key(self, pressed_at: float) -> None:
        """Typing puts the end off, but not for ever."""

    def warning(self, now: float) -> str:
        """What the caller should be told now, or ""."""

    def next_change(self, now: float) -> float | None:
        """When that may next be different, if no key comes."""


class Caller(NamedTuple):
    name: str
    realm: str = BBS_REALM
    user_id: str | None = None  # the BBS's own number or key for the account, as its drop file gives it
    stable_id: str | None = None  # one that the sysop vouches for
    real_name: str = ""  # never shown, logged or stored as it is
    drop_format: str = ""  # of the file that gave `user_id`
    is_tagged: bool = False  # the name came by RLogin as [TAG]name
    password_hash: str = ""  # the stored one that the caller's password matched

    @property
    def is_shared_guest(self) -> bool:
        """Whether this is a host's own Guest account, which anybody may use."""
        return self.realm != SERVER_REALM and name_key(self.name) == GUEST_REALM


class Origin(NamedTuple):
    """What the sysop is told of where a call came from."""

    via: str = "door"
    node: int | None = None
    address: str | None = None


class Call(NamedTuple):
    """What a transport knows. None is "unknown"."""

    line: Line
    caller: Caller | None = None  # None must sign in
    node: int | None = None
    seconds_left: float | None = None
    ansi: bool | None = None
    charset: str | None = None
    address: str = ""
    local: bool = False  # the console, which holds up nobody by idling
    on_sign_in: Callable[[], str] = lambda: ""  # returns why the caller cannot come in, or ""
    display: str | None = None  # "plain" or "lean", from the command line
    speed: int | None = None  # in bit/s
    rgb: bool | None = None  # False where the terminal type is a BBS's own, and so no evidence
    browser: Browser | None = None
    via: str = "door"  # or console, telnet, ssh, rlogin or web
    sign_in_limit: SignInLimit | None = None
    hide_typing: Callable[[bool], None] = lambda hidden: None  # asks a client that echoes for itself to stop, or go on
    is_owner: bool = False  # the game folder's owner is at the console, and so may enter the office

    @property
    def origin(self) -> Origin:
        return Origin(self.via, self.node, self.address or None)

    @property
    def is_lean_by_default(self) -> bool:
        return self.display == "lean" or is_slow(self.speed)


def is_slow(speed: int | None) -> bool:
    return speed is not None and speed <= _SLOW_LINE


def line_speed(bits_per_second: int | None) -> int | None:
    """Hosts write 0 or -1 where there is no modem, and none was ever slower than 110."""
    if bits_per_second is None or bits_per_second < 110:
        return None
    return bits_per_second


def claims_rgb(environment: Mapping[str, str]) -> bool | None:
    """What the variables of the caller's own terminal say, or None if they say nothing."""
    if "STY" in environment:  # GNU Screen passes COLORTERM on, but garbles RGB
        return False
    if environment.get("COLORTERM", "").lower() in ("truecolor", "24bit") or "WT_SESSION" in environment:
        return True
    return None


def board_realm(tag: str) -> str:
    return _BOARD_PREFIX + tag


def realm_mark(realm: str) -> str:
    """What stands beside a name from outside the BBS."""
    return "" if realm == BBS_REALM else realm.removeprefix(_BOARD_PREFIX)


def plain_text(text: str) -> str:
    """A caller's text without controls or invisible characters, and with its spaces collapsed."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    kept = (char for char in unicodedata.normalize("NFC", text) if char.isprintable() or char.isspace())
    return " ".join("".join(kept).split())


def without_colours(text: str) -> str:
    """For the sysop's own words, which may have been pasted from something with ANSI colours."""
    return re.sub(r"\x1b\[[0-?]*[ -/]*[@-~]", "", text)


def shown_name(name: str) -> str:
    return plain_text(name)[:MAX_NAME].rstrip()


def name_key(name: str) -> str:
    """Names that give the same key are the same player."""
    return plain_text(name).casefold()
