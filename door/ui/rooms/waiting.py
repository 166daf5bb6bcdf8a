"""What the lobby says is waiting for a caller, and what has changed since their last call."""

from collections.abc import Iterator
from typing import NamedTuple

from door.engine.words import counted
from door.games.daily import DEALS
from door.games.lobby import LobbyView
from door.players.career.progress import Glance
from door.players.changes import Changes
from door.players.standings import RANKS_SHOWN
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, YELLOW
from door.ui.widgets.screen import name_words, short_name

_WIDTH = 37  # of the place `waiting`


class Item(NamedTuple):
    """Those that ask for something to be done are green, and news is yellow."""

    line: str
    colour: int
    in_full: str = ""  # where the line has no room for all of it

    @property
    def words(self) -> str:
        return self.in_full or self.line


def items(view: LobbyView, *, is_crowned: bool, has_daily: bool, has_been_in: bool) -> list[Item]:
    """The most important first. News leads when the caller arrives, and afterwards gives way to things to do."""
    news = list(_news(view.changes, is_crowned))
    found = [Item("You have a hand open at your table.", BRIGHT_GREEN)] if view.hand_waiting else []
    found += [Item(words, YELLOW) for words in view.earned]
    if not has_been_in:
        found += news
    if view.days_left == 1:
        found.append(Item(f"Season {view.season} ends at midnight.", YELLOW))
    if view.attempt and not view.attempt.is_finished:
        found.append(Item(f"Daily shoe: {view.attempt.deals} of {DEALS} deals dealt.", BRIGHT_GREEN))
    elif has_daily and not view.attempt:
        found.append(Item("Today's daily shoe is unplayed.", BRIGHT_GREEN))
    if view.career and view.career.goals_left:
        found.append(_goals(view.career))
    if view.unread_lines:
        found.append(Item(f"The wall has {counted(view.unread_lines, 'new line')}.", BRIGHT_CYAN))
    if view.rounds_to_qualify:
        found.append(Item(f"Play {counted(view.rounds_to_qualify, 'more round')} to qualify.", GREY))
    if has_been_in:
        found += news
    if view.attempt and view.attempt.is_finished:
        found.append(Item(f"Daily shoe played: {view.attempt.stack:,} chips.", GREY))
    if view.career and not view.career.goals_left:
        found.append(_goals(view.career))
    if view.days_left and view.days_left > 1:
        found.append(Item(f"Season {view.season} has {counted(view.days_left, 'day')} left.", GREY))
    if view.changes.rank and not (view.changes.passers or view.changes.climbed):
        found.append(Item(f"You are No. {view.changes.rank} this season.", GREY))
    return found


def _goals(career: Glance) -> Item:
    """The streak shares the line, since rows are few."""
    left = counted(career.goals_left, "goal")
    colour = BRIGHT_GREEN if career.goals_left else GREY
    in_full = f"Career: {left} left today." if career.goals_left else "Today's goals are done."
    if career.streak < 2:
        return Item(in_full, colour)
    line = f"{f'{left} left' if career.goals_left else 'Goals done'}. Streak: {career.streak:,} days."
    return Item(line, colour, f"{in_full} You have called {career.streak:,} days in a row.")


def _news(changes: Changes, is_crowned: bool) -> Iterator[Item]:
    if changes.has_won_daily and is_crowned:
        yield Item("You won the daily shoe, and a crown!", YELLOW)
    elif changes.has_won_daily:
        yield Item("You won your last daily shoe!", YELLOW)
    if changes.passers:
        yield _passed(changes)
    elif changes.climbed:
        yield Item(f"You are up {counted(changes.climbed, 'place')}, to No. {changes.rank}.", YELLOW)


def _passed(changes: Changes) -> Item:
    """Of a player who has dropped out of the ranks that are kept, we know only some who passed."""
    others, names = changes.passers_in_all - 1, list(map(name_words, changes.passers))
    if unnamed := changes.passers_in_all - len(names):
        names.append(counted(unnamed, "other") if changes.rank else "others")
    elif not changes.rank:
        names.append("perhaps others")
    who = " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
    place = f"No. {changes.rank}" if changes.rank else f"out of the top {RANKS_SHOWN}"
    in_full = f"{who} passed you. You are {place}."
    if not changes.rank:
        return Item(f"You have dropped {place}.", YELLOW, in_full)
    after = f" and {others} more passed you." if others else " passed you."
    line = short_name(changes.passers[0], _WIDTH - len(after)) + after
    if len(line) > _WIDTH:  # a long mark, which is never cut
        line = f"{counted(changes.passers_in_all, 'player')} passed you."
    return Item(in_full if len(in_full) <= _WIDTH else line, YELLOW, in_full)
