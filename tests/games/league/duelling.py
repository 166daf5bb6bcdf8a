"""Duels between Casinos that are in one league."""

from contextlib import suppress

from door.games.duels import actions, limits, rivals
from door.games.duels.actions import DuelChanged
from door.games.duels.stages import Stage
from tests.games.duels.duelling import play_deals

_OUTCOMES = """
    SELECT key, stage, iif(stage = 'played', first.stack, NULL), iif(stage = 'played', second.stack, NULL)
    FROM far_duels JOIN duels ON id = far_duels.duel_id
    JOIN duel_sides AS first ON first.duel_id = id AND first.seat = 0
    JOIN duel_sides AS second ON second.duel_id = id AND second.seat = 1
"""


def outcomes(casino):
    """Each duel with another board, by its key: its stage, and if it was played, both stacks."""
    return {key: tuple(rest) for key, *rest in casino.sql(_OUTCOMES)}


def disagreements(casinos):
    """Once the post is through. A board may have forgotten a duel, but two that have it must agree."""
    seen, found = {}, []
    for casino in casinos:
        for key, outcome in outcomes(casino).items():
            if seen.setdefault(key, outcome) != outcome:
                found.append((key, seen[key], outcome))
    return found


def act(casino, random):
    """One player does one thing in Versus. It is all one transaction, so that a long simulation stays cheap."""
    casino.do(_act, random)


class _InOneTransaction:
    def __init__(self, tx):
        self.tx = tx

    def do(self, action, *args):
        return action(self.tx, *args)


def _act(tx, random):
    players = tx.column("SELECT id FROM players WHERE NOT banned AND realm != 'guest' ORDER BY id")
    if not players:
        return
    player = random.choice(players)
    with suppress(DuelChanged):
        duels = [duel for duel in actions.look(tx, player).duels if duel.rival.is_far]
        waiting = [duel for duel in duels if duel.is_to_answer]
        wordless = [duel for duel in duels if duel.stage is Stage.PLAYED and not duel.own_line]
        if limits.has_deals_to_finish(tx, player):
            pass
        elif waiting and random.random() < 0.2:
            actions.decline(tx, player, waiting[0].id)
        elif waiting:
            actions.accept(tx, player, waiting[0].id, 0)
        elif wordless and random.random() < 0.5:
            actions.reply(tx, player, wordless[0].id, "Good game")
        elif prospects := sorted(rivals.far_callers(tx, player, 20), key=lambda one: one.rival.name):
            actions.challenge(tx, player, random.choice(prospects).rival.id, 0, "Your move")
        play_deals(_InOneTransaction(tx), player, 10, random.choice((1, 10, 10)))
