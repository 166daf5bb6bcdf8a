"""The drill: first moves at the practice table, each marked against the chart."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Action, Card, Felt, Hand, Phase, Rules, Seat, events
from door.engine.cards import SUITS
from door.odds.chart import ALL_CELLS, RANK_OF, Cell, best_action, first_actions, hands_in
from door.players import mistakes
from door.term.cells import BLACK, BRIGHT_GREEN, BRIGHT_RED, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text
from door.ui.school.chart import Chart, cell_name
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.table.plates import draw_board
from door.ui.table.scene import TableScene
from door.ui.table.sitting import CHOICES, labels
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune

_NEVER_DEALT = ("hard4", "hard20", "soft12")  # as two cards these are pairs
DEALT_CELLS = tuple(cell for cell in ALL_CELLS if cell.row not in _NEVER_DEALT)
_EXAMPLE_BET = 100
_REVISIT_EVERY = 3
_SIGN_ROW, _LOWEST_LEAN_SIGN = 4, 12
_SIGN_MARGIN, _SIGN_LINES = 3, 2  # the words go at the foot of a sign in drill.ans


class Answer(NamedTuple):
    chosen: Action
    best: Action

    @property
    def is_right(self) -> bool:
        return self.chosen is self.best


class Drill(TableScene):
    help_topic = "drill"

    def __init__(
        self, session: Session, chart: Chart, kind: str, rules: Rules, cells: Sequence[Cell] = DEALT_CELLS
    ) -> None:
        """`chart` is that of `rules`, and every answer is marked against it alone."""
        super().__init__(session, "Practice", rules)
        self._chart = chart
        self._cells = [cell for cell in cells if cell.row.startswith(kind)]
        self._cell = self._cells[0]
        self._answer: Answer | None = None
        self._is_revisit = False
        self._asked = self._right = 0

    @property
    def heading(self) -> str:  # type: ignore[override]
        return f"Practice · {rules_name(self.session)} · no chips at stake"

    def draw_shoe_and_tray(self, frame: Frame) -> None:
        """No hand here comes from a shoe."""

    def draw_surroundings(self, frame: Frame) -> None:
        """The question, and then the verdict, on a sign that stands in front of the shoe."""
        signs, answer = self.session.gallery["drill"], self._answer
        sign = signs.sprite("right" if answer and answer.is_right else "wrong")
        col, row = self._place_for_sign(sign.width)
        if answer:
            frame.paste(sign, col, row)
            foot = row + sign.height - 1 - _SIGN_LINES
            words = Place(col + _SIGN_MARGIN, foot, sign.width - 2 * _SIGN_MARGIN, _SIGN_LINES)
            frame.write_lines(words, _verdict_lines(answer))
        elif not self.session.is_lean:
            hand, up = cell_name(self._cell)
            lines = (f"HAND {self._asked + 1}", " ", hand, f"against {up}", " ", "Your move?", " ")
            board: list[Text] = [[Span(line, WHITE if at else YELLOW)] for at, line in enumerate(lines)]
            draw_board(frame, Place(col + 1, row, sign.width - 1), board, gilt=True)

    def status(self) -> Text:
        return [*figure("Right", self._right), *figure("Asked", self._asked), Span(self.note, YELLOW)]

    def tell(self) -> list[str]:
        if self._answer:
            return [*self.tell_hands(), self._verdict(self._answer)]
        if self.session.options.terse:
            return [*self.tell_hands(), *["Missed before."] * self._is_revisit]
        return [*self.tell_hands(), self.patter]

    def status_words(self) -> list[str]:
        return [*self.tell(), self._score()]

    async def run(self) -> None:
        await self._deal()
        with self.session.showing(self):
            while await self._ask():
                if await self.session.choose(Prompt(("[Enter] Next hand",), unlisted=(" ",))) == "q":
                    return
                await self._deal()

    async def _deal(self) -> None:
        """Hands that this player has got wrong before come first, and then every few hands."""
        session = self.session
        owed = [cell for cell in await session.database.read(mistakes.owed, session.player) if cell in self._cells]
        self._is_revisit = bool(owed) and self._asked % _REVISIT_EVERY == 0
        self._cell = cell = Cell(*random.choice(owed)) if self._is_revisit else random.choice(self._cells)
        cards = tuple(map(_some_card, random.choice(hands_in(cell.row))))
        if cell.row == "pairT":  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        seat = Seat(0, 0, (Hand(cards, 0),))
        self.felt = Felt((seat,), (_some_card(cell.up),), True, Phase.PLAYING, events.Turn(0, 0))
        self.face, self.note, self._answer = "calm", "", None
        self.state_fact("drill again" if self._is_revisit else "drill")

    async def _ask(self) -> bool:
        self.session.retell()
        self.session.drop_typed_ahead()
        key = await self.session.choose(Prompt(labels(first_actions(self.rules, self.felt.hand(0, 0).cards))))
        if key != "q":
            await self._mark(CHOICES[key][1])
        return key != "q"

    async def _mark(self, chosen: Action) -> None:
        session, cell, values = self.session, self._cell, self._chart[self._cell]
        self._answer = answer = Answer(chosen, best_action(values))
        self._asked, self._right = self._asked + 1, self._right + answer.is_right
        if answer.is_right:
            self.face = "smile"
            self.state_fact("drill right", move=chosen.word)
            session.cue(Tune.WIN)
        else:
            cost = (values[answer.best] - values[chosen]) * _EXAMPLE_BET
            self.face = "sorry"
            self.state_fact("drill wrong", move=answer.best.word)
            self.note = f"To {chosen.word} costs {cost:.2f} chips in every {_EXAMPLE_BET} bet."
            session.cue(Tune.BUST)
        session.say(self._verdict(answer), self._score())
        await session.database.write(mistakes.mark, session.player, cell.row, cell.up, answer.is_right)

    def _verdict(self, answer: Answer) -> str:
        if answer.is_right:
            return f"Right: {answer.best.word}."
        if self.session.options.terse:
            return f"Wrong: {answer.best.word}, not {answer.chosen.word}."
        return f"Wrong. You chose to {answer.chosen.word}. The chart says {answer.best.word}. {self.note}"

    def _score(self) -> str:
        return f"{self._right} right of {self._asked}."

    def _place_for_sign(self, width: int) -> tuple[int, int]:
        """To the right of the cards, unless a sysop's table has left no room there."""
        dealer, hands, card = self.art["dealer"], self.art["hands"], self.deck.sizes[0]
        is_clear = max(dealer.col, hands.col) + card.step + card.width <= WIDTH - width
        row = min(hands.row, _LOWEST_LEAN_SIGN) if self.session.is_lean else _SIGN_ROW
        return WIDTH - width if is_clear else max(dealer.col - width, 0), row


def _verdict_lines(answer: Answer) -> list[Text]:
    def line(label: str, action: Action, colour: int) -> Text:
        return [Span(f"{label:<11}", WHITE, BLACK), Span(action.word.upper(), colour, BLACK)]

    if answer.is_right:
        return [line("You chose", answer.chosen, BRIGHT_GREEN), [Span("The chart agrees.", WHITE, BLACK)]]
    return [line("You chose", answer.chosen, BRIGHT_RED), line("Better", answer.best, BRIGHT_GREEN)]


def _some_card(points: int) -> Card:
    return Card(random.choice("TJQK") if points == 10 else RANK_OF[points], random.choice(SUITS))
