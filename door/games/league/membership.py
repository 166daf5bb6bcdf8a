"""The league that this board is in, as its database has it."""

import json
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from door.games.league import terms as league_terms
from door.games.league.state import DAYS_APART, LeagueTerms
from door.players import days
from door.players.rankings import interbbs
from door.players.rankings.interbbs import LeagueSeason
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction

_PAST_SEASONS_OPEN = 2  # a weekly league's hub may be away for the whole of one


class Membership(NamedTuple):
    id: str
    name: str
    tag: str
    hub: str
    terms: LeagueTerms  # a member goes by its own settings until it has heard the hub's
    today: int
    lines_to_change: tuple[str, ...]  # of bjack.yaml, before this board is ranked

    @property
    def is_hub(self) -> bool:
        return self.tag == self.hub

    @property
    def season(self) -> LeagueSeason:
        return self.season_on(self.today)

    def season_on(self, day: int) -> LeagueSeason:
        return interbbs.season_on(day, self.terms.season)

    def seasons_before(self, day: int) -> list[LeagueSeason]:
        """Those that are recent enough to be closed, the latest first."""
        seasons = [self.season_on(day)]
        for _ in range(_PAST_SEASONS_OPEN):
            seasons.append(self.season_on(seasons[-1].first_day - 1))
        return seasons[1:]


def membership(tx: Transaction) -> Membership | None:
    columns = ", ".join(f"CAST({column} AS TEXT)" for column in ("id", "name", "tag", "hub", "terms"))
    row = tx.row(f"SELECT {columns} FROM league")
    if row is None:
        return None
    league_id, name, tag, hub, stored = row
    terms = _read_terms(stored) or league_terms.given_by(tx.settings)
    lines = () if tag == hub else league_terms.lines_to_change(tx.settings, terms)
    return Membership(league_id, name, tag, hub, terms, _today(tx), lines)


def keep_terms(tx: Transaction, terms: LeagueTerms) -> None:
    """Points that were counted on other terms go, until their boards have counted them again."""
    stored = tx.value("SELECT CAST(terms AS TEXT) FROM league")
    before = _read_terms(stored)
    if terms == before:
        return
    tx.run("UPDATE league SET terms = ?", json.dumps(terms._asdict()))
    if before and before.season != terms.season:
        tx.run("UPDATE league SET length_since = ?", trusted_day(tx))
    tx.run("DELETE FROM league_states WHERE first_day")
    tx.run("UPDATE league_boards SET has_our_terms = 0")
    interbbs.recount_all(tx)


def trusted_day(tx: Transaction) -> int:
    """Today, or while the clock is in doubt, the earlier of that and the day before it leapt."""
    if trusted := days.last_trusted(tx):
        return min(trusted.date.toordinal(), _today(tx))
    return _today(tx)


def _today(tx: Transaction) -> int:
    """The casino's day lasts until midnight when a clock that was far ahead is set right. The league's cannot."""
    today, by_clock = days.today_date(tx).toordinal(), date.fromtimestamp(tx.now).toordinal()
    if today > by_clock + DAYS_APART:
        return by_clock
    return today


def _read_terms(stored: str) -> LeagueTerms | None:
    with suppress(*UNREADABLE):
        terms = LeagueTerms(**json.loads(stored))
        if terms.season in interbbs.LENGTHS:
            return terms._replace(entries_a_day=int(terms.entries_a_day), cuts=tuple(terms.cuts))
    return None
