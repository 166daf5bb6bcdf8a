"""Runs transactions one after another, for a process that takes calls."""

from collections.abc import Callable
from typing import Any, NamedTuple

from door.casino import upkeep
from door.casino.bank import Bank, explaining_faults
from door.casino.presence import Process
from door.home.folder import Home
from door.home.settings import Settings


class Request(NamedTuple):
    action: Callable[..., Any]  # a module's function, so that it can be sent to another process
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    writes: bool


class Answer(NamedTuple):
    result: Any = None
    error: Exception | None = None


class Clerk:
    """Opens the bank on first use, and again after a failure to open it."""

    def __init__(self, home: Home, settings: Settings) -> None:
        self.home, self.settings, self.process = home, settings, Process(home)
        self._bank: Bank | None = None

    def handle(self, request: Request | None) -> Answer:
        """None closes the bank."""
        try:
            return Answer(self._transact(request) if request else self._close())
        except Exception as error:
            return Answer(error=error)

    def _transact(self, request: Request) -> Any:
        bank = self._bank or self._open()
        with bank.writing() if request.writes else bank.reading() as books:
            if request.writes:
                upkeep.turn_day(books)
            return request.action(books, *request.args, **request.kwargs)

    def _open(self) -> Bank:
        self._bank = bank = Bank(self.home, self.settings, create=True)
        try:
            with explaining_faults(self.home.database):
                self.process.start()
            with bank.writing() as books:
                upkeep.open_for_play(books)
        except BaseException:
            self._close()
            raise
        return bank

    def _close(self) -> Any:
        bank, self._bank = self._bank, None
        self.process.stop()
        if bank:
            bank.close()
