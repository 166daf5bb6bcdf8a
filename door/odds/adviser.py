"""Asks worker processes for odds, and remembers the answers."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from door.engine import Action, Rules
from door.errors import Unloadable
from door.home.folder import Home
from door.home.log import log
from door.odds.asking import ask
from door.odds.cache import OddsCache, odds_rules
from door.odds.chart import Analysis, Cell, Values
from door.odds.counting import TRUE_COUNTS, Indices
from door.odds.outlook import NoAdvice, Outlook
from door.odds.shoes import BadShoe
from door.worker.messages import WorkerDied
from door.worker.pool import WorkerPool

Progress = Callable[[int, int], None]  # so many steps are done, of so many
_ANSWERS_KEPT = 2000
_PATIENCE_SECONDS = 30  # for one question, with its wait behind others


class Adviser:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._workers = WorkerPool()
        self._answers: OrderedDict[tuple[object, ...], Any] = OrderedDict()
        self._being_asked = WeakValueDictionary[tuple[object, ...], asyncio.Lock]()  # so that a crowd asks once
        self._analyses: dict[Rules, Analysis] = {}
        self._indices: dict[Rules, Indices] = {}

    async def outlook(
        self,
        rules: Rules,
        cards: Iterable[int],
        up: int,
        legal: Iterable[Action],
        hands: int = 1,
        seen: Iterable[int] = (),
    ) -> Outlook:
        """`seen` is every other card that is known to have left the shoe."""
        question = (odds_rules(rules), tuple(sorted(cards)), up, tuple(legal), hands, bytes(sorted(seen)))
        answer: Outlook = await self._remembered("questions.outlook", *question)
        return answer

    async def hand(
        self, rules: Rules, cards: Iterable[int], up: int, legal: Iterable[Action], hands: int, seen: Iterable[int] = ()
    ) -> Values:
        return (await self.outlook(rules, cards, up, legal, hands, seen)).values

    async def edge(self, rules: Rules, seen: Iterable[int] = ()) -> float:
        """The next round's expectation for each chip bet."""
        if not (gone := bytes(sorted(seen))):
            return (await self._fresh(odds_rules(rules))).edge
        answer: float = await self._remembered("questions.edge", odds_rules(rules), gone)
        return answer

    async def chart(
        self, rules: Rules, cells: Iterable[Cell], on_progress: Progress
    ) -> dict[Cell, dict[Action, float]]:
        """The whole of it, unless no `cells` are wanted: then only what is known without waiting for the worker."""
        rules = odds_rules(rules)
        if known := await self._known(rules):
            return known.cells
        if not list(cells):
            return {}
        on_progress(0, 1)
        return (await self._fresh(rules)).cells

    async def indices(self, rules: Rules, on_progress: Progress) -> Indices:
        """Each true count is its own question, so other callers' hands are answered in between."""
        rules = odds_rules(rules)
        cache = OddsCache(self._home, rules)
        if (indices := self._indices.get(rules) or await asyncio.to_thread(cache.indices)) is None:
            charts: list[object] = []
            for true_count in TRUE_COUNTS:
                on_progress(len(charts), len(TRUE_COUNTS) + 1)
                charts.append(await self._remembered("indices.chart_at", rules, true_count))
            on_progress(len(charts), len(TRUE_COUNTS) + 1)
            async with _in_time():
                indices = await self._ask("indices.derive", rules, charts)
            await asyncio.to_thread(cache.keep_indices, indices)
        return self._indices.setdefault(rules, indices)

    async def close(self) -> None:
        await self._workers.close()

    async def _known(self, rules: Rules) -> Analysis | None:
        if rules not in self._analyses and (kept := await asyncio.to_thread(OddsCache(self._home, rules).analysis)):
            self._analyses[rules] = kept
        return self._analyses.get(rules)

    async def _fresh(self, rules: Rules) -> Analysis:
        if not await self._known(rules):
            self._analyses[rules] = await self._remembered("questions.analyse", rules)
            await asyncio.to_thread(OddsCache(self._home, rules).keep_analysis, self._analyses[rules])
        return self._analyses[rules]

    async def _remembered(self, *question: Any) -> Any:
        async with _in_time(), self._being_asked.setdefault(question, asyncio.Lock()):
            if question not in self._answers:
                self._answers[question] = await self._ask(*question)
            self._answers.move_to_end(question)
            if len(self._answers) > _ANSWERS_KEPT:
                self._answers.popitem(last=False)
            return self._answers[question]

    async def _ask(self, *question: Any) -> Any:
        try:
            return await self._workers.ask(partial(ask, *question), is_long=question[0] != "questions.outlook")
        except BadShoe as refusal:
            raise NoAdvice(f"No exact odds here: {refusal}.") from None
        except Unloadable as refusal:
            log.error("%s", refusal)
            raise NoAdvice("The odds cannot be worked out here. The sysop's log says why.") from None
        except (OSError, WorkerDied) as error:
            log.error("the coach's worker process failed: %s", error)
            raise NoAdvice("The coach has stepped out. Try again.") from None


@asynccontextmanager
async def _in_time() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield
    except TimeoutError:
        log.error("the coach's worker process gave no answer in %s seconds", _PATIENCE_SECONDS)
        raise NoAdvice("The coach is busy. Try again.") from None
