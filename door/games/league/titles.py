"""The league's champions. The hub decides them, and every board keeps them."""

import hmac
import json
from contextlib import suppress
from typing import NamedTuple

from door.games.league import ranking
from door.games.league.membership import Membership, trusted_day
from door.games.league.ranking import Placed
from door.games.league.state import MOST_TITLES, Entrant, Title
from door.home.log import log
from door.players.rankings.interbbs import LeagueSeason
from door.store.faults import UNREADABLE, whole_number
from door.store.transaction import Transaction

DAYS_TO_CLOSE = 3  # whole days between a season's end and its result
_DAYS_OF_NEWS = 14  # an older title is no news to a board that has just joined


class KeptTitle(NamedTuple):
    title: Title
    known_day: int


def kept(tx: Transaction) -> list[KeptTitle]:
    """The latest first. One that is damaged is left out, until another board hands it back."""
    found = []
    for text, known_day in tx.rows(
        f"SELECT CAST(title AS BLOB), {whole_number('known_day')} FROM league_titles ORDER BY last_day DESC"
    ):
        with suppress(*UNREADABLE):
            first_day, board, entrant, *rest = json.loads(text)
            found.append(KeptTitle(Title(first_day, board, Entrant(*entrant), *rest), known_day))
    return found


def held(tx: Transaction) -> tuple[Title, ...]:
    return tuple(one.title for one in kept(tx))


def take(tx: Transaction, league: Membership, offered: tuple[Title, ...]) -> None:
    """A member takes the hub's word. A hub takes back only its own decisions, which a restore may have lost."""
    known = {title.last_day: title for title in held(tx)}
    for title in offered:
        if league.is_hub:
            is_wanted = title.last_day not in known and _is_our_own(tx, league, title)
        else:
            is_wanted = known.get(title.last_day) != title
        if is_wanted:
            _keep(tx, league, title)


def open_seasons(tx: Transaction, league: Membership, day: int) -> list[LeagueSeason]:
    """Those that have ended by that day and have no champion yet, the latest first."""
    decided = {title.last_day for title in held(tx)}
    return [season for season in league.seasons_before(day) if season.last_day not in decided]


def open_results(tx: Transaction, league: Membership, day: int) -> dict[LeagueSeason, Placed]:
    """Who leads each of those, if anybody played in it and it can have a champion."""
    began = tx.value(f"SELECT {whole_number('length_since')} FROM league")
    leaders = {}
    for season in open_seasons(tx, league, day):
        if season.last_day >= began and (leader := next(ranking.best_first(ranking.field(tx, league, season)), None)):
            leaders[season] = leader
    return leaders


def closing_day(season: LeagueSeason) -> int:
    return season.last_day + DAYS_TO_CLOSE + 1


def close_due(tx: Transaction, league: Membership) -> None:
    """On the hub."""
    today = trusted_day(tx)
    leaders = open_results(tx, league, today)
    if not leaders:
        return
    waiting_since = tx.value(f"SELECT {whole_number('waiting_since')} FROM league")
    if not min(season.last_day for season in leaders) < waiting_since <= today:
        waiting_since = today
        tx.run("UPDATE league SET waiting_since = ?", today)
    for season, (board, entrant) in reversed(leaders.items()):
        if today >= closing_day(season) and _has_heard_enough(tx, league, season, today - waiting_since):
            if board == league.tag:
                entrant = ranking.named(tx, entrant)
            title = Title(season.first_day, board, entrant, season.last_day)
            _keep(tx, league, title._replace(proof=_proof(tx, league, title)))
            log.info("the league's season has closed, and a player of %s has won it", board)


def _has_heard_enough(tx: Transaction, league: Membership, season: LeagueSeason, days_waited: int) -> bool:
    """Every board has given its last word, or has had its days to do so since the hub was back or was restored.

    A member must also agree that the season is over, so that the hub's clock alone ends nothing.
    """
    members = tx.rows(
        f"SELECT {whole_number('day')}, has_our_terms FROM league_boards WHERE tag != ? AND since <= ?",
        league.tag,
        season.last_day,
    )
    if all(day > season.last_day and has_our_terms for day, has_our_terms in members):
        return True
    is_disputed = season.first_day <= max(day for day, _ in members) <= season.last_day
    return days_waited >= DAYS_TO_CLOSE and not is_disputed


def _keep(tx: Transaction, league: Membership, title: Title) -> None:
    known_day = league.today
    if known_day > title.last_day + _DAYS_OF_NEWS:
        known_day = closing_day(LeagueSeason(title.first_day, title.last_day))
    tx.run("INSERT OR REPLACE INTO league_titles VALUES (?,?,?)", title.last_day, known_day, json.dumps(title))
    latest = "SELECT last_day FROM league_titles ORDER BY last_day DESC LIMIT ?"
    tx.run(f"DELETE FROM league_titles WHERE last_day NOT IN ({latest})", MOST_TITLES)


def _is_our_own(tx: Transaction, league: Membership, title: Title) -> bool:
    return hmac.compare_digest(title.proof.encode(), _proof(tx, league, title).encode())


def _proof(tx: Transaction, league: Membership, title: Title) -> str:
    """Its key is in every backup of this board, and is never sent."""
    key = tx.value("SELECT CAST(casino_id AS BLOB) FROM house")
    return hmac.digest(key, json.dumps([league.id, title._replace(proof="")]).encode(), "sha256")[:12].hex()
