"""Raw standard input and output on Unix."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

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


@contextmanager
def impatient_output() -> Iterator[Callable[[bytes], int] | None]:
    """A write to standard output that never waits, if there is one that leaves its blocking mode alone."""
    if (pty := _reopened_pty()) is not None:
        try:
            yield partial(os.write, pty)
        finally:
            os.close(pty)
    elif never_wait := getattr(os, "RWF_NOWAIT", 0):  # Linux has this for pipes and sockets
        yield lambda data: os.pwritev(1, [data], -1, never_wait)
    else:
        yield None


def _reopened_pty() -> int | None:
    """Each opening has a blocking mode of its own. Opening any other device could disturb it."""
    with suppress(OSError):
        if (name := os.ttyname(1)).startswith("/dev/pts/") and name[-1].isdigit():
            return os.open(name, os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY)
    return None
