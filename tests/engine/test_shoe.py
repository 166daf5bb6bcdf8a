import hashlib
from collections import Counter

import pytest

from door.engine import DECK, Record, Rules, new_shoe, resume

SEED = bytes(range(32))


def test_the_order_is_the_one_that_the_manual_describes():
    stream = b"".join(hashlib.sha256(SEED + bytes(4) + block.to_bytes(4)).digest() for block in range(20))
    numbers = (int.from_bytes(stream[at : at + 4]) for at in range(0, len(stream), 4))
    cards = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"] * 2
    for count in range(104, 1, -1):
        pick = next(number for number in numbers if number < 2**32 // count * count) % count
        cards[count - 1], cards[pick] = cards[pick], cards[count - 1]
    assert [str(card) for card in new_shoe(SEED, 2).cards] == cards


def test_every_card_comes_first_about_equally_often():
    firsts = Counter(new_shoe(number.to_bytes(32), 1).cards[0] for number in range(5200))
    assert sum((firsts[card] - 100) ** 2 / 100 for card in DECK) < 88  # chi-squared, 51 degrees, p = 0.001


@pytest.mark.parametrize(("decks", "penetration", "last_good"), [(6, 75, 233), (1, 100, 37), (1, 50, 25)])
def test_when_the_shuffle_is_due(decks, penetration, last_good):
    rules, shoe = Rules(decks, penetration), new_shoe(SEED, decks)
    assert [shoe._replace(dealt=dealt).needs_shuffle(rules) for dealt in (last_good, last_good + 1)] == [False, True]


def test_an_empty_shoe_is_refilled_from_the_discards_alone():
    shoe = new_shoe(SEED, 1)._replace(dealt=45)
    round = resume(Rules(decks=1), shoe, Record([10] * 5, [10] * 5, ""))
    assert round.drawn[:7] == shoe.cards[45:]
    assert Counter(round.drawn[7:] + round.shoe.cards[round.shoe.dealt :]) == Counter(shoe.cards[:45])
    assert round.shoe.needs_shuffle(round.rules)


def test_with_every_card_on_the_table_a_new_deck_is_opened():
    assert new_shoe(SEED, 1)._replace(dealt=52).refilled(on_table=52).left == 52
