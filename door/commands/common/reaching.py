"""How a tool works the sysop's controls, which are written for a call's event loop."""

from typing import Any

from door.store.batch import Request
from door.store.client import DatabaseClient
from door.store.database import Database
from door.ui.sysop.controls import AT_A_SHELL, Controls


class _DirectClient(DatabaseClient):
    """A tool has no callers to hold up, so it just waits."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def close(self) -> None:
        self._database.close()

    async def _ask_patiently(self, request: Request) -> Any:
        begin = self._database.writing if request.writes else self._database.reading
        with begin() as tx:
            return request.run(tx)


def controls_of(database: Database) -> Controls:
    return Controls(database.home, _DirectClient(database), AT_A_SHELL, may_end_rights=True)
