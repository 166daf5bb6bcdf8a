"""The school's practice table. Its chips and its shoe are its own, and nothing that happens here is recorded.

It is the only table whose view lists the cards that have gone. They are always those of finished rounds, whose
hole cards were turned, or cards that were burned face up. A round that is called off takes its shoe with it.
"""

import json
from typing import NamedTuple

from door.engine import DECK, Card, IllegalMove, Move, Rules, Shoe
from door.engine.shoe import cut_card
from door.games.stakes import Stacks
from door.games.table import Table
from door.games.view import Stamp, TableView
from door.players import ledger
from door.store.transaction import Transaction

_STACK_IN_LEAST_BETS = 100
_MOST_BURNED = len(DECK) // 2  # at a time
_KEPT_FROM_BURNING = 10  # cards before the cut card: about two rounds


class Aids(NamedTuple):
    shows_count: bool = True
    quizzes: bool = True  # while the count is hidden


class PracticeView(NamedTuple):
    table: TableView
    aids: Aids
    before_round: tuple[int, ...]  # the points of the cards that had gone when the latest round was dealt
    before_next: tuple[int, ...] | None  # the same for the next round, once the latest is over
    burned: tuple[Card, ...] = ()  # just now


class PracticeTable(Table):
    game = "practice"
    stakes: Stacks
    aids: Aids

    @classmethod
    def of(cls, tx: Transaction, player: int) -> "PracticeTable":
        for table in cls.find(tx, "owner_id = ?", player):
            return table
        ledger.refuse_barred(tx, player)
        stored = _stored(Stacks([0]), Aids())
        cls.insert(tx, cls.game, player, "the practice table", tx.settings.rules, stacks=stored)
        return cls.of(tx, player)

    def open_stakes(self) -> Stacks:
        stacks, self.aids = self.read(lambda: _loaded(self.stored_stacks), (Stacks([0]), Aids()))
        return stacks

    def holder_of(self, player: int) -> int:
        return 0

    def save(self) -> None:
        self.write(_stored(self.stakes, self.aids))

    def shuffle(self) -> None:
        """A key can shuffle as often as it is pressed, so only the last shoe's seed is kept."""
        self.tx.run("DELETE FROM finished_shoes WHERE table_id = ?", self.id)
        super().shuffle()

    def set_up(self, rules: Rules) -> None:
        """A hand in play keeps its rules. New limits, or too few chips to bet, bring a full stack."""
        is_spent = not self.live_round and self.stakes.chips(0) < rules.min_bet
        if is_spent or rules.min_bet != self.rules.min_bet:
            self.stakes.in_hand[0] = max(self.stakes.chips(0), starting_stack(rules))
        self.adopt("", rules)

    def sweep(self) -> None:
        """Take the last round off the felt, before the shoe is shuffled or burned. Not saved by itself."""
        if self.live_round:
            raise IllegalMove("finish this hand first")
        self.clear_round()
        self.step += 1

    def burn(self) -> tuple[Card, ...]:
        """Turn up the next cards and discard them. It stops short of the shuffle. Not saved by itself."""
        shoe = self.next_shoe()
        count = min(_MOST_BURNED, len(shoe.cards) // 4, cut_card(self.rules) - _KEPT_FROM_BURNING - self.dealt)
        if count <= 0:
            raise IllegalMove("too few cards are left before the shuffle to burn any")
        self.dealt += count
        return shoe.cards[shoe.dealt : self.dealt]

    def with_cards_gone(self, view: TableView) -> PracticeView:
        before_round = _gone_from(self.round.opening_shoe) if self.round else ()
        before_next = None if self.live_round else _gone_from(self.next_shoe())
        return PracticeView(view, self.aids, before_round, before_next)


def starting_stack(rules: Rules) -> int:
    return rules.min_bet * _STACK_IN_LEAST_BETS


def sit(tx: Transaction, player: int, rules: Rules) -> PracticeView:
    """Sitting down again is also how chips that have run out are refilled."""
    table = PracticeTable.of(tx, player)
    table.set_up(rules)
    return table.with_cards_gone(table.view(player))


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int) -> PracticeView:
    table = PracticeTable.of(tx, player)
    return table.with_cards_gone(table.answer_bet(player, stamp, amount))


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> PracticeView:
    table = PracticeTable.of(tx, player)
    return table.with_cards_gone(table.answer_move(player, stamp, choice))


def shuffle(tx: Transaction, player: int, stamp: Stamp) -> PracticeView:
    table = PracticeTable.of(tx, player)
    if stale := table.stale_view(player, stamp):
        return table.with_cards_gone(stale)
    table.sweep()
    table.shuffle()
    table.save()
    return table.with_cards_gone(table.view(player))


def burn(tx: Transaction, player: int, stamp: Stamp) -> PracticeView:
    table = PracticeTable.of(tx, player)
    if stale := table.stale_view(player, stamp):
        return table.with_cards_gone(stale)
    table.sweep()
    burned = table.burn()
    table.save()
    return table.with_cards_gone(table.view(player))._replace(burned=burned)


def choose_aids(tx: Transaction, player: int, aids: Aids) -> None:
    table = PracticeTable.of(tx, player)
    table.aids = aids
    table.save()


def _gone_from(shoe: Shoe) -> tuple[int, ...]:
    return tuple(card.points for card in shoe.cards[: shoe.dealt])


def _stored(stacks: Stacks, aids: Aids) -> str:
    return json.dumps([stacks.dump(), *aids])


def _loaded(text: str) -> tuple[Stacks, Aids]:
    dumped, shows_count, quizzes = json.loads(text)
    stacks = Stacks.load(dumped)
    if len(stacks.in_hand) != 1 or stacks.chips(0) < 0:
        raise ValueError("not one player's chips")
    return stacks, Aids(bool(shows_count), bool(quizzes))
