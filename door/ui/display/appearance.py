"""How a call is shown: the player's choices, over what the BBS said, over what the terminal answered."""

from typing import NamedTuple

from door.call import Call
from door.players.options import Options
from door.term.charset import Encoding
from door.term.terminal import Terminal


class Appearance(NamedTuple):
    plain: bool = True
    lean: bool = False
    encoding: Encoding = Encoding()
    for_want_of_room: bool = False  # it is plain only until the window is larger
    is_phone: bool = False


def display_asked(call: Call, options: Options) -> str:
    """`--plain` binds everyone. `--lean` is a default, except on the console, where the player typed it."""
    if call.display == "plain" or (call.display and call.local and options.display == "ansi"):
        return call.display
    return options.display


def is_lean_asked(call: Call, options: Options) -> bool:
    display = display_asked(call, options)
    return display == "lean" or (display == "auto" and call.is_lean_by_default)


def appearance(call: Call, options: Options, terminal: Terminal) -> Appearance:
    display, able, window = display_asked(call, options), terminal.abilities, terminal.window
    plain = display == "plain" or (display == "auto" and not able.ansi)
    if call.browser:  # the options that work round a terminal's faults are left for the player's terminal
        is_phone = call.browser.is_phone and not plain
        lean = is_lean_asked(call, options) and not is_phone
        return Appearance(plain, lean, Encoding("utf8", suit_symbols=True), is_phone=is_phone)
    # A player who insists on ANSI may have a terminal that is always wrong about its size.
    for_want_of_room = not plain and window.size.is_cramped and (display == "auto" or window.has_had_room)
    detected = "utf8" if call.local and not able.has_answered else able.charset  # as consoles now are
    charset = options.charset if options.charset != "auto" else call.charset or detected
    # Where the probe showed that suit bytes draw nothing, one of them would type into the game.
    opted_in = options.suits == "symbols" and not able.has_answered
    symbols = charset == "utf8" or (charset == "cp437" and bool(able.suit_bytes or opted_in))
    lean = is_lean_asked(call, options) or charset == "ascii"
    encoding = Encoding(charset, symbols and options.suits != "letters", rgb=able.rgb and not lean)
    return Appearance(plain or for_want_of_room, lean, encoding, for_want_of_room)
