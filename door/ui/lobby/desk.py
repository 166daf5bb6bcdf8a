"""What the front desk tells a caller: their place on the ladder, and whatever else is waiting for them."""

from collections.abc import Iterator
from typing import NamedTuple

from door.engine.words import counted, ordinal
from door.games.lobby import LobbyView
from door.games.season.changes import Movement
from door.games.season.race import Neighbour, OwnPlace
from door.players.names import Name
from door.players.rankings.ladder import RANKS_SHOWN
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW
from door.ui.career.news import news_lines
from door.ui.describe.words import Wording, hint
from door.ui.lobby.ration import listed
from door.ui.register import ROOMS
from door.ui.widgets.screen import name_words, short_name

WIDTH = 37  # of the place `waiting`
_LEAST_OF_A_NAME = 10  # that is worth showing
_A_GOOD_DAY = 25  # points
_TO_SCHOOL = hint(
    "New to blackjack? Press {} for school.", ROOMS["school"].choice, with_buttons="New to blackjack? Press {}."
)


class Item(NamedTuple):
    """Those that ask for something to be done are green, and news is yellow."""

    line: str | Wording
    colour: int
    in_full: str = ""  # where the line has no room for all of it

    @property
    def words(self) -> str | Wording:
        return self.in_full or self.line


def items(view: LobbyView, rows: int | None = None) -> list[Item]:
    """The ladder comes first. With only so many `rows`, it gives way to what will not be told again."""
    standing = list(_standing(view.own))
    latest = list(news(view))
    if rows is not None:
        del standing[max(rows - len(latest), 0) :]
    return [*standing, *latest, *_reminders(view)][:rows]


def standing_and_reminders(view: LobbyView) -> list[Item]:
    return [*_standing(view.own), *_reminders(view)]


def _standing(own: OwnPlace | None) -> Iterator[Item]:
    if own is None:
        yield Item("Guests are unranked.", GREY)
        return
    points = counted(own.rung.points, "point")
    if own.place:
        line = in_full = f"{ordinal(own.place)} on the ladder, with {points}."
        if len(line) > WIDTH:
            line = f"{ordinal(own.place)} on the ladder: {points}."
        yield Item(line, WHITE, f"You are {in_full}")
    elif own.rung.points:
        yield Item(f"{points}: outside the top {RANKS_SHOWN}.", WHITE)
    else:
        yield Item("You are not on the ladder yet.", WHITE)
    if own.above and not _is_chased(own):
        yield _neighbour(own.above, "ahead")
    elif own.below:
        yield _neighbour(own.below, "behind")


def _is_chased(own: OwnPlace) -> bool:
    """The place above is days away, and the one below could be lost tonight."""
    return bool(own.above and own.below and own.below.gap <= _A_GOOD_DAY and own.above.gap > 2 * _A_GOOD_DAY)


def _neighbour(neighbour: Neighbour, side: str) -> Item:
    name, gap = neighbour
    if not gap:
        return _about(name, " is level.", BRIGHT_CYAN, f"{name_words(name)} is level with you.")
    return _about(name, f" is {gap:,} {side}.", BRIGHT_CYAN, f"{name_words(name)} is {counted(gap, 'point')} {side}.")


def _about(name: Name, after: str, colour: int, in_full: str) -> Item:
    """A mark is never cut, so a name that has too long a one is left to the full words."""
    room = WIDTH - len(after)
    line = short_name(name, room) + after
    if len(line) > WIDTH or room < min(len(str(name)), _LEAST_OF_A_NAME):
        line = "A caller" + after
    return Item(line, colour, in_full)


def news(view: LobbyView) -> Iterator[Item]:
    if view.hand_waiting:
        yield Item("You have a hand open at your table.", YELLOW)
    for line in news_lines(view.earned):
        yield Item(line.brief, YELLOW, line.in_full)
    if view.changes.passers and not view.has_paper:
        yield _passed(view.changes)


def _passed(movement: Movement) -> Item:
    after = " passed you."
    if others := movement.passers_in_all - 1:
        after = f" and {others} more{after}"
    in_full = f"{listed(movement.passers, movement.passers_in_all)} passed you."
    return _about(movement.passers[0], after, YELLOW, in_full)


def _reminders(view: LobbyView) -> Iterator[Item]:
    if view.is_near_title:
        yield Item("You lead the callers for the title.", BRIGHT_GREEN)
    if view.own and view.own.to_beat and view.own.today <= view.own.to_beat:
        points = counted(view.own.to_beat, "point")
        yield Item(f"Today counts if it beats {points}.", WHITE)
    if view.is_beginner:
        yield Item(_TO_SCHOOL, BRIGHT_GREEN)
    if view.unread_lines:
        yield Item(f"The wall has {counted(view.unread_lines, 'new line')}.", GREY)
    if view.career and view.career.goals_left:
        yield Item(f"Career: {counted(view.career.goals_left, 'goal')} left today.", GREY)
    if view.career and view.career.last_step:
        yield Item(view.career.last_step, GREY)
