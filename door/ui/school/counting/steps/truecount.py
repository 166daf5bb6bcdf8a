"""Step 5: from the running count to the true count."""

from door.engine import DECK, Rules
from door.engine.words import signed
from door.odds.counting import decks_left, true_count
from door.players.school.counting import Key
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.school.counting.hilo import ROUNDING, count_words, decks_words, division_words
from door.ui.school.counting.question import CountingQuestion, Exhibit, Tray
from door.ui.school.counting.steps.discards import some_trays, tray_reading, tray_told
from door.ui.school.counting.steps.step import CourseStep, Mode, check_range

_FROM_TRAY = "from the tray"
_LOWEST, _HIGHEST = -5, 8  # the true counts that are worth practising
MOST_RUNNING = 99


class TrueCount(CourseStep):
    name = "true"
    title = "The true count"
    modes = (
        Mode("decks given", Choice("decks given", ENTER, "Decks given")),
        Mode(_FROM_TRAY, Choice("from the tray", "t", "From the tray", key_apart=True)),
    )

    @classmethod
    def scope(cls, rules: Rules) -> int:
        return rules.decks

    def lesson(self) -> list[str]:
        if self.rules.decks <= 2:
            example = f"{division_words(3, 0.5)} With under a deck left, the count grows."
        else:
            example = division_words(7, 2)
        return [
            "The true count is the running count for each deck that is left. It tells you how good the cards to come"
            " are, so your bets and plays follow it.",
            "Divide the running count by the decks left.",
            example,
            f"{ROUNDING} That way you never think the shoe better than it is.",
        ]

    def fresh(self, mode: str) -> list[Key]:
        keys: list[Key] = []
        for cards in some_trays(self.rules, self.chance, self.length):
            running = round(self.chance.uniform(_LOWEST, _HIGHEST) * decks_left(self.rules.decks, cards))
            keys.append((running or self.chance.choice((-1, 1)), cards))
        return keys

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        running, cards = key
        check_range(running, -MOST_RUNNING, MOST_RUNNING)
        check_range(cards, 0, self.rules.decks * len(DECK))
        tray = Tray(self.rules.decks, cards)
        left = decks_left(*tray)
        exhibit, told = count_and_decks(running, left)
        answer = true_count(running, left)
        why = division_words(running, left)
        question = CountingQuestion("What is the true count?", exhibit, told, answer, why, label="True count:")
        if mode != _FROM_TRAY:
            return question
        exhibit = Exhibit(figures=exhibit.figures[:1], tray=tray)
        return question._replace(
            words=f"The shoe has {decks_words(tray.decks)}. {question.words}",
            exhibit=exhibit,
            told=(told[0], tray_told(tray)),
            why=f"{tray_reading(tray)} {why}",
            marked=exhibit._replace(is_marked=True),
        )


def count_and_decks(running: int, left: float) -> tuple[Exhibit, tuple[str, ...]]:
    """As they are drawn, and as they are told."""
    figures = (("Running count", signed(running)), ("Decks left", f"{left:g}"))
    return Exhibit(figures=figures), (f"Running count {count_words(running)}.", f"{decks_words(left)} left.")
