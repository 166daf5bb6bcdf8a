"""The coach's whole answer: the best move, its reason and every move's worth, for a board and for reading aloud."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from door.engine import Action, Rules
from door.odds.chart import Values, best_action
from door.odds.outlook import Outlook
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, folded
from door.ui.coach.figures import DOING, MANY_HANDS, NEVER, gain_words
from door.ui.coach.reasons import hand_name, why, why_exception, why_insurance
from door.ui.describe.words import Words, aside


class Basis(NamedTuple):
    """What the figures assume."""

    written: str
    spoken: str


FRESH_SHOE = Basis("Averages, ignoring past cards", "These are averages, ignoring past cards.")
FRESH_SHOE_UNCHECKED = Basis(
    "Averages, if Dot has no blackjack", "These are averages, ignoring past cards, if Dot has no blackjack."
)
_BOARD_WIDTH, _BOARD_ROWS = 34, 8  # of the smallest board: its rows are those for the reason and the moves
_WEAK_HAND = "A weak hand: aim to lose least."
_WEAK_HAND_TOLD = "This is a weak hand, so every move loses in the long run. The best one loses least."


class BoardRow(NamedTuple):
    """A line of a board whose values stand in a column."""

    name: Span  # padded to that column
    value: Span


class Advice(NamedTuple):
    title: str
    verdict: str
    reason: str
    gains: Mapping[tuple[str, str], float]  # chips a hand, by each move's written and spoken name; the best is first
    basis: Basis
    bet: int

    @property
    def must_lose(self) -> bool:
        return round(MANY_HANDS * max(self.gains.values())) < 0

    def lines(self) -> list[Text]:
        """For a table's `advice`."""
        width = max(len(name) for name, _ in self.gains) + 2
        moves: list[Text] = []
        for (name, _), gain in self.gains.items():
            colour = GREY if moves else BRIGHT_GREEN
            moves.append(BoardRow(Span(name.ljust(width), colour), Span(gain_words(MANY_HANDS * gain), colour)))
        reason = [Span(f"{self.verdict.upper()}. ", BRIGHT_GREEN), Span(self.reason, WHITE)]
        has_room = len(folded(reason, _BOARD_WIDTH, whole_words=True)) + len(moves) <= _BOARD_ROWS
        heading = f"In {MANY_HANDS} such hands, betting {self.bet:,}:"
        if len(heading) > _BOARD_WIDTH:
            heading = f"{MANY_HANDS} hands, betting {self.bet:,}:"
        return [
            [Span(f"COACH: {self.title}", YELLOW)],
            reason,
            [Span(_WEAK_HAND, YELLOW)] if self.must_lose and has_room else [],
            [Span(heading, BRIGHT_CYAN)],
            *moves,
            [Span(self.basis.written, BRIGHT_CYAN)],
        ]

    def words(self) -> list[Words]:
        moves = "; ".join(f"{name} {gain_words(MANY_HANDS * gain)}" for (_, name), gain in self.gains.items())
        figures = f"In {MANY_HANDS} such hands, betting {self.bet:,} each time, {moves}."
        told: list[Words] = [f"COACH: {self.title}. {self.verdict}.", self.reason, figures]
        if self.must_lose:
            told.append(aside(_WEAK_HAND_TOLD))
        return [*told, aside(self.basis.spoken)]


def bare_board(words: str, colour: int = WHITE) -> list[Text]:
    """For when the coach has no advice to give."""
    return [[Span("COACH", YELLOW)], [Span(words, colour)]]


def on_hand(
    outlook: Outlook, cards: Sequence[int], up: int, rules: Rules, bet: int, basis: Basis, charted: Action | None = None
) -> Advice:
    """`charted` is the chart's move, for a coach who should own up to differing from it."""
    values = outlook.values
    best = best_action(values)
    if charted and values[best] - values[charted] > NEVER:
        reason = why_exception(outlook, cards, charted)
    else:
        reason = why(outlook, cards, up, rules)
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return Advice(
        f"{_title_name(cards, values)} against {_card_name(up)}",
        best.word.capitalize(),
        reason,
        {(move.word.capitalize(), DOING[move]): values[move] * bet for move in ranked},
        basis,
        bet,
    )


def _card_name(points: int) -> str:
    return "ace" if points == 1 else str(points)


def _title_name(cards: Sequence[int], values: Values) -> str:
    """Two 5s and two 10s are played as their total, so they are called a pair only when they should be split."""
    if Action.SPLIT in values and (cards[0] not in (5, 10) or best_action(values) is Action.SPLIT):
        return f"pair of {_card_name(cards[0])}s"
    return hand_name(cards)


def on_insurance(value: float, stake: int, basis: Basis) -> Advice:
    """`value` is what insurance returns for each chip of `stake`."""
    gains = [(("Say no", "saying no"), 0.0), (("Insure", "insuring"), value * stake)]
    if value > NEVER:
        gains.reverse()
    ranked = dict(gains)
    verdict, _ = next(iter(ranked))
    return Advice(f"insurance for {stake:,}", verdict, why_insurance(value), ranked, basis, stake)
