"""Basic strategy as rules of thumb. It needs no odds worked out, so it is quick enough for a transaction."""

from collections.abc import Sequence

from door.engine import Action, Card, Rules, total

_ACE = 11  # as an up card


def book_play(rules: Rules, cards: Sequence[Card], up: Card, legal: Sequence[Action]) -> Action:
    """One of `legal`. The book never insures."""
    if Action.DECLINE in legal:
        return Action.DECLINE
    dealer = _ACE if up.rank == "A" else up.points
    points, soft = total(cards)
    splits = Action.SPLIT in legal and _splits(rules, cards[0].points, dealer)
    if Action.SURRENDER in legal and not soft and _surrenders(rules, points, dealer, splits):
        return Action.SURRENDER
    if splits:
        return Action.SPLIT
    doubles = _doubles_soft if soft else _doubles_hard
    if Action.DOUBLE in legal and doubles(rules, points, dealer):
        return Action.DOUBLE
    if Action.HIT in legal and _hits(points, soft, dealer):
        return Action.HIT
    return Action.STAND


def _splits(rules: Rules, card: int, dealer: int) -> bool:
    if card in (1, 8):
        return True
    if card == 9:
        return dealer <= 9 and dealer != 7
    if rules.double_after_split:
        against = {2: range(2, 8), 3: range(2, 8), 4: range(5, 7), 6: range(2, 7), 7: range(2, 8)}
    else:
        against = {2: range(4, 8), 3: range(4, 8), 6: range(3, 7), 7: range(2, 8)}
    return dealer in against.get(card, ())


def _surrenders(rules: Rules, points: int, dealer: int, splits: bool) -> bool:
    if dealer == _ACE and rules.dealer_hits_soft_17:
        return 15 <= points <= 17 and not (splits and rules.decks <= 2)
    if splits:
        return False
    if points == 16:
        return dealer >= 10 or (dealer == 9 and rules.decks > 2)
    return points == 15 and dealer == 10


def _doubles_hard(rules: Rules, points: int, dealer: int) -> bool:
    few_decks = rules.decks <= 2
    if points == 11:
        return dealer != _ACE or few_decks or rules.dealer_hits_soft_17
    if points == 10:
        return dealer <= 9
    if points == 9:
        return 3 <= dealer <= 6 or (dealer == 2 and few_decks)
    return points == 8 and rules.decks == 1 and dealer in (5, 6)


def _doubles_soft(rules: Rules, points: int, dealer: int) -> bool:
    weakest = {12: 6, 13: 5, 14: 5, 15: 4, 16: 4, 17: 3, 18: 3}
    if rules.decks == 1:
        weakest |= {13: 4, 14: 4, 17: 2, 19: 6}
    if rules.dealer_hits_soft_17:
        weakest |= {18: 2 if rules.decks > 1 else 3, 19: 6}
    return points in weakest and weakest[points] <= dealer <= 6


def _hits(points: int, soft: bool, dealer: int) -> bool:
    if soft:
        return points <= 17 or (points == 18 and dealer >= 9)
    if points == 12:
        return not 4 <= dealer <= 6
    return points <= 11 or (points <= 16 and dealer >= 7)
