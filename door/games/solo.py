"""Each player's own table, played from their bankroll. It waits for them for as long as the season lasts."""

from door.engine import IllegalMove, Move, Record, resume
from door.games.stakes import Bankrolls
from door.games.table import Table
from door.games.view import Stamp, TableView
from door.players import ledger
from door.store.transaction import Transaction


class SoloTable(Table):
    game = "solo"
    counts_for_skill = True

    @classmethod
    def of(cls, tx: Transaction, player: int) -> "SoloTable":
        for table in cls.find(tx, "owner_id = ?", player):
            return table
        ledger.refuse_barred(tx, player)
        cls.insert(tx, cls.game, player, "the solo table", tx.settings.rules)
        return cls.of(tx, player)

    def open_stakes(self) -> Bankrolls:
        return Bankrolls(self.tx, self.name)

    def count_new_chips(self, player: int) -> None:
        """Let chips that arrived since the deal be used, unless having them would have changed the round."""
        if not (live := self.live_round) or (gained := self.stakes.chips(player) - live.felt.seats[0].chips) <= 0:
            return
        record = Record.of(live)
        try:
            richer = resume(live.rules, live.opening_shoe, record._replace(chips=[record.chips[0] + gained]))
        except IllegalMove:
            return
        if (richer.events[1:], richer.drawn) == (live.events[1:], live.drawn):  # the first event is the bet
            self.round = richer
            self.save()


def sit(tx: Transaction, player: int) -> TableView:
    table = SoloTable.of(tx, player)
    if table.rules != tx.settings.rules:
        table.adopt(tx.settings.profile, tx.settings.rules)
    if table.live_round:
        table.count_new_chips(player)
    else:
        table.top_up_if_broke(player)
    return table.view(player)


def bet(tx: Transaction, player: int, stamp: Stamp, amount: int) -> TableView:
    return SoloTable.of(tx, player).answer_bet(player, stamp, amount)


def move(tx: Transaction, player: int, stamp: Stamp, choice: Move) -> TableView:
    return SoloTable.of(tx, player).answer_move(player, stamp, choice)


def is_waiting(tx: Transaction, player: int) -> bool:
    """Whether the player left a hand unfinished."""
    return bool(tx.value("SELECT in_play FROM tables WHERE owner_id = ? AND game = ?", player, SoloTable.game))
