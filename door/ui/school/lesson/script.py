"""The lesson's hands, and what Dot says about each under a given set of rules.

Every move that she asks for is the best one under any rules. Whatever she says at once fits her two-row bubble.
"""

from typing import NamedTuple

from door.engine import Action, Hand, Rules
from door.engine.legal import least_stake
from door.engine.words import counted
from door.ui.describe.choices import Choice
from door.ui.describe.words import Wording, hint
from door.ui.school.payout import short_pay_words
from door.ui.table.amount import LESS, MORE
from door.ui.table.choices import DEAL, DECLINE, DOUBLE, HIT, SPLIT, STAND, SURRENDER

Speech = str | Wording


class Decision(NamedTuple):
    right: Action
    ask: Speech
    correction: str  # after any other move, unless that move is one that she has yet to teach


class Exercise(NamedTuple):
    title: str
    cards: str  # in the order dealt: the student's, Dot's up card, the student's, her hole card, and the rest
    talk: tuple[Speech | Decision, ...]  # once the cards are out
    opening: tuple[str, ...] = ()  # before they are


def exercises(rules: Rules) -> list[Exercise]:
    last = _insurance(rules) if rules.insurance else _dealers_ace(rules)
    return [
        _totals(),
        _hitting(),
        _busting(),
        _dealers_rule(),
        _tie(),
        _soft_hand(),
        _dealers_soft_17(rules),
        _blackjack(rules),
        _doubling(rules),
        _splitting(rules),
        last._replace(talk=(*last.talk, *_the_real_table(rules))),
    ]


def correction(decision: Decision, chosen: Action, hand: Hand) -> str:
    """Why `chosen` was not the move. The table's keys are all there from the start, so any may be tried."""
    if chosen is Action.DOUBLE:
        return f"A double bets more, for just one more card. {_against_doubling(decision.right, hand)}"
    if chosen is Action.SURRENDER:
        return "To surrender is to give up the hand and lose half your bet. This hand is worth playing."
    return decision.correction


def _against_doubling(right: Action, hand: Hand) -> str:
    points = hand.total.points
    if right is Action.STAND and points < 17:
        return f"That card could bust your {points}, and cost you twice as much."
    if right is not Action.HIT:
        return f"Most cards would bust your {points}, and cost you twice as much."
    if hand.total.soft or points < 12:
        return f"Your {hand.total} may need several, and isn't worth a bigger bet."
    return f"Your {points} loses more often than it wins, so don't bet more."


def _press(words: str, choice: Choice) -> Wording:
    """A key needs its purpose spelled out, and a button does not."""
    return hint(f"{words} Press {{}} to {choice.label.lower()}.", choice, with_buttons=f"{words} Press {{}}.")


def _stand_on(points: int, ask: Speech = "") -> Decision:
    why = f"Most cards would take {points} over 21. That is a bust, and you lose. Keep a total as good as that."
    return Decision(Action.STAND, ask or _press(f"Now you have {points}, a good total.", STAND), why)


def _totals() -> Exercise:
    return Exercise(
        "Totals",
        "KH 8S 9D QC",
        (
            "Jacks, queens and kings count 10, and number cards count their number. Your king and 9 make 19.",
            _stand_on(19, _press("19 is close to 21, so take no more cards. That is called standing.", STAND)),
            "I turn over my hidden card, and I have 18. Your 19 beats it, so you win as much as you bet.",
        ),
        (
            "Welcome! I'm Dot, the dealer. We'll play a few hands with pretend chips, so you can't lose a thing.",
            "You play against me. Get closer to 21 than I do, but don't go over. Going over is called busting.",
        ),
    )


def _hitting() -> Exercise:
    return Exercise(
        "Hitting",
        "5C 7D 3H KS QD",
        (
            Decision(
                Action.HIT,
                _press("You have only 8, so ask for another card. That is called hitting.", HIT),
                "8 is too low to stand on. No card can take it over 21, so a hit can only help.",
            ),
            _stand_on(18, _press("The queen makes 18. You may hit as often as you like, but 18 is plenty.", STAND)),
            "Your 18 beats my 17. With 11 or less, another card is always safe.",
        ),
    )


def _busting() -> Exercise:
    return Exercise(
        "Busting",
        "TS 9H 4D JC KD",
        (
            Decision(
                Action.HIT,
                hint(
                    "My 9 is a strong card, and your 14 will seldom beat it. A hit is risky, but best. Press {}.", HIT
                ),
                "Standing on 14 wins only if I go over 21. When I show a 9, that is too rare to wait for.",
            ),
            "Ouch, 24! You went over 21, so you bust. You lose at once, whatever I have.",
            "It was still the right move. I had 19, so standing would have lost too.",
        ),
    )


def _dealers_rule() -> Exercise:
    return Exercise(
        "The dealer's rule",
        "QS 6H 3C TD 9S",
        (
            "I play after you, and I have no choices. With 16 or less I must hit, even if I am ahead.",
            Decision(
                Action.STAND,
                hint("That makes a 6 a bad card for me. Don't risk your 13: let me take the risk. Press {}.", STAND),
                "If you bust, you lose even if I would have bust too. When I show a 6, stand on 13.",
            ),
            "I had 16, so I had to hit, and I bust. When I bust, any hand still in play wins.",
        ),
    )


def _tie() -> Exercise:
    return Exercise(
        "A tie",
        "JD 8C 2H KS 6S",
        (
            Decision(
                Action.HIT,
                "Try this one by yourself. You have 12, and I show a strong 8. Hit or stand?",
                "Standing on 12 wins only if I bust. When I show an 8, that is too rare to wait for.",
            ),
            _stand_on(18, "Good! The 6 makes 18. Hit or stand?"),
            "Well chosen. We both have 18. A tie is called a push, and you keep your bet.",
        ),
    )


def _soft_hand() -> Exercise:
    return Exercise(
        "Soft hands",
        "AH 8D 5S TC 7C 6D",
        (
            "An ace counts 11, or 1 if 11 would bust you. While it counts 11, your hand is called soft.",
            Decision(
                Action.HIT,
                hint("Your ace and 5 make soft 16. One more card can never bust a soft hand. Press {}.", HIT),
                "16 is a weak total, and one card can't bust a soft hand. You have nothing to fear from a hit.",
            ),
            Decision(
                Action.HIT,
                "Your ace now counts 1, so you have 13. A hand that isn't soft is hard. 13 is weak: hit again.",
                "Standing on 13 wins only if I bust. When I show an 8, that is too rare to wait for.",
            ),
            _stand_on(19),
            "Your 19 beats my 18. The ace gave you a second chance.",
        ),
    )


def _dealers_soft_17(rules: Rules) -> Exercise:
    rule = "At this table I stand on any 17 or more, even a soft 17."
    outcome = "My 6 and ace make soft 17, so I had to stand, though I was behind. Your 19 wins."
    if rules.dealer_hits_soft_17:
        rule = "At this table I must hit a soft 17. I stand on a hard 17, and on 18 or more."
        outcome = "My 6 and ace made soft 17, so I had to hit. I ended on 18, and your 19 wins."
    return Exercise(
        "When Dot stands",
        "TH 6C 9S AD 5H 6S",
        (f"My aces work the same way. {rule}", _stand_on(19, "You have 19. What's your move?"), outcome),
    )


def _blackjack(rules: Rules) -> Exercise:
    bet = rules.min_bet
    won, staked = rules.blackjack_pays
    pays = "Here it pays the same as any other win"
    if won > staked:
        pays = f"Here it pays {won} to {staked}"
    warning = []
    if cost := short_pay_words(rules):
        warning.append(f"{cost} Look for 3 to 2.")
    return Exercise(
        "Blackjack",
        "AS 9C KH 9D",
        (
            "Blackjack! That is an ace with a 10, jack, queen or king, as your first two cards.",
            "A blackjack wins, unless I have one too: then we push.",
            f"{pays}, so your bet of {bet:,} won {counted(bet * won // staked, 'chip')}.",
            *warning,
        ),
    )


def _doubling(rules: Rules) -> Exercise:
    hands = {"any": "on any first two cards", "9-11": "only on 9, 10 or 11", "10-11": "only on 10 or 11"}
    for_less = []
    if rules.double_amount == "up_to_bet":
        for_less.append("This table also lets you add less than your whole bet. When a double is right, add it all.")
    return Exercise(
        "Doubling",
        "6S 6D 5H TC 9H 2C",
        (
            "When your first two cards look good, you can double your bet. You then get just one more card.",
            Decision(
                Action.DOUBLE,
                _press("You have 11, and I show a weak 6. There's no better time.", DOUBLE),
                "With 11 against my 6 you will win more often than not. Doubling makes the most of that.",
            ),
            f"20 beats 18, and you win twice as much! At this table you may double {hands[rules.double_on]}.",
            *for_less,
        ),
    )


def _splitting(rules: Rules) -> Exercise:
    aces = "" if rules.hit_split_aces else " Split aces get just one more card each."
    return Exercise(
        "Splitting",
        "8S 7H 8D TC KC QH",
        (
            "Two cards that match are a pair. You can split them into two hands, by making a second bet.",
            Decision(
                Action.SPLIT,
                _press("Together your 8s make 16, a poor total. Apart, each is a fresh start.", SPLIT),
                "16 loses more often than not, whether you hit or stand. Two hands that start with 8 do better.",
            ),
            _stand_on(18, _press("You play the hands one at a time. The first gets a king, and has 18.", STAND)),
            _stand_on(18, "The second gets a queen, and has 18 too. What's your move?"),
            f"Both hands beat my 17! Aces are the other great pair to split.{aces}",
        ),
    )


def _insurance(rules: Rules) -> Exercise:
    price = counted(least_stake(rules, rules.min_bet, Action.INSURE), "chip")
    return Exercise(
        "Insurance",
        "KD AC 9C 7H",
        (
            "When I show an ace, I offer insurance. It is a second bet, that I have a blackjack.",
            Decision(
                Action.DECLINE,
                hint(
                    "It pays twice what it costs, but it wins less than one time in three. Press {} to turn it down.",
                    DECLINE,
                ),
                f"I have no blackjack, so that cost you {price}. Over time, insurance loses more than it wins.",
            ),
            _stand_on(
                19, "I peeked at my hidden card, and I have no blackjack, so we play on. You have 19. What's your move?"
            ),
            "Your 19 beats my 18, and you wasted nothing on insurance.",
            *_surrender(rules),
        ),
    )


def _dealers_ace(rules: Rules) -> Exercise:
    return Exercise(
        "Dot's ace",
        "KD AC 9C 7H",
        (
            "When I show an ace, some tables offer insurance: a second bet, that I have a blackjack.",
            "This table has no insurance, and you aren't missing much. Over time it loses more than it wins.",
            _stand_on(
                19, "I peeked at my hidden card, and I have no blackjack, so we play on. You have 19. What's your move?"
            ),
            "Your 19 beats my 18. An ace is my best card, but it doesn't always win.",
            *_surrender(rules),
        ),
    )


def _the_real_table(rules: Rules) -> tuple[Speech, ...]:
    return (
        f"At a real table I deal from a box called the shoe. This one holds {counted(rules.decks, 'deck')}.",
        hint(
            "There you choose a bet before each hand. Change it with {} and {}, then press {} to deal.",
            MORE,
            LESS,
            DEAL,
            with_buttons="There you choose a bet before each hand. Change it with {} and {}, then press {}.",
        ),
        f"The smallest bet here is {counted(rules.min_bet, 'chip')}. Small bets make chips last.",
    )


def _surrender(rules: Rules) -> list[Speech]:
    if rules.surrender != "late":
        return []
    use = "As a first move, it gives up a very bad hand for half your bet."
    start = "One last thing: press {}"
    return [hint(f"{start} to surrender. {use}", SURRENDER, with_buttons=f"{start}. {use}")]
