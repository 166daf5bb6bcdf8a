"""Things that the sysop should know of. `bjack check` and `bjack player notices` show them."""

from typing import NamedTuple

from door.home.log import log
from door.store.transaction import Transaction


class Notice(NamedTuple):
    at: float
    text: str


def notify(tx: Transaction, text: str) -> None:
    tx.run("INSERT INTO notices (at, text) VALUES (?,?)", tx.now, text)
    log.warning("%s", text)


def waiting(tx: Transaction) -> list[Notice]:
    return [Notice(*row) for row in tx.rows("SELECT CAST(at AS REAL), CAST(text AS TEXT) FROM notices ORDER BY id")]


def clear(tx: Transaction) -> None:
    tx.run("DELETE FROM notices")
