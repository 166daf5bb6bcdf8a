"""Shows a round's events one at a time, as animation and as narration."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from door.engine import Event, Felt, Phase, events
from door.engine.results import net_words
from door.games.view import TableView
from door.ui.describe.words import Wording, Words
from door.ui.display.pacing import flourish
from door.ui.table.patter import Moment, verdict
from door.ui.table.screen import TableScreen

_CARD_SECONDS, _DEALER_SECONDS = 0.2, 0.4
_REGULAR_CARD_SECONDS, _REGULAR_TURN_SECONDS = 0.1, 0.25
_REGULARS_MOST_SECONDS = 2.5  # for all of them in one round, however many hands they play
_WATCHED_CARD_SECONDS, _WATCHED_TURN_SECONDS = 0.25, 0.7  # where they play alone, and so keep nobody waiting
_RIFFLES, _RIFFLE_SECONDS = 6, 0.12
_FLASHES, _FLASH_SECONDS = 3, 0.22
_SHUFFLED = "Dot has shuffled a new shoe."
_CARDS = (events.Dealt, events.DealerDealt, events.HoleDealt)
_BEFORE_A_PAUSE = (*_CARDS, events.HoleTurned, events.Split)
_AFTER_A_PAUSE = (*_BEFORE_A_PAUSE, events.Settled)
_PAYMENTS = (events.Settled, events.InsurancePaid)
_OF_A_SEAT = (events.Dealt, events.Split, events.Turn)
_REACTED_TO = (events.InsuranceOffer, events.Peek, events.Split, events.Refill, events.RoundOver)


class _Pause(NamedTuple):
    seconds: float
    is_for_regular: bool


class _Wait(Enum):
    BEAT = auto()
    FLOURISH = auto()  # which a slow line is spared


class Dealing:
    """Keeps a screen in step with the views of one table."""

    def __init__(self, screen: TableScreen, view: TableView, regulars_play_on: bool = False) -> None:
        """A round in play appears at once; a finished one is left off the felt."""
        self._screen = screen
        self._session = screen.session
        self._regulars_play_on = regulars_play_on
        self._round = _round_of(view)
        self._shown = len(view.events)
        self._regulars_seconds = _REGULARS_MOST_SECONDS  # what is left of it
        self._withheld = 0  # a top-up, which waits until the loss has been told
        on_the_felt = view.events if view.in_play else ()
        screen.felt = Felt().after_all(on_the_felt)
        self._adopt(view)
        self._gather_discards(sum(isinstance(event, _CARDS) for event in on_the_felt))

    async def catch_up(self, view: TableView, names: Sequence[str]) -> bool:
        """Show whatever is new, and say whether anything was."""
        if _round_of(view) != self._round or len(view.events) < self._shown:
            await self._start_round(view)
        fresh = view.events[self._shown :]
        self._shown = len(view.events)
        if fresh:
            self._screen.advice = []
            self._withheld = view.gift
            await self._show(fresh, view, names)
        self._adopt(view)
        return bool(fresh)

    def hand_over_gift(self) -> None:
        self._screen.chips += self._withheld
        self._withheld = 0

    async def _start_round(self, view: TableView) -> None:
        self._round = _round_of(view)
        self._shown = 0
        self._screen.felt = Felt()
        self._regulars_seconds = _REGULARS_MOST_SECONDS
        self._gather_discards()
        if view.events and self._shoe and not self._shoe.dealt:
            await self._shuffle()
        elif view.events and view.seat is not None:
            self._screen.react(Moment.DEAL)

    def _chips(self, view: TableView) -> int:
        return view.chips - self._withheld

    def _adopt(self, view: TableView) -> None:
        screen = self._screen
        self._shoe = view.shoe
        screen.rules = view.rules
        screen.chips = self._chips(view)
        screen.shoe_hash = view.shoe_hash
        if view.round_limit and not view.shoe:
            screen.gauge = (view.round_limit - view.round_number) / view.round_limit

    def _gather_discards(self, on_the_felt: int = 0) -> None:
        """Cards reach the tray when they are swept up, not when they are dealt."""
        if shoe := self._shoe:
            self._screen.gauge = (shoe.cut - shoe.dealt + on_the_felt) / shoe.cut

    async def _show(self, fresh: Sequence[Event], view: TableView, names: Sequence[str]) -> None:
        screen = self._screen
        # Stakes leave the count at once, but winnings wait for the cards that explain them.
        screen.chips = self._chips(view)
        if view.notice:
            screen.chips -= view.notice.goal_pay
        for event in fresh:
            if isinstance(event, _PAYMENTS) and event.seat == view.seat:
                screen.chips -= event.returned
        pause = None
        for event in fresh:
            if pause and (wait := self._wait_before(event, pause)):
                pause = await self._take_pause(pause, wait)
            screen.felt = screen.felt.after(event)
            self._session.say(self._narration(event, names))
            pause = self._pause_after(event, view) or pause
            if isinstance(event, _REACTED_TO):
                await self._react(event, view)

    def _narration(self, event: Event, names: Sequence[str]) -> Words:
        return lambda terse: self._screen.narration(event, names)

    def _pause_after(self, event: Event, view: TableView) -> _Pause | None:
        felt = self._screen.felt
        if self._regulars_play_on and _has_only_regulars(felt, view):
            return _watched_pause(event, felt)
        if view.house_seats and isinstance(event, _OF_A_SEAT) and event.seat in view.house_seats:
            seconds = _REGULAR_CARD_SECONDS if felt.phase is Phase.DEALING else _REGULAR_TURN_SECONDS
            return _Pause(seconds, is_for_regular=True)
        if not isinstance(event, _BEFORE_A_PAUSE):
            return None
        seconds = _DEALER_SECONDS if felt.phase is Phase.DEALER else _CARD_SECONDS
        return _Pause(seconds, isinstance(event, events.DealerDealt) and _draws_for_regulars(felt, view))

    def _wait_before(self, event: Event, pause: _Pause) -> _Wait | None:
        """None if this event need not wait for the felt to be shown."""
        felt = self._screen.felt
        if felt.phase is Phase.DEALING and isinstance(event, _CARDS):
            # The up card lands with the first card, on top of last round's, which saves a frame.
            return None if isinstance(event, events.DealerDealt) else _Wait.FLOURISH
        if pause.is_for_regular and isinstance(event, events.Turn) and felt.turn and felt.turn.seat != event.seat:
            return _Wait.FLOURISH
        if isinstance(event, _AFTER_A_PAUSE):
            return _Wait.BEAT
        return None

    async def _take_pause(self, pause: _Pause, wait: _Wait) -> _Pause | None:
        """Shows the felt. A pause that this caller is spared is returned, since it is still owed."""
        seconds = pause.seconds
        if pause.is_for_regular:
            seconds = min(seconds, self._regulars_seconds)
        if seconds <= 0:
            return None
        if wait is _Wait.BEAT:
            await self._session.beat(seconds)
        elif not await flourish(self._session, seconds):
            return pause
        if pause.is_for_regular:
            self._regulars_seconds -= seconds
        return None

    async def _react(self, event: Event, view: TableView) -> None:
        screen = self._screen
        if isinstance(event, events.InsuranceOffer) and event.seat == view.seat:
            screen.react(Moment.INSURANCE)
        elif isinstance(event, events.Peek) and not event.blackjack and screen.felt.dealer[0].rank == "A":
            screen.face = "calm"
            screen.state_fact("no blackjack")
        elif isinstance(event, events.Split) and event.seat == view.seat:
            screen.react(Moment.SPLIT)
        elif isinstance(event, events.Refill):
            screen.note = "The shoe ran out, so Dot has shuffled the discards."
        elif isinstance(event, events.RoundOver) and view.seat is not None:
            await self._end_round(view, view.seat)

    async def _end_round(self, view: TableView, at: int) -> None:
        felt = self._screen.felt
        moment = verdict(felt, at)
        if view.went_broke or view.chips < view.rules.min_bet:
            moment = Moment.BROKE
        self._screen.chips = self._chips(view)
        self._screen.react(moment)
        self._session.say(lambda terse: net_words(felt.seats[at]))
        if moment is Moment.BLACKJACK:
            await self._celebrate()

    async def _shuffle(self) -> None:
        """The note outlasts the animation, which may be switched off or skipped."""
        self._screen.react(Moment.SHUFFLE)
        self._screen.note = _SHUFFLED
        self._session.say(Wording("Dot shuffles a new shoe.", terse="Shuffle."))
        for step in range(1, _RIFFLES + 1):
            self._screen.riffle = step
            await flourish(self._session, _RIFFLE_SECONDS)
        self._screen.riffle = 0

    async def _celebrate(self) -> None:
        for banner in ("blackjack", "blackjack_lit") * _FLASHES:
            self._screen.banner = banner
            await flourish(self._session, _FLASH_SECONDS)
        self._screen.banner = ""


def _has_only_regulars(felt: Felt, view: TableView) -> bool:
    return bool(view.house_seats) and len(view.house_seats) == len(felt.seats)


def _watched_pause(event: Event, felt: Felt) -> _Pause | None:
    if not isinstance(event, (*_BEFORE_A_PAUSE, events.Turn)):
        return None
    seconds = _WATCHED_CARD_SECONDS if felt.phase is Phase.DEALING else _WATCHED_TURN_SECONDS
    return _Pause(seconds, is_for_regular=False)


def _draws_for_regulars(felt: Felt, view: TableView) -> bool:
    """Whether the dealer is drawing though no caller's hand depends on it."""
    if not view.house_seats or felt.phase is not Phase.DEALER:
        return False
    hands = (hand for at, seat in enumerate(felt.seats) if at not in view.house_seats for hand in seat.hands)
    return all(hand.bust or hand.surrendered or hand.blackjack for hand in hands)


def _round_of(view: TableView) -> tuple[int, int]:
    return view.stamp.table, view.round_number
