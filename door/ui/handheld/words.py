"""The handheld in words: the line under its picture, and all that it shows for callers in plain text."""

from collections.abc import Sequence

from door.engine import Card, Hand, Phase, Seat, total
from door.engine.words import card_name, counted, rank_name
from door.games.handheld import HandheldStage
from door.games.tablenotices import MOVED_ON, notice_words
from door.ui.describe.words import Wording, Words
from door.ui.handheld.readout import Readout

SHUFFLED = "The machine shuffles."
_HINTS = {
    HandheldStage.NEW: "DEAL shuffles. PLAYER and DECK set up the game.",
    HandheldStage.BETTING: "BET adds to the bet, and DEAL confirms it.",
    HandheldStage.PLAYING: "",
    HandheldStage.PAID: "DEAL starts the next hand.",
    HandheldStage.OVER: "Game over. PLAYER starts a new one.",
}


def tip(readout: Readout, is_brief: bool = False) -> str:
    """What to press, or what has gone wrong. A brief one leaves out the usual buttons."""
    view = readout.view
    if not view.on:
        return "The machine is off. ON/OFF switches it on."
    if view.table.notice not in (None, MOVED_ON):
        return notice_words(view.table.notice)
    if price := readout.insurance_price:
        offer = f"Insurance? It costs {price:,} and pays {2 * price:,}."
        if is_brief:
            return offer
        return f"{offer} INSURANCE accepts, and DEAL declines."
    if not readout.is_between_rounds or (is_brief and view.stage is not HandheldStage.OVER):
        return ""
    return _HINTS[view.stage]


def nets(readout: Readout) -> list[str]:
    """How a finished round left each player."""
    return [f"P{player + 1} {_change(seat.net)}." for player, seat in _paid(readout)]


def totalled_nets(readout: Readout) -> list[str]:
    """For those whose result had several parts, once each part has been told."""
    in_parts = [(player, seat) for player, seat in _paid(readout) if seat.insurance or len(seat.hands) > 1]
    return [f"In all, P{player + 1} {_change(seat.net)}." for player, seat in in_parts]


def round_so_far(readout: Readout) -> list[Words]:
    """Every card, stake and result on the display."""
    felt = readout.felt
    if not readout.view.on or not felt.dealer:
        return []
    points = total(felt.dealer).points
    told: list[Words] = []
    if felt.hole_down:
        told.append(_with_cards("Dealer shows ", felt.dealer, "."))
    elif points > 21:
        told.append(_with_cards("Dealer has ", felt.dealer, f": {points}, bust."))
    else:
        told.append(_with_cards("Dealer has ", felt.dealer, f": {points}."))
    for player, seat in _seated(readout):
        told += _seat_words(readout, player, seat)
    if felt.turn:
        told += [f"P{player + 1} is out." for player in readout.players if readout.is_out(player)]
    return [*told, *totalled_nets(readout)]


def state(readout: Readout) -> list[Wording]:
    """Whose turn it is, or between rounds the points."""
    forms = zip(_state(readout, is_brief=False), _state(readout, is_brief=True), strict=True)
    return [Wording(in_full, terse=brief) for in_full, brief in forms]


def state_in_full(readout: Readout) -> list[str]:
    return [sentence for sentence in _state(readout, is_brief=False) if sentence]


def decks(readout: Readout) -> str:
    return f"{counted(readout.view.rules.decks, 'deck')}."


def _state(readout: Readout, is_brief: bool) -> list[str]:
    view, felt = readout.view, readout.felt
    if not view.on:
        return [tip(readout)]
    if turn := felt.turn:
        hand = felt.hand(*turn)
        question = tip(readout, is_brief) or f"{hand.total} against {rank_name(felt.dealer[0])}."
        return [f"{_hand_name(view.seats[turn.seat], hand, turn.hand)}: {question}"]
    sentences = [f"Points: {', '.join(_points(readout, player) for player in readout.players)}."]
    if not is_brief:
        sentences.append(decks(readout))
    if view.stage is HandheldStage.BETTING:
        have_bet = [player for player in range(view.bettor) if not readout.is_out(player)]
        sentences += [f"P{player + 1} has bet {view.bets[player]:,}." for player in have_bet]
        sentences.append(f"P{view.bettor + 1} BET {view.bets[view.bettor]:,}.")
    return [" ".join(sentences), tip(readout, is_brief)]


def _points(readout: Readout, player: int) -> str:
    points = f"P{player + 1} {readout.view.points[player]:,}"
    if readout.is_out(player):
        return f"{points} (out)"
    return points


def _seat_words(readout: Readout, player: int, seat: Seat) -> list[Words]:
    name = f"P{player + 1}"
    told: list[Words] = []
    if readout.felt.turn:
        told.append(f"{name} has {seat.chips:,} points, and has bet {seat.staked - seat.insurance:,}.")
    for number, hand in enumerate(seat.hands):
        told.append(_with_cards(f"{_hand_name(player, hand, number)}: ", hand.cards, f": {hand.total}{_fate(hand)}."))
    if (result := readout.insurance_result(seat)) is not None:
        told.append(f"{name}'s insurance {_change(result)}.")
    elif seat.insurance:
        told.append(f"{name}'s insurance is {seat.insurance:,}.")
    return told


def _hand_name(player: int, hand: Hand, number: int) -> str:
    if hand.split:
        return f"P{player + 1}, hand {number + 1}"
    return f"P{player + 1}"


def _seated(readout: Readout) -> list[tuple[int, Seat]]:
    return list(zip(readout.view.seats, readout.felt.seats, strict=False))


def _paid(readout: Readout) -> list[tuple[int, Seat]]:
    if readout.felt.phase is Phase.OVER and readout.view.on:
        return _seated(readout)
    return []


def _with_cards(before: str, cards: Sequence[Card], after: str) -> Words:
    return lambda terse: before + ", ".join(card_name(card, terse) for card in cards) + after


def _fate(hand: Hand) -> str:
    marks = {"doubled": hand.doubled, "blackjack": hand.blackjack, "bust": hand.bust, "surrendered": hand.surrendered}
    words = [word for word, applies in marks.items() if applies]
    if hand.outcome:
        words.append(_change(hand.returned - hand.stake))
    return "".join(f", {word}" for word in words)


def _change(points: int) -> str:
    if points > 0:
        return f"wins {points:,}"
    if points < 0:
        return f"loses {-points:,}"
    return "breaks even"
