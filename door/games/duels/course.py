"""The course of a duel, and everything that can cut it short. Stakes leave a duel only through this module.

Walking away never pays: deals that were begun and left are played out, and the duel is decided on them.
"""

from collections.abc import Sequence

from door.engine import Round
from door.games import fairness
from door.games.duels import far, house, records, seals, stored
from door.games.duels.plays import PlayedDeal, played_out, stack_after
from door.games.duels.stages import BOTH_SIDES, IS_MINE_TO_PLAY, IS_OPEN, Stage
from door.games.duels.stored import Duel, Side
from door.games.duels.table import DuelTable
from door.games.duels.terms import OPEN_DEALS
from door.games.regulars import rivalries
from door.players import ledger, notices
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.store.faults import DamagedRecord
from door.store.transaction import Transaction


def sound_duels(tx: Transaction, numbers: Sequence[int]) -> list[Duel]:
    """For a write. One that cannot be read is dropped, and its stakes go back."""
    duels = []
    for number in numbers:
        try:
            duels.append(stored.load_checked(tx, number))
        except DamagedRecord:
            _drop_damaged(tx, number)
    return duels


def duels_of(tx: Transaction, player: int, condition: str, *values: object) -> list[Duel]:
    """The oldest first."""
    found = f"SELECT duels.id FROM {BOTH_SIDES} WHERE mine.player_id = ? AND {condition} ORDER BY since, duels.id"
    return sound_duels(tx, tx.column(found, player, *values))


def stake(tx: Transaction, side: Side, chips: int) -> None:
    if side.player:
        ledger.stake_duel(tx, side.player, chips)
        side.staked += chips


def lower_stake(tx: Transaction, duel: Duel, chips: int) -> None:
    """Whatever a side has staked beyond that goes back. Not saved by itself."""
    duel.stake = chips
    for side in duel.sides:
        _refund(tx, side, max(side.staked - chips, 0))


def play_for_regular(duel: Duel, side: Side, rivals_stack: int = 0) -> None:
    if side.regular:
        enter_play(duel, side, house.play_duel(side.regular, duel.seed, duel.rules, rivals_stack))


def finish_side(tx: Transaction, number: int) -> None:
    """For whoever is playing that duel. Any deals that they have left are played out."""
    duel = stored.load(tx, number)
    if (side := duel.side_to_play) is None or side.far:
        return
    if (table := DuelTable.of(tx, side.player)) and table.live_round:
        table.stand_all()
        finish_side(tx, number)
        return
    DuelTable.clear(tx, side.player)
    rounds = played_out(duel.seed, duel.rules, side.play)
    enter_play(duel, side, rounds)
    if crossing := duel.crossing:
        if side is duel.challenger:
            crossing.era = far.era_of(tx, crossing.board)
        crossing.own_seal = seals.make(tx, duel)
    if side is duel.opponent:
        decide(tx, duel)
    elif duel.opponent.regular:
        play_for_regular(duel, duel.opponent, stack_after(duel.rules, rounds[:OPEN_DEALS]))
        decide(tx, duel)
    else:
        duel.move_to(tx, Stage.SENT)
        duel.save(tx)


def end_unplayed(tx: Transaction, duel: Duel, ending: Stage) -> None:
    """The stakes go back. Whoever had begun to play is told."""
    if side := duel.side_to_play:
        DuelTable.clear(tx, side.player)
    for side in duel.sides:
        _refund(tx, side, side.staked)
    duel.challenger.has_news = True
    duel.opponent.has_news = duel.stage is Stage.ACCEPTED
    _end(tx, duel, ending)


def advance(tx: Transaction, overdue: Sequence[int]) -> None:
    for duel in sound_duels(tx, overdue):
        is_with_house = any(side.regular for side in duel.sides)
        is_unheard_of = duel.opponent.far and duel.stage is not Stage.BEGUN  # only their board can say that it lapsed
        if not tx.settings.duels or (is_with_house and not tx.settings.regulars) or is_unheard_of:
            end_unplayed(tx, duel, Stage.CALLED_OFF)
        elif duel.stage is Stage.SENT:
            end_unplayed(tx, duel, Stage.LAPSED)
        else:
            finish_side(tx, duel.id)


def close_season(tx: Transaction) -> None:
    """Before the standings are taken. The stakes go back, and each duel goes on for the record."""
    for duel in _open_duels(tx):
        lower_stake(tx, duel, 0)
        duel.save(tx)


def call_off_all(tx: Transaction) -> None:
    """After a restore, since any of the backup's seeds may have been shown."""
    far.begin_era(tx)
    for duel in _open_duels(tx):
        end_unplayed(tx, duel, Stage.CALLED_OFF)


def send_away(tx: Transaction, player: int) -> None:
    """For a ban. An accepted duel is still decided, so that a ban is no way out of one that is going badly."""
    for duel in duels_of(tx, player, IS_OPEN):
        if duel.stage is not Stage.ACCEPTED:
            end_unplayed(tx, duel, Stage.CALLED_OFF)
        elif duel.opponent.player == player:
            finish_side(tx, duel.id)


def shut_out(tx: Transaction, board: str, number: int) -> None:
    """For another board's player whom the sysop hides. A duel that has been accepted is still played out."""
    found = "SELECT id FROM duel_sides CROSS JOIN duels ON id = duel_id WHERE far_id = ? AND stage IN ('begun', 'sent')"
    for duel in sound_duels(tx, tx.column(found, far.FarPlayer(board, number).id)):
        end_unplayed(tx, duel, Stage.CALLED_OFF)


def before_delete(tx: Transaction, player: int) -> None:
    """The other side keeps each result, without the player's words."""
    send_away(tx, player)
    for duel in duels_of(tx, player, IS_OPEN):
        end_unplayed(tx, duel, Stage.CALLED_OFF)
    for duel in duels_of(tx, player, "1"):
        own, _ = duel.seen_by(player)
        own.line = ""
        if own is duel.challenger:
            duel.taunt = ""
        duel.save(tx)


def before_merge(tx: Transaction, player: int, into: int) -> None:
    """Nobody duels themselves, or has two sides to play at once. The other duels go on, with their stakes."""
    for duel in duels_of(tx, player, "theirs.player_id = ?", into):
        if duel.stage.is_open:
            end_unplayed(tx, duel, Stage.CALLED_OFF)
        tx.run("DELETE FROM duels WHERE id = ?", duel.id)
    if duels_of(tx, into, IS_MINE_TO_PLAY):
        for duel in duels_of(tx, player, IS_MINE_TO_PLAY):
            finish_side(tx, duel.id)


def _open_duels(tx: Transaction) -> list[Duel]:
    return sound_duels(tx, tx.column(f"SELECT id FROM duels WHERE {IS_OPEN}"))


def enter_play(duel: Duel, side: Side, rounds: Sequence[Round]) -> None:
    side.play = [PlayedDeal.of(round) for round in rounds]
    side.stack = stack_after(duel.rules, rounds)


def _refund(tx: Transaction, side: Side, chips: int) -> None:
    if side.player:
        ledger.refund_duel(tx, side.player, chips)
        side.staked -= chips


def decide(tx: Transaction, duel: Duel) -> None:
    for side, other in (duel.sides, duel.sides[::-1]):
        if side.player:
            lead = (side.stack or 0) - (other.stack or 0)
            _pay(tx, side.player, side, lead)
            _enter_result(tx, side.player, other, lead)
            side.has_news = True
    _end(tx, duel, Stage.PLAYED)


def _pay(tx: Transaction, player: int, side: Side, lead: int) -> None:
    if lead == 0:
        _refund(tx, side, side.staked)
        return
    if lead > 0:
        side.won = side.staked
    ledger.settle_duel(tx, player, side.staked, 2 * side.won)
    side.staked = 0


def _enter_result(tx: Transaction, player: int, other: Side, lead: int) -> None:
    if other.far:  # no deed is counted, since a goal would pay chips for it
        records.enter_result(tx, player, other.far, lead)
        return
    tallies.count(tx, player, [Deed.DUEL, Deed.DUEL_WON] if lead > 0 else [Deed.DUEL])
    if other.regular:
        rivalries.enter_meeting(tx, player, other.regular, rivalries.Game.DUEL, lead)
    elif other.player:
        records.enter_result(tx, player, other.player, lead)


def _end(tx: Transaction, duel: Duel, ending: Stage) -> None:
    was_dealt = duel.stage is not Stage.SENT or duel.challenger.player  # a regular's challenge waits to be accepted
    if was_dealt and not duel.crossing:  # the other board may still be dealing from that seed
        fairness.retire_duel(tx, duel.seed, duel.rules.decks)
    duel.move_to(tx, ending)
    duel.save(tx)


def _drop_damaged(tx: Transaction, number: int) -> None:
    sides = "SELECT player_id, CAST(staked AS INTEGER) FROM duel_sides WHERE duel_id = ? AND player_id"
    stakes = tx.rows(sides, number)
    tx.run("DELETE FROM duels WHERE id = ?", number)
    for player, staked in stakes:
        ledger.refund_duel(tx, player, max(min(staked, ledger.purse(tx, player).staked), 0))
        if not tx.value(f"SELECT 1 FROM {BOTH_SIDES} WHERE mine.player_id = ? AND {IS_MINE_TO_PLAY}", player):
            DuelTable.clear(tx, player)
    notices.notify(tx, f"Duel {number} was damaged, so it is gone. Any stakes went back.")
