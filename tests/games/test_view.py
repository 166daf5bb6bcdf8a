import pickle
import random

from door.engine import Move, Ratio, Rules
from door.games import solo
from door.games.tablenotices import MOVED_ON


def test_a_view_reaches_the_servers_screens_as_it_was_made(casino):
    casino.change(rules=Rules(decks=1, surrender="late", blackjack_pays=Ratio(6, 5), resplits=2))
    player, chance = casino.player(), random.Random(1)
    with casino.database.writing() as tx:
        view = solo.sit(tx, player)
        for _ in range(150):
            sent = view._replace(notice=MOVED_ON, gift=7, went_broke=True, house_seats=(1, 2), round_limit=20)
            for one in (view, sent, view._replace(shoe=None, seat=None)):
                assert repr(pickle.loads(pickle.dumps(one))) == repr(one)
            if view.legal:
                view = solo.move(tx, player, view.stamp, Move(chance.choice(view.legal)))
            elif view.may_bet:
                view = solo.bet(tx, player, view.stamp, 10)
