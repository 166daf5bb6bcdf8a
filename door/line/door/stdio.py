"""A line on standard input and output: a pty, pipes or the console."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from door.line.door.stream import StreamLine

if sys.platform == "win32":
    from door.line.door.windows import raw_mode, read_input, write_output

    impatient_output = nullcontext
else:
    from door.line.door.unix import impatient_output, raw_mode, read_input, write_output

_CTRL_C = b"\x03"
_ENTER_OWN_SCREEN = b"\x1b[?1049h"
_LEAVE_OWN_SCREEN = b"\x1b[0m\x1b[?25h\x1b[?1049l"


class _ConsoleLine(StreamLine):
    """Takes a screen of its own at the first escape, so that plain text scrolls on the ordinary one."""

    has_own_screen = False

    def send(self, data: bytes) -> None:
        if not self.has_own_screen and b"\x1b" in data:
            self.has_own_screen = True
            data = _ENTER_OWN_SCREEN + data
        super().send(data)

    def flush(self) -> None:
        if self.has_own_screen:
            self.send(_LEAVE_OWN_SCREEN)
        super().flush()


@contextmanager
def stdio(*, console: bool = False) -> Iterator[StreamLine]:
    """On the console, Ctrl-C hangs up, and what was on the screen is put back."""

    def read() -> bytes:
        data = read_input()
        if console and _CTRL_C in data:
            return b""
        return data

    # Over pipes, TERM is the BBS's own and says nothing of the caller's terminal.
    terminal_type = os.environ.get("TERM", "").lower() if os.isatty(0) else ""
    kind = _ConsoleLine if console and os.isatty(1) and terminal_type != "dumb" else StreamLine
    with raw_mode(), impatient_output() as write_at_once:
        line = kind(read, write_output, (0, 1), terminal_type, write_at_once)
        try:
            yield line
        finally:
            line.flush()
