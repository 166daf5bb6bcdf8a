"""The one kind of error that is meant for people."""


class Refusal(Exception):
    """Something cannot be done, and the message says why. It is shown without a traceback."""


def cause(error: OSError) -> str:
    """An operating-system error in words that can end a sentence."""
    return (error.strerror or str(error)).lower()
