"""Going broke, and what a caller with no chips can still play."""

from door.engine.words import counted
from door.games.lobby import LobbyView, look_around
from door.home.settings import Settings
from door.players.career.goals import pay_for_one
from door.players.ledger import purse, top_up_words
from door.term.cells import BRIGHT_GREEN, GREY, WHITE, YELLOW, Span
from door.term.keys import ENTER
from door.ui.describe.choices import HELP, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.register import ROOMS
from door.ui.session.session import Session
from door.ui.table.choices import BACK_TO_TABLE
from door.ui.widgets.scene import Scene

BROKE = "You are broke."
TOO_FEW = "You have too few chips for this table."
WHAT_IS_FREE = Choice("what is free", ENTER, "Free games")
_GOALS = ROOMS["career"].choice._replace(label="Goals")
_DAILY = ROOMS["daily"].choice._replace(label="Daily")
_TO_LOBBY = QUIT._replace(other_keys=(ENTER, " "), button="Back")


async def show_top_up(session: Session, gift: int) -> None:
    """Q is left for the table, so that it leaves that too."""
    facts = [
        Span(BROKE, WHITE),
        Span(top_up_words(gift), BRIGHT_GREEN),
        Span("There is no other until tomorrow.", GREY),
    ]
    with session.showing(Scene(session, "broke", "Broke", facts, "table")):
        choice = await session.wait_for(Prompt((BACK_TO_TABLE,)))
    if choice == QUIT and not session.wanted_back:
        session.terminal.keys.appendleft(QUIT.key)


async def offer_what_is_free(session: Session, news: str) -> Choice | None:
    """The room that the caller picks, for `go_on_to`. None is for the lobby."""
    view = await session.database.read(look_around, session.player, 0)
    rooms = _free_rooms(view)
    *others, last = rooms.values()
    free = f"Free: {', '.join(others)} and {last}."
    choices = list(rooms)
    if view.career and view.career.goals_left:
        free += f" Today's goals pay {counted(pay_for_one(session.settings), 'chip')} each."
        choices.insert(-2, _GOALS)
    staked = (await session.database.read(purse, session.player)).staked
    facts = [Span(news, WHITE), Span(_relief(session.settings, staked), YELLOW), Span(free, BRIGHT_GREEN)]
    with session.showing(Scene(session, "broke", "Broke", facts, "table")):
        choice = await session.wait_for(Prompt(tuple(choices), corner=(HELP, _TO_LOBBY)))
    if choice in choices:
        return choice
    return None


def go_on_to(session: Session, room: Choice | None) -> None:
    """By way of the lobby, which passes straight on when a room's key is waiting."""
    if room:
        session.terminal.keys.appendleft(room.key)


def _free_rooms(view: LobbyView) -> dict[Choice, str]:
    """Only those that this caller can play now."""
    rooms = {}
    is_guest = view.career is None
    if not is_guest and not (view.attempt and view.attempt.is_finished):
        rooms[_DAILY] = "the daily shoe"
    if view.knockouts.can_play_alone or view.knockouts.is_in_progress or view.knockouts.waiting:
        rooms[ROOMS["knockout"].choice] = "knockouts"
    return rooms | {ROOMS["handheld"].choice: "the handheld", ROOMS["school"].choice: "the school"}


def _relief(settings: Settings, staked: int) -> str:
    if staked:
        return f"You have {counted(staked, 'chip')} staked elsewhere."
    if settings.top_up_to >= settings.rules.min_bet:
        return f"Your next top-up comes after midnight, and brings you to {settings.top_up_to:,} chips."
    if settings.season != "never":
        return f"The next season starts you again on {settings.starting_chips:,} chips."
    return "Only the sysop can give you a new bankroll."
