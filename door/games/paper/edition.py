"""The facts of one day's paper, from one read.

It goes to press at midnight. After that only the stop press changes, and whatever is the reader's own.
"""

import re
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from door.games.deals import starting_stack
from door.games.knockout.twists import Twist, special_for
from door.games.paper import duelling, form, readers
from door.games.paper.abroad import LeagueNews, league_news
from door.games.paper.duelling import DuelReport
from door.games.paper.form import Form
from door.games.paper.people import Person, may_be_named, person
from door.games.paper.readers import Reading
from door.games.regulars.cast import holder_for
from door.games.season import changes, crown, race
from door.games.season.changes import Movement
from door.games.season.race import OwnPlace
from door.games.upstairs import progress
from door.games.upstairs.floors import TOP, Floor
from door.players import days, news
from door.players.rankings import calendar, ladder
from door.store.transaction import Transaction

_LONGEST_CATCH_UP = 30  # days
_REPORTS_READ = 400  # the latest, so that a large board costs no more than a small one
_OF_A_KIND = 2
_ARCHIVED = 7
_TITLES = ("season", "ladder")  # reported as the day opens, and so just after midnight


class Crowned(NamedTuple):
    person: Person
    points: int
    stack: int
    days: int  # running


class Report(NamedTuple):
    """A piece of stored news."""

    person: Person
    day: date
    topic: str  # such as "floor"
    number: int  # such as the floor's, or 0
    text: str  # what follows the name


class Setback(NamedTuple):
    """The reader's next floor, where they have tried it and lost."""

    floor: Floor
    tries: int


class Reader(NamedTuple):
    person: Person
    reading: Reading
    own: OwnPlace
    movement: Movement
    passer: Person | None  # the nearest
    above: Person | None  # next, on the ladder
    challengers: list[Person]
    duels: list[DuelReport]
    setback: Setback | None
    is_near_title: bool


class Edition(NamedTuple):
    day: date
    season: calendar.Season
    special: Twist | None
    crowned: Crowned | None
    shoe_stack: int | None  # that a daily shoe starts from
    form: Form
    people: dict[int, Person]  # the callers whom `form` makes news of
    reports: list[Report]
    stop_press: list[Report]  # today's
    duel: DuelReport | None  # between two other callers
    archive: list[Report]  # where there are no reports
    league: LeagueNews
    reader: Reader | None = None  # None for a guest, and in a bulletin


def for_everyone(tx: Transaction) -> Edition:
    return _edition(tx, tx.now, None)


def for_player(tx: Transaction, player: int, days_away: int) -> Edition:
    """It goes back to the day of the last one that they read."""
    if not ladder.is_member(tx, player):
        return for_everyone(tx)
    reading = readers.reading_of(tx, player, days_away)
    now = changes.snapshot(tx, player)
    movement = changes.between(tx, reading.stood, now)
    passer = person(tx, movement.nearest) if movement.nearest else None
    above = person(tx, now.ahead[-1]) if now.ahead else None
    reader = Reader(
        person=person(tx, player),
        reading=reading,
        own=race.own_place(tx, player),
        movement=movement,
        passer=passer,
        above=above,
        challengers=duelling.challengers(tx, player, reading.since),
        duels=duelling.own(tx, player, reading.since),
        setback=_setback(tx, player),
        is_near_title=readers.is_near_title(tx, now),
    )
    return _edition(tx, reading.since, player)._replace(reader=reader)


def _setback(tx: Transaction, player: int) -> Setback | None:
    climb = progress.glance(tx, player)
    if climb is None or climb.floors_won == TOP or not climb.can_start:
        return None
    tries = progress.tries(tx, player).get(climb.floor.number)
    return Setback(climb.floor, tries) if tries else None


def _shoe_stack(tx: Transaction) -> int | None:
    day = days.today_if_readable(tx)
    return starting_stack(day.rules) if day else None


def _edition(tx: Transaction, since: float, player: int | None) -> Edition:
    today = days.today_date(tx)
    midnight = _start_of(today)
    days_back = 1
    while days_back < _LONGEST_CATCH_UP and since < _start_of(today - timedelta(days=days_back)):
        days_back += 1
    start = _start_of(today - timedelta(days=days_back))

    earlier = news.between(tx, start, midnight, _REPORTS_READ)
    earlier = [item for item in earlier if item.topic not in _TITLES or item.at >= start + days.SECONDS]
    for one in progress.in_lights(tx):  # which no number of lesser reports may crowd out
        if start <= one.at < midnight:
            earlier.append(news.Item(one.at, one.player, f"floor {TOP}", ""))
    later = news.between(tx, midnight, midnight + 2 * days.SECONDS, _REPORTS_READ)
    reports = _best_reports(tx, earlier + [item for item in later if item.topic in _TITLES], player)
    stop_press = _best_reports(tx, [item for item in later if item.topic not in _TITLES], player)

    season_form = form.survey(tx, today)
    named = [*season_form.ladder[:2], *season_form.ladder_before[:1], *filter(None, [season_form.best_day])]
    return Edition(
        day=today,
        season=calendar.current(tx),
        special=special_for(tx.settings, today),
        crowned=_crowned(tx, today),
        shoe_stack=_shoe_stack(tx),
        form=season_form,
        people={entry.holder: person(tx, entry.holder) for entry in named},
        reports=reports,
        stop_press=stop_press,
        duel=duelling.greatest(tx, start, midnight, but=player),
        archive=[] if reports else _archive(tx, start),
        league=league_news(tx, today - timedelta(days=days_back), today),
    )


def _start_of(day: date) -> float:
    return datetime.combine(day, time()).timestamp()


def _best_reports(tx: Transaction, items: Sequence[news.Item], reader: int | None) -> list[Report]:
    """A few of each topic, and one at most for each player: the reader's, and then the greatest and the latest."""
    by_topic: dict[str, dict[int, news.Item]] = {}
    for item in sorted(items, key=lambda item: (item.player == reader, _number_in(item), item.at), reverse=True):
        chosen = by_topic.setdefault(item.topic, {})
        if len(chosen) < _OF_A_KIND and item.topic != "daily":  # the crown has a story of its own
            chosen.setdefault(item.player, item)
    return [_report(tx, item) for chosen in by_topic.values() for item in chosen.values()]


def _archive(tx: Transaction, before: float) -> list[Report]:
    """A duel's words name the loser too, who may since have been banned."""
    return [_report(tx, item) for item in news.between(tx, 0, before, _ARCHIVED)]


def _report(tx: Transaction, item: news.Item) -> Report:
    return Report(person(tx, item.player), date.fromtimestamp(item.at), item.topic, _number_in(item), item.text)


def _number_in(item: news.Item) -> int:
    """A big win's is in its words, and any other's in its kind."""
    written = item.text if item.topic == "win" else item.kind
    found = re.search("[0-9]{1,12}", written.replace(",", ""))
    return int(found[0]) if found else 0


def _crowned(tx: Transaction, today: date) -> Crowned | None:
    wearer = crown.holder(tx)
    if wearer is None or not (wearer.regular or may_be_named(tx, wearer.player)):
        return None
    holder = wearer.player or holder_for(wearer.regular)
    running = 1
    while running < _LONGEST_CATCH_UP and _crowned_on(tx, today - timedelta(days=running)) == holder:
        running += 1
    return Crowned(person(tx, holder), wearer.points, wearer.stack, running)


def _crowned_on(tx: Transaction, day: date) -> int | None:
    if player := tx.value("SELECT crowned_id FROM days WHERE date = ?", day.isoformat()):
        return int(player)
    best = crown.best_of_the_house(tx, day - timedelta(days=1))
    return holder_for(best.regular) if best else None
