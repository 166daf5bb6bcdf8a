"""Dot, the dealer: what she says, and the face she says it with."""

import random
from enum import Enum

from door.engine import Felt, Outcome, total
from door.term.cells import BLACK, Frame, Place, Span, folded
from door.ui.widgets.sounds import Tune


class Moment(Enum):
    """A face from dot.ans, a tune, and things to say."""

    SIT = "smile", None, ("Pull up a stool. What's your bet?", "The felt's warm. Place your bet.")
    DEAL = "calm", None, ("Good luck.", "Here we go.", "Cards coming.")
    SHUFFLE = "wink", Tune.SHUFFLE, ("Fresh shoe. No peeking.", "Watch my hands. Shuffling!")
    INSURANCE = "wink", None, ("An ace for me. Care to insure?",)
    SPLIT = "smile", None, ("Twice the fun.", "The more the merrier.")
    BLACKJACK = "shock", Tune.BLACKJACK, ("Blackjack! Frame that one.", "Well, look at you!", "That's the real thing!")
    WIN = "smile", Tune.WIN, ("Nicely done.", "That one's yours.", "Pay the player.", "You've got me.")
    DEALER_BUST = "shock", Tune.WIN, ("One too many!", "Oops. All yours.", "And over I go.")
    PUSH = "wink", None, ("A push. Still friends.", "Call it even.")
    LOSE = "sorry", None, ("Mine, I'm afraid.", "Next one, hon.", "So it goes.", "House takes it.")
    DEALER_BLACKJACK = "sorry", None, ("Blackjack. Don't hate me.", "Sorry. I had it all along.")
    BUST = "sorry", Tune.BUST, ("Too many, hon.", "Ouch. Over.", "That one stung.")
    SURRENDER = "wink", None, ("Live to bet again.", "Half's better than none.")
    BROKE = "sorry", Tune.BROKE, ("That's the last of them, hon.",)

    def __init__(self, face: str, tune: Tune | None, lines: tuple[str, ...]) -> None:
        self.face, self.tune, self._lines = face, tune, lines

    def line(self) -> str:
        return random.choice(self._lines)


def verdict(felt: Felt, at: int) -> Moment:
    """How a finished round went for one seat."""
    seat = felt.seats[at]
    outcomes = {hand.outcome for hand in seat.hands}
    if Outcome.BLACKJACK in outcomes:
        return Moment.BLACKJACK
    if seat.net > 0:
        return Moment.DEALER_BUST if total(felt.dealer).points > 21 else Moment.WIN
    if felt.dealer_blackjack and Outcome.PUSH not in outcomes:
        return Moment.DEALER_BLACKJACK
    if seat.net == 0:
        return Moment.PUSH
    if outcomes == {Outcome.BUST}:
        return Moment.BUST
    return Moment.SURRENDER if outcomes == {Outcome.SURRENDER} else Moment.LOSE


def speak(frame: Frame, bubble: Place, words: str) -> None:
    frame.write_lines(bubble, folded([Span(words, BLACK)], bubble.width))
