"""How the regulars play their cards in a knockout: by the book, except for an expert on a deciding hand.

There a hand is worth only what it does to the standings, so an expert may double a 13, or hit an
18 that a rival has already beaten. It reckons with an endless shoe, and so counts no cards.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from door.engine import Action, Hand, IllegalMove, Move, Rules, Seat, Total
from door.engine.legal import legal_actions
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.bettors.chances import Spread, final_stacks
from door.games.knockout.bettors.prospects import Prospects
from door.games.knockout.view import KnockoutView
from door.games.regulars import styles
from door.games.regulars.book import book_play

_CARDS = {points: (4 if points == 10 else 1) / 13 for points in range(1, 11)}
_BUST, _BLACKJACK = 22, 23  # as final totals
_TOO_LOW = 16  # every total under 17 fares alike
_CLEAR_GAIN = 0.005  # the reckoning is rough, so a smaller gain is no reason to leave the book

Totals = Mapping[int, float]  # the chance of each final total


def choose_move(view: KnockoutView, strength: Strength) -> Move:
    """A legal move for the seat whose view this is."""
    turn = view.felt.turn
    if turn is None or view.order[turn.seat] != view.seat:
        raise IllegalMove("it is not this seat's turn to play")
    seat = view.felt.seats[turn.seat]
    legal = legal_actions(view.rules, view.felt)
    action = book_play(view.rules, seat.hands[turn.hand].cards, view.felt.dealer[0], legal)
    if strength is Strength.EXPERT and view.deciding and len(seat.hands) == 1 and Action.STAND in legal:
        values = _MoveValues(view, seat).values(legal)
        best = max(values, key=values.__getitem__)
        if values[best] > values[action] + _CLEAR_GAIN:
            action = best
    return _afforded(view, seat, action)


def move_in_style(view: KnockoutView, regular: str, rng: random.Random) -> Move:
    """As at the shared tables, for a regular whose style heeds neither a streak nor the count."""
    turn = view.felt.turn
    assert turn
    seat = view.felt.seats[turn.seat]
    known = styles.SeatKnowledge(view.rules, seat.chips, streak=0, running_count=0, cards_left=0, roll=rng.random())
    choice = styles.HandToPlay(seat.hands[turn.hand], view.felt.dealer[0], legal_actions(view.rules, view.felt))
    return _afforded(view, seat, styles.choose_action(regular, known, choice))


def _afforded(view: KnockoutView, seat: Seat, action: Action) -> Move:
    if action is Action.DOUBLE and seat.chips < seat.bet:  # the rules allow a double for less
        return Move(action, seat.chips - seat.chips % view.rules.bet_step)
    return Move(action)


class _MoveValues:
    """What each move is worth to a seat with one hand, given every card and stake that it can see."""

    def __init__(self, view: KnockoutView, seat: Seat) -> None:
        self._view = view
        self._seat = seat
        self._up = view.felt.dealer[0].points
        self._dealer = _dealer_totals(view.rules, self._up)
        self._fields = {dealer: Prospects(view, dict(self._rivals(dealer))) for dealer in self._dealer}
        self._worth = cache(self._worth)  # type: ignore[method-assign]
        self._best = cache(self._best)  # type: ignore[method-assign]

    def values(self, legal: Iterable[Action]) -> dict[Action, float]:
        return {action: self._value(action) for action in legal}

    def _value(self, action: Action) -> float:
        seat, held = self._seat, self._seat.hands[0].total
        match action:
            case Action.HIT:
                return self._hitting(held)
            case Action.DOUBLE:
                stake = seat.bet + min(seat.bet, seat.chips - seat.chips % self._view.rules.bet_step)
                return sum(chance * self._standing(after.points, stake) for after, chance in _draws(held))
            case Action.SPLIT:
                half = _played_out(_plus(Total(0, False), seat.hands[0].cards[0].points), self._up)
                return sum(self._splitting(half, dealer) for dealer in self._dealer)
            case Action.SURRENDER:
                return sum(self._worth(-seat.bet / 2, dealer) for dealer in self._dealer)
            case _:
                return self._standing(held.points, seat.bet)

    def _standing(self, points: int, stake: int) -> float:
        return sum(self._worth(stake * _result(min(points, _BUST), dealer), dealer) for dealer in self._dealer)

    def _hitting(self, held: Total) -> float:
        return sum(chance * self._best(after) for after, chance in _draws(held))

    def _best(self, held: Total) -> float:
        standing = self._standing(held.points, self._seat.bet)
        if held.points >= 21:
            return standing
        return max(standing, self._hitting(held))

    def _splitting(self, half: Totals, dealer: int) -> float:
        results = _results([(half, 1), (half, 1)], dealer)
        return sum(chance * self._worth(result * self._seat.bet, dealer) for result, chance in results.items())

    def _worth(self, net: float, dealer: int) -> float:
        if dealer == _BLACKJACK:
            net = -self._seat.bet  # however much was staked
        stack = self._seat.bankroll - self._seat.insurance + net
        return self._dealer[dealer] * self._fields[dealer].worth(stack)

    def _rivals(self, dealer: int) -> Iterator[tuple[int, Spread]]:
        for rival, seat in zip(self._view.order, self._view.felt.seats, strict=True):
            if rival != self._view.seat:
                stacks = final_stacks(self._view, rival, self._rival_results(seat, dealer))
                yield rival, {stack - seat.insurance: chance for stack, chance in stacks.items()}

    def _rival_results(self, seat: Seat, dealer: int) -> Spread:
        first, pays = seat.hands[0], self._view.rules.blackjack_pays
        if dealer == _BLACKJACK and first.blackjack:
            return {0: 1}
        if dealer == _BLACKJACK:
            return {-1: 1}
        if first.blackjack:
            return {pays.won / pays.staked: 1}
        if first.surrendered:
            return {-0.5: 1}
        return _results([(self._totals(hand), _bets_on(hand, seat)) for hand in seat.hands], dealer)

    def _totals(self, hand: Hand) -> Totals:
        if hand.finished:
            return {min(hand.total.points, _BUST): 1}
        return _played_out(hand.total, self._up)


def _bets_on(hand: Hand, seat: Seat) -> float:
    if seat.bet:
        return hand.stake / seat.bet
    return 2 if hand.doubled else 1  # a secret bet's stakes are hidden


def _result(points: int, dealer: int) -> int:
    """1 for a win, 0 for a push and -1 for a loss."""
    if points == _BUST:
        return -1
    if dealer == _BUST or points > dealer:
        return 1
    if points < dealer:
        return -1
    return 0


def _results(hands: Iterable[tuple[Totals, float]], dealer: int) -> Spread:
    """The bets won in all by some hands, each given with the number of bets on it."""
    so_far: Spread = {0: 1}
    for totals, bets in hands:
        after: dict[float, float] = defaultdict(float)
        for won, chance in so_far.items():
            for points, share in totals.items():
                after[won + bets * _result(points, dealer)] += chance * share
        so_far = after
    return so_far


def _plus(held: Total, card: int) -> Total:
    hard = held.points + card
    if held.soft:
        hard -= 10
    if hard <= 11 and (held.soft or card == 1):
        return Total(hard + 10, soft=True)
    return Total(min(hard, _BUST), soft=False)


@cache
def _draws(held: Total) -> list[tuple[Total, float]]:
    return [(_plus(held, card), chance) for card, chance in _CARDS.items()]


def _mixed(parts: Iterable[tuple[Totals, float]]) -> Totals:
    mixed: dict[int, float] = defaultdict(float)
    for totals, share in parts:
        for points, chance in totals.items():
            mixed[points] += share * chance
    return dict(mixed)


@cache
def _drawing_to(held: Total, hard: int, soft: int) -> Totals:
    """Where a hand ends if it draws until it has a `hard` or a `soft` total."""
    enough = soft if held.soft else hard
    if held.points >= enough:
        return {max(held.points, _TOO_LOW): 1}
    return _mixed((_drawing_to(after, hard, soft), chance) for after, chance in _draws(held))


def _played_out(held: Total, up: int) -> Totals:
    """Where a player's hand ends, played roughly by the book."""
    if 2 <= up <= 6:
        return _drawing_to(held, 12, 18)
    return _drawing_to(held, 17, 18)


@cache
def _dealer_totals(rules: Rules, up: int) -> Totals:
    """Where the dealer ends, given that any check for blackjack found none."""
    checked = up == 1 or rules.peek == "ace_and_ten"
    soft_stand = 18 if rules.dealer_hits_soft_17 else 17
    parts = []
    for held, chance in _draws(_plus(Total(0, False), up)):
        if held.points < 21:
            parts.append((_drawing_to(held, 17, soft_stand), chance))
        elif not checked:
            parts.append(({_BLACKJACK: 1}, chance))
    whole = sum(chance for _, chance in parts)
    return _mixed((totals, chance / whole) for totals, chance in parts)
