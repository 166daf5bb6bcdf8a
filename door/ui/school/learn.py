"""Learn: the house's chart, and a drill with no chips at stake."""

import random

from door.engine import Action, Card, Felt, Hand, Phase, Seat, events
from door.engine.cards import SUITS
from door.odds.adviser import NoAdvice
from door.odds.chart import ALL_CELLS, RANK_OF, Cell, best_action, first_actions, hands_in
from door.players import mistakes
from door.term.cells import YELLOW, Span, Text
from door.term.keys import ENTER
from door.ui.school import chart as charts
from door.ui.school.chartpage import ChartPage
from door.ui.session.session import Session
from door.ui.table.scene import TableScene
from door.ui.table.sitting import CHOICES, labels
from door.ui.widgets.page import Progress, page_through
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune

_DRILLS = {ENTER: "", "h": "hard", "s": "soft", "p": "pair"}
_NEVER_DEALT = ("hard4", "hard20", "soft12")  # as two cards these are pairs
_EXAMPLE_BET = 100
_REVISIT_EVERY = 3


async def enter(session: Session) -> str | None:
    progress = Progress(session, "Basic strategy")
    try:
        chart = await progress.await_or_quit(
            session.services.adviser.chart(session.settings.rules, ALL_CELLS, progress.advance)
        )
    except NoAdvice as refusal:
        return str(refusal)
    if chart is None:
        return None
    page = ChartPage(session, chart)
    with session.showing(page):
        while (key := await session.choose(_prompt(session, page))) != "q":
            if key != "c":
                await Drill(session, chart, _DRILLS[key]).run()
            elif session.terminal.plain:
                await page_through(session, "Basic strategy", [], charts.sentences(chart, session.options.terse))
            else:
                page.turn()
    return None


def _prompt(session: Session, page: ChartPage) -> Prompt:
    drills = "[Enter] Drill all", "[H]ard", "[S]oft", "[P]airs"
    if session.terminal.plain:
        return Prompt(("[C]hart", *drills))
    return Prompt((f"[C] {page.next_panel} chart", *drills) if session.is_lean else drills)


class Drill(TableScene):
    def __init__(self, session: Session, chart: charts.Chart, kind: str) -> None:
        super().__init__(session, "Practice", session.settings.rules)
        self._chart = chart
        self._cells = [cell for cell in ALL_CELLS if cell.row.startswith(kind) and cell.row not in _NEVER_DEALT]
        self._asked = self._right = 0

    def status(self) -> Text:
        return [*figure("Right", self._right), *figure("Asked", self._asked), Span(self.note, YELLOW)]

    def tell(self) -> list[str]:
        return self.tell_hands()

    async def run(self) -> None:
        with self.session.showing(self):
            while await self._ask(await self._pick()):
                if await self.session.choose(Prompt(("[Enter] Next hand",), unlisted=(" ",))) == "q":
                    return

    async def _pick(self) -> tuple[Cell, bool]:
        """A hand, and whether this player has got it wrong before. Those come first, and then every few hands."""
        owed = [
            cell for cell in await self.session.database.read(mistakes.owed, self.session.player) if cell in self._cells
        ]
        if owed and self._asked % _REVISIT_EVERY == 0:
            return Cell(*random.choice(owed)), True
        return random.choice(self._cells), False

    async def _ask(self, question: tuple[Cell, bool]) -> bool:
        cell, again = question
        cards = tuple(map(_some_card, random.choice(hands_in(cell.row))))
        if cell.row == "pairT":  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        hand = Hand(cards, _EXAMPLE_BET)
        self.felt = Felt(
            (Seat(_EXAMPLE_BET, 0, (hand,)),), (_some_card(cell.up),), True, Phase.PLAYING, events.Turn(0, 0)
        )
        self.face, self.note = "calm", ""
        self.patter = "This one caught you before. What's the play?" if again else "What's the play?"
        self.session.retell()
        self.session.drop_typed_ahead()
        key = await self.session.choose(Prompt(labels(first_actions(self.rules, cards))))
        if key != "q":
            await self._mark(cell, CHOICES[key][1])
        return key != "q"

    async def _mark(self, cell: Cell, chosen: Action) -> None:
        values = self._chart[cell]
        best = best_action(values)
        self._asked, self._right = self._asked + 1, self._right + (chosen is best)
        if chosen is best:
            self.face, self.patter = "smile", f"Right: {best.word}."
            self.session.cue(Tune.WIN)
        else:
            cost = (values[best] - values[chosen]) * _EXAMPLE_BET
            self.face, self.patter = "sorry", f"No, hon. The chart says {best.word}."
            self.note = f"To {chosen.word} costs {cost:.2f} chips in every {_EXAMPLE_BET} bet."
        self.session.say(f"{self.patter} {self.note}", f"{self._right} right of {self._asked}.")
        await self.session.database.write(mistakes.mark, self.session.player, cell.row, cell.up, chosen is best)


def _some_card(points: int) -> Card:
    return Card(random.choice("TJQK") if points == 10 else RANK_OF[points], random.choice(SUITS))
