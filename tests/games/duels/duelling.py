"""Playing duels on a Casino. With WINS on top of every shoe, each deal is won by standing, so the larger bets win."""

from door.engine import Action, Move
from door.games.duels import actions
from door.players import ledger

WINS, LOSSES = "K 9 K 9", "9 K 9 K"


def play_deals(casino, player, bet, deals=10):
    """Stands on everything."""
    view = casino.do(actions.sit, player)
    while deals and (view.table.may_bet or view.table.in_play):
        if view.table.may_bet:
            view = casino.do(actions.bet, player, view.table.stamp, bet)
        while view.table.in_play:
            action = Action.STAND if Action.STAND in view.table.legal else Action.DECLINE
            view = casino.do(actions.move, player, view.table.stamp, Move(action))
        deals -= 1
    return view


def send(casino, player, rival, stake=50, bet=20, taunt="", deals=10):
    """The duel's id."""
    number = casino.do(actions.challenge, player, rival, stake, taunt).duel.id
    play_deals(casino, player, bet, deals)
    return number


def answer(casino, player, number, bet=10, deals=10):
    casino.do(actions.accept, player, number, seen(casino, player, number).stake)
    return play_deals(casino, player, bet, deals)


def seen(casino, player, number):
    """None if it is not in the player's list."""
    return next((duel for duel in casino.do(actions.look, player).duels if duel.id == number), None)


def purses(casino, *players):
    """Each one's chips in hand and in play."""
    return [casino.do(ledger.purse, player)[:2] for player in players]
