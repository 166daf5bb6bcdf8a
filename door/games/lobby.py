"""What a player sees on looking round the lobby."""

from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from door.games import daily, solo, wall
from door.games.duels import records
from door.games.knockout import seating
from door.games.knockout.twists import Twist, special_for
from door.games.paper import readers
from door.games.regulars import cast
from door.games.season import changes, race
from door.games.season.changes import Movement, RankSnapshot
from door.games.upstairs import progress
from door.players import days, ledger
from door.players.career.progress import NO_NEWS, CareerNews, CareerSummary, glance
from door.players.names import Name
from door.players.rankings import calendar, interbbs, ladder, seasons
from door.players.school import students
from door.players.signin import presence
from door.store.transaction import Transaction

if TYPE_CHECKING:
    from door.games.league.views import LeagueGlance

_MOST_IN_LIGHTS = 100


class Knockouts(NamedTuple):
    is_in_progress: bool = False
    waiting: tuple[Name, ...] = ()  # other callers, who want company for one
    entries_left: int = 0
    can_play_alone: bool = False
    is_placed: bool = False  # in the one that is in progress
    special: Twist | None = None  # today's, while it is still to play
    next_special: Twist | None = None  # tomorrow's, once today's entries are used


class LobbyView(NamedTuple):
    chips: int
    on: list[Name]
    on_in_all: int
    season: int
    days_left: int | None  # in the season, counting today
    has_season_ending: bool = False  # that this player has yet to see
    has_paper: bool = False  # likewise
    hand_waiting: bool = False
    knockouts: Knockouts = Knockouts()
    attempt: daily.Attempt | None = None  # at today's daily shoe
    climb: progress.ClimbSummary | None = None  # this and the next are None where they are closed to the player
    duels: records.DuelsGlance | None = None
    career: CareerSummary | None = None  # a guest has none
    earned: CareerNews = NO_NEWS  # its news, which only a write can take
    own: race.OwnPlace | None = None  # on the ladder. A guest has none
    changes: Movement = Movement()  # since their place was last noted
    to_note: RankSnapshot | None = None  # where the player stands, if that is not what was last noted
    in_lights: tuple[Name, ...] = ()  # those who have beaten the owner this season
    unread_lines: int = 0  # on the wall
    regulars: tuple[str, ...] = ()  # the keys of those at the shared tables
    is_beginner: bool = False
    season_day: int = 0  # from 1
    is_near_title: bool = False
    is_overtime: bool = False  # the season's last day is past, and its end is held up
    league: "LeagueGlance | None" = None  # between boards


def look_around(tx: Transaction, player: int, most_names: int) -> LobbyView:
    """A read."""
    ledger.refuse_barred(tx, player)
    on, on_in_all = presence.who_is_on(tx, most_names)
    season = calendar.current(tx)
    noted = changes.noted(tx, player)
    now = changes.snapshot(tx, player)
    has_paper = readers.is_due(tx, player)
    return LobbyView(
        chips=ledger.purse(tx, player).chips,
        on=on,
        on_in_all=on_in_all,
        season=season.number,
        days_left=season.days_left(date.fromtimestamp(tx.now)),
        has_season_ending=seasons.has_ending(tx, player),
        has_paper=has_paper,
        hand_waiting=solo.is_waiting(tx, player),
        knockouts=_knockouts(tx, player),
        attempt=daily.attempt_of(tx, player),
        climb=progress.glance(tx, player),
        duels=records.glance(tx, player),
        career=glance(tx, player),
        own=race.own_place(tx, player) if ladder.is_member(tx, player) else None,
        changes=changes.between(tx, noted, now),
        to_note=None if now == noted or has_paper else now,
        in_lights=_in_lights(tx),
        unread_lines=wall.unread(tx, player),
        regulars=_regulars(tx),
        is_beginner=students.is_beginner(tx, player),
        season_day=(date.fromtimestamp(tx.now) - season.started).days + 1,
        is_near_title=readers.is_near_title(tx, now),
        is_overtime=race.is_overtime(tx),
        league=_league(tx, player),
    )


def standing_to_note(tx: Transaction, player: int) -> RankSnapshot | None:
    """A read, for a caller who leaves from another room. Nothing is noted that their paper has yet to tell."""
    now = changes.snapshot(tx, player)
    if now == changes.noted(tx, player) or readers.is_due(tx, player):
        return None
    return now


def _knockouts(tx: Transaction, player: int) -> Knockouts:
    seated = seating.glance(tx, player)
    entries_left = ladder.entries_left(tx, player)
    today = days.today_date(tx)
    return Knockouts(
        is_in_progress=seated.is_in_progress,
        is_placed=seated.is_placed,
        waiting=tuple(seated.waiting),
        entries_left=entries_left,
        can_play_alone=tx.settings.has_knockout_regulars,
        special=special_for(tx.settings, today) if entries_left else None,
        next_special=None if entries_left else special_for(tx.settings, today + timedelta(days=1)),
    )


def _in_lights(tx: Transaction) -> tuple[Name, ...]:
    if not tx.settings.has_upstairs:
        return ()
    return tuple(one.name for one in progress.in_lights(tx, _MOST_IN_LIGHTS))


def _regulars(tx: Transaction) -> tuple[str, ...]:
    due = (key for table in tx.settings.tables for key in cast.due_at(tx.settings, table.name, tx.now))
    return tuple(dict.fromkeys(due))


def _league(tx: Transaction, player: int) -> "LeagueGlance | None":
    if not interbbs.is_in_league(tx):
        return None
    from door.games.league import views  # leagues load when they are used

    return views.glance(tx, player)
