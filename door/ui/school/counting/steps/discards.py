"""Step 4: judging from the discard tray how many decks are left."""

import random

from door.engine import DECK, Rules
from door.engine.shoe import cut_card
from door.engine.words import counted
from door.odds.counting import deck_step, decks_left
from door.players.school.counting import Key
from door.ui.describe.choices import Choice
from door.ui.describe.words import Wording
from door.ui.school.counting.hilo import decks_words
from door.ui.school.counting.question import CountingQuestion, Exhibit, Tray
from door.ui.school.counting.steps.step import CourseStep, check_range, in_turn

_LETTERS = "abcdef"
_JUDGE_BY_EYE = "Judge the tray in the picture. The plain text display gives its cards."
_FEWEST_DEPTHS = 3
_UNEVENNESS = 0.2  # of a step; any more, and a drawn tray could be halfway between two answers


class Discards(CourseStep):
    name = "tray"
    title = "The discard tray"
    pass_score = 8

    @classmethod
    def scope(cls, rules: Rules) -> int:
        return rules.decks

    def lesson(self) -> list[str]:
        decks = self.rules.decks
        played = 0.25 if decks == 1 else decks // 2 - 0.5
        return [
            "A count of plus 6 means much with few cards left, and little with many. So you need to know how many"
            " decks are left.",
            "Played cards go in the discard tray. Judge how many decks are in it, and take that from the whole shoe.",
            f"This shoe has {decks_words(decks)}. With {played:g} in the tray, you have {decks - played:g} left."
            f" Answer to the nearest {_step_word(decks)} deck.",
            f"In plain text you are told how many cards are in the tray. A deck has {len(DECK)}.",
        ]

    def fresh(self, mode: str) -> list[Key]:
        return [(cards,) for cards in some_trays(self.rules, self.chance, self.length)]

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        (cards,) = key
        decks = self.rules.decks
        step = deck_step(decks)
        check_range(cards, 0, decks * len(DECK))
        tray = Tray(decks, cards)
        answer = round(decks_left(decks, cards) / step)
        most = round(decks / step)
        first = max(min(answer - self.chance.randrange(len(_LETTERS)), most - len(_LETTERS) + 1), 1)
        offered = zip(_LETTERS, range(first, most + 1), strict=False)
        return CountingQuestion(
            f"The shoe has {decks_words(decks)}. How many are left to deal?",
            Exhibit(tray=tray),
            (tray_told(tray),),
            answer,
            tray_reading(tray),
            {Choice(letter, letter, f"{steps * step:g}", spends=True): steps for letter, steps in offered},
            marked=Exhibit(tray=tray, is_marked=True),
        )


def some_trays(rules: Rules, chance: random.Random, count: int) -> list[int]:
    """Numbers of cards played, from all through the shoe, and never at the same depth twice running."""
    step = round(deck_step(rules.decks) * len(DECK))
    deepest = min(max(cut_card(rules) // step, _FEWEST_DEPTHS), rules.decks * len(DECK) // step - 1)
    depths = in_turn(range(1, deepest + 1), chance, count)
    spread = int(step * _UNEVENNESS)
    return [depth * step + chance.randint(-spread, spread) for depth in depths]


def tray_told(tray: Tray) -> Wording:
    """Beside its picture, the number would be the answer."""
    return Wording(f"The tray holds {counted(tray.cards, 'card')}.", with_picture=_JUDGE_BY_EYE)


def tray_reading(tray: Tray) -> str:
    left = decks_left(*tray)
    return f"The tray holds about {decks_words(tray.decks - left)}. Out of {tray.decks}, that leaves {left:g}."


def _step_word(decks: int) -> str:
    return "half" if deck_step(decks) == 0.5 else "quarter"
