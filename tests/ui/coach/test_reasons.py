"""Every reason is true of the odds that it came from, and fits the coach's board."""

import asyncio
import random
import re
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

import pytest

from door.engine import Action, Rules
from door.odds.analyser.questions import analyse, outlook
from door.odds.chart import ALL_CELLS, actions_for, best_action, hands_in, row_of
from door.odds.outlook import insurance_value
from door.odds.shoes import BadShoe
from door.term.art import STOCK_ART, read_art
from door.term.cells import BLACK, BLANK, BROWN, Frame, Place, Span, parts, unstyled
from door.ui.coach.advice import FRESH_SHOE, FRESH_SHOE_UNCHECKED, on_hand, on_insurance
from door.ui.coach.figures import cost_words, percent
from door.ui.coach.reasons import why, why_insurance, why_not
from door.ui.display.audience import Audience
from door.ui.school.chartreasons import chart_reason
from door.ui.table.plates import draw_advice
from tests.ui.coach.claims import CLAIMS, DRAWBACKS, OPENINGS, Decision, check, near

HOUSE = Rules()
ONE_DECK = Rules(decks=1, dealer_hits_soft_17=True, surrender="late", resplits=0)
STRICT = Rules(double_on="10-11", double_after_split=False, resplits=0, surrender="late")
DOUBLED_EIGHT = (ONE_DECK, (4, 4), 7, (*[3, 6, 8] * 4, 4, 4, 7))
odds, chart_of = cache(outlook), cache(lambda rules: analyse(rules).cells)


def legal_for(rules, cards):
    return actions_for(rules, cards) if len(cards) == 2 else (Action.HIT, Action.STAND)


def fresh_outlook(rules, cards, up):
    """For speed, profiles with one shoe and one dealer share their work, and a split's value comes from the chart."""
    shared = Rules(decks=rules.decks, dealer_hits_soft_17=rules.dealer_hits_soft_17)
    whole = odds(shared, cards, up, (Action.HIT, Action.STAND, Action.DOUBLE, Action.SURRENDER))
    values = {
        move: chart_of(rules)[row_of(cards, True), up][move] if move is Action.SPLIT else whole.values[move]
        for move in legal_for(rules, cards)
    }
    return whole._replace(values=values)


def skewed_hands(count):
    """Hands of two to five cards, from shoes that have lost most or all of some cards."""
    chance = random.Random(2)
    for _ in range(count):
        rules = chance.choice((ONE_DECK, STRICT._replace(decks=2)))
        cards = chance.choice(([chance.randint(1, 10)] * 2, chance.choices(range(1, 11), k=2), [1, 2, 4], [4, 5, 7]))
        cards += chance.choices(range(1, 5), k=chance.choice((0, 0, 0, 1, 2)))
        up, shoe = chance.randint(1, 10), [*range(1, 10), 10, 10, 10, 10] * 4 * rules.decks
        if sum(cards) < 21 and sorted(cards) != [1, 10] and [*cards, up].count(1) <= 4 and cards.count(up) < 4:
            for card in (*cards, up):
                shoe.remove(card)
            gone = {card: chance.choice((0, 0, 0.3, 0.7, 1)) for card in range(1, 11)}
            yield rules, tuple(cards), up, tuple(card for card in shoe if chance.random() < gone[card])


@pytest.fixture(scope="module")
def decisions():
    chance = random.Random(1)
    hands = [(chance.choice(hands_in(cell.row)), cell.up) for cell in ALL_CELLS]
    found = [(fresh_outlook(rules, *hand), *hand, rules) for rules in (HOUSE, STRICT, ONE_DECK) for hand in hands]
    for rules, cards, up, seen in (*skewed_hands(200), DOUBLED_EIGHT):
        with suppress(BadShoe):
            found.append((outlook(rules, cards, up, legal_for(rules, cards), 1, seen), cards, up, rules))
    return found


def test_every_number_and_claim_is_true_and_every_kind_of_reason_is_used(decisions):
    used = set()
    for decision in decisions:
        values = decision[0].values
        worse = [move for move in values if move is not best_action(values)]
        used |= check(why(*decision), Decision(*decision, worse))
        for move in worse:
            used |= check(why_not(*decision, move), Decision(*decision, [move]))
    assert used == {*OPENINGS, *CLAIMS, *DRAWBACKS}


@pytest.mark.parametrize(
    ("cards", "up", "reason"),
    [
        ((10, 6), 6, "Dot busts 42% of the time from a 6; you would bust 61% of the time by hitting."),
        ((10, 6), 7, "Dot busts only 26% of the time from a 7, so standing loses 74%."),
        ((10, 2), 2, "Only 31% of cards bust your 12."),
        ((10, 7), 10, "Your 17 wins only"),
        ((5, 3), 7, "No card can bust you."),
        ((1, 6), 8, "Your ace can count as 1"),
        ((1, 7), 9, "Against a 9, standing on soft 18 loses"),
        ((6, 5), 6, "so bet more"),
        ((6, 4), 10, "Doubling gets just one card"),
        ((5, 5), 6, "Play two 5s as a 10."),
        ((10, 10), 7, "Your 20 wins 85% of the time as it is; you would bust 92% of the time by hitting."),
        ((8, 8), 10, "lose fewer chips, even with two bets"),
        ((1, 1), 6, "two aces make only 12"),
        ((4, 5, 7), 10, "A close call with these 3 cards."),
        ((1, 2, 4), 6, "With 3 cards it is too late to double."),
    ],
)
def test_the_classic_hands_get_a_teachers_reason(cards, up, reason):
    assert reason in why(fresh_outlook(HOUSE, cards, up), cards, up, HOUSE)


def test_a_wrong_double_is_also_told_why_the_best_move_is_best(decisions):
    reason = why_not(fresh_outlook(HOUSE, (9, 9), 6), (9, 9), 6, HOUSE, Action.DOUBLE)
    assert re.fullmatch(r"Dot busts .* two hands starting from 9 earn more than one 18\. A double busts 77% .*", reason)
    for decision in decisions:
        values = decision[0].values
        if Action.DOUBLE in values and best_action(values) is not Action.DOUBLE:
            assert not re.search(r"do not bet more|^(A close call\. )?A double", why_not(*decision, Action.DOUBLE))


def test_a_drills_cost_is_that_of_the_cards_dealt():
    async def ask(rules, cards, up, legal):
        return fresh_outlook(rules, cards, up)

    rules = Rules(decks=1, surrender="late", resplits=0)
    for cell in (cell for cell in ALL_CELLS if cell.row in ("hard12", "hard15", "hard16")):
        square = chart_of(rules)[cell]
        for cards in hands_in(cell.row):
            exact = fresh_outlook(rules, cards, cell.up).values
            for move in square:
                reason = asyncio.run(chart_reason(SimpleNamespace(outlook=ask), rules, cell, square, cards, move))
                assert reason.cost == max(exact.values()) - exact[move]


@pytest.mark.parametrize(("name", "card_width"), [("table", 10), ("shared", 10), ("lean/table", 4)])
def test_the_board_hides_neither_the_up_card_nor_the_hand(decisions, name, card_width):
    art = read_art(STOCK_ART / f"{name}.ans")
    up_card = art["dealer"]._replace(width=card_width)
    advice = [on_hand(*decision, 1_000_000, FRESH_SHOE_UNCHECKED) for decision in decisions]
    for one in sorted(advice, key=lambda one: len(one.verdict + one.reason) + 30 * len(one.gains))[-80:]:
        frame = Frame()
        draw_advice(frame, art["coach"], one.lines(), "lean" not in name, up_card, art["hands"].row)
        for place in (up_card, Place(0, art["hands"].row, 79)):
            assert set(frame.crop(place).cells) == {BLANK}, one


@pytest.mark.parametrize("rows", [6, 7, 8])
def test_the_board_leaves_no_sliver_of_the_shoe(rows):
    art = read_art(STOCK_ART / "table.ans")
    frame, up_card = art.picture.copy(), art["dealer"]._replace(width=10)
    lines = [[Span("Title")], *[[Span("Words")]] * rows, [Span("Footnote")]]
    draw_advice(frame, art["coach"], lines, True, up_card, art["hands"].row)
    under_shoe = Place(art["shoe"].col, up_card.row + up_card.height - 1, art["shoe"].width)
    assert set(map(parts, frame.crop(under_shoe).cells)) == {("▀", BLACK, BROWN)}  # its lower edge


def test_the_board_names_a_pair_the_bet_a_weak_hand_and_an_exception():
    def board(cards, up, charted=None):
        advice = on_hand(fresh_outlook(HOUSE, cards, up), cards, up, HOUSE, 10, FRESH_SHOE, charted)
        return " ".join(map(unstyled, advice.lines())), " ".join(Audience().sentences(advice.words()))

    for text in board((9, 9), 5, Action.SPLIT):
        assert "pair of 9s against 5" in text and "betting 10" in text
        assert not re.search("weak hand|exception|shoe", text)
    for text in board((10, 2), 4, Action.STAND):
        assert re.search("exception. The chart says stand.*hitting is a little better.*weak hand", text)


def test_moves_are_ranked_in_whole_chips_with_no_signs(decisions):
    for decision in decisions[::7]:
        advice, values = on_hand(*decision, 10, FRESH_SHOE), sorted(decision[0].values.values(), reverse=True)
        for text in (" ".join(map(unstyled, advice.lines()[4:])), Audience().sentences(advice.words())[2]):
            said = re.findall(r"(wins|loses) ([1-9][\d,]*) chips?|breaks even", text)
            chips = [int(count.replace(",", "") or 0) * (-1 if verb == "loses" else 1) for verb, count in said]
            assert chips == [round(100 * (10 * value)) for value in values] and not re.search(r"[-+]|\d\.\d", text)


@pytest.mark.parametrize(
    ("loss", "bet", "words"),
    [
        (0.2696, 100, "about 27 chips"),
        (0.11, 10, "about 1 chip"),
        (0.0006, 10, "less than a chip"),
        (0, 500, "nothing"),
        (1.25, 1_000_000, "about 1,250,000 chips"),
    ],
)
def test_a_cost_is_in_whole_chips(loss, bet, words):
    assert cost_words(loss, bet) == words


def test_only_a_certainty_is_said_to_be_one():
    assert [*map(percent, (0, 0.004, 0.424, 0.996, 1))] == ["0%", "under 1%", "42%", "over 99%", "100%"]


def test_insurance_is_advised_exactly_when_over_a_third_of_the_cards_are_tens():
    for small_cards_gone in range(40):
        seen = ([2, 3, 4, 5, 6] * 8)[:small_cards_gone]
        tens, value = 32 / (101 - len(seen)), insurance_value(2, (9, 8), seen)
        reason = why_insurance(value)
        (said,) = re.findall(r"Dot has blackjack (\d+%|just over|just under|exactly)", reason)
        if said.endswith("%"):
            assert near(said, tens) and said != "33%"
        else:
            assert said == ("exactly" if len(seen) == 5 else "just over" if tens > 1 / 3 else "just under")
        assert ("good bet" in reason) == (on_insurance(value, 5, FRESH_SHOE).verdict == "Insure") == (len(seen) > 5)


def test_the_drills_reason_argues_for_the_charts_move_and_owns_up_to_an_exception():
    async def ask(rules, cards, up, legal):
        return fresh_outlook(rules, cards, up)

    async def explain_all():
        exceptions = set()
        for cell, values in chart_of(ONE_DECK).items():
            best, legal = best_action(values), tuple(values)
            for cards in hands_in(cell.row) if cell.row in ("hard12", "hard13", "hard15", "hard16") else ():
                exact, rivals = fresh_outlook(ONE_DECK, cards, cell.up).values, set(legal) - {best}
                words, exception, _ = await chart_reason(
                    SimpleNamespace(outlook=ask), ONE_DECK, cell, values, cards, best
                )
                assert bool(exception) == (best_action(exact) is not best)
                if exception:
                    exceptions.add((cards, cell.up, exception.split(", ")[1]))
                    assert (
                        f"exactly {cards[1]} and {cards[0]}" in exception and max(exact.values()) - exact[best] < 0.05
                    )
                    high, low, words = re.fullmatch(r"If you held (\d+) and (\d+): (.*)", words).groups()
                    cards = (int(low), int(high))
                decision = Decision(fresh_outlook(ONE_DECK, cards, cell.up), cards, cell.up, ONE_DECK, rivals)
                assert check(words, decision) and decision.best is best and cards in hands_in(cell.row)
        return exceptions

    assert ((2, 10), 4, "hitting is a little better.") in asyncio.run(explain_all())
