"""What the lobby says is waiting for a caller, and what has changed since their last call."""

from collections.abc import Iterator
from typing import NamedTuple

from door.engine.words import counted
from door.games.daily_score import DEALS
from door.games.lobby import Knockouts, LobbyView
from door.games.season.changes import Movement
from door.players.career.progress import CareerSummary
from door.players.names import Name
from door.players.rankings.ladder import RANKS_SHOWN
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, YELLOW
from door.ui.career.news import news_lines
from door.ui.describe.words import Wording, hint
from door.ui.register import ROOMS
from door.ui.widgets.screen import name_words, short_name

_WIDTH = 37  # of the place `waiting`
_LEAST_OF_A_NAME = 12  # that is worth showing
_TO_SCHOOL = hint(
    "New to blackjack? Press {} for school.", ROOMS["school"].choice, with_buttons="New to blackjack? Press {}."
)


class Item(NamedTuple):
    """Those that ask for something to be done are green, and news is yellow."""

    line: str | Wording
    colour: int
    in_full: str = ""  # where the line has no room for all of it
    room: str = ""  # the name of the room that it sends the caller to
    brief: str = ""  # for that room's row of the directory, if the desk has no row left

    @property
    def words(self) -> str | Wording:
        return self.in_full or self.line


def items(view: LobbyView, *, is_crowned: bool, has_daily: bool, has_been_in: bool) -> list[Item]:
    """The most important first. News leads when the caller arrives, and afterwards gives way to things to do."""
    news = list(_news(view.changes, is_crowned))
    knockouts = view.knockouts
    found = []
    if view.hand_waiting:
        found.append(Item("You have a hand open at your table.", BRIGHT_GREEN))
    if knockouts.is_placed:
        found.append(Item("Your knockout's result is waiting.", BRIGHT_GREEN))
    elif knockouts.is_in_progress:
        found.append(Item("You have a knockout to go back to.", BRIGHT_GREEN))
    elif knockouts.waiting:
        found.append(_wanting_company(knockouts.waiting))
    found += [Item(line.brief, YELLOW, line.in_full) for line in news_lines(view.earned)]
    if not has_been_in:
        found += news
    if view.is_beginner:
        found.append(Item(_TO_SCHOOL, BRIGHT_GREEN, room="school", brief="New? Start here"))
    if view.days_left == 1:
        found.append(Item(f"Season {view.season} ends at midnight.", YELLOW))
    if view.attempt and not view.attempt.is_finished:
        dealt = f"{view.attempt.deals} of {DEALS} deals dealt"
        found.append(Item(f"Daily shoe: {dealt}.", BRIGHT_GREEN, room="daily", brief=dealt))
    elif has_daily and not view.attempt:
        found.append(Item("Today's daily shoe is unplayed.", BRIGHT_GREEN, room="daily", brief="Unplayed today"))
    if knockouts.entries_left and knockouts.can_play_alone:
        entries = _entries(knockouts.entries_left)
        found.append(Item(f"Knockout: {entries} today.", BRIGHT_GREEN, room="knockout", brief=entries))
    if view.career and view.career.goals_left:
        found.append(_goals(view.career))
    if view.career and view.career.last_step:
        found.append(Item(view.career.last_step, BRIGHT_GREEN))
    if view.unread_lines:
        unread = counted(view.unread_lines, "new line")
        found.append(Item(f"The wall has {unread}.", BRIGHT_CYAN, room="wall", brief=unread))
    if has_been_in:
        found += news
    if view.attempt and view.attempt.is_finished:
        found.append(Item(f"Daily shoe played: {view.attempt.stack:,} chips.", GREY))
    if view.career and not view.career.goals_left:
        found.append(_goals(view.career))
    if view.days_left and view.days_left > 1:
        found.append(Item(f"Season {view.season} has {counted(view.days_left, 'day')} left.", GREY))
    return found + list(_standings(view, knockouts))


def _standings(view: LobbyView, knockouts: Knockouts) -> Iterator[Item]:
    """Whatever the news has not already said."""
    if view.own.place and not (view.changes.passers or view.changes.climbed):
        yield Item(f"Ladder: No. {view.own.place}, in {view.own.rung.league.name}.", GREY)
    if knockouts.entries_left and not knockouts.can_play_alone:
        yield Item(f"Knockout: {_entries(knockouts.entries_left)} today.", GREY)


def _entries(left: int) -> str:
    if left == 1:
        return "1 entry left"
    return f"{left} entries left"


def _wanting_company(callers: tuple[Name, ...]) -> Item:
    names = _listed([name_words(name) for name in callers])
    if len(callers) > 1:
        return Item(
            f"{len(callers)} callers want a knockout now.", YELLOW, f"{names} are waiting to start a knockout now."
        )
    after = " wants a knockout now."
    line = short_name(callers[0], _WIDTH - len(after)) + after
    if len(line) > _WIDTH:
        line = "1 caller" + after
    return Item(line, YELLOW, f"{names} is waiting to start a knockout now.")


def _goals(career: CareerSummary) -> Item:
    """The streak shares the line, since rows are few."""
    if career.goals_left:
        goals = f"{counted(career.goals_left, 'goal')} left"
        item = Item(f"Career: {goals} today.", BRIGHT_GREEN, room="career", brief=goals)
    else:
        goals = "Goals done"
        item = Item("Today's goals are done.", GREY)
    if career.streak < 2:
        return item
    return item._replace(
        line=f"{goals}. Streak: {career.streak:,} days.",
        in_full=f"{item.line} You have called {career.streak:,} days in a row.",
    )


def _news(ladder: Movement, is_crowned: bool) -> Iterator[Item]:
    if is_crowned:
        yield Item("You won the daily shoe, and a crown!", YELLOW)
    if ladder.passers:
        yield _passed(ladder, "Ladder: ")
    elif ladder.climbed:
        yield Item(f"Ladder: up {counted(ladder.climbed, 'place')}, to No. {ladder.rank}.", YELLOW)


def _passed(movement: Movement, lead: str = "") -> Item:
    if not movement.rank:
        return _dropped_out(movement, lead)
    names = [name_words(name) for name in movement.passers]
    if unnamed := movement.passers_in_all - len(names):
        names.append(counted(unnamed, "other"))
    in_full = f"{lead}{_listed(names)} passed you. You are No. {movement.rank}."
    if len(in_full) <= _WIDTH:
        return Item(in_full, YELLOW, in_full)
    after = " passed you."
    if others := movement.passers_in_all - 1:
        after = f" and {others} more{after}"
    nearest = movement.passers[0]
    room = _WIDTH - len(lead + after)
    line = lead + short_name(nearest, room) + after
    if len(line) > _WIDTH or room < min(len(str(nearest)), _LEAST_OF_A_NAME):  # a mark is never cut
        line = f"{lead}{counted(movement.passers_in_all, 'player')} passed you."
    return Item(line, YELLOW, in_full)


def _dropped_out(movement: Movement, lead: str) -> Item:
    """Of a player who has dropped out of the ranks that are kept, we know only some who passed."""
    names = [name_words(name) for name in movement.passers]
    names.append("others" if movement.passers_in_all > len(names) else "perhaps others")
    place = f"out of the top {RANKS_SHOWN}"
    line = f"{lead or 'You have dropped '}{place}."
    return Item(line, YELLOW, f"{lead}{_listed(names)} passed you. You are {place}.")


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
