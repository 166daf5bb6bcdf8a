"""Dot, the dealer: what she says, and the face she says it with."""

import random
from enum import Enum

from door.engine import Felt, Outcome, total
from door.ui.describe.words import Wording
from door.ui.session.session import Session
from door.ui.voices.occasions import Occasion, is_big, occasions, streak_after
from door.ui.voices.voice import Voice, voice
from door.ui.voices.voicefile import DOT
from door.ui.widgets.sounds import Tune

_DEAL_CHANCE = 0.06  # of a word as the cards go out
_LEAN_GREETING = "Place your bet."


class Moment(Enum):
    """A name, a face from dot.ans, and a tune."""

    SIT = "sit", "smile", None
    DEAL = "deal", "calm", None
    SHUFFLE = "shuffle", "wink", Tune.SHUFFLE
    INSURANCE = "insurance", "wink", None
    SPLIT = "split", "smile", None
    BLACKJACK = "blackjack", "shock", Tune.BLACKJACK
    WIN = "win", "smile", Tune.WIN
    DEALER_BUST = "dealer bust", "shock", Tune.WIN
    PUSH = "push", "wink", None
    LOSE = "lose", "sorry", None
    DEALER_BLACKJACK = "dealer blackjack", "sorry", None
    BUST = "bust", "sorry", Tune.BUST
    SURRENDER = "surrender", "wink", None
    BROKE = "broke", "sorry", Tune.BROKE

    def __init__(self, heading: str, face: str, tune: Tune | None) -> None:
        self.heading = heading
        self.face = face
        self.tune = tune


class Patter:
    """Chooses Dot's words for one sitting, from config/voices/dot.txt. A lean table is spared the small talk."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._streak = self._last_bet = 0

    def greeting(self) -> str:
        is_stranger = self._session.arrival.is_new and not self._voice().times_spoken
        line = self._voice().line([Occasion("hello" if is_stranger else "sit")])
        return self._session.word(Wording(line, lean=_LEAN_GREETING))

    def on_deal(self, bet: int, chips: int) -> str:
        topics = []
        # Not on sitting down, where a returning caller is told of their last round instead.
        if not self._session.arrival.is_new and self._voice().times_spoken <= 1:
            topics.append(Occasion("hello again"))
        if bet >= 2 * self._last_bet and is_big(bet, chips):
            topics.append(Occasion("big bet", {"chips": bet}))
        if random.random() < _DEAL_CHANCE:
            topics.append(Occasion("deal"))
        self._last_bet = bet
        if not topics:
            return ""
        line = self._voice().line(topics, may_repeat=False)
        return self._session.word(Wording("", with_picture=line, lean=""))  # only her word on the result is told

    def on_result(self, felt: Felt, at: int, is_broke: bool) -> str:
        topics = [one.whose("your") for one in occasions(felt, at, self._streak)]
        if is_broke:
            topics = [Occasion("broke")]
        self._streak = streak_after(self._streak, felt.seats[at].net)
        return self._session.word(Wording(self._voice().line(topics), lean=""))

    def on(self, moment: Moment) -> str:
        """In the middle of a round, where she would rather be silent than say a thing twice."""
        line = self._voice().line([Occasion(moment.heading)], may_repeat=False)
        return self._session.word(Wording(line, lean=""))

    def _voice(self) -> Voice:
        return voice(self._session, DOT)


def verdict(felt: Felt, at: int) -> Moment:
    """How a finished round went for one seat."""
    seat = felt.seats[at]
    outcomes = {hand.outcome for hand in seat.hands}
    if Outcome.BLACKJACK in outcomes:
        return Moment.BLACKJACK
    if seat.net > 0 and total(felt.dealer).points > 21:
        return Moment.DEALER_BUST
    if seat.net > 0:
        return Moment.WIN
    if felt.dealer_blackjack and Outcome.PUSH not in outcomes:
        return Moment.DEALER_BLACKJACK
    if seat.net == 0:
        return Moment.PUSH
    if outcomes == {Outcome.BUST}:
        return Moment.BUST
    if outcomes == {Outcome.SURRENDER}:
        return Moment.SURRENDER
    return Moment.LOSE
