"""What a duel's ghost is worth to the second player, and how chart players fare against each regular.

A tie counts as half a win. A bettor is made afresh for each duel, and is given the deal's number, its own rounds, and
those of the ghost that it may have seen.
"""

import random
from math import sqrt
from statistics import fmean

from door.engine import Move, Rules, deal, play
from door.games.duels import house
from door.games.duels.plays import shoe_for, stack_after
from door.games.duels.terms import DEALS, OPEN_DEALS, rules_for
from door.games.regulars.book import book_play
from door.games.regulars.cast import CAST

RULES = Rules()
WIDE_OPEN = DEALS  # as open deals: the ghost shows every one, at the table's full limit


def flat(dice):
    bet = dice.choice((10, 20, 50, 100))
    return lambda number, own, ghost: bet


def casual(dice):
    return lambda number, own, ghost: dice.choice((10, 20, 50, 100, 200, 300))


def bold(dice):
    """Waits, and then goes for a stack that chance has picked."""
    first_deal = dice.randint(OPEN_DEALS + 1, DEALS)
    target = 1000 + dice.choice((dice.randint(50, 500), dice.randint(500, 1600)))
    return lambda number, own, ghost: target - stack_after(RULES, own) if number >= first_deal else 0


def shadow(dice):
    """Gets just ahead of the ghost, and then copies its latest bet. It guesses at the deals that it cannot see."""

    def bet(number, own, ghost):
        usual = ghost[-1].felt.seats[0].bet if ghost else RULES.min_bet
        unseen = sum(round.felt.seats[0].net / round.felt.seats[0].bet for round in own[len(ghost) :])
        behind = stack_after(RULES, ghost) + usual * unseen - stack_after(RULES, own)
        return usual if behind < 0 else usual + behind + RULES.bet_step

    return bet


def pounce(dice):
    """Waits for the last deals, and then goes for a little more than the ghost had."""

    def bet(number, own, ghost):
        if number <= OPEN_DEALS:
            return 0
        return stack_after(RULES, ghost) + 200 - stack_after(RULES, own)

    return bet


BETTORS = (flat, casual, bold, shadow, pounce)


def play_side(bettor, seed, ghost=(), open_deals=OPEN_DEALS):
    rounds = []
    while len(rounds) < DEALS and (stack := stack_after(RULES, rounds)) >= RULES.min_bet:
        number = len(rounds) + 1
        rules = RULES if open_deals == WIDE_OPEN else rules_for(RULES, number)
        wish = int(bettor(number, rounds, ghost[: min(number - 1, open_deals)]))
        bet = max(rules.highest_bet(min(wish, stack)), rules.min_bet)
        round = deal(rules, shoe_for(seed, RULES, number), [bet], [stack]).round
        while turn := round.felt.turn:
            action = book_play(rules, round.felt.hand(*turn).cards, round.felt.dealer[0], round.legal)
            round = play(round, Move(action)).round
        rounds.append(round)
    return rounds


def score(own, theirs):
    lead = stack_after(RULES, own) - stack_after(RULES, theirs)
    return 0.5 if lead == 0 else float(lead > 0)


def best(scores):
    """Of each bettor's scores, the one who won most."""
    kind = max(scores, key=lambda kind: fmean(scores[kind]))
    return f"{fmean(scores[kind]):.0%} ({kind.__name__})"


def second_player(challenger, open_deals, count):
    dice = random.Random(1)
    seeing, unseeing = ({kind: [] for kind in BETTORS} for _ in range(2))
    for _ in range(count):
        seed = dice.randbytes(32)
        ghost = play_side(challenger(dice), seed, (), open_deals)
        for kind in BETTORS:
            seeing[kind].append(score(play_side(kind(dice), seed, ghost, open_deals), ghost))
            unseeing[kind].append(score(play_side(kind(dice), seed, (), open_deals), ghost))
    return f"{best(seeing)} with the ghost, and {best(unseeing)} without"


def against_regular(key, count):
    dice = random.Random(1)
    random.seed(1)
    first, second = ({kind: [] for kind in BETTORS} for _ in range(2))
    for _ in range(count):
        seed = dice.randbytes(32)
        ghost = house.play_duel(key, seed, RULES)
        for kind in BETTORS:
            second[kind].append(score(play_side(kind(dice), seed, ghost), ghost))
            own = play_side(kind(dice), seed)
            first[kind].append(score(own, house.play_duel(key, seed, RULES, stack_after(RULES, own[:OPEN_DEALS]))))
    return f"{best(first)} as challenger, and {best(second)} beside the ghost"


def duels(bench):
    count = bench.size(600, 30)
    yield f"the best of {len(BETTORS)} bettors, each over {count:,} duels, ± {0.98 / sqrt(count):.0%}"
    for challenger in (flat, casual, bold):
        for terms, open_deals in (("as it is", OPEN_DEALS), ("with no blind deals", WIDE_OPEN)):
            yield f"second to a {challenger.__name__} bettor, {terms}: {second_player(challenger, open_deals, count)}"
    for regular in CAST:
        yield f"against {regular.name}: {against_regular(regular.key, count)}"
