"""The handheld in words: the line under its picture, and all that it shows for callers in plain text."""

from collections.abc import Sequence

from door.engine import Card, Hand, Phase, Seat, total
from door.engine.words import card_name, counted, rank_name
from door.games.handheld import HandheldStage
from door.games.tablenotices import MOVED_ON, notice_words
from door.ui.handheld.readout import Readout

SHUFFLED = "The machine shuffles."
_HINTS = {
    HandheldStage.NEW: "DEAL shuffles. PLAYER and DECK set up the game.",
    HandheldStage.BETTING: "BET adds to the bet, and DEAL confirms it.",
    HandheldStage.PLAYING: "",
    HandheldStage.PAID: "DEAL starts the next hand.",
    HandheldStage.OVER: "Game over. PLAYER starts a new one.",
}


def hint(readout: Readout, terse: bool = False) -> str:
    """What to press, or what has gone wrong."""
    view = readout.view
    if not view.on:
        return "The machine is off. ON/OFF switches it on."
    if view.table.notice not in (None, MOVED_ON):
        return notice_words(view.table.notice)
    if price := readout.insurance_price:
        offer = f"Insurance? It costs {price:,} and pays {2 * price:,}."
        return offer if terse else f"{offer} INSURANCE accepts, and DEAL declines."
    if terse:
        return _HINTS[HandheldStage.OVER] * (view.stage is HandheldStage.OVER)
    return _HINTS[view.stage] if readout.is_between_rounds else ""


def nets(readout: Readout) -> list[str]:
    """How a finished round left each player."""
    if readout.felt.phase is not Phase.OVER or not readout.view.on:
        return []
    return [f"P{player + 1} {_change(seat.net)}." for player, seat in _seated(readout)]


def totalled_nets(readout: Readout) -> list[str]:
    """For those whose result had several parts, once each part has been told."""
    if readout.felt.phase is not Phase.OVER or not readout.view.on:
        return []
    in_parts = [(player, seat) for player, seat in _seated(readout) if seat.insurance or len(seat.hands) > 1]
    return [f"In all, P{player + 1} {_change(seat.net)}." for player, seat in in_parts]


def round_so_far(readout: Readout, terse: bool) -> list[str]:
    """Every card, stake and result on the display."""
    felt = readout.felt
    if not readout.view.on or not felt.dealer:
        return []
    if felt.hole_down:
        told = [f"Dealer shows {_cards(felt.dealer, terse)}."]
    else:
        points = total(felt.dealer).points
        told = [f"Dealer has {_cards(felt.dealer, terse)}: {points}{', bust' * (points > 21)}."]
    for player, seat in _seated(readout):
        name = f"P{player + 1}"
        if felt.turn:
            told.append(f"{name} has {seat.chips:,} points, and has bet {seat.staked - seat.insurance:,}.")
        for at, hand in enumerate(seat.hands):
            which = f", hand {at + 1}" * hand.split
            told.append(f"{name}{which}: {_cards(hand.cards, terse)}: {hand.total}{_fate(hand)}.")
        if seat.insurance:
            result = readout.insurance_result(seat)
            told.append(f"{name}'s insurance {f'is {seat.insurance:,}' if result is None else _change(result)}.")
    if felt.turn:
        told += [f"P{player + 1} is out." for player in readout.players if readout.is_out(player)]
    return told + totalled_nets(readout)


def state(readout: Readout, terse: bool) -> list[str]:
    """Whose turn it is, or between rounds the points."""
    view, felt = readout.view, readout.felt
    if not view.on:
        return [hint(readout)]
    if turn := felt.turn:
        hand = felt.hand(*turn)
        who = f"P{view.seats[turn.seat] + 1}" + f", hand {turn.hand + 1}" * hand.split
        return [f"{who}: {hint(readout, terse) or f'{hand.total} against {rank_name(felt.dealer[0])}.'}"]
    points = [f"P{player + 1} {view.points[player]:,}{' (out)' * readout.is_out(player)}" for player in readout.players]
    told = f"Points: {', '.join(points)}."
    if not terse:
        told += f" {decks(readout)}"
    if view.stage is HandheldStage.BETTING:
        told += "".join(f" P{player + 1} has bet {view.bets[player]:,}." for player in _have_bet(readout))
        told += f" P{view.bettor + 1} BET {view.bets[view.bettor]:,}."
    return list(filter(None, (told, hint(readout, terse))))


def decks(readout: Readout) -> str:
    return f"{counted(readout.view.rules.decks, 'deck')}."


def _have_bet(readout: Readout) -> list[int]:
    return [player for player in range(readout.view.bettor) if not readout.is_out(player)]


def _seated(readout: Readout) -> list[tuple[int, Seat]]:
    return list(zip(readout.view.seats, readout.felt.seats, strict=False))


def _cards(cards: Sequence[Card], terse: bool) -> str:
    return ", ".join(card_name(card, terse) for card in cards)


def _fate(hand: Hand) -> str:
    marks = {"doubled": hand.doubled, "blackjack": hand.blackjack, "bust": hand.bust, "surrendered": hand.surrendered}
    words = [word for word, applies in marks.items() if applies]
    if hand.outcome:
        words.append(_change(hand.returned - hand.stake))
    return "".join(f", {word}" for word in words)


def _change(points: int) -> str:
    return f"{'wins' if points > 0 else 'loses'} {abs(points):,}" if points else "breaks even"
