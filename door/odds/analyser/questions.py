"""The odds of one hand, and of a whole round."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

import numpy as np

from door.engine import Action, Rules
from door.odds.analyser.dealer import Dealer
from door.odds.analyser.hands import Hands
from door.odds.analyser.sets import PLUS, Floats
from door.odds.analyser.splits import split_value
from door.odds.chart import ROWS, UP_CARDS, Analysis, Cell, actions_for, hands_in
from door.odds.outlook import BUST, Outlook, Results
from door.odds.shoes import POINTS, BadShoe, Counts, check_enough, left_in_shoe, spare_splits

_BLACKJACK_CARD = {1: 10, 10: 1}
_NEVER = 1e-12  # a chance that is only rounding


def outlook(
    rules: Rules, cards: Sequence[int], up: int, actions: Iterable[Action], hands: int = 1, seen: Iterable[int] = ()
) -> Outlook:
    """`hands` is how many the seat has, which limits resplits."""
    left = left_in_shoe(rules.decks, (*cards, up, *seen))
    hard = sum(cards)
    actions = tuple(actions)
    at = up - 1
    spare = spare_splits(rules, cards[0], hands)
    most_hands = 1
    if Action.SPLIT in actions:
        most_hands = 2 + min(spare, round(left[cards[0] - 1]))
    check_enough(left, most_hands, hard + up)
    dealer = Dealer(rules, holds_up_card=False, up=up)
    ahead = dealer.prospects(left, 21 - hard)
    if (given := float(ahead.no_blackjack[0, at])) < _NEVER:
        raise BadShoe("with those cards left, the dealer is certain to have blackjack")
    hand = Hands(ahead, hard, 1 in cards)

    def value(action: Action) -> float:
        if action is Action.SPLIT:
            return float(split_value(rules, dealer, left, cards[0], spare)[at] / given)
        return float(hand.value(action)[at] / given)

    def results(action: Action) -> Results:
        win, push = (_chance(chances[at] / given) for chances in hand.wins_and_pushes(action))
        return Results(win, push, _chance(1 - win - push))

    ends = {17 + above: _chance(chance / given) for above, chance in enumerate(ahead.ends[0, :, at])}
    draws = _next_cards(left, up)
    return Outlook(
        values={action: value(action) for action in actions},
        dealer=ends | {BUST: _chance(1 - sum(ends.values()))},
        draws=draws,
        busts_on_hit=sum(chance for points, chance in draws.items() if hard + points > 21),
        results={action: results(action) for action in (Action.STAND, Action.HIT, Action.DOUBLE)},
    )


def analyse(rules: Rules, seen: Iterable[int] = (), *, hasty: bool = False) -> Analysis:
    """The next round: its expectation, and each cell of the chart that those cards can deal."""
    left = left_in_shoe(rules.decks, seen)
    check_enough(left, max(min(round(left[pair - 1]), 2 + spare_splits(rules, pair)) for pair in POINTS))
    return analyse_shoe(rules, left, hasty=hasty)


def edge(rules: Rules, seen: Iterable[int]) -> float:
    """For a caller who is waiting. It may be out by a few ten-thousandths of a percentage point."""
    return analyse(rules, seen, hasty=True).edge


def analyse_shoe(rules: Rules, left: Counts, *, hasty: bool = False) -> Analysis:
    dealer = Dealer(rules, holds_up_card=True, rough=True)
    hands = Hands(dealer.prospects(left, 21), 0, False)
    pays = rules.blackjack_pays.won / rules.blackjack_pays.staked
    edge = 0.0
    played = dict[tuple[int, int], tuple[Floats, dict[Action, Floats]]]()
    for cards in combinations_with_replacement(POINTS, 2):
        first, second = cards[0] - 1, cards[1] - 1
        if not (chance := hands.draws[0, first] * hands.draws[PLUS[0, first], second] * len(set(cards))):
            continue
        hand = PLUS[PLUS[0, first], second]
        actions = actions_for(rules, cards)
        no_blackjack = hands.no_blackjack[hand]
        values: dict[Action, Floats] = {one: hands.value(one, hand) for one in actions if one is not Action.SPLIT}
        best = np.maximum.reduce(list(values.values()))
        if Action.SPLIT in actions:
            rest = (*left[:first], left[first] - 2, *left[first + 1 :])  # without the pair
            split = split_value(rules, dealer, rest, cards[0], spare_splits(rules, cards[0]), hasty=hasty)
            values[Action.SPLIT] = split
            best += _share_that_may_split(rules, left, cards[0]) * np.maximum(split - best, 0)
        if cards == (1, 10):
            edge += chance * (pays * no_blackjack.sum())
        else:
            edge += chance * (best.sum() - (1 - no_blackjack.sum()))
        played[cards] = chance * no_blackjack, {action: chance * values[action] for action in actions}

    cells = {}
    for row in ROWS:
        dealt = [played[cards] for cards in hands_in(row) if cards in played]
        for up in UP_CARDS:
            if (weight := sum(chances[up - 1] for chances, _ in dealt)) > _NEVER:
                cells[Cell(row, up)] = {
                    action: float(sum(values[action][up - 1] for _, values in dealt) / weight)
                    for action in dealt[0][1]
                    if action is not Action.SPLIT or row.startswith("pair")
                }
    return Analysis(float(edge), cells)


def _share_that_may_split(rules: Rules, left: Counts, pair: int) -> float:
    """The ranks of the ten-counts that have gone are not known, so they are taken to have gone evenly."""
    if pair == 10 and rules.split_on == "rank":
        return max(left[9] / 4 - 1, 0) / (left[9] - 1)
    return 1.0


def _next_cards(left: Counts, up: int) -> dict[int, float]:
    """The hole card is known not to make a blackjack, which leaves a little more of the card that would."""
    barred = _BLACKJACK_CARD.get(up)
    may_be_hole = sum(left)
    if barred:
        may_be_hole -= left[barred - 1]
    chances = {}
    for points, count in zip(POINTS, left, strict=True):
        in_hole = 0 if points == barred else count / may_be_hole
        chances[points] = (count - in_hole) / (sum(left) - 1)
    return chances


def _chance(figure: float) -> float:
    return 0.0 if figure < _NEVER else min(float(figure), 1.0)
