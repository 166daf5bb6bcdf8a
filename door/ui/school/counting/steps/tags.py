"""Step 1: each card's tag."""

from door.engine import Card, Rules
from door.engine.cards import RANKS, SUITS
from door.engine.words import card_name, rank_name, signed
from door.odds.counting import TAGS
from door.players.school.counting import Key
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, WHITE, Span, Text
from door.term.keys import DOWN, LEFT, RIGHT, UP
from door.ui.describe.choices import Choice
from door.ui.describe.words import Wording, Words
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.step import CourseStep

PLUS_ONE = Choice("plus one", "+", "Plus 1", "Give a card's tag", ("=", "1", UP), spends=True)
ZERO = Choice("zero", "0", "Zero", "Give a card's tag", (LEFT, RIGHT), spends=True)
MINUS_ONE = Choice("minus one", "-", "Minus 1", "Give a card's tag", ("_", DOWN), spends=True)
_CHOICES = {PLUS_ONE: 1, ZERO: 0, MINUS_ONE: -1}
_GROUPS = {1: "2, 3, 4, 5 and 6", 0: "7, 8 and 9", -1: "10, jack, queen, king and ace"}
_TASK = "First learn the tags. See a card, and press its tag."
_ARROWS = "Arrow keys work too: up for plus, down for minus, and sideways for zero."
_COLOURS = {1: BRIGHT_GREEN, 0: WHITE, -1: BRIGHT_RED}
_REASONS = {
    1: "Low cards help the dealer, so it is good for you when one has gone.",
    0: "The middle cards matter little to either side.",
    -1: "High cards help you, so it is bad for you when one has gone.",
}


class Tags(CourseStep):
    name = "tags"
    title = "Tags"
    length = 20
    pass_score = 19
    pass_seconds = 40

    @classmethod
    def scope(cls, rules: Rules) -> int:
        return 0

    def lesson(self) -> list[Words]:
        return [
            "Tens and aces help you: they make your blackjacks and bust the dealer. Low cards help her.",
            "So it pays to know which kind has gone. You need not remember the cards. Hi-Lo gives each one a small"
            " number, called its tag, and you add the tags up.",
            Wording(f"{_TASK} {_ARROWS}", with_buttons=_TASK),
        ]

    def table(self) -> list[tuple[Text, str]]:
        return [
            ([Span(f"  {signed(value):>2}  ", _COLOURS[value]), Span(cards, WHITE)], _rule(value))
            for value, cards in _GROUPS.items()
        ]

    def fresh(self, mode: str) -> list[Key]:
        """Every rank comes, and none twice running."""
        first = self.chance.sample(range(len(RANKS)), len(RANKS))
        return [(rank,) for rank in first + self.chance.sample(first[:-1], self.length - len(first))]

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        (rank,) = key
        card = Card(RANKS[rank], self.chance.choice(SUITS))
        value = TAGS[card.points]
        why = f"The {rank_name(card)} is {count_words(value)}. {_REASONS[value]}"
        told = (f"{card_name(card, terse=True).capitalize()}.",)
        return CountingQuestion("What is its tag?", Exhibit((card,)), told, value, why, _CHOICES)


def _rule(value: int) -> str:
    return f"{_GROUPS[value]} are {count_words(value)}."
