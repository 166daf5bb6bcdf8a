"""Scripted kinds of player. Each plays a day's ration and a match Upstairs through the game's own transactions."""

from functools import cache
from statistics import fmean
from typing import NamedTuple

from door.engine import Action, Felt, Move, deal, play
from door.games import daily, daily_marks, marking
from door.games.daily_score import DEALS
from door.games.deals import deal_seed
from door.games.knockout import actions as knockout
from door.games.knockout.bettors.betting import Strength, choose_bet
from door.games.knockout.tournament import KnockoutBet
from door.games.review.choices import MoveVerdict
from door.games.upkeep import calls
from door.games.upstairs import actions as upstairs
from door.games.upstairs import attempts, progress
from door.odds.analyser.questions import analyse
from door.odds.chart import best_action, cell_for
from door.players import days
from door.players.rankings import ladder
from door.store.shoes import open_shoe

USUAL_SHOE_BET = 50
_CHASING_DEALS, _WITHIN_REACH = 6, 250


class Kind(NamedTuple):
    bettor: Strength | None  # None always bets the maximum
    on_the_chart: float  # the share of their moves in the daily shoe
    in_knockouts: float  # and in a knockout or a match


STRONG = Kind(Strength.SEASONED, 0.97, 0.97)
CASUAL = Kind(Strength.NOVICE, 0.85, 0.85)
PLUNGER = Kind(None, 0.55, 1.0)
HOPELESS = Kind(None, 0.55, 0.55)
PERFECT = Kind(Strength.EXPERT, 1.0, 1.0)


@cache
def _chart(rules):
    return analyse(rules._replace(min_bet=10, max_bet=500, bet_step=10)).cells


def chart_move(rules, cards, up, legal):
    if Action.DECLINE in legal:
        return Action.DECLINE
    return best_action(_chart(rules)[cell_for([card.points for card in cards], up.points, legal)], legal)


class ScriptedPlayer:
    def __init__(self, casino, name, kind, chance):
        self.casino, self.name, self.kind, self.chance = casino, name, kind, chance
        self.id = casino.player(name)
        self.days_played = self.days_short = 0
        self.days_to_climb = None

    def play_day(self):
        casino = self.casino
        caller = knockout.KnockoutCall(*casino.arrive(self.name)[:2])
        self.days_played += 1
        self.play_shoe(self._usual_bet)
        while casino.do(ladder.entries_left, self.id):
            self._play_out(knockout, caller, casino.do(knockout.start, caller, True))
            casino.do(knockout.dismiss, caller)
        self._climb()
        casino.do(calls.leave, caller.call)

    def play_shoe(self, choose):
        casino = self.casino
        view = casino.do(daily.sit, self.id)
        while view.may_bet or view.in_play:
            if view.may_bet:
                amount = max(min(choose(view), view.rules.highest_bet(view.chips)), view.rules.min_bet)
                view = casino.do(daily.bet, self.id, view.stamp, amount - amount % view.rules.bet_step)
            else:
                view = casino.do(daily.move, self.id, view.stamp, self._move(view, self.kind.on_the_chart))
        verdicts = {}
        for choice in (decision.choice for decision in casino.do(marking.unmarked, self.id)):
            right = chart_move(choice.rules, choice.cards, choice.up, choice.legal)
            verdicts[choice] = MoveVerdict(None if choice.chosen is right else right)
        casino.do(marking.mark, self.id, verdicts)

    def _usual_bet(self, view):
        """A good bettor ends by going for the highest mark within reach, as the table invites them to."""
        if self.kind.bettor is None:
            return view.chips
        deals_left = DEALS - view.round_number
        if self.kind.bettor is Strength.NOVICE or deals_left > _CHASING_DEALS:
            return USUAL_SHOE_BET
        sure_of = view.chips - deals_left * view.rules.min_bet
        marks = [mark.stack for mark in self.casino.do(daily_marks.post)]
        return max((mark - sure_of for mark in marks if sure_of <= mark <= view.chips + _WITHIN_REACH), default=0)

    def _climb(self):
        casino = self.casino
        climb = casino.do(progress.glance, self.id)
        if climb.chips_short:
            self.days_short += self.days_to_climb is None
            return
        self._play_out(upstairs, self.id, casino.do(upstairs.start, self.id, climb.floor))
        casino.do(attempts.dismiss, self.id)
        if self.days_to_climb is None and casino.do(progress.conquest_of, self.id):
            self.days_to_climb = self.days_played

    def _play_out(self, game, who, state):
        while state.seat in state.now.order:
            view = state.table
            if view.legal:
                state = self.casino.do(game.move, who, view.stamp, self._move(view, self.kind.in_knockouts))
                continue
            bet = KnockoutBet(view.rules.highest_bet(view.chips))
            if self.kind.bettor:
                bet = choose_bet(state.now, self.kind.bettor, self.chance)
            state = self.casino.do(game.bet, who, view.stamp, *bet)

    def _move(self, view, accuracy):
        """A slip is a hit or a stand, or insurance."""
        felt = Felt().after_all(view.events)
        right = chart_move(view.rules, felt.hand(*felt.turn).cards, felt.dealer[0], view.legal)
        slips = [one for one in view.legal if one is not right and one in (Action.HIT, Action.STAND, Action.INSURE)]
        if slips and self.chance.random() > accuracy:
            return Move(self.chance.choice(slips))
        return Move(right)


class SteadyBettor(ScriptedPlayer):
    """Plays only the daily shoe, and never changes the bet."""

    def play_day(self):
        self.play_shoe(lambda view: USUAL_SHOE_BET)


class Scout(ScriptedPlayer):
    """Plays only the daily shoe, knowing from a second account how each deal ends, and so which are still to come."""

    def play_day(self):
        day = self.casino.do(days.today)
        self._to_come = [_played(day, number) for number in range(1, DEALS + 1)]
        self._marks = [mark.stack for mark in self.casino.do(daily_marks.post)]
        self.play_shoe(self._informed_bet)

    def _informed_bet(self, view):
        """The share that makes the stack grow fastest, and never more than it takes to pass every mark."""
        if view.events:
            seen = next(one for one in self._to_come if one.opening == _opening(view.events))
            self._to_come.remove(seen)
        results = [one.result for one in self._to_come]
        needed = max(self._marks) - view.chips + view.rules.min_bet * (len(results) + 1)
        if min(results) >= 0:
            return view.chips // 2  # so that there is enough to double
        if fmean(results) <= 0:
            return 0
        return min(int(view.chips * fmean(results) / fmean(result**2 for result in results)), needed)


class _KnownDeal(NamedTuple):
    opening: tuple
    result: float  # in bets, by the chart


def _opening(happenings):
    return tuple(event.card for event in happenings if hasattr(event, "card"))[:3]


def _played(day, number):
    rules = day.rules
    round = deal(rules, open_shoe(deal_seed(day.seed, number), rules.decks), [rules.min_bet], [rules.max_bet]).round
    while turn := round.felt.turn:
        action = chart_move(rules, round.felt.hand(*turn).cards, round.felt.dealer[0], round.legal)
        round = play(round, Move(action)).round
    return _KnownDeal(_opening(round.events), round.felt.seats[0].net / rules.min_bet)
