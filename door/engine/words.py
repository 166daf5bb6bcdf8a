"""Rules and rounds in plain English, for the command line, the help and callers without ANSI."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import events
from door.engine.cards import Card, total
from door.engine.events import Event, Outcome
from door.engine.felt import Felt, Hand
from door.engine.rules import Rules
from door.engine.shoe import FEWEST_CARDS

YOU = "You"
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"C": " of clubs", "D": " of diamonds", "H": " of hearts", "S": " of spades", "": ""}


class _Wording(NamedTuple):
    on_a_sign: str  # at most 23 letters, to fit a placard
    in_full: str  # a sentence of `describe_rules`, or this rule's part of one
    on_felt: str = ""  # the fewest words, for a table's print
    in_summary: str = ""  # if it is among the few that tell one set of rules from another


# The rules that are a choice, with the words for each value. The weightiest come first.
_WORDINGS: dict[str, dict[object, _Wording]] = {
    "dealer_hits_soft_17": {
        True: _Wording("Dealer hits soft 17", "Dealer hits soft 17", on_felt="Dealer hits soft 17"),
        False: _Wording("Dealer stands on any 17", "Dealer stands on all 17s", on_felt="Dealer stands on 17"),
    },
    "double_on": {
        "any": _Wording("Double on any two cards", "any two cards"),
        "9-11": _Wording("Double on 9-11 only", "hard 9 to 11", in_summary="double on 9-11"),
        "10-11": _Wording("Double on 10-11 only", "hard 10 to 11", in_summary="double on 10-11"),
    },
    "double_after_split": {
        True: _Wording("Double after a split", "also after a split"),
        False: _Wording("No double after a split", "but not after a split"),
    },
    "double_amount": {
        "full": _Wording("Double in full only", "the full bet only"),
        "up_to_bet": _Wording("Double for less allowed", "any amount up to your bet"),
    },
    "surrender": {
        "none": _Wording("No surrender", "No surrender."),
        "late": _Wording(
            "Surrender allowed",
            "Surrender as your first move to get half your bet back.",
            on_felt="Surrender",
            in_summary="surrender (give up for half your bet)",
        ),
    },
    "resplits": {
        0: _Wording("Split to 2 hands", "no resplit (2 hands)"),
        1: _Wording("Split to 3 hands", "one resplit (3 hands)"),
        2: _Wording("Split to 4 hands", "two resplits (4 hands)"),
    },
    "split_on": {
        "value": _Wording("Split any two tens", "two cards of one value"),
        "rank": _Wording("Split equal ranks only", "two cards of one rank"),
    },
    "resplit_aces": {
        True: _Wording("Aces may be resplit", "may be split again"),
        False: _Wording("Aces split only once", "cannot be split again"),
    },
    "hit_split_aces": {
        True: _Wording("Split aces may be hit", "may be hit"),
        False: _Wording("Split aces get one card", "get one card each"),
    },
    "peek": {
        "ace": _Wording(
            "Dealer checks aces only",
            "The dealer checks for blackjack only under an ace. One found under a ten costs just your first bet.",
        ),
        "ace_and_ten": _Wording("Dealer checks tens too", "The dealer checks for blackjack under an ace or a ten."),
    },
    "insurance": {
        True: _Wording(
            "Insurance offered", "Insurance costs half your bet and pays 2 to 1.", on_felt="Insurance pays 2 to 1"
        ),
        False: _Wording("No insurance", "No insurance.", in_summary="no insurance"),
    },
}


def counted(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}s"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    if number % 100 in (11, 12, 13):
        ending = "th"
    return f"{number:,}{ending}"


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def rank_name(card: Card) -> str:
    return _RANK_NAMES.get(card.rank, card.rank)


def card_name(card: Card, terse: bool = False) -> str:
    if terse:
        return rank_name(card)
    return rank_name(card) + _SUIT_NAMES[card.suit]


def hand_words(hand: Hand, terse: bool = False) -> str:
    return f"{', '.join(card_name(card, terse) for card in hand.cards)}: {hand.total}."


def describe_rules(rules: Rules) -> list[str]:
    """Every rule, a sentence or two for each subject."""
    shuffle = f"when fewer than {FEWEST_CARDS} cards are left"
    if rules.penetration < 100:
        shuffle = f"once {rules.penetration}% is dealt or fewer than {FEWEST_CARDS} cards are left"
    return [
        f"{counted(rules.decks, 'deck')}, shuffled between rounds {shuffle}.",
        f"Bets are {rules.min_bet:,} to {rules.max_bet:,}, in steps of {rules.bet_step:,}.",
        f"{blackjack_words(rules)}.",
        f"The {_wording(rules, 'dealer_hits_soft_17').in_full.lower()}.",
        _wording(rules, "peek").in_full,
        _describe_doubles(rules),
        _describe_splits(rules),
        _wording(rules, "surrender").in_full,
        _wording(rules, "insurance").in_full,
    ]


def _describe_doubles(rules: Rules) -> str:
    hands = _wording(rules, "double_on").in_full
    amount = _wording(rules, "double_amount").in_full
    return f"Double on {hands}, for {amount}, {_wording(rules, 'double_after_split').in_full}."


def _describe_splits(rules: Rules) -> str:
    pairs = _wording(rules, "split_on").in_full
    resplits = _wording(rules, "resplits").in_full
    aces = _wording(rules, "hit_split_aces").in_full
    if rules.resplits:
        aces += f" and {_wording(rules, 'resplit_aces').in_full}"
    return f"Split {pairs}, with {resplits}. Split aces {aces}."


def narrate(event: Event, felt: Felt, names: Sequence[str], terse: bool = False) -> str:
    """One sentence for `event`, or none. `felt` includes the event; a seat named YOU is addressed.

    The terse form gives cards as ranks, and does not tell players what they have just chosen themselves.
    """

    def says(seat: int, verb: str, hand: int | None = None) -> str:
        words = f"{names[seat]} {_agreeing(verb, names[seat])}"
        if hand is not None and len(felt.seats[seat].hands) > 1:
            return f"Hand {hand + 1}: {words}"
        return words

    match event:
        case events.Bet(seat) | events.Split(seat) | events.InsuranceAnswer(seat) if terse and names[seat] == YOU:
            return ""
        case events.Finished(seat, at) if terse and not felt.hand(seat, at).bust:
            return ""
        case events.Dealt(seat, at) if terse and not (hand := felt.hand(seat, at)).split and len(hand.cards) <= 2:
            if len(hand.cards) == 1:  # it is told with the second
                return ""
            ranks = ", ".join(map(rank_name, hand.cards))
            return f"{says(seat, 'get')} {ranks}{_running_total(hand)}."
        case events.Bet(seat, stake, _):
            return f"{says(seat, 'bet')} {stake:,}."
        case events.Dealt(seat, at, card):
            return f"{says(seat, 'get', at)} {card_name(card, terse)}{_running_total(felt.hand(seat, at))}."
        case events.DealerDealt(card) if len(felt.dealer) == 1:
            return f"Dealer shows {card_name(card, terse)}."
        case events.DealerDealt(card):
            return f"Dealer draws {card_name(card, terse)}{_dealers_total(felt)}."
        case events.HoleTurned(card):
            return f"Dealer turns {card_name(card, terse)}{_dealers_total(felt)}."
        case events.InsuranceAnswer(seat, 0):
            return f"{says(seat, 'decline')} insurance."
        case events.InsuranceAnswer(seat, stake):
            return f"{says(seat, 'insure')} for {stake:,}."
        case events.Peek(False) if any(seat.insurance for seat in felt.seats):
            return "Dealer checks: no blackjack. Insurance loses."
        case events.Peek(False):
            return "Dealer checks: no blackjack."
        case events.Doubled(seat, at, stake):
            return f"{says(seat, 'double', at)} for {stake:,}."
        case events.Split(seat, _, _):
            return f"{says(seat, 'split')}."
        case events.Surrendered(seat, _):
            return f"{says(seat, 'surrender')}."
        case events.Finished(seat, at) if not (hand := felt.hand(seat, at)).blackjack:
            if hand.bust:
                return f"{says(seat, 'bust', at)}."
            return f"{says(seat, 'stand', at)} on {hand.total}."
        case events.Refill():
            return "The shoe is empty: the discards are shuffled."
        case events.InsurancePaid(seat, returned):
            return f"{says(seat, 'win')} {returned - felt.seats[seat].insurance:,} on insurance."
        case events.Settled(seat, at, outcome, returned):
            net = returned - felt.hand(seat, at).stake
            if outcome is Outcome.RETURNED:
                return f"{says(seat, 'get', at)} the stake back."
            if net > 0:
                return f"{says(seat, 'win', at)} {net:,}."
            if net < 0:
                return f"{says(seat, 'lose', at)} {-net:,}."
            return f"{says(seat, 'push', at)}."
    return ""


def _agreeing(verb: str, name: str) -> str:
    if name == YOU:
        return verb
    if verb.endswith("sh"):
        return f"{verb}es"
    return f"{verb}s"


def _dealers_total(felt: Felt) -> str:
    words = _running_total(Hand(felt.dealer, 0))
    if total(felt.dealer).points > 21:
        return f"{words}, bust"
    return words


def _running_total(hand: Hand) -> str:
    if len(hand.cards) < 2:
        return ""
    if hand.blackjack:
        return ": blackjack"
    return f": {hand.total}"


def tell(happenings: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A round from its start, as sentences."""
    felt = Felt()
    story = []
    for event in happenings:
        felt = felt.after(event)
        if sentence := narrate(event, felt, names):
            story.append(sentence)
    return story


def differences(rules: Rules, usual: Rules) -> list[str]:
    """What a player who knows `usual` should be told, the weightiest first. The betting limits are left out.

    A dealer who hits soft 17 is always mentioned, since players take it for granted that one does not.
    """
    if rules.dealer_hits_soft_17:
        usual = usual._replace(dealer_hits_soft_17=False)
    return [phrase for rule, phrase in rule_phrases(rules).items() if getattr(rules, rule) != getattr(usual, rule)]


def blackjack_words(rules: Rules) -> str:
    return f"Blackjack pays {rules.blackjack_pays.won} to {rules.blackjack_pays.staked}"


def small_print(rules: Rules) -> list[str]:
    """What a table for one prints on its felt, under what blackjack pays."""
    offers = (_wording(rules, rule).on_felt for rule in ("insurance", "surrender"))
    return [_wording(rules, "dealer_hits_soft_17").in_full, *filter(None, offers)]


def brief_print(rules: Rules) -> list[str]:
    """What a player most needs to know, for a felt that has one line for it."""
    return [rule_phrases(rules)["blackjack_pays"], _wording(rules, "dealer_hits_soft_17").on_felt]


def summary(rules: Rules) -> str:
    """The rules that matter most, in one sentence."""
    phrases = rule_phrases(rules)
    parts = [phrases["decks"], blackjack_words(rules), phrases["dealer_hits_soft_17"]]
    parts += filter(None, (_wording(rules, rule).in_summary for rule in _WORDINGS))
    return f"{', '.join(parts).lower()}."


def every_difference(rules: Rules, usual: Rules) -> list[str]:
    """With the betting limits, and in lower case, for the middle of a sentence."""
    usual_phrases = _every_rule(usual)
    return [phrase for phrase in _every_rule(rules) if phrase not in usual_phrases]


def _every_rule(rules: Rules) -> list[str]:
    return [
        f"bets of {rules.min_bet:,} to {rules.max_bet:,}",
        f"bets in steps of {rules.bet_step:,}",
        *(phrase.lower() for phrase in rule_phrases(rules).values()),
    ]


def rule_phrases(rules: Rules) -> dict[str, str]:
    """A phrase short enough for a sign for each rule but the betting limits, by its key. The weightiest come first."""
    return {
        "blackjack_pays": f"Blackjack pays {rules.blackjack_pays}",
        "dealer_hits_soft_17": _wording(rules, "dealer_hits_soft_17").on_a_sign,
        "decks": counted(rules.decks, "deck"),
        **{rule: _wording(rules, rule).on_a_sign for rule in _WORDINGS},
        "penetration": f"{rules.penetration}% of the shoe dealt",
    }


def _wording(rules: Rules, rule: str) -> _Wording:
    return _WORDINGS[rule][getattr(rules, rule)]
