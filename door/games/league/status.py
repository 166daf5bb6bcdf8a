"""How each board of the league is doing."""

from typing import NamedTuple

from door.games.league.membership import membership
from door.players.names import disarmed
from door.store.faults import whole_number
from door.store.transaction import Transaction

QUIET_DAYS = 7  # a small board syncs only after a call, and may have none for a few days


class BoardStatus(NamedTuple):
    tag: str
    name: str
    heard_at: (
        float | None
    )  # by the hub, if it is another member. None for this board, and for one that has never spoken
    fault: str  # as the transport noted it
    is_own: bool
    is_hub: bool
    is_ranked: bool
    days_quiet: int  # 0 until it has said nothing for QUIET_DAYS
    lines_to_change: tuple[str, ...] = ()  # of this board's own bjack.yaml, before it is ranked

    @property
    def trouble(self) -> str:
        """For the sysop, with what to do. It may have several lines."""
        if self.fault:
            return self.fault
        if self.lines_to_change:
            return "\n".join(("this board is unranked until bjack.yaml has these lines:", *self.lines_to_change))
        if not self.is_ranked:
            return f"{self.tag} is unranked: `bjack league status` there gives the settings to change"
        if self.days_quiet:
            return f"{self.tag} has been quiet for {self.days_quiet} days: ask its sysop to run `bjack league sync`"
        return ""


def boards(tx: Transaction) -> list[BoardStatus]:
    """By tag, with this board. Empty outside a league."""
    league = membership(tx)
    if league is None:
        return []
    found = []
    for tag, name, heard_at, fault, is_ranked, last_day in tx.rows(
        "SELECT CAST(tag AS TEXT), CAST(name AS TEXT), CAST(heard_at AS REAL), CAST(fault AS TEXT), is_ranked,"
        f" iif(day, {whole_number('day')}, {whole_number('since')}) FROM league_boards ORDER BY tag"
    ):
        board = BoardStatus(tag, disarmed(name) or tag, heard_at, fault, False, tag == league.hub, bool(is_ranked), 0)
        if tag == league.tag:
            lines = league.lines_to_change
            board = board._replace(is_own=True, is_ranked=not lines, lines_to_change=lines)
        elif league.today - last_day >= QUIET_DAYS:
            board = board._replace(days_quiet=league.today - last_day)
        found.append(board)
    return found
