"""Step 3: keeping the running count over whole rounds, which the engine deals."""

from collections.abc import Sequence

from door.engine import DECK, Card, Felt, Move, Round, Shoe, deal, new_shoe, play, stacked_shoe
from door.engine.rules import MAX_SEATS
from door.engine.shoe import SEED_BYTES
from door.engine.words import rank_name
from door.games.regulars.book import book_play
from door.odds.counting import running_count
from door.players.school.counting import Key
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.step import CourseStep, Mode, check_range

_FEW_SEATS = 3
_FULL_TABLE = "full table"
_BETS_IN_HAND = 20  # enough for every split and double


class Rounds(CourseStep):
    name = "rounds"
    title = "The running count"
    modes = (
        Mode("three seats", Choice("three seats", ENTER, "Three seats")),
        Mode(_FULL_TABLE, Choice("full table", "f", "Full table")),
    )
    length = 8
    pass_score = 7

    def lesson(self) -> list[str]:
        return [
            "At a table you count every card that you see: yours, the other players' and the dealer's. Count her"
            " hidden card when she turns it up.",
            "Dot deals whole rounds. After each, type the running count. Carry it on to the next round, and go"
            " back to zero only when she shuffles.",
            "Look for a high card and a low card that cancel.",
            "At the full table there are five seats. If animation is on, she soon sweeps the cards away, so count as"
            " they fall.",
        ]

    def fresh(self, mode: str) -> list[Key]:
        """A key is the seats, whether the shoe is new, the count so far, and the round's cards."""
        seats = MAX_SEATS if mode == _FULL_TABLE else _FEW_SEATS
        keys: list[Key] = []
        shoe, count = self._shuffle(), 0
        while len(keys) < self.length:
            round = self._play_out(shoe, seats)
            if not round.shoe.refills:  # a shuffle in the middle of a round would leave no count to ask for
                keys.append((seats, int(not shoe.dealt), count, *map(DECK.index, round.drawn)))
                count += sum(sum_of_tags(cards) for _, cards in holdings(round.felt))
            shoe = round.shoe
            if shoe.needs_shuffle(self.rules):
                shoe, count = self._shuffle(), 0
        return keys

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        seats, is_new_shoe, before, *cards = key
        check_range(seats, 1, MAX_SEATS)
        check_range(before, -200, 200)
        round = self._play_out(stacked_shoe([DECK[card] for card in cards]), seats)
        held = holdings(round.felt)
        added = sum(sum_of_tags(cards) for _, cards in held)
        if is_new_shoe:
            start = "Dot has shuffled, so start at zero."
        elif is_again:
            start = f"Start at {count_words(before)}."
        else:
            start = "Carry your count on."
        return CountingQuestion(
            f"{start} What is the running count after this round?",
            Exhibit(felt=round.felt),
            tuple(f"{name}: {', '.join(map(rank_name, cards))}." for name, cards in held),
            before + added,
            f"The count was {count_words(before)}, and this round adds up to {count_words(added)}."
            f" So it is now {count_words(before + added)}.",
            label="Count:",
            marked=Exhibit(felt=round.felt, is_marked=True),
            marked_told=(" ".join(f"{name} makes {count_words(sum_of_tags(cards))}." for name, cards in held),),
            dealing=round.events,
            is_swept=mode == _FULL_TABLE,
        )

    def _shuffle(self) -> Shoe:
        return new_shoe(self.chance.randbytes(SEED_BYTES), self.rules.decks)

    def _play_out(self, shoe: Shoe, seats: int) -> Round:
        rules = self.rules
        round = deal(rules, shoe, [rules.min_bet] * seats, [_BETS_IN_HAND * rules.min_bet] * seats).round
        while turn := round.felt.turn:
            action = book_play(rules, round.felt.hand(*turn).cards, round.felt.dealer[0], round.legal)
            round = play(round, Move(action)).round
        return round


def holdings(felt: Felt) -> list[tuple[str, list[Card]]]:
    """The cards face up before each seat, and then the dealer's."""
    seats = [[card for hand in seat.hands for card in hand.cards] for seat in felt.seats]
    return [*((f"Seat {at}", cards) for at, cards in enumerate(seats, 1)), ("Dealer", list(felt.dealer))]


def sum_of_tags(cards: Sequence[Card]) -> int:
    return running_count(card.points for card in cards)
