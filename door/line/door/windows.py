"""Raw standard input and output on Windows, for pipes and the console.

They go through the system's handles. The C library would lock a descriptor for as long as a read or a write
of it waits, and so keep the door from exiting; it would also translate line ends and Ctrl-Z.
"""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

assert sys.platform == "win32"

import msvcrt  # noqa: E402
from ctypes import wintypes  # noqa: E402

_kernel = ctypes.WinDLL("kernel32")
_TERMINAL_INPUT = 0x0200  # keys as escape sequences; no echo, line editing or Ctrl-C handling
_TERMINAL_OUTPUT = 0x0001 | 0x0004 | 0x0008  # obey escape sequences, and add no CR to an LF
_UTF8 = 65001


@contextmanager
def raw_mode() -> Iterator[None]:
    with ExitStack() as undo:
        for descriptor, mode in ((0, _TERMINAL_INPUT), (1, _TERMINAL_OUTPUT)):
            if (saved := _console_mode(descriptor)) is not None:
                undo.callback(_kernel.SetConsoleMode, _handle(descriptor), saved)
                _kernel.SetConsoleMode(_handle(descriptor), mode)
        if _console_mode(1) is not None:
            undo.callback(_kernel.SetConsoleOutputCP, _kernel.GetConsoleOutputCP())
            _kernel.SetConsoleOutputCP(_UTF8)
        yield


def read_input() -> bytes:
    """Nothing, once the line has gone."""
    count = wintypes.DWORD()
    if _console_mode(0) is None:
        data = ctypes.create_string_buffer(1024)
        _kernel.ReadFile(_handle(0), data, len(data), ctypes.byref(count), None)
        return data.raw[: count.value]
    text = ctypes.create_unicode_buffer(256)
    if not _kernel.ReadConsoleW(_handle(0), text, len(text), ctypes.byref(count), None):
        return b""
    return "".join(text[: count.value]).encode(errors="replace")


def write_output(data: bytes) -> int:
    count = wintypes.DWORD()
    if not _kernel.WriteFile(_handle(1), data, len(data), ctypes.byref(count), None) or not count.value:
        raise BrokenPipeError
    return count.value


def _handle(descriptor: int) -> wintypes.HANDLE:
    return wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))


def _console_mode(descriptor: int) -> int | None:
    """None for a pipe or a file."""
    mode = wintypes.DWORD()
    return mode.value if _kernel.GetConsoleMode(_handle(descriptor), ctypes.byref(mode)) else None
