"""A player whose rounds are played and checked in this process, with the real odds."""

import asyncio
import random
from functools import cache
from types import SimpleNamespace

from door.engine import Action, Felt, Move
from door.games import marking, solo
from door.games.review import luck
from door.odds.asking import ask
from door.odds.cache import odds_rules
from door.odds.chart import Cell, best_action, row_of
from door.odds.counting import TRUE_COUNTS
from door.ui.table import checking

answer = cache(ask)
_UNSEEN = SimpleNamespace(advance=lambda done, count: None)


def analysis(rules):
    return answer("questions.analyse", odds_rules(rules))


@cache
def indices(rules):
    return ask("indices.derive", rules, [answer("indices.chart_at", rules, count) for count in TRUE_COUNTS])


def outlook(rules, cards, up, legal, hands=1):
    return answer("questions.outlook", odds_rules(rules), tuple(sorted(cards)), up, tuple(legal), hands, b"")


class Student:
    """It stands in for a session, its database and its adviser."""

    def __init__(self, casino, name="Ann"):
        self.casino, self.player = casino, casino.player(name)
        self.database = self.services = self.adviser = self

    async def read(self, *request):
        return self.casino.do(*request)

    write = read

    async def chart(self, rules, cells, on_progress):
        return analysis(rules).cells

    async def indices(self, rules, on_progress):
        return indices(odds_rules(rules))

    async def hand(self, *question):
        return outlook(*question).values

    def play(self, bet, moves="", game=solo):
        return self.casino.play(self.player, bet, moves, game)

    def play_by_the_chart(self, rounds, slips=0.0, bet=10):
        """`slips` is the chance that a move is picked at random."""
        chance = random.Random(rounds)
        for _ in range(rounds):
            view = self.play(bet)
            while view.legal:
                felt, action = Felt().after_all(view.events), Action.DECLINE
                if action not in view.legal:
                    row = row_of([card.points for card in felt.hand(*felt.turn).cards], Action.SPLIT in view.legal)
                    action = best_action(analysis(view.rules).cells[Cell(row, felt.dealer[0].points)], view.legal)
                action = chance.choice(view.legal) if chance.random() < slips else action
                view = self.casino.do(solo.move, self.player, view.stamp, Move(action))

    def check(self):
        """Marks the decisions, and gives the verdict on each."""
        choices = [decision.choice for decision in self.get(marking.unmarked)]
        verdicts = asyncio.run(checking.judge(self, choices, _UNSEEN))
        self.get(marking.mark, verdicts)
        return [verdicts[choice] for choice in choices]

    def split(self, most=1000):
        asyncio.run(checking.sum_rounds(self, most, _UNSEEN))
        sums = self.get(luck.totals)
        return luck.split(sums, {one.rules: analysis(one.rules).edge for one in sums})

    def get(self, action, *arguments):
        return self.casino.do(action, self.player, *arguments)
