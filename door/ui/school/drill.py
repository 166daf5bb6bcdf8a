"""The drill: first moves at the practice table, each marked against the chart."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Action, Card, Felt, Hand, Phase, Rules, Seat, events
from door.engine.cards import SUITS
from door.odds.chart import ALL_CELLS, NEVER_DEALT, RANK_OF, Cell, best_action, first_actions, hands_in
from door.odds.outlook import NoAdvice
from door.players.school import students
from door.term.art import Art
from door.term.cells import BLACK, BRIGHT_GREEN, BRIGHT_RED, WHITE, WIDTH, YELLOW, Frame, Place, Span, Text
from door.ui.coach.advice import Basis, BoardRow, on_hand
from door.ui.coach.figures import DOING, cost_words
from door.ui.describe.choices import GO_ON, QUIT
from door.ui.describe.phone import Part, PhoneView, Picture
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words, aside, hint
from door.ui.school.chart import Chart, cell_name
from door.ui.school.chartreasons import ChartReason, chart_reason
from door.ui.school.classes import FIRST_STEPS, Detour
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.table import closeup
from door.ui.table.choices import ACTIONS, COACH, move_choices
from door.ui.table.plates import draw_board
from door.ui.table.screen import TableScreen, in_lines
from door.ui.widgets.screen import figure
from door.ui.widgets.sounds import Tune

NEXT_HAND = GO_ON._replace(id="next hand", label="Next hand", help="Next hand")
RANK_THE_MOVES = COACH._replace(help="Rank the moves")
DEALT_CELLS = tuple(cell for cell in ALL_CELLS if cell.row not in NEVER_DEALT)
_EXAMPLE_BET = 100
_REVISIT_EVERY = 3
_TO_THE_LESSON = hint(
    "New to blackjack? This is a quiz. Press {} for a lesson.",
    FIRST_STEPS,
    with_buttons="New to blackjack? This is a quiz. {} is a lesson.",
)
_SIGN_ROW = 4
_LOWEST_LEAN_SIGN = 12
_SIGN_MARGIN = 3
_SIGN_LINES = 2  # the words go at the foot of a sign in drill.ans
_REASON_ROW = 10  # under Dot
_LEAN_REASON_ROW = 11  # under the print
_NARROWEST_REASON, _WIDEST_REASON = 24, 40
_BASIS = Basis("Averages, from a new shoe", "These are averages, from a new shoe.")


class DrillAnswer(NamedTuple):
    chosen: Action
    best: Action
    reason: ChartReason

    @property
    def is_right(self) -> bool:
        return self.chosen is self.best

    @property
    def sign(self) -> str:
        return "right" if self.is_right else "wrong"


class DrillScreen(TableScreen):
    help_topic = "drill"
    phone_art_name = "phone/drill"

    def __init__(
        self, session: Session, chart: Chart, kind: str, rules: Rules, cells: Sequence[Cell] = DEALT_CELLS
    ) -> None:
        """`chart` is that of `rules`, and every answer is marked against it alone."""
        super().__init__(session, "Practice", rules)
        self._chart = chart
        self._cells = [cell for cell in cells if cell.row.startswith(kind)]
        self._cell = self._cells[0]
        self._answer: DrillAnswer | None = None
        self._is_revisit = False
        self._asked = 0
        self._right = 0
        self.offers_lesson = False  # at the first question; only the school's front page can start it

    @property
    def heading(self) -> str:  # type: ignore[override]
        return f"Practice · {rules_name(self.session)} · no chips at stake"

    def short_heading(self) -> str:
        return f"Drill · {rules_name(self.session)}"

    def draw_shoe_and_tray(self, frame: Frame) -> None:
        """No hand here comes from a shoe."""

    def draw_surroundings(self, frame: Frame) -> None:
        """The question, and then the verdict, on a sign that stands in front of the shoe."""
        if self.advice:
            return
        if self._answer:
            self._draw_verdict(frame, self._answer)
        elif self._has_dot:
            self._draw_question(frame, self._place_for_sign().indented(1))

    def for_phone(self) -> PhoneView:
        answer = self._answer
        if self.advice or not answer:
            return super().for_phone()
        sign = self.session.gallery["phone/verdicts"].sprite(answer.sign)
        parts: list[Part] = [Picture(sign), *closeup.line_parts(_verdict_lines(answer))]
        if answer.reason.words:
            parts += closeup.board_parts(_reason_lines(answer))
        status = in_lines(self.phone_figures(), self.phone_remark())
        return PhoneView(self.close_up(), parts, status=status, heading=self.short_heading())

    def phone_figures(self) -> Text:
        return self._status_with("")

    def phone_remark(self) -> Text:
        if self.offers_lesson:
            return []
        return [Span(self.note, YELLOW)]

    def draw_phone_surroundings(self, frame: Frame, art: Art) -> None:
        self._draw_question(frame, art["question"])

    def _draw_question(self, frame: Frame, place: Place) -> None:
        hand, up = cell_name(self._cell)
        lines = (" ", hand, f"against {up}", " ", "Your move?", " ")
        board: list[Text] = [[Span(f"HAND {self._asked + 1}", YELLOW)], *([Span(line, WHITE)] for line in lines)]
        draw_board(frame, place, board, gilt=True)

    def _draw_verdict(self, frame: Frame, answer: DrillAnswer) -> None:
        sign = self._place_for_sign()
        sprite = self.session.gallery["drill"].sprite(answer.sign)
        frame.paste(sprite, sign.col, sign.row)
        foot = sign.row + sprite.height - 1 - _SIGN_LINES
        words = Place(sign.col + _SIGN_MARGIN, foot, sprite.width - 2 * _SIGN_MARGIN, _SIGN_LINES)
        frame.write_lines(words, _verdict_lines(answer))
        if answer.reason.words and (place := self._place_for_reason()):
            draw_board(frame, place, _reason_lines(answer), gilt=self._has_dot)

    def status(self) -> Text:
        if self._answer and not self._place_for_reason():
            return self._status_with(f"{self._answer.reason.words} {self.note}".strip())
        return self._status_with(self.note)

    def _status_with(self, note: str) -> Text:
        if self.offers_lesson:
            return [Span(self.session.word(_TO_THE_LESSON), YELLOW)]
        return [*figure("Right", self._right), *figure("Asked", self._asked), Span(note, YELLOW)]

    def tell(self) -> list[str]:
        if self._answer:
            return [*self.tell_hands(), *self._verdict(self._answer)]
        remarks: list[Words] = [aside(self.patter)]
        if self._is_revisit:
            remarks = [Wording(self.patter, terse="Missed before.")]
        if self.offers_lesson:
            remarks.append(_TO_THE_LESSON)
        return [*self.tell_hands(), *self.worded(*remarks)]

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
        mistakes = await session.database.read(students.mistakes_owed, session.player)
        owed = [Cell(*cell) for cell in mistakes if cell in self._cells]
        self._is_revisit = bool(owed) and self._asked % _REVISIT_EVERY == 0
        cell = random.choice(owed if self._is_revisit else self._cells)
        self._cell = cell
        cards = tuple(map(_some_card, random.choice(hands_in(cell.row))))
        if cell.row == "pairT":  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        seat = Seat(0, 0, (Hand(cards, 0),))
        self.felt = Felt((seat,), (_some_card(cell.up),), True, Phase.PLAYING, events.Turn(0, 0))
        self.face = "calm"
        self.note = ""
        self.advice = []
        self._answer = None
        self.state_fact("drill again" if self._is_revisit else "drill")

    async def _ask(self) -> bool:
        """Says whether the student answered."""
        self.session.retell()
        self.session.drop_typed_ahead()
        listed = move_choices(first_actions(self.rules, self.felt.hand(0, 0).cards))
        if self.offers_lesson:
            listed += (FIRST_STEPS,)
        choice = await self.session.wait_for(Prompt(listed))
        self.offers_lesson = False
        if choice == FIRST_STEPS:
            raise Detour(FIRST_STEPS)
        if choice == QUIT:
            return False
        await self._mark(ACTIONS[choice])
        return True

    async def _linger(self) -> bool:
        """Over the verdict. Says whether the next hand was asked for."""
        while (choice := await self.session.wait_for(Prompt((NEXT_HAND, RANK_THE_MOVES)))) == RANK_THE_MOVES:
            if self.shows_advice:
                self.advice = []
            else:
                await self._coach()
        return choice == NEXT_HAND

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
        answer = DrillAnswer(chosen, best_action(values), reason)
        self._answer = answer
        self._asked += 1
        if answer.is_right:
            self._right += 1
            self.face = "smile"
            self.state_fact("drill right", move=chosen.word)
            session.cue(Tune.WIN)
        else:
            self.face = "sorry"
            self.state_fact("drill wrong", move=answer.best.word)
            if reason.cost:  # the best move for these very cards has cost nothing
                self.note = (
                    f"On a bet of {_EXAMPLE_BET}, {DOING[chosen]} costs {cost_words(reason.cost, _EXAMPLE_BET)}."
                )
            session.cue(Tune.BUST)
        self.note = f"{self.note} {reason.exception}".strip()
        session.say(*self._verdict(answer), self._score())
        await session.database.write(students.mark_answer, session.player, cell.row, cell.up, answer.is_right)

    def _verdict(self, answer: DrillAnswer) -> list[str]:
        best, chosen, reason = answer.best.word, answer.chosen.word, answer.reason
        note = Wording(self.note, terse=reason.exception)
        if answer.is_right:
            return self.worded(f"Right: {best}.", aside(reason.words), note)
        verdict = Wording(
            f"Wrong. You chose to {chosen}. The chart says {best}.", terse=f"Wrong: {best}, not {chosen}."
        )
        return self.worded(verdict, reason.words, note)

    def _score(self) -> str:
        return f"{self._right} right of {self._asked}."

    @property
    def _has_dot(self) -> bool:
        """A picture without her is a simple one, with its print where she and the shoe would be."""
        return "dot" in self.art.places

    def _place_for_reason(self) -> Place | None:
        """To the left of the cards. If a sysop's table has no room there, the reason goes with the status."""
        width = min(self.art["dealer"].col - 1, self._place_for_sign().col, _WIDEST_REASON)
        if width < _NARROWEST_REASON:
            return None
        row = _REASON_ROW if self._has_dot else _LEAN_REASON_ROW
        return Place(0, row, width)

    def _place_for_sign(self) -> Place:
        """To the right of the cards, unless a sysop's table has left no room there."""
        width = self.session.gallery["drill"]["right"].width
        dealer, hands, card = self.art["dealer"], self.art["hands"], self.deck.sizes[0]
        col = WIDTH - width
        if max(dealer.col, hands.col) + card.step + card.width > col:
            col = max(dealer.col - width, 0)
        row = _SIGN_ROW if self._has_dot else min(hands.row, _LOWEST_LEAN_SIGN)
        return Place(col, row, width)


def _verdict_lines(answer: DrillAnswer) -> list[Text]:
    def line(label: str, action: Action, colour: int) -> Text:
        return BoardRow(Span(f"{label:<11}", WHITE, BLACK), Span(action.word.upper(), colour, BLACK))

    if answer.is_right:
        return [line("You chose", answer.chosen, BRIGHT_GREEN), [Span("The chart agrees.", WHITE, BLACK)]]
    return [line("You chose", answer.chosen, BRIGHT_RED), line("Better", answer.best, BRIGHT_GREEN)]


def _reason_lines(answer: DrillAnswer) -> list[Text]:
    return [[Span(f"WHY {answer.best.word.upper()}?", YELLOW)], [Span(answer.reason.words, WHITE)]]


def _some_card(points: int) -> Card:
    rank = random.choice("TJQK") if points == 10 else RANK_OF[points]
    return Card(rank, random.choice(SUITS))
