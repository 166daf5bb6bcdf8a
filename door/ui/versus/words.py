"""The sentences that several of the room's screens share."""

from door.engine.words import counted
from door.games.duels import terms
from door.games.duels.limits import Cap, Obstacle
from door.games.duels.views import DuelView, Rival
from door.games.regulars.rivalries import Meetings
from door.home.settings import Settings
from door.ui.session.session import Session
from door.ui.voices.remarks import is_muted
from door.ui.voices.voice import lines_of
from door.ui.voices.voicefile import line_for
from door.ui.widgets.portraits import worn_portrait
from door.ui.widgets.screen import short_name

ACROSS = "A duel with another board is for the record, and never for chips."
_NAME_WIDTH = 24
_OBSTACLES = {
    Obstacle.DEALS_TO_FINISH: "Finish the duel that you have begun first.",
    Obstacle.TOO_MANY_OPEN: f"You have {terms.MOST_SENT_OPEN} challenges out already. Wait for an answer.",
    Obstacle.TOO_MANY_TODAY: f"You have made today's {terms.MOST_SENT_A_DAY} challenges. Come back tomorrow.",
    Obstacle.ALREADY_OPEN: "You have a duel open with {name} already.",
    Obstacle.DECLINED_TODAY: "{name} has declined you once today. Try tomorrow.",
    Obstacle.MUTED: "You have muted {name}. Undo that on the wall first.",
    Obstacle.NOT_TAKING: "{name} is not taking challenges just now.",
}
_CAPS = {
    Cap.STAKE: ("", 0),
    Cap.OWN_CHIPS: ("That is all that you have in hand.", 0),
    Cap.FROM_ONE: ("You can win {chips:,} a week from one caller.", terms.MOST_FROM_ONE_A_WEEK),
    Cap.FROM_CALLERS: ("You can win {chips:,} a week from callers.", terms.MOST_FROM_CALLERS_A_WEEK),
    Cap.FROM_HOUSE: ("You can win {chips:,} a week from the regulars.", terms.MOST_FROM_HOUSE_A_WEEK),
    Cap.HOUSE_TODAY: ("The regulars take {chips:,} a day in stakes.", terms.MOST_STAKED_WITH_HOUSE_A_DAY),
    Cap.RIVALS_WINNINGS: ("They can win no more than that this week.", 0),
    Cap.OTHER_BOARD: ("No chips cross between boards.", 0),
}


def called(rival: Rival) -> str:
    """Short enough for a sentence."""
    return short_name(rival.name, _NAME_WIDTH)


def face_of(rival: Rival) -> str:
    return rival.regular or worn_portrait(rival.portrait)


def obstacle_words(obstacle: Obstacle, rival: Rival | None = None) -> str:
    return _OBSTACLES[obstacle].format(name=called(rival) if rival else "")


def cap_words(cap: Cap, settings: Settings) -> str:
    """Empty for the ordinary limit, which needs no reason."""
    template, chips = _CAPS[cap]
    return template.format(chips=terms.scaled(chips, settings))


def stake_words(stake: int) -> str:
    return f"for {counted(stake, 'chip')}" if stake else "for the record"


def tally_words(record: Meetings) -> str:
    words = f"{record.won:,} won, {record.lost:,} lost"
    if record.tied:
        words += f", {record.tied:,} tied"
    return words


def record_words(record: Meetings) -> str:
    """Against one rival."""
    if not record.met:
        return "This is your first duel together."
    if record.won > record.lost:
        words = f"You lead the series {record.won:,} to {record.lost:,}"
    elif record.won < record.lost:
        words = f"You trail the series {record.won:,} to {record.lost:,}"
    else:
        words = f"The series is level at {record.won:,} each"
    if record.tied:
        words += f", with {record.tied:,} tied"
    return f"{words}."


def regulars_line(session: Session, duel: DuelView, heading: str) -> str:
    """The same whenever this duel is looked at. It is empty for a caller, and for a regular who is muted."""
    regular = duel.rival.regular
    if regular is None or is_muted(session, regular):
        return ""
    return line_for(lines_of(session, regular), heading, duel.id)


def taunt_of(session: Session, duel: DuelView) -> str:
    if duel.is_challenger:
        return duel.taunt
    return duel.taunt or regulars_line(session, duel, "duel challenge")
