"""What a caller's place in a knockout earns: deeds, points, chips, and a line in each regular's memory.

Points go by how many of the regulars a caller outlasts, so nobody gains by a friend who throws the game. Where the
house seats no regulars, they go by the other callers who are playing for points.
"""

from collections.abc import Mapping

from door.games.knockout.seating import KnockoutSeat
from door.games.knockout.stored import StoredKnockout
from door.games.regulars import rivalries
from door.players import days, ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.rankings import calendar, ladder
from door.players.rankings.leagues import LEAGUES
from door.store.transaction import Transaction

_POINTS_FOR_A_STARTING_STAKE = 100


def prize_for(points: int, starting_chips: int) -> int:
    return points * starting_chips // _POINTS_FOR_A_STARTING_STAKE


def enter(tx: Transaction, stored: StoredKnockout, entries: Mapping[int, KnockoutSeat], seat: int, place: int) -> int:
    """Returns the points won."""
    _, player, _, league, _, _, day = entries[seat]
    assert player
    outlasted = {other for worse, other in stored.now.placings.items() if worse > place}
    for other, opponent in stored.field.items():
        lead = 1 if other in outlasted else -1
        rivalries.enter_meeting(tx, player, opponent.regular, rivalries.Game.KNOCKOUT, lead)
    is_ranked = league in range(len(LEAGUES)) and ladder.is_member(tx, player)
    tallies.count(tx, player, _deeds(place, stored.now.terms.seats, is_ranked))
    if league is None or not is_ranked:
        return 0

    rivals = set(stored.field)
    if not tx.settings.has_knockout_regulars:
        rivals |= {other for other, entry in entries.items() if other != seat and entry.league is not None}
    points = LEAGUES[league].points_for(len(rivals & outlasted), len(rivals))
    if not day:  # it was entered before an upgrade
        day = min(days.today_date(tx).toordinal(), calendar.last_counted_day(tx))
    ladder.enter_knockout(tx, player, day, points, has_won=place == 1)
    ledger.post(tx, player, prize_for(points, tx.settings.starting_chips), "prize")
    if place == 1:
        _report_win(tx, player, stored.special or f"a {LEAGUES[league].name} knockout")
    return points


def _deeds(place: int, seats: int, is_ranked: bool) -> list[Deed]:
    """At a short table only the winner beats a full field, and last is always last."""
    of_five = 1 if place == 1 else place + 5 - seats
    earned = {
        Deed.KNOCKOUT: True,
        Deed.KNOCKOUT_TOP_THREE: of_five <= 3,
        Deed.KNOCKOUT_FINAL: is_ranked and of_five <= 2,
        Deed.KNOCKOUT_WIN: is_ranked and of_five == 1,
    }
    return [deed for deed, is_earned in earned.items() if is_earned]


def _report_win(tx: Transaction, player: int, what: str) -> None:
    """Only a player's first of the day."""
    kind = f"knockout {days.today_id(tx)}"
    if not tx.value("SELECT 1 FROM news WHERE player_id = ? AND kind = ?", player, kind):
        news.report(tx, player, kind, f"wins {what}.")
