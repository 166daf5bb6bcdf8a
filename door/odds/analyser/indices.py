"""Derives Hi-Lo indices: the true counts at which the best play changes.

The shoe at a true count is half of the whole, and evenly rich or poor. But the cards on the table are known to
be gone, which matters much in a single deck. So each move's curve is shifted to pass through its exact value in a
fresh shoe, at the true count that those cards make. A total that was reached by drawing has no cards in particular,
so that share of it is not shifted.
"""

from collections.abc import Iterator, Mapping

import numpy as np

from door.engine import Action, Rules
from door.odds.analyser.dealer import Dealer
from door.odds.analyser.hands import Hands
from door.odds.analyser.questions import analyse, analyse_shoe
from door.odds.analyser.sets import Floats
from door.odds.analyser.splits import split_value
from door.odds.chart import ALL_CELLS, NEVER_DEALT, ROWS, Cell, Values, actions_for, best_action, hands_in
from door.odds.counting import TAGS, TRUE_COUNTS, Index, Indices
from door.odds.shoes import POINTS, Counts, left_in_shoe, spare_splits

_LEAST_DECKS = 0.75  # with fewer, a round could run out of cards
_FINE = np.linspace(TRUE_COUNTS[0], TRUE_COUNTS[-1], 401)
_SHARE = [count / 52 for count in left_in_shoe(1)]
_RISE = 4  # the true count up to which the edge's slope is measured
# For ranking the plays: true counts spread like a bell, and the bet rises with them from 1 to 8.
_SPREAD = np.exp(-((_FINE / 3) ** 2) / 2)
_STAKED = _SPREAD / _SPREAD.sum() * np.clip(2 * (_FINE - 1), 1, 8)


def shoe_at(rules: Rules, true_count: float) -> Counts:
    """Twenty cards of a deck have each tag, so a true count of 1 is one more high card in 40 and one fewer low."""
    decks = max(rules.decks / 2, _LEAST_DECKS)
    fresh = left_in_shoe(1)
    return tuple(decks * fresh[points - 1] * (1 - TAGS[points] * true_count / 40) for points in POINTS)


def chart_at(rules: Rules, true_count: float) -> dict[Cell, Values]:
    left = shoe_at(rules, true_count)
    chart = dict[Cell, Values]()
    dealer = Dealer(rules, holds_up_card=False, rough=True)
    ahead = dealer.prospects(left, 19)
    for row in (row for row in ROWS if row not in NEVER_DEALT):
        cards = hands_in(row)[0]  # with the hand out of the shoe, only its total matters
        hand = Hands(ahead, sum(cards), 1 in cards)
        values = dict[Action, Floats]()
        for action in actions_for(rules, cards):
            if action is not Action.SPLIT:
                values[action] = hand.value(action)
            elif row.startswith("pair"):
                values[action] = split_value(rules, dealer, left, cards[0], spare_splits(rules, cards[0]))
        for up, given in zip(POINTS, ahead.no_blackjack[0], strict=True):
            chart[Cell(row, up)] = {action: float(value[up - 1] / given) for action, value in values.items()}
    return chart


def derive(rules: Rules, charts: list[Mapping[Cell, Values]]) -> Indices:
    """From `chart_at` each of TRUE_COUNTS."""
    fresh = analyse(rules)
    plays = [
        index
        for cell in ALL_CELLS
        if cell in charts[0]
        for index in _plays_of(rules, cell, [chart[cell] for chart in charts], fresh.cells[cell])
    ]
    level, rich = (analyse_shoe(rules, shoe_at(rules, count)).edge for count in (0, _RISE))
    of_high_cards = 16 * rules.decks / (20 * rules.decks - 1)  # ten-counts, now that an ace is up
    tens = [of_high_cards * (shoe[0] + shoe[9]) / sum(shoe) for shoe in (shoe_at(rules, at) for at in TRUE_COUNTS)]
    insurance = round(float(np.interp(1 / 3, tens, TRUE_COUNTS)))  # it pays 2 to 1
    return Indices(insurance, sorted(plays, key=lambda play: -play.worth), fresh.edge, (rich - level) / _RISE)


def _plays_of(rules: Rules, cell: Cell, by_count: list[Values], fresh: Values) -> list[Index]:
    """Surrender can hide a change between two other moves, which a hand still needs after a hit or a split."""
    actions = list(by_count[0])
    plays = list(_changes(rules, cell, actions, by_count, fresh))
    if Action.SURRENDER not in actions:
        return plays
    actions.remove(Action.SURRENDER)
    known = {(one.play, one.index, one.otherwise) for one in plays}
    dealt, drawn = _how_often(cell)
    for one in _changes(rules, cell, actions, by_count, fresh):
        if (one.play, one.index, one.otherwise) not in known:
            plays.append(one._replace(worth=one.worth * drawn / (dealt + drawn), without_surrender=True))
    return plays


def _changes(rules: Rules, cell: Cell, actions: list[Action], by_count: list[Values], fresh: Values) -> Iterator[Index]:
    usual = best_action(fresh, actions)
    curves = np.array([np.interp(_FINE, TRUE_COUNTS, [values[action] for values in by_count]) for action in actions])
    dealt_at = _count_off_the_top(rules, cell)
    (dealt, drawn) = _how_often(cell)
    for curve, action in zip(curves, actions, strict=True):
        curve += dealt / (dealt + drawn) * (fresh[action] - np.interp(dealt_at, _FINE, curve))
    best = curves.argmax(axis=0)
    for at in np.flatnonzero(np.diff(best)):
        below, above = actions[best[at]], actions[best[at + 1]]
        if cell.row.startswith("pair") and Action.SPLIT not in (below, above):
            continue  # its total's row has that
        crossing = float(_FINE[at] + _FINE[at + 1]) / 2
        is_drop = above is usual or (below is not usual and crossing < 0)  # the news is what to do below it
        advantage = curves[best[at + 1]] - curves[best[at]]
        if is_drop:
            advantage = -advantage
        gains = np.maximum(advantage, 0)
        yield Index(*cell, above, round(crossing), below, (dealt + drawn) * float(gains @ _STAKED))


def _count_off_the_top(rules: Rules, cell: Cell) -> float:
    """The true count, on average, when the cell's hand and up card are the first three cards of a shoe."""
    hands = hands_in(cell.row)
    tags = np.average([TAGS[first] + TAGS[second] for first, second in hands], weights=list(map(_dealt, hands)))
    return float(tags + TAGS[cell.up]) / (rules.decks - 3 / 52)


def _dealt(hand: tuple[int, int]) -> float:
    return _SHARE[hand[0] - 1] * _SHARE[hand[1] - 1] * len(set(hand))


def _how_often(cell: Cell) -> tuple[float, float]:
    """As two cards, and roughly how often by drawing: that makes stiff hands, the more so against a strong card."""
    drawn = 0.0
    if cell.row.startswith("hard") and 12 <= (total := int(cell.row[4:])) <= 16:
        drawn = 0.01
        if not 2 <= cell.up <= 6:
            drawn *= total - 10
    return sum(map(_dealt, hands_in(cell.row))) * _SHARE[cell.up - 1], drawn * _SHARE[cell.up - 1]
