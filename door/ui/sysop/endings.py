"""The log's words for how a call ended."""

from door.call import HangUp
from door.players.ledger import Barred
from door.store.faults import DatabaseFault


def outcome_of(cause: Exception | None) -> str:
    """`cause` is None for a caller who chose to leave."""
    if cause is None:
        return "quit"
    if isinstance(cause, HangUp):
        return cause.outcome or (f"was cut off ({cause})" if str(cause) else "dropped")
    if isinstance(cause, Barred):
        return f"was shut out ({cause})"
    return "was cut off by " + ("the database's trouble" if isinstance(cause, DatabaseFault) else "an error")


def duration(seconds: float) -> str:
    """As 0:05:09."""
    minutes, seconds = divmod(max(round(seconds), 0), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
