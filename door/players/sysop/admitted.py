"""The database as the office has it: every transaction first checks that the caller may still be there."""

from typing import Any

from door.players.sysop.office import Credentials, NotAdmitted, may_enter
from door.store.batch import Request
from door.store.client import DatabaseClient
from door.store.transaction import Transaction


class AdmittedClient(DatabaseClient):
    def __init__(self, database: DatabaseClient, shown: Credentials) -> None:
        self._database, self._shown = database, shown

    async def check(self) -> None:
        """Before what is done outside the database. Raises NotAdmitted."""
        await self._database.read(_require, self._shown)

    async def close(self) -> None:
        """The database is the call's, which goes on."""

    async def _ask_patiently(self, request: Request) -> Any:
        ask = self._database.write if request.writes else self._database.read
        return await ask(_run_if_admitted, self._shown, request)


def _run_if_admitted(tx: Transaction, shown: Credentials, request: Request) -> Any:
    _require(tx, shown)
    return request.run(tx)


def _require(tx: Transaction, shown: Credentials) -> None:
    if not may_enter(tx, shown):
        raise NotAdmitted("the office is no longer open to you")
