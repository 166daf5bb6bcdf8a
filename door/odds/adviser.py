"""Asks the worker process for odds, one question at a time, and remembers the answers."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from door.engine import Action, Rules
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log
from door.odds.cache import KnownOdds, odds_rules
from door.odds.chart import Cell, Values, cell_values
from door.odds.hands import hand_values
from door.worker.messages import WorkerDied
from door.worker.process import WorkerProcess

T = TypeVar("T")
_IDLE_SECONDS = 120  # then the worker goes, and its memory with it
_MAX_HANDS = 20_000


class NoAdvice(Refusal):
    """The worker failed. The message is for the caller."""


class Adviser:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._turn = asyncio.Lock()
        self._worker: WorkerProcess | None = None
        self._idle: asyncio.TimerHandle | None = None
        self._hands: dict[tuple[object, ...], Values] = {}
        self._charts: dict[Rules, KnownOdds] = {}

    async def hand(self, rules: Rules, cards: Iterable[int], up: int, legal: tuple[Action, ...], hands: int) -> Values:
        question = (odds_rules(rules), tuple(sorted(cards)), up, legal, hands)
        if question not in self._hands:
            if len(self._hands) >= _MAX_HANDS:
                self._hands.clear()
            self._hands[question] = await self._ask(hand_values, *question)
        return self._hands[question]

    async def chart(
        self, rules: Rules, cells: Iterable[Cell], on_progress: Callable[[int, int], None]
    ) -> dict[Cell, dict[Action, float]]:
        """At least `cells`. Each is its own question, so other callers' hands are answered in between."""
        rules = odds_rules(rules)
        if rules not in self._charts:
            self._charts[rules] = await asyncio.to_thread(KnownOdds, self._home, rules)
        known = self._charts[rules]
        missing = sorted(set(cells) - set(known.cells), key=lambda cell: (cell.up, cell.row))
        for done, cell in enumerate(missing):
            on_progress(done, len(missing))
            if cell not in known.cells:
                known.cells[cell] = await self._ask(cell_values, rules, cell)
        if missing:
            await asyncio.to_thread(known.save)
        return known.cells

    async def close(self) -> None:
        if worker := self._dismiss():
            await worker.gone

    async def _ask(self, function: Callable[..., T], *arguments: object) -> T:
        async with self._turn:
            if self._idle:
                self._idle.cancel()
            try:
                if self._worker is None or self._worker.gone.done():
                    self._worker = await WorkerProcess.start()
                answer: T = await self._worker.ask(partial(function, *arguments))
            except (OSError, WorkerDied) as error:
                log.error("the coach's worker process failed: %r", error)
                raise NoAdvice("The coach has stepped out. Try again.") from None
            finally:
                self._idle = asyncio.get_running_loop().call_later(_IDLE_SECONDS, self._dismiss)
            return answer

    def _dismiss(self) -> WorkerProcess | None:
        worker, self._worker = self._worker, None
        if worker:
            worker.kill()
        return worker
