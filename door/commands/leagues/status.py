"""The league's state, for `bjack league status` and `bjack check`."""

import time
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from door.commands.common.tool import writing_up_to_date
from door.commands.leagues.address import known_address
from door.errors import printable
from door.games.league import exchange, hiding
from door.games.league.link.following import follow_keys
from door.games.league.link.member import RemovedFromLeague
from door.games.league.status import BoardStatus
from door.games.league.wire.keys import LeagueKeys, load_keys
from door.store.database import Database
from door.store.faults import Locked
from door.ui.sysop.reports import heard_words, trouble_words

WAYS_IN = "`bjack league join INVITATION` joins one, and `bjack league create NAME --tag TAG` starts one"
_PATIENCE_SECONDS = 0.5


class LeagueReport(NamedTuple):
    keys: LeagueKeys | None = None
    address: str = ""
    boards: tuple[BoardStatus, ...] = ()
    hidden: tuple[str, ...] = ()

    @property
    def removal(self) -> str | None:
        if self.keys and self.keys.is_removed:
            return str(RemovedFromLeague(self.keys))
        return None


def gather(database: Database) -> LeagueReport:
    """A report does not wait for a stuck writer: it then shows things as they stand."""
    with suppress(Locked), writing_up_to_date(database, time.monotonic() + _PATIENCE_SECONDS) as tx:
        follow_keys(tx)
    keys = load_keys(database.home)
    if keys is None:
        return LeagueReport()
    with database.reading() as tx:
        boards, hidden = tuple(exchange.boards(tx)), tuple(map(str, hiding.hidden(tx)))
    return LeagueReport(keys, known_address(keys, database.home, database.settings.server), boards, hidden)


def trouble_lines(report: LeagueReport, board: BoardStatus) -> list[str]:
    return trouble_words(board, may_call_hub=bool(report.address))


def lines(report: LeagueReport) -> Iterator[str]:
    keys = report.keys
    if keys is None:
        yield f"This board is in no league: {WAYS_IN}."
        return
    yield f"League   {keys.name}"
    if report.removal:
        yield f"Removed  {report.removal}."
        return
    yield f"Hub      {keys.hub}, {_way_in(report.address)}"
    yield ""
    width = max((len(board.name) for board in report.boards), default=0)
    for board in report.boards:
        yield f"{board.tag:<9}{board.name:<{width}}  {heard_words(board)}"
        yield from (f"{'':<9}{printable(line)}" for line in trouble_lines(report, board))
    if report.hidden:
        yield f"\nHidden   {', '.join(report.hidden)}"


def _way_in(address: str) -> str:
    if address:
        return f"at {address}"
    return "with no address, so only by files; `bjack league sync --address URL` gives it one"


def fields(report: LeagueReport) -> dict[str, object]:
    keys = report.keys
    boards = [
        {
            "tag": board.tag,
            "name": board.name,
            "last_heard": board.heard_at,
            "ranked": board.is_ranked,
            "trouble": board.trouble or None,
        }
        for board in report.boards
    ]
    return {
        "league": keys and keys.name,
        "tag": keys and keys.tag,
        "hub": keys and keys.hub,
        "address": report.address or None,
        "removed": report.removal,
        "boards": boards,
        "hidden": report.hidden,
    }
