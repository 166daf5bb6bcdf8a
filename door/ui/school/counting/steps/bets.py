"""Step 6: sizing a bet from the true count."""

import math

from door.engine import DECK
from door.engine.words import counted, signed
from door.odds.counting import decks_left, true_count
from door.players.school.counting import Key
from door.term.cells import BRIGHT_CYAN, WHITE, YELLOW, Span, Text
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.school.counting import ramp
from door.ui.school.counting.hilo import count_words, division_words
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.discards import some_trays
from door.ui.school.counting.steps.step import DerivedStep, Mode, check_range, in_turn
from door.ui.school.counting.steps.truecount import MOST_RUNNING, count_and_decks

_FROM_RUNNING = "from running"


class Bets(DerivedStep):
    name = "bets"
    title = "Sizing your bet"
    modes = (
        Mode("count given", Choice("count given", ENTER, "True count given")),
        Mode(_FROM_RUNNING, Choice("from running", "r", "From the running count", key_apart=True)),
    )

    def lesson(self) -> list[str]:
        if len(ramp.rungs(self.rules, self.indices)) == 1:
            plan = "This table's limits leave no room to raise, so the bet is always the same. Try other rules."
        else:
            plan = (
                f"So bet the least until your edge is {200 * ramp.EDGE_PER_UNIT:g} percent, and more as it grows."
                " It is small: you will still often lose. Learn these bets."
            )
        return [
            f"An edge is what one side wins on average, as a share of the bet. At a true count of zero,"
            f" {self._edge_words(0)}. Each point of the count moves it about"
            f" {self.indices.edge_per_count * 100:.1f} percent your way.",
            plan,
        ]

    def table(self) -> list[tuple[Text, str]]:
        rungs = ramp.rungs(self.rules, self.indices)
        rows: list[tuple[Text, str]] = [([Span(f"  {'True count':<16}{'Bet':>9}", BRIGHT_CYAN)], "")]
        for at, (count, bet) in enumerate(rungs):
            if at == 0:
                counts, rest = [count], " or less"
            elif at == len(rungs) - 1:
                counts, rest = [count], " or more"
            else:
                counts, rest = sorted({count, rungs[at + 1].true - 1}), ""
            shown = " to ".join(map(signed, counts)) + rest
            told = " to ".join(map(count_words, counts)) + rest
            if len(rungs) == 1:
                shown, told = "Any", "any count"
            rows.append(([Span(f"  {shown:<16}", WHITE), Span(f"{bet:>9,}", YELLOW)], f"At {told}, bet {bet:,}."))
        return rows

    def fresh(self, mode: str) -> list[Key]:
        """Every rung, and counts beyond each end. A key is a true count, or a running count and the cards played."""
        rungs = ramp.rungs(self.rules, self.indices)
        wanted = [rungs[0].true - 3, *range(rungs[0].true - 1, rungs[-1].true + 2)]
        counts = in_turn(wanted, self.chance, self.length)
        if mode != _FROM_RUNNING:
            return [(true,) for true in counts]
        keys: list[Key] = []
        for true, cards in zip(counts, some_trays(self.rules, self.chance, self.length), strict=False):
            running = math.ceil((true + self.chance.random() / 2) * decks_left(self.rules.decks, cards))
            keys.append((max(min(running, MOST_RUNNING), -MOST_RUNNING), cards))
        return keys

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        check_range(key[0], -MOST_RUNNING, MOST_RUNNING)
        told: tuple[str, ...]
        if len(key) == 1:
            true, working = key[0], ""
            exhibit, told = Exhibit(figures=(("True count", signed(true)),)), (f"True count {count_words(true)}.",)
        else:
            running, cards = key
            check_range(cards, 0, self.rules.decks * len(DECK))
            left = decks_left(self.rules.decks, cards)
            true = true_count(running, left)
            working = division_words(running, left) + " "
            exhibit, told = count_and_decks(running, left)
        bet = ramp.bet_at(self.rules, self.indices, true)
        return CountingQuestion(
            f"The least bet is {self.rules.min_bet:,}. What do you bet?",
            exhibit,
            told,
            bet,
            f"{working}At {count_words(true)}, {self._edge_words(true)}. Bet {counted(bet, 'chip')}.",
            label="Bet:",
            is_chips=True,
            marked=Exhibit(slate=tuple(line for line, _ in self.table())),
        )

    def _edge_words(self, true: int) -> str:
        percent = round(ramp.edge_at(self.indices, true) * 100, 1)
        if not percent:
            return "the game is about even"
        if percent > 0:
            return f"your edge is about {percent:g} percent"
        return f"the house edge is about {-percent:g} percent"
