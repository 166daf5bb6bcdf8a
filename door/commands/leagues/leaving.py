"""What leaving a league means, in words for a hub's sysop or a member's."""

from pathlib import Path

from door.errors import Refusal
from door.games.league.wire.keys import KEYS_FILE, LeagueKeys


def question(keys: LeagueKeys | None) -> str:
    if keys is None:
        return "Leave the league? On the hub, that ends it for every board."
    if keys.is_hub:
        return f"End {keys.name} for every board in it?"
    return f"Leave {keys.name}?"


def outcome(keys: LeagueKeys | None, kept_at: Path | None) -> list[str]:
    """`keys` is None if they were lost or damaged."""
    lines = ["This board is in no league now. Its own players, chips and scores are as they were."]
    if keys and keys.is_hub and keys.secrets:
        lines.append(
            f"{keys.name} has ended for its members too: {', '.join(sorted(keys.secrets))}. They are not told, and keep"
            " showing its last standings. Ask each sysop to run `bjack league leave`."
        )
    elif keys and not keys.is_hub and not keys.is_removed:
        lines.append(f"The league still lists it: ask the hub's sysop to run `bjack league remove {keys.tag}`.")
    if kept_at:
        lines.append(f"The keys are kept in {kept_at}.")
    if keys and not keys.is_removed:
        lines.append(
            f"To undo this, rename that file to {KEYS_FILE}, and sync. Standings and champions then come back from the"
            " other boards, but open duels and your list of hidden players do not."
        )
    return lines


def already_in(keys: LeagueKeys) -> Refusal:
    words = f"this board is already {keys.tag} in {keys.name}, and can be in only one league"
    if keys.is_hub:
        return Refusal(f"{words}. It is the hub, so `bjack league leave` would end {keys.name} for every board in it")
    return Refusal(f"{words}; `bjack league leave` must come first, which takes its players off that ladder")
