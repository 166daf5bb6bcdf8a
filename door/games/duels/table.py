"""The table at which a player plays their side of a duel. It lasts only as long as they have deals to play.

A player has one such side at a time. Each finished deal is copied to it, and so a damaged table can be rebuilt.
"""

from door.engine import Move
from door.games.deals import DealsTable, starting_stack
from door.games.duels import stored
from door.games.duels.plays import PlayedDeal, stack_after
from door.games.duels.stages import BOTH_SIDES, IS_MINE_TO_PLAY
from door.games.duels.stored import Duel
from door.games.duels.terms import DEALS, rules_for
from door.games.stakes import Stacks
from door.games.view import Stamp, TableView
from door.store.transaction import Transaction


class DuelTable(DealsTable):
    game = "duel"
    round_limit = DEALS

    @classmethod
    def open_for(cls, tx: Transaction, player: int, duel: Duel) -> None:
        stacks = Stacks([starting_stack(duel.rules)])
        cls.insert(tx, cls.game, player, "a duel", rules_for(duel.rules, 1), duel.seed, stacks.dump())

    @classmethod
    def of(cls, tx: Transaction, player: int | None) -> "DuelTable | None":
        return next(iter(cls.find(tx, "owner_id = ?", player)), None)

    @classmethod
    def clear(cls, tx: Transaction, player: int | None) -> None:
        tx.run("DELETE FROM tables WHERE owner_id = ? AND game = ?", player, cls.game)

    def open_stakes(self) -> Stacks:
        return self.read(lambda: Stacks.load(self.stored_stacks), None) or Stacks([0])

    def answer_move(self, player: int, stamp: Stamp, move: Move) -> TableView:
        """A goal pays chips for matching the chart, and nothing that another board deals may earn any."""
        self.counts_for_skill = not self._duel().crossing
        return super().answer_move(player, stamp, move)

    def after_round(self) -> None:
        duel = self._duel()
        if duel.side_to_play and self.round:
            duel.side_to_play.play.append(PlayedDeal.of(self.round))
            duel.save(self.tx)
        self.rules = rules_for(duel.rules, self.round_number + 1)

    def after_call_off(self) -> None:
        duel = self._duel()
        rounds = duel.rounds(duel.side_to_play) if duel.side_to_play else []
        self.round_number = len(rounds)
        self.rules = rules_for(duel.rules, len(rounds) + 1)
        self.seed = duel.seed
        self.decks = duel.rules.decks
        self.stakes = Stacks([stack_after(duel.rules, rounds)])

    def _duel(self) -> Duel:
        found = f"SELECT duels.id FROM {BOTH_SIDES} WHERE mine.player_id = ? AND {IS_MINE_TO_PLAY}"
        return stored.load(self.tx, self.tx.value(found, self.owner))
