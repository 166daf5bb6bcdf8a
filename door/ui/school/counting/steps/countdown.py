"""Step 2: counting down a deck against the clock."""

from collections.abc import Sequence

from door.engine import DECK, Card, Rules, new_shoe
from door.engine.shoe import SEED_BYTES
from door.engine.words import rank_name, signed
from door.odds.counting import running_count
from door.players.school.counting import Key
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, Span, Text
from door.term.keys import ENTER, RIGHT
from door.ui.describe.choices import Choice
from door.ui.describe.words import Words, hint
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.step import CourseStep, Mode, check_range

NEXT_CARD = Choice("next card", " ", "Next", "Turn up the next card", (ENTER, RIGHT), repeats=True)
HELD_BACK = 6
QUICK_SECONDS = 30
_SEEDS = 2**31
_ACROSS = 10
_IN_PAIRS = "in pairs"


class CountDown(CourseStep):
    name = "deck"
    title = "Count down a deck"
    modes = (Mode("in ones", Choice("ones", ENTER, "In ones")), Mode(_IN_PAIRS, Choice("pairs", "p", "Pairs")))
    length = 1
    pass_score = 1
    pass_seconds = 60
    least_seconds = 5

    @classmethod
    def scope(cls, rules: Rules) -> int:
        return 0

    def lesson(self) -> list[Words]:
        return [
            "Start at zero, and add each card's tag as you see it. That sum is the running count.",
            hint(
                f"A whole deck adds up to zero, so Dot holds {HELD_BACK} cards back."
                " Press {} to turn up the rest at your own pace, and then type your count.",
                NEXT_CARD,
            ),
            "In pairs, a high card and a low card cancel, so you can skip them both. That is where speed comes from.",
            f"Be right first, and quick later. A badge waits at {QUICK_SECONDS} seconds.",
        ]

    def fresh(self, mode: str) -> list[Key]:
        return [(self.chance.randrange(_SEEDS),)]

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        """A deck that comes back is cut afresh, so its runs of cards are the same but its answer may not be."""
        (seed,) = key
        check_range(seed, 0, _SEEDS)
        deck = new_shoe(seed.to_bytes(SEED_BYTES, "big"), 1).cards
        cut = self.chance.randrange(0, len(DECK), 2)
        deck = deck[cut:] + deck[:cut]
        shown, held = deck[:-HELD_BACK], deck[-HELD_BACK:]
        count = _count(shown)
        size = 2 if mode == _IN_PAIRS else 1
        rows = [(shown[at : at + _ACROSS], at) for at in range(0, len(shown), _ACROSS)]
        slate: list[Text] = [[Span("Each card, and the count after it:", GREY)], []]
        for row, at in rows:
            counts = (signed(_count(shown[: at + place + 1])) for place in range(len(row)))
            slate.append([Span("".join(f"{card.label:>4}" for card in row), WHITE)])
            slate += [[Span("".join(f"{figure:>4}" for figure in counts), BRIGHT_CYAN)], []]
        return CountingQuestion(
            "What is the running count?",
            Exhibit(figures=(("Running count", "?"),)),
            (),
            count,
            f"The count is {count_words(count)}. The cards held back were {_names(held)},"
            f" which make {count_words(-count)}.",
            label="Count:",
            marked=Exhibit(slate=tuple(slate)),
            marked_told=tuple(
                f"After {_names(row)}: {count_words(_count(shown[: at + _ACROSS]))}." for row, at in rows
            ),
            flashes=tuple(shown[at : at + size] for at in range(0, len(shown), size)),
        )


def _count(cards: Sequence[Card]) -> int:
    return running_count(card.points for card in cards)


def _names(cards: Sequence[Card]) -> str:
    return ", ".join(map(rank_name, cards))
