"""Rules and rounds in plain English, for the command line, the help and callers without ANSI."""

from collections.abc import Sequence

from door.engine import events
from door.engine.cards import Card, total
from door.engine.events import Event, Outcome
from door.engine.felt import Felt, Hand
from door.engine.rules import Rules
from door.engine.shoe import FEWEST_CARDS

YOU = "You"
_RANK_NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
_SUIT_NAMES = {"C": " of clubs", "D": " of diamonds", "H": " of hearts", "S": " of spades", "": ""}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def signed(chips: int) -> str:
    return f"{chips:+,}" if chips else "0"


def rank_name(card: Card) -> str:
    return _RANK_NAMES.get(card.rank, card.rank)


def card_name(card: Card, terse: bool = False) -> str:
    return rank_name(card) if terse else rank_name(card) + _SUIT_NAMES[card.suit]


def hand_words(hand: Hand, terse: bool = False) -> str:
    return f"{', '.join(card_name(card, terse) for card in hand.cards)}: {hand.total}."


def describe_rules(rules: Rules) -> list[str]:
    """Every rule, a sentence or two for each subject."""
    shuffle = f"when fewer than {FEWEST_CARDS} cards are left"
    if rules.penetration < 100:
        shuffle = f"once {rules.penetration}% is dealt or fewer than {FEWEST_CARDS} cards are left"
    peek = "The dealer checks for blackjack under an ace or a ten."
    if rules.peek == "ace":
        peek = "The dealer checks for blackjack only under an ace. One found under a ten costs just your first bet."
    return [
        f"{counted(rules.decks, 'deck')}, shuffled between rounds {shuffle}.",
        f"Bets are {rules.min_bet:,} to {rules.max_bet:,}, in steps of {rules.bet_step:,}.",
        f"Blackjack pays {rules.blackjack_pays.won} to {rules.blackjack_pays.staked}.",
        "The dealer hits soft 17." if rules.dealer_hits_soft_17 else "The dealer stands on all 17s.",
        peek,
        _describe_doubles(rules),
        _describe_splits(rules),
        "Surrender as your first move to get half your bet back." if rules.surrender == "late" else "No surrender.",
        "Insurance costs half your bet and pays 2 to 1." if rules.insurance else "No insurance.",
    ]


def _describe_doubles(rules: Rules) -> str:
    hands = "any two cards" if rules.double_on == "any" else f"hard {rules.double_on.replace('-', ' to ')}"
    amount = "the full bet only" if rules.double_amount == "full" else "any amount up to your bet"
    return f"Double on {hands}, for {amount}, {'also' if rules.double_after_split else 'but not'} after a split."


def _describe_splits(rules: Rules) -> str:
    resplits = ("no resplit", "one resplit", "two resplits")[rules.resplits]
    aces = "may be hit" if rules.hit_split_aces else "get one card each"
    if rules.resplits:
        aces += f" and {'may' if rules.resplit_aces else 'cannot'} be split again"
    return f"Split two cards of one {rules.split_on}, with {resplits} ({rules.resplits + 2} hands). Split aces {aces}."


def narrate(event: Event, felt: Felt, names: Sequence[str], terse: bool = False) -> str:
    """One sentence for `event`, or none. `felt` includes the event; a seat named YOU is addressed.

    The terse form gives cards as ranks, and does not tell players what they have just chosen themselves.
    """

    def says(seat: int, verb: str, hand: int | None = None) -> str:
        which = f"Hand {hand + 1}: " if hand is not None and len(felt.seats[seat].hands) > 1 else ""
        ending = "" if names[seat] == YOU else "es" if verb.endswith("sh") else "s"
        return f"{which}{names[seat]} {verb}{ending}"

    match event:
        case events.Bet(seat) | events.Split(seat) | events.InsuranceAnswer(seat) if terse and names[seat] == YOU:
            return ""
        case events.Finished(seat, at) if terse and not felt.hand(seat, at).bust:
            return ""
        case events.Dealt(seat, at) if terse and not (hand := felt.hand(seat, at)).split and len(hand.cards) <= 2:
            ranks = ", ".join(map(rank_name, hand.cards))
            return f"{says(seat, 'get')} {ranks}{_running_total(hand)}." if len(hand.cards) == 2 else ""
        case events.Bet(seat, stake, _):
            return f"{says(seat, 'bet')} {stake:,}."
        case events.Dealt(seat, at, card):
            return f"{says(seat, 'get', at)} {card_name(card, terse)}{_running_total(felt.hand(seat, at))}."
        case events.DealerDealt(card) if len(felt.dealer) == 1:
            return f"Dealer shows {card_name(card, terse)}."
        case events.DealerDealt(card) | events.HoleTurned(card):
            verb = "turns" if isinstance(event, events.HoleTurned) else "draws"
            bust = ", bust" if total(felt.dealer).points > 21 else ""
            return f"Dealer {verb} {card_name(card, terse)}{_running_total(Hand(felt.dealer, 0))}{bust}."
        case events.InsuranceAnswer(seat, stake):
            return f"{says(seat, 'insure')} for {stake:,}." if stake else f"{says(seat, 'decline')} insurance."
        case events.Peek(False):
            lost = " Insurance loses." if any(seat.insurance for seat in felt.seats) else ""
            return f"Dealer checks: no blackjack.{lost}"
        case events.Doubled(seat, at, stake):
            return f"{says(seat, 'double', at)} for {stake:,}."
        case events.Split(seat, _, _):
            return f"{says(seat, 'split')}."
        case events.Surrendered(seat, _):
            return f"{says(seat, 'surrender')}."
        case events.Finished(seat, at) if not (hand := felt.hand(seat, at)).blackjack:
            return f"{says(seat, 'bust', at)}." if hand.bust else f"{says(seat, 'stand', at)} on {hand.total}."
        case events.Refill():
            return "The shoe is empty: the discards are shuffled."
        case events.InsurancePaid(seat, returned):
            return f"{says(seat, 'win')} {returned - felt.seats[seat].insurance:,} on insurance."
        case events.Settled(seat, at, outcome, returned):
            net = returned - felt.hand(seat, at).stake
            if outcome is Outcome.RETURNED:
                return f"{says(seat, 'get', at)} the stake back."
            if not net:
                return f"{says(seat, 'push', at)}."
            return f"{says(seat, 'win' if net > 0 else 'lose', at)} {abs(net):,}."
    return ""


def _running_total(hand: Hand) -> str:
    if len(hand.cards) < 2:
        return ""
    return ": blackjack" if hand.blackjack else f": {hand.total}"


def tell(happenings: Sequence[Event], names: Sequence[str]) -> list[str]:
    """A round from its start, as sentences."""
    felt, story = Felt(), []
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
    said = zip(_phrases(rules), _phrases(usual), strict=True)
    return [phrase for phrase, usual_phrase in said if phrase != usual_phrase]


def soft_17_words(rules: Rules) -> str:
    return "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on any 17"


def _phrases(rules: Rules) -> tuple[str, ...]:
    """One for each rule."""
    return (
        f"Blackjack pays {rules.blackjack_pays}",
        soft_17_words(rules),
        counted(rules.decks, "deck"),
        "Double on any two cards" if rules.double_on == "any" else f"Double on {rules.double_on} only",
        "Double after a split" if rules.double_after_split else "No double after a split",
        "Double in full only" if rules.double_amount == "full" else "Double for less allowed",
        "No surrender" if rules.surrender == "none" else "Surrender allowed",
        f"Split to {rules.resplits + 2} hands",
        "Split any two tens" if rules.split_on == "value" else "Split equal ranks only",
        "Aces may be resplit" if rules.resplit_aces else "Aces split only once",
        "Split aces may be hit" if rules.hit_split_aces else "Split aces get one card",
        "Dealer checks aces only" if rules.peek == "ace" else "Dealer checks tens too",
        "Insurance offered" if rules.insurance else "No insurance",
        f"{rules.penetration}% of the shoe dealt",
    )
