"""What the sysop is told, in the same words at a shell and in the office."""

import time
from typing import Any

from door.games.league.status import BoardStatus
from door.players.sysop.callers import CallInProgress
from door.ui.sysop.endings import duration

CALL_TITLES = ("Player", "From", "Where", "On for", "Chips")
NOBODY_ON = "Nobody is on."
NO_LINES = "No caller has written on the wall."
NO_NOTICES = "No notices."
NO_MOTD = "There is no message of the day."


def local_time(moment: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(moment))


def call_cells(name: str, call: CallInProgress) -> tuple[str, ...]:
    source = [part for part in (call.via, call.address) if part]
    if call.node is not None:
        source.append(f"node {call.node}")
    where = call.table or call.room
    if not call.connected:
        where += " (cut off)"
    return name, " ".join(source), where, duration(time.time() - call.since), f"{call.chips:,}"


def heard_words(board: BoardStatus) -> str:
    if board.is_own:
        return "this board"
    if board.heard_at is None:
        return "never heard from"
    return f"last heard from {local_time(board.heard_at)}"


def trouble_words(board: BoardStatus, may_call_hub: bool = True) -> list[str]:
    """What is wrong, and then what to do."""
    told = board.trouble.splitlines()
    if board.fault and board.is_hub and not board.is_own and may_call_hub:
        told.append("`bjack league sync` tries again now, and its --address URL changes the hub's address.")
    return told


def player_facts(details: dict[str, Any]) -> list[tuple[str, str]]:
    """Each label with its value, from all or some of a player's `roster.details`."""
    return [(key.replace("_", " ").capitalize(), _in_words(key, value)) for key, value in details.items()]


def _in_words(key: str, value: Any) -> str:
    if key in ("joined", "last_call"):
        return local_time(value)
    if key == "user_ids":
        return ", ".join(value) or "none"
    if key == "banned":
        return "yes" if value else "no"
    return str(value)
