"""What a player sees on looking round the lobby."""

from datetime import date
from typing import NamedTuple

from door.games import daily, solo, wall
from door.games.knockout import seating
from door.games.regulars import cast
from door.games.season import changes, race
from door.games.season.changes import Movement, RankSnapshot
from door.players import ledger, news
from door.players.career.progress import NO_NEWS, CareerNews, CareerSummary, glance
from door.players.names import Name
from door.players.rankings import calendar, ladder, seasons
from door.players.school import students
from door.players.signin import presence
from door.store.transaction import Transaction


class Knockouts(NamedTuple):
    is_in_progress: bool = False
    waiting: tuple[Name, ...] = ()  # other callers, who want company for one
    entries_left: int = 0
    can_play_alone: bool = False
    is_placed: bool = False  # in the one that is in progress


class LobbyView(NamedTuple):
    chips: int
    hand_waiting: bool
    on: list[Name]
    on_in_all: int
    headline: news.Headline | None
    attempt: daily.Attempt | None  # at today's daily shoe
    season: int
    days_left: int | None  # in the season, counting today
    has_season_ending: bool  # that this player has yet to see
    career: CareerSummary | None = None  # a guest has none
    earned: CareerNews = NO_NEWS  # its news, which only a write can take
    own: race.OwnPlace = race.OwnPlace()  # on the ladder
    unread_lines: int = 0  # on the wall
    changes: Movement = Movement()
    since: RankSnapshot = RankSnapshot()  # what those are measured from
    to_note: RankSnapshot | None = None  # where the player stands, if that is not what was last noted
    knockouts: Knockouts = Knockouts()
    regulars: tuple[str, ...] = ()  # the keys of those at the shared tables
    is_beginner: bool = False


def look_around(tx: Transaction, player: int, most_names: int, since: RankSnapshot | None = None) -> LobbyView:
    """A read. Changes are measured from `since`, or else from what was last noted."""
    ledger.refuse_barred(tx, player)
    on, on_in_all = presence.who_is_on(tx, most_names)
    season = calendar.current(tx)
    noted = changes.noted(tx, player)
    now = changes.snapshot(tx, player)
    return LobbyView(
        chips=ledger.purse(tx, player).chips,
        hand_waiting=solo.is_waiting(tx, player),
        on=on,
        on_in_all=on_in_all,
        headline=next(iter(news.latest(tx, 1)), None),
        attempt=daily.attempt_of(tx, player),
        season=season.number,
        days_left=season.days_left(date.fromtimestamp(tx.now)),
        has_season_ending=seasons.has_ending(tx, player),
        career=glance(tx, player),
        own=race.own_place(tx, player),
        unread_lines=wall.unread(tx, player),
        changes=changes.between(tx, since or noted, now),
        since=since or noted,
        to_note=None if now == noted else now,
        knockouts=_knockouts(tx, player),
        regulars=_regulars(tx),
        is_beginner=students.is_beginner(tx, player),
    )


def standing_to_note(tx: Transaction, player: int) -> RankSnapshot | None:
    """A read, for a caller who leaves from another room."""
    noted = changes.noted(tx, player)
    now = changes.snapshot(tx, player)
    return None if now == noted else now


def _knockouts(tx: Transaction, player: int) -> Knockouts:
    seated = seating.glance(tx, player)
    return Knockouts(
        is_in_progress=seated.is_in_progress,
        is_placed=seated.is_placed,
        waiting=tuple(seated.waiting),
        entries_left=ladder.entries_left(tx, player),
        can_play_alone=tx.settings.has_knockout_regulars,
    )


def _regulars(tx: Transaction) -> tuple[str, ...]:
    due = (key for table in tx.settings.tables for key in cast.due_at(tx.settings, table.name, tx.now))
    return tuple(dict.fromkeys(due))
