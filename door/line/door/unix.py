"""Raw standard input and output on Unix."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

assert sys.platform != "win32"

import termios  # noqa: E402
import tty  # noqa: E402


@contextmanager
def raw_mode() -> Iterator[None]:
    saved = {descriptor: termios.tcgetattr(descriptor) for descriptor in (0, 1) if os.isatty(descriptor)}
    try:
        for descriptor in saved:
            tty.setraw(descriptor, termios.TCSANOW)
        yield
    finally:
        for descriptor, mode in saved.items():
            with suppress(termios.error):  # the pty is gone after a hang-up
                termios.tcsetattr(descriptor, termios.TCSANOW, mode)


def read_input() -> bytes:
    return os.read(0, 1024)


def write_output(data: bytes) -> int:
    return os.write(1, data)
