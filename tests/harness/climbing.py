"""Short cuts up the tower. Each is a transaction."""

from door.games.upstairs.floors import FLOORS
from door.games.upstairs.table import MatchTable
from door.players import ledger


def give_chips(tx, player, chips):
    """So that they have this many."""
    ledger.post(tx, player, chips - ledger.chips_in_hand(tx, player), "sysop")


def put_on_floor(tx, player, number):
    """With every floor below it won at the first try, and at least its buy-in."""
    for floor in range(1, number):
        tx.run("INSERT INTO floors VALUES (?,?,1,?)", player, floor, tx.now)
    give_chips(tx, player, max(FLOORS[number - 1].buy_in, ledger.chips_in_hand(tx, player)))


def rig_last_hand(tx, player, wins):
    """Go straight to it, with a gap that no cards can close."""
    (table,) = MatchTable.find(tx, "owner_id = ?", player)
    now = table.tournament
    stacks = (9000, 200) if wins else (200, 9000)
    entrants = tuple(one._replace(stack=stack) for one, stack in zip(now.entrants, stacks, strict=True))
    table.stored = table.stored._replace(
        now=now._replace(entrants=entrants, hand=now.terms.hands, bets=()), settled=None
    )
    table.clear_round()
    table.step += 1
    table.save()
