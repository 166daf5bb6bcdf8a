"""The one kind of error that is meant for people, and words for the other kinds."""

import re
import sys

# The C library has no words for Winsock's numbers, and Windows's own run to several lines.
_WINSOCK = {
    10009: "bad file descriptor",
    10013: "permission denied",
    10022: "invalid argument",
    10024: "too many open sockets",
    10038: "it is not a socket",
    10047: "address family not supported",
    10048: "address already in use",
    10049: "cannot assign requested address",
    10050: "network is down",
    10051: "network is unreachable",
    10053: "connection aborted",
    10054: "connection reset by peer",
    10055: "no buffer space available",
    10057: "the socket is not connected",
    10060: "connection timed out",
    10061: "connection refused",
    10065: "no route to host",
    11001: "name or service not known",
}

_ACCESS_DENIED = 5  # Windows' own error codes
_HELD_OPEN = (32, 33)


class Refusal(Exception):
    """Something cannot be done, and the message says why. It is shown without a traceback."""


class Unloadable(Refusal):
    """A package that BJACK needs is missing or broken. The message is for the sysop."""


def cause(error: OSError) -> str:
    """An operating-system error in words that can end a sentence."""
    windows_code = getattr(error, "winerror", None)
    if windows_code in _HELD_OPEN:
        return "another program has it open"
    if windows_code == _ACCESS_DENIED and error.filename2:  # Windows says the same of replacing an open file
        return "it is read-only, or another program has it open"
    if words := _WINSOCK.get(windows_code or error.errno or 0):
        return words
    words = error.strerror or str(error) or type(error).__name__
    if error.errno and words.startswith("error while attempting to bind"):  # asyncio's, which repeats the address
        words = re.sub(r"(?i).*\): (\[errno \d+\] )?", "", words)
    return words.lower().rstrip(". \r\n")


def unloadable(error: Exception, package: str, if_missing: str) -> Unloadable:
    """For an import that failed. `if_missing` starts the advice for a package that is not installed at all."""
    pip = f"{sys.executable} -m pip install"
    if isinstance(error, ModuleNotFoundError) and error.name == package:
        return Unloadable(f"{if_missing} run: {pip} {package}")
    first: BaseException = error
    while first.__cause__:  # NumPy wraps the cause in a page of advice
        first = first.__cause__
    reason = (str(first).strip().splitlines() or [type(first).__name__])[-1].rstrip(".")
    return Unloadable(
        f"{package} is installed, but will not load: {reason}."
        f" To install it afresh, run: {pip} --force-reinstall {package}"
    )


def printable(line: str) -> str:
    """For the sysop's terminal and the log, since a message may quote a damaged file or its name."""
    return "".join(char if char.isprintable() else "?" for char in line)
