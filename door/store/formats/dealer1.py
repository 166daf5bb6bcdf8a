"""How BJACK 1.0 dealt, frozen for the upgrade from format 1.

Format 1 stored a round as its rules, seed, bets and moves. This plays those out as 1.0 did, and writes
a version 1 snapshot. It repeats the engine on purpose, and must not follow the engine's changes. It takes
only the shuffle from it, which docs/fairness.md fixes for ever.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from door.store import shoes
from door.store.snapshots import sealed

_DEFAULTS = {
    "decks": 6, "dealer_hits_soft_17": False, "blackjack_pays": "3:2", "peek": "ace",
    "resplits": 1, "resplit_aces": False, "hit_split_aces": False, "insurance": True,
}  # fmt: skip


def snapshot_of(stored: str) -> str:
    """Raises ValueError, or another of the errors that `faults.decoding` expects, for a damaged round."""
    rules, seed, dealt, bets, chips, moves = json.loads(stored)
    round = _Round(_DEFAULTS | json.loads(rules), bytes.fromhex(seed), dealt, moves.split())
    round.play([_Seat(bet, held - bet, [_Hand([], bet)]) for bet, held in zip(bets, chips, strict=True)])
    shoe = round.shoe
    body = {"rules": rules, "seed": seed, "from": dealt, "to": shoe.dealt, "refills": shoe.refills}
    body["refilled"] = " ".join(map(str, shoe.cards)) if shoe.refills else ""
    return sealed(body | {"drawn": " ".join(round.drawn), "moves": moves, "events": round.events}, "1")


def _points(card: str) -> int:
    return min("A23456789TJQK".index(card[0]) + 1, 10)


@dataclass
class _Hand:
    cards: list[str]
    stake: int
    split: bool = False
    surrendered: bool = False

    @property
    def soft(self) -> bool:
        return sum(map(_points, self.cards)) <= 11 and any(card[0] == "A" for card in self.cards)

    @property
    def total(self) -> int:
        return sum(map(_points, self.cards)) + 10 * self.soft

    @property
    def blackjack(self) -> bool:
        return self.total == 21 and len(self.cards) == 2 and not self.split


@dataclass
class _Seat:
    bet: int
    chips: int  # in hand
    hands: list[_Hand] = field(default_factory=list)
    insurance: int = 0


class _AwaitingMove(Exception):
    """The stored moves have run out, so the round is still in play."""


class _Round:
    def __init__(self, rules: dict[str, Any], seed: bytes, dealt: int, moves: list[str]) -> None:
        self.shoe = shoes.open_shoe(seed, rules["decks"], dealt)
        self.drawn: list[str] = []
        self.events: list[str] = []
        self._rules, self._moves = rules, moves

    def play(self, seats: list[_Seat]) -> None:
        for number, seat in enumerate(seats):
            self._announce("bet", number, seat.bet, seat.chips + seat.bet)
        for number, seat in enumerate(seats):
            self._deal_to(number, 0, seat.hands[0])
        self._announce("dealer", up := self._draw())
        for number, seat in enumerate(seats):
            self._deal_to(number, 0, seat.hands[0])
        dealer = _Hand([up, self._draw()], 0)
        self._announce("hole")
        try:
            if not self._peek_finds_blackjack(seats, dealer):
                for number, seat in enumerate(seats):
                    for at, hand in enumerate(seat.hands):  # a split adds to the list as we go
                        self._play_hand(number, seat, at, hand)
        except _AwaitingMove:
            return
        if self._moves:
            raise ValueError("too many moves")
        self._finish(seats, dealer)

    def _peek_finds_blackjack(self, seats: list[_Seat], dealer: _Hand) -> bool:
        up = _points(dealer.cards[0])
        for number, seat in enumerate(seats):
            if up == 1 and self._rules["insurance"] and seat.chips >= seat.bet // 2:
                self._announce("offer", number)
                seat.insurance = {"I": seat.bet // 2, "N": 0}[self._next_move()]
                seat.chips -= seat.insurance
                self._announce("insure", number, seat.insurance)
        if up == 1 or (up == 10 and self._rules["peek"] == "ace_and_ten"):
            self._announce("peek", dealer.blackjack)
            return dealer.blackjack
        return False

    def _play_hand(self, number: int, seat: _Seat, at: int, hand: _Hand) -> None:
        move = ""
        while move[:1] not in ("S", "D"):
            if len(hand.cards) == 1:
                self._deal_to(number, at, hand)
            if not self._has_choice(seat, hand):
                break
            self._announce("turn", number, at)
            move = self._next_move()
            if move == "R":
                hand.surrendered = True
                self._announce("surrender", number, at)
                return
            self._obey(move, number, seat, at, hand)
        self._announce("finish", number, at)

    def _obey(self, move: str, number: int, seat: _Seat, at: int, hand: _Hand) -> None:
        if move == "P":
            hand.split, seat.chips = True, seat.chips - seat.bet
            seat.hands.insert(at + 1, _Hand([hand.cards.pop()], seat.bet, split=True))
            self._announce("split", number, at, seat.bet)
        elif move[0] == "D":
            extra = int(move[1:] or seat.bet)
            hand.stake, seat.chips = hand.stake + extra, seat.chips - extra
            self._announce("double", number, at, extra)
            self._deal_to(number, at, hand)
        elif move == "H":
            self._deal_to(number, at, hand)
        elif move != "S":
            raise ValueError("not a move")

    def _has_choice(self, seat: _Seat, hand: _Hand) -> bool:
        rules = self._rules
        if hand.total >= 21:
            return False
        if rules["hit_split_aces"] or not (hand.split and hand.cards[0][0] == "A"):
            return True
        may_resplit = rules["resplit_aces"] and len(seat.hands) < rules["resplits"] + 2 and seat.chips >= seat.bet
        return bool(may_resplit and hand.cards[1][0] == "A")

    def _finish(self, seats: list[_Seat], dealer: _Hand) -> None:
        self._announce("reveal", dealer.cards[1])
        if any(hand.total <= 21 and not (hand.surrendered or hand.blackjack) for one in seats for hand in one.hands):
            while dealer.total < 17 or (dealer.total == 17 and dealer.soft and self._rules["dealer_hits_soft_17"]):
                dealer.cards.append(self._draw())
                self._announce("dealer", dealer.cards[-1])
        for number, seat in enumerate(seats):
            if seat.insurance and dealer.blackjack:
                self._announce("insured", number, 3 * seat.insurance)
            for at, hand in enumerate(seat.hands):
                self._announce("settle", number, at, *self._result(seat, at, hand, dealer))
        self._announce("over")

    def _result(self, seat: _Seat, at: int, hand: _Hand, dealer: _Hand) -> tuple[str, int]:
        if dealer.blackjack and not hand.blackjack:
            return ("returned", hand.stake) if at else ("lose", hand.stake - seat.bet)
        if hand.surrendered:
            return "surrender", hand.stake // 2
        if hand.total > 21:
            return "bust", 0
        if hand.blackjack and not dealer.blackjack:
            won, staked = map(int, self._rules["blackjack_pays"].split(":"))
            return "blackjack", hand.stake + hand.stake * won // staked
        if dealer.total > 21 or hand.total > dealer.total:
            return "win", 2 * hand.stake
        return ("push", hand.stake) if hand.total == dealer.total else ("lose", 0)

    def _next_move(self) -> str:
        if not self._moves:
            raise _AwaitingMove
        return self._moves.pop(0)

    def _deal_to(self, number: int, at: int, hand: _Hand) -> None:
        hand.cards.append(self._draw())
        self._announce("dealt", number, at, hand.cards[-1])

    def _draw(self) -> str:
        if not self.shoe.left:
            self.shoe = self.shoe.refilled(on_table=len(self.drawn))
            self._announce("refill")
        self.drawn.append(str(self.shoe.cards[self.shoe.dealt]))
        self.shoe = self.shoe._replace(dealt=self.shoe.dealt + 1)
        return self.drawn[-1]

    def _announce(self, *words: object) -> None:
        self.events.append(" ".join(map(str, words)))
