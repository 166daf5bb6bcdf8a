"""The regulars at one shared table. They are stored in its row, so they change only when it does."""

import json
import random
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from door.engine import Action, Move, Round, Rules, play
from door.engine.rules import MAX_SEATS
from door.games.regulars import styles
from door.games.regulars.cast import REGULARS, holder_for
from door.games.regulars.styles import SeatKnowledge

_BUY_IN = 100  # table minimums
_POSITIONS = (0, 1, 3, 4, 2)  # as they are filled, which leaves the middle chair for a caller


class Companion(NamedTuple):
    """A regular in a chair. Their chips come from nowhere and go nowhere, and change only when a round is settled."""

    key: str
    position: int
    chips: int
    streak: int = 0
    running_count: int = 0  # Hi-Lo, of the finished rounds that they have seen since the shuffle

    @property
    def holder(self) -> int:
        return holder_for(self.key)


def chairs_for_regulars(callers: int) -> int:
    """They keep a chair open."""
    return max(MAX_SEATS - callers - 1, 0)


class Company:
    def __init__(self, companions: Iterable[Companion] = ()) -> None:
        self.by_holder = {companion.holder: companion for companion in companions}

    @classmethod
    def load(cls, text: str) -> "Company":
        companions = [Companion(*fields) for fields in json.loads(text)]
        for key, position, *figures in companions:
            if key not in REGULARS or position not in range(MAX_SEATS) or {*map(type, (position, *figures))} != {int}:
                raise ValueError("not a regular")
        return cls(companions)

    def dump(self) -> str:
        return json.dumps(list(self.by_holder.values()))

    def positions(self) -> set[int]:
        return {companion.position for companion in self.by_holder.values()}

    def arrange(self, due: Sequence[str], taken: Collection[int], rules: Rules) -> None:
        """Between rounds: seat those who are due around the callers' positions."""
        here = {companion.key: companion for companion in self.by_holder.values()}
        wanted = due[: chairs_for_regulars(len(taken))]
        kept = {here[key].position for key in wanted if key in here}
        free = (position for position in _POSITIONS if position not in taken and position not in kept)
        self.by_holder = {}
        for key in wanted:
            companion = here.get(key) or Companion(key, next(free), 0)
            if companion.position in taken:
                companion = companion._replace(position=next(free))
            if companion.chips < rules.min_bet:
                companion = companion._replace(chips=_BUY_IN * rules.min_bet, streak=0)
            self.by_holder[companion.holder] = companion

    def bet(self, holder: int, rules: Rules, cards_left: int) -> int:
        return styles.choose_bet(self.by_holder[holder].key, self._knowledge(holder, rules, cards_left))

    def play_on(self, round: Round, holders: Sequence[int]) -> Round:
        """The round once it is over, or waits for a caller."""
        while (turn := round.felt.turn) and (holder := holders[turn.seat]) in self.by_holder:
            known = self._knowledge(holder, round.rules, round.shoe.left, styles.hi_lo(round.felt))
            choice = styles.HandToPlay(round.felt.hand(*turn), round.felt.dealer[0], round.legal)
            action = styles.choose_action(self.by_holder[holder].key, known, choice)
            seat = round.felt.seats[turn.seat]
            move = Move(action)
            if action is Action.DOUBLE and seat.chips < seat.bet:  # for less
                move = Move(action, round.rules.highest_bet(seat.chips))
            round = play(round, move).round
        return round

    def settle(self, round: Round, holders: Sequence[int]) -> None:
        for holder, seat in zip(holders, round.felt.seats, strict=True):
            if one := self.by_holder.get(holder):
                streak = one.streak
                if seat.net > 0:
                    streak = max(streak, 0) + 1
                elif seat.net < 0:
                    streak = min(streak, 0) - 1
                count = one.running_count + styles.hi_lo(round.felt)
                self.by_holder[holder] = one._replace(chips=seat.chips, streak=streak, running_count=count)

    def see_shuffle(self) -> None:
        self.by_holder = {holder: companion._replace(running_count=0) for holder, companion in self.by_holder.items()}

    def _knowledge(self, holder: int, rules: Rules, cards_left: int, count_on_felt: int = 0) -> SeatKnowledge:
        one = self.by_holder[holder]
        return SeatKnowledge(
            rules, one.chips, one.streak, one.running_count + count_on_felt, cards_left, random.random()
        )
