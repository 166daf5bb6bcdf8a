"""The drill: first moves at the practice table, each marked against the chart."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Action, Card, Felt, Hand, Phase, Rules, Seat, events
from door.engine.cards import SUITS
from door.odds.chart import ALL_CELLS, RANK_OF, Cell, best_action, first_actions, hands_in
from door.odds.outlook import NoAdvice
from door.players.school import students
from door.term.cells import BLACK, BRIGHT_GREEN, BRIGHT_RED, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text
from door.ui.coach.advice import Basis, on_hand
from door.ui.coach.figures import DOING, cost_words
from door.ui.school.chart import Chart, cell_name
from door.ui.school.chartreasons import ChartReason, chart_reason
from door.ui.school.classes import Detour
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.table.choices import ACTIONS, move_choices
from door.ui.table.plates import draw_board
from door.ui.table.screen import TableScreen
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune

_NEVER_DEALT = ("hard4", "hard20", "soft12")  # as two cards these are pairs
DEALT_CELLS = tuple(cell for cell in ALL_CELLS if cell.row not in _NEVER_DEALT)
_EXAMPLE_BET = 100
_REVISIT_EVERY = 3
_TO_THE_LESSON = "New to blackjack? This is a quiz. Press F for a lesson."
_SIGN_ROW, _LOWEST_LEAN_SIGN = 4, 12
_SIGN_MARGIN, _SIGN_LINES = 3, 2  # the words go at the foot of a sign in drill.ans
_REASON_ROW, _LEAN_REASON_ROW = 10, 11  # under Dot, and under the print
_NARROWEST_REASON, _WIDEST_REASON = 24, 40
_BASIS = Basis(f"Averages, betting {_EXAMPLE_BET} a hand", f"These are averages, betting {_EXAMPLE_BET} chips a hand.")


class Answer(NamedTuple):
    chosen: Action
    best: Action
    reason: ChartReason

    @property
    def is_right(self) -> bool:
        return self.chosen is self.best


class Drill(TableScreen):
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
        self.offers_lesson = False  # at the first question; only the school's front page can start it

    @property
    def heading(self) -> str:  # type: ignore[override]
        return f"Practice · {rules_name(self.session)} · no chips at stake"

    def draw_shoe_and_tray(self, frame: Frame) -> None:
        """No hand here comes from a shoe."""

    def draw_surroundings(self, frame: Frame) -> None:
        """The question, and then the verdict, on a sign that stands in front of the shoe."""
        if self.advice:
            return
        signs, answer = self.session.gallery["drill"], self._answer
        sign = signs.sprite("right" if answer and answer.is_right else "wrong")
        col, row = self._place_for_sign(sign.width)
        if answer:
            frame.paste(sign, col, row)
            foot = row + sign.height - 1 - _SIGN_LINES
            words = Place(col + _SIGN_MARGIN, foot, sign.width - 2 * _SIGN_MARGIN, _SIGN_LINES)
            frame.write_lines(words, _verdict_lines(answer))
            if answer.reason.words and (place := self._place_for_reason()):
                title = [Span(f"WHY {answer.best.word.upper()}?", YELLOW)]
                draw_board(frame, place, [title, [Span(answer.reason.words, WHITE)]], gilt=not self.session.is_lean)
        elif not self.session.is_lean:
            hand, up = cell_name(self._cell)
            lines = (f"HAND {self._asked + 1}", " ", hand, f"against {up}", " ", "Your move?", " ")
            board: list[Text] = [[Span(line, WHITE if at else YELLOW)] for at, line in enumerate(lines)]
            draw_board(frame, Place(col + 1, row, sign.width - 1), board, gilt=True)

    def status(self) -> Text:
        if self.offers_lesson:
            return [Span(self._way_to_lesson(), YELLOW)]
        reason = self._answer.reason.words if self._answer and not self._place_for_reason() else ""
        note = f"{reason} {self.note}".strip()
        return [*figure("Right", self._right), *figure("Asked", self._asked), Span(note, YELLOW)]

    def tell(self) -> list[str]:
        if self._answer:
            return [*self.tell_hands(), *self._verdict(self._answer)]
        remarks = ["Missed before."] * self._is_revisit if self.session.options.terse else [self.patter]
        return [*self.tell_hands(), *remarks, *[self._way_to_lesson()] * self.offers_lesson]

    def _way_to_lesson(self) -> str:
        return self.session.hint(_TO_THE_LESSON, "[F]irst steps")

    def status_words(self) -> list[str]:
        return [*self.tell(), self._score()]

    async def run(self) -> None:
        await self._deal()
        with self.session.showing(self):
            while await self._ask() and await self._linger():
                await self._deal()

    async def _deal(self) -> None:
        """Hands that this player has got wrong before come first, and then every few hands."""
        session = self.session
        owed = [
            cell for cell in await session.database.read(students.mistakes_owed, session.player) if cell in self._cells
        ]
        self._is_revisit = bool(owed) and self._asked % _REVISIT_EVERY == 0
        self._cell = cell = Cell(*random.choice(owed)) if self._is_revisit else random.choice(self._cells)
        cards = tuple(map(_some_card, random.choice(hands_in(cell.row))))
        if cell.row == "pairT":  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        seat = Seat(0, 0, (Hand(cards, 0),))
        self.felt = Felt((seat,), (_some_card(cell.up),), True, Phase.PLAYING, events.Turn(0, 0))
        self.face, self.note, self._answer, self.advice = "calm", "", None, []
        self.state_fact("drill again" if self._is_revisit else "drill")

    async def _ask(self) -> bool:
        self.session.retell()
        self.session.drop_typed_ahead()
        moves = tuple(map(str, move_choices(first_actions(self.rules, self.felt.hand(0, 0).cards))))
        key = await self.session.choose(Prompt(moves + ("[F]irst steps",) * self.offers_lesson))
        self.offers_lesson = False
        if key == "f":
            raise Detour(key)
        if key != "q":
            await self._mark(next(action for choice, action in ACTIONS.items() if choice.key == key))
        return key != "q"

    async def _linger(self) -> bool:
        """Over the verdict, until the next hand is asked for."""
        while (key := await self.session.choose(Prompt(("[Enter] Next hand", "[C]oach"), unlisted=(" ",)))) == "c":
            if self.advice and not self.session.terminal.plain:
                self.advice = []
            else:
                await self._coach()
        return key != "q"

    async def _coach(self) -> None:
        session, cards, up = self.session, self._points(), self._cell.up
        try:
            outlook = await session.services.adviser.outlook(self.rules, cards, up, tuple(self._chart[self._cell]))
        except NoAdvice as refusal:
            self.note = str(refusal)
            session.say(self.note)
        else:
            advice = on_hand(outlook, cards, up, self.rules, _EXAMPLE_BET, _BASIS)
            self.advice = advice.lines()
            session.say(*advice.words())

    def _points(self) -> list[int]:
        return [card.points for card in self.felt.hand(0, 0).cards]

    async def _mark(self, chosen: Action) -> None:
        session, cell, values = self.session, self._cell, self._chart[self._cell]
        reason = await chart_reason(session.services.adviser, self.rules, cell, values, self._points(), chosen)
        self._answer = answer = Answer(chosen, best_action(values), reason)
        self._asked, self._right = self._asked + 1, self._right + answer.is_right
        if answer.is_right:
            self.face = "smile"
            self.state_fact("drill right", move=chosen.word)
            session.cue(Tune.WIN)
        else:
            cost = cost_words(values[answer.best] - values[chosen], _EXAMPLE_BET)
            self.face = "sorry"
            self.state_fact("drill wrong", move=answer.best.word)
            self.note = f"On a bet of {_EXAMPLE_BET}, {DOING[chosen]} costs {cost}."
            session.cue(Tune.BUST)
        if reason.exception:  # the best move for these very cards has cost nothing
            self.note = reason.exception if chosen is reason.exact_best else f"{self.note} {reason.exception}".strip()
        session.say(*self._verdict(answer), self._score())
        await session.database.write(students.mark_answer, session.player, cell.row, cell.up, answer.is_right)

    def _verdict(self, answer: Answer) -> list[str]:
        best, chosen, reason = answer.best.word, answer.chosen.word, answer.reason
        if self.session.options.terse:
            told = [f"Right: {best}."] if answer.is_right else [f"Wrong: {best}, not {chosen}.", reason.words]
            return [*filter(None, [*told, reason.exception])]
        verdict = f"Right: {best}." if answer.is_right else f"Wrong. You chose to {chosen}. The chart says {best}."
        return [*filter(None, [verdict, reason.words, self.note])]

    def _score(self) -> str:
        return f"{self._right} right of {self._asked}."

    def _place_for_reason(self) -> Place | None:
        """To the left of the cards. If a sysop's table has no room there, the reason goes with the status."""
        sign, _ = self._place_for_sign(self.session.gallery["drill"].sprite("right").width)
        width = min(self.art["dealer"].col - 1, sign, _WIDEST_REASON)
        row = _LEAN_REASON_ROW if self.session.is_lean else _REASON_ROW
        return Place(0, row, width) if width >= _NARROWEST_REASON else None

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
