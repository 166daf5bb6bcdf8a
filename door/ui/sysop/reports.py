"""What the sysop is told, in the same words at a shell and in the office."""

import time
from typing import Any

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


def player_facts(details: dict[str, Any]) -> list[tuple[str, str]]:
    """Each label with its value, from one of `roster.details`."""
    worded = details | {key: local_time(details[key]) for key in ("joined", "last_call")}
    worded["user_ids"] = ", ".join(details["user_ids"]) or "none"
    worded["banned"] = "yes" if details["banned"] else "no"
    return [(label.replace("_", " ").capitalize(), str(value)) for label, value in worded.items()]
