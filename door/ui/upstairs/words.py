"""What more than one screen of Upstairs says."""

from door.engine.words import counted
from door.games.regulars.rivalries import Meetings
from door.games.upstairs.floors import TOP, Floor
from door.games.upstairs.hosts import GAMES
from door.games.upstairs.progress import ClimbSummary, Conqueror

HOW_TO_EARN = "Earn chips from goals, ranked knockouts or the tables."


def floor_heading(floor: Floor) -> str:
    return f"Floor {floor.number} · {floor.room}"


def stakes_words(floor: Floor) -> str:
    return f"Buy-in {floor.buy_in:,}, purse {floor.purse:,}."


def twist_words(floor: Floor) -> str:
    game = GAMES[floor.key]
    if game.head_start > 0:
        return f"{game.twist.about} You start {game.head_start:,} behind."
    if game.head_start < 0:
        return f"{game.twist.about} You start {-game.head_start:,} ahead."
    return game.twist.about


def record_words(record: Meetings) -> str:
    if not record.met:
        return "This is your first match here."
    return f"Your record here: won {record.won:,}, lost {record.lost:,}."


def obstacle_words(climb: ClimbSummary) -> str:
    """What keeps the caller from a match. Empty if nothing does."""
    if climb.chips_short:
        return f"You are {counted(climb.chips_short, 'chip')} short."
    if climb.is_spent:
        return "Your next match is tomorrow."
    return ""


def is_rematch(climb: ClimbSummary) -> bool:
    return climb.floors_won == TOP


def wins_words(one: Conqueror) -> str:
    """To follow a name in lights."""
    if one.wins > 1:
        return f" ({one.wins:,} wins)"
    return ""
