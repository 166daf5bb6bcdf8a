"""The coach's whole answer: the best move, its reason and every move's worth, for a board and for reading aloud."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from door.engine import Rules
from door.odds.chart import best_action
from door.odds.outlook import Outlook
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.ui.coach.figures import DOING, MANY_HANDS, NEVER, gain_words
from door.ui.coach.reasons import hand_name, why, why_insurance


class Basis(NamedTuple):
    """What the figures assume."""

    written: str
    spoken: str


FRESH_SHOE = Basis("Averages, from a fresh shoe", "These are averages, from a fresh shoe.")
FRESH_SHOE_UNCHECKED = Basis(
    "Fresh shoe, if no dealer blackjack", "These are averages, from a fresh shoe, if Dot has no blackjack."
)


class Advice(NamedTuple):
    title: str
    verdict: str
    reason: str
    gains: Mapping[tuple[str, str], float]  # chips a hand, by each move's written and spoken name; the best is first
    basis: Basis

    def lines(self) -> list[Text]:
        """For a table's `advice`."""
        width = max(len(name) for name, _ in self.gains) + 2
        moves: list[Text] = [
            [Span(f"{name:<{width}}{gain_words(MANY_HANDS * gain)}", GREY if place else BRIGHT_GREEN)]
            for place, ((name, _), gain) in enumerate(self.gains.items())
        ]
        return [
            [Span(f"COACH: {self.title}", YELLOW)],
            [Span(f"{self.verdict.upper()}. ", BRIGHT_GREEN), Span(self.reason, WHITE)],
            [],
            [Span(f"In {MANY_HANDS} hands like this one:", BRIGHT_CYAN)],
            *moves,
            [Span(self.basis.written, BRIGHT_CYAN)],
        ]

    def sentences(self, terse: bool = False) -> list[str]:
        moves = "; ".join(f"{name} {gain_words(MANY_HANDS * gain)}" for (_, name), gain in self.gains.items())
        told = [f"COACH: {self.title}. {self.verdict}.", self.reason, f"In {MANY_HANDS} hands like this one, {moves}."]
        return told if terse else [*told, self.basis.spoken]


def on_hand(outlook: Outlook, cards: Sequence[int], up: int, rules: Rules, bet: int, basis: Basis) -> Advice:
    values = outlook.values
    ranked = sorted(values, key=values.__getitem__, reverse=True)
    return Advice(
        f"{hand_name(cards)} against {'ace' if up == 1 else up}",
        best_action(values).word.capitalize(),
        why(outlook, cards, up, rules),
        {(move.word.capitalize(), DOING[move]): values[move] * bet for move in ranked},
        basis,
    )


def on_insurance(value: float, stake: int, basis: Basis) -> Advice:
    """`value` is what insurance returns for each chip of `stake`."""
    gains = [(("Say no", "saying no"), 0.0), (("Insure", "insuring"), value * stake)]
    ranked = dict(gains[::-1] if value > NEVER else gains)
    verdict, _ = next(iter(ranked))
    return Advice(f"insurance for {stake:,}", verdict, why_insurance(value), ranked, basis)
