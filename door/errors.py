"""The one kind of error that is meant for people."""

_ACCESS_DENIED, _HELD_OPEN = 5, (32, 33)  # Windows' own error codes


class Refusal(Exception):
    """Something cannot be done, and the message says why. It is shown without a traceback."""


def cause(error: OSError) -> str:
    """An operating-system error in words that can end a sentence."""
    windows_code = getattr(error, "winerror", None)
    if windows_code in _HELD_OPEN:
        return "another program has it open"
    if windows_code == _ACCESS_DENIED and error.filename2:  # Windows says the same of replacing an open file
        return "it is read-only, or another program has it open"
    return (error.strerror or str(error)).lower()
