"""The regulars play their rations, on the same engine and terms as a caller. No transaction is open meanwhile."""

import random
import time
from collections.abc import Iterator, Sequence
from datetime import date

from door.engine import Move, Rules, play
from door.games import daily_marks
from door.games.knockout import tournament as course
from door.games.knockout.bettors.betting import Strength, choose_bet
from door.games.knockout.bettors.playing import choose_move, move_in_style
from door.games.knockout.fields import terms_and_rules
from door.games.knockout.terms import KnockoutTerms
from door.games.knockout.tournament import KnockoutBet
from door.games.knockout.twists import special_on
from door.games.knockout.view import KnockoutView, view_for
from door.games.regulars.cast import CAST, Regular
from door.games.season import pacesetters
from door.games.season.pacesetters import Ration
from door.home.settings import Settings
from door.players.rankings.leagues import LEAGUES
from door.store.database import Database
from door.store.shoes import new_seed, open_shoe

_STRENGTHS = {
    "ivy": Strength.EXPERT,
    "prof": Strength.EXPERT,
    "vera": Strength.SEASONED,
    "baron": Strength.SEASONED,
    "duke": Strength.SEASONED,
    "mae": Strength.NOVICE,
}  # Gus and Skip bet the least and play in their own styles, so that a beginner has somebody to pass


def catch_up(database: Database, seconds: float) -> int:
    """Play the days that are due, and say how many."""
    with database.reading() as tx:
        unplayed = pacesetters.unplayed_days(tx)
    played = 0
    for day, rations in play_days(database.settings, unplayed, seconds):
        keep_day(database, day, rations)
        played += 1
    return played


def play_days(settings: Settings, wanted: Sequence[date], seconds: float) -> Iterator[tuple[date, list[Ration]]]:
    """Those that are not begun within `seconds` wait for the next time."""
    deadline = time.monotonic() + seconds
    for day in wanted:
        if time.monotonic() >= deadline:
            return
        yield day, play_day(settings, day)


def keep_day(database: Database, day: date, rations: Sequence[Ration]) -> None:
    """Two processes may have played it at once: the first result stands."""
    with database.writing() as tx:
        for ration in rations:
            pacesetters.keep(tx, day, ration)


def play_day(settings: Settings, day: date) -> list[Ration]:
    places: dict[Regular, list[int]] = {regular: [] for regular in CAST}
    for entries_left in range(pacesetters.entries(settings), 0, -1):
        special = special_on(day) if entries_left == 1 and settings.knockout.special else None
        terms, rules = terms_and_rules(settings, settings.knockout.seats, special)
        for regular, place in _play_entries(terms, rules).items():
            places[regular].append(place)
    rivals = settings.knockout.seats - 1
    return [
        Ration(
            mark.regular,
            "".join(map(str, places[mark.regular])),
            sum(LEAGUES[0].points_for(rivals + 1 - place, rivals) for place in places[mark.regular]),
            points,
            mark.stack,
        )
        for mark, points in daily_marks.play_shoe(new_seed(), settings.rules).items()
    ]


def _play_entries(terms: KnockoutTerms, rules: Rules) -> dict[Regular, int]:
    """One place for each regular. Those who have had theirs make up the last table, for no points."""
    drawn = random.sample(CAST, len(CAST))
    places: dict[Regular, int] = {}
    for first in range(0, len(drawn), terms.seats):
        seated = [*drawn[first:], *drawn][: terms.seats]
        for regular, place in zip(seated, _play_knockout(terms, rules, seated), strict=True):
            places.setdefault(regular, place)
    return places


def _play_knockout(terms: KnockoutTerms, rules: Rules, seated: Sequence[Regular]) -> list[int]:
    """Each seat's place."""
    dice = random.Random()
    tournament = course.start(terms, rules, dice.randrange(terms.seats))
    shoe = open_shoe(new_seed(), rules.decks)
    while not tournament.over:
        for seat in tournament.order:
            bet = _bet(seated[seat], view_for(tournament, seat), dice)
            tournament = course.place_bet(tournament, seat, bet)
        round = course.deal_hand(tournament, shoe).round
        while turn := round.felt.turn:
            seat = tournament.order[turn.seat]
            round = play(round, _move(seated[seat], view_for(tournament, seat, round), dice)).round
        tournament, shoe = course.settle(tournament, round), round.shoe
        if shoe.needs_shuffle(rules):
            shoe = open_shoe(new_seed(), rules.decks)
    place_of = {seat: place for place, seat in tournament.placings.items()}
    return [place_of[seat] for seat in range(terms.seats)]


def _bet(regular: Regular, view: KnockoutView, dice: random.Random) -> KnockoutBet:
    if strength := _STRENGTHS.get(regular.key):
        return choose_bet(view, strength, dice)
    return KnockoutBet(view.rules.min_bet)


def _move(regular: Regular, view: KnockoutView, dice: random.Random) -> Move:
    if strength := _STRENGTHS.get(regular.key):
        return choose_move(view, strength)
    return move_in_style(view, regular.key, dice)
