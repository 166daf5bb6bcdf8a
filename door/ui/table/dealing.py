"""Shows a round's events one at a time, as animation or as narration."""

from collections.abc import Sequence

from door.engine import Event, Felt, Phase, events
from door.engine.results import net_words
from door.games.view import TableView
from door.ui.table.patter import Moment, verdict
from door.ui.table.screen import TableScreen

_CARD_SECONDS, _DEALER_SECONDS = 0.2, 0.4
_REGULAR_CARD_SECONDS, _REGULAR_TURN_SECONDS = 0.1, 0.25
_REGULARS_MOST_SECONDS = 2.5  # for all of them in one round, however many hands they play
_RIFFLES, _RIFFLE_SECONDS = 6, 0.12
_FLASHES, _FLASH_SECONDS = 6, 0.22
_SHUFFLED = "Dot has shuffled a new shoe."
_CARDS = (events.Dealt, events.DealerDealt, events.HoleDealt)
_SEEN = (*_CARDS, events.HoleTurned, events.Split)  # then a pause
_AFTER_A_PAUSE = (*_SEEN, events.Settled)
_PAYMENTS = (events.Settled, events.InsurancePaid)
_OF_A_SEAT = (events.Dealt, events.Split, events.Turn)
_REACTED_TO = (events.InsuranceOffer, events.Peek, events.Split, events.Refill, events.RoundOver)


class Dealing:
    """Keeps a screen in step with the views of one table."""

    def __init__(self, screen: TableScreen, view: TableView) -> None:
        """A round in play appears at once; a finished one is left off the felt."""
        self._screen, self._session = screen, screen.session
        self._round, self._shown = _round_of(view), len(view.events)
        self._regulars_seconds = _REGULARS_MOST_SECONDS  # what is left of it
        self._withheld = 0  # a top-up, which waits until the loss has been told
        screen.felt = Felt().after_all(view.events) if view.in_play else Felt()
        self._adopt(view)
        self._gather_discards(sum(isinstance(event, _CARDS) for event in view.events) * view.in_play)

    async def catch_up(self, view: TableView, names: Sequence[str]) -> bool:
        """Show whatever is new, and say whether anything was."""
        screen = self._screen
        if _round_of(view) != self._round or len(view.events) < self._shown:
            self._round, self._shown, screen.felt = _round_of(view), 0, Felt()
            self._regulars_seconds = _REGULARS_MOST_SECONDS
            self._gather_discards()
            if view.events and self._shoe and not self._shoe.dealt:
                await self._shuffle()
            elif view.events and view.seat is not None:
                screen.react(Moment.DEAL)
        fresh, self._shown = view.events[self._shown :], len(view.events)
        if fresh:
            screen.advice, self._withheld = [], view.gift
            await self._show(fresh, view, names)
        self._adopt(view)
        return bool(fresh)

    def hand_over_gift(self) -> None:
        self._screen.chips += self._withheld
        self._withheld = 0

    def _chips(self, view: TableView) -> int:
        return view.chips - self._withheld

    def _adopt(self, view: TableView) -> None:
        screen, self._shoe = self._screen, view.shoe
        screen.rules, screen.chips, screen.shoe_hash = view.rules, self._chips(view), view.shoe_hash
        if view.round_limit and not view.shoe:
            screen.gauge = (view.round_limit - view.round_number) / view.round_limit

    def _gather_discards(self, on_the_felt: int = 0) -> None:
        """Cards reach the tray when they are swept up, not when they are dealt."""
        if shoe := self._shoe:
            self._screen.gauge = (shoe.cut - shoe.dealt + on_the_felt) / shoe.cut

    async def _show(self, fresh: Sequence[Event], view: TableView, names: Sequence[str]) -> None:
        screen, session, pause, is_regulars_pause = self._screen, self._session, 0.0, False
        # Stakes leave the count at once, but winnings wait for the cards that explain them.
        screen.chips = self._chips(view)
        for event in fresh:
            if isinstance(event, _PAYMENTS) and event.seat == view.seat:
                screen.chips -= event.returned
        for event in fresh:
            if pause and self._waits_for(event, is_regulars_pause):
                await (self._linger_on_regular(pause) if is_regulars_pause else session.beat(pause))
                pause = 0.0
            screen.felt = screen.felt.after(event)
            if session.terminal.hears_words and (sentence := screen.narration(event, names)):
                session.say(sentence)
            if view.house_seats and isinstance(event, _OF_A_SEAT) and event.seat in view.house_seats:
                is_opening = screen.felt.phase is Phase.DEALING
                pause, is_regulars_pause = _REGULAR_CARD_SECONDS if is_opening else _REGULAR_TURN_SECONDS, True
            elif isinstance(event, _SEEN):
                is_regulars_pause = isinstance(event, events.DealerDealt) and _draws_for_regulars(screen.felt, view)
                pause = _DEALER_SECONDS if screen.felt.phase is Phase.DEALER else _CARD_SECONDS
            if isinstance(event, _REACTED_TO):
                await self._react(event, view)

    async def _linger_on_regular(self, seconds: float) -> None:
        if (seconds := min(seconds, self._regulars_seconds)) > 0:
            self._regulars_seconds -= seconds
            await self._session.beat(seconds)

    def _waits_for(self, event: Event, is_after_regular: bool) -> bool:
        """Whether the felt is shown before this event. Each showing of the opening deal costs bytes.

        The up card lands with the first card, on top of last round's. A lean table shows the whole deal at once.
        """
        felt = self._screen.felt
        if felt.phase is Phase.DEALING and isinstance(event, _CARDS):
            return not (self._session.is_lean or isinstance(event, events.DealerDealt))
        is_turn_passing = isinstance(event, events.Turn) and felt.turn is not None and felt.turn.seat != event.seat
        if is_after_regular and is_turn_passing:
            return not self._session.is_lean
        return isinstance(event, _AFTER_A_PAUSE)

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
            is_out = view.went_broke or view.chips < view.rules.min_bet
            moment = Moment.BROKE if is_out else verdict(screen.felt, view.seat)
            screen.chips = self._chips(view)
            screen.react(moment)
            if self._session.terminal.hears_words and (net := net_words(screen.felt.seats[view.seat])):
                self._session.say(net)
            if moment is Moment.BLACKJACK and not self._session.is_lean:
                await self._celebrate()

    async def _shuffle(self) -> None:
        """The note outlasts the animation, which may be switched off or skipped."""
        self._screen.react(Moment.SHUFFLE)
        self._screen.note = _SHUFFLED
        self._session.say("Shuffle." if self._session.options.terse else "Dot shuffles a new shoe.")
        for step in range(0 if self._session.is_lean else _RIFFLES):
            self._screen.riffle = step + 1
            await self._session.beat(_RIFFLE_SECONDS)
        self._screen.riffle = 0

    async def _celebrate(self) -> None:
        for flash in range(_FLASHES):
            self._screen.banner = "blackjack_lit" if flash % 2 else "blackjack"
            await self._session.beat(_FLASH_SECONDS)
        self._screen.banner = ""


def _draws_for_regulars(felt: Felt, view: TableView) -> bool:
    """Whether the dealer is drawing though no caller's hand depends on it."""
    hands = (hand for at, seat in enumerate(felt.seats) if at not in view.house_seats for hand in seat.hands)
    return felt.phase is Phase.DEALER and all(hand.bust or hand.surrendered or hand.blackjack for hand in hands)


def _round_of(view: TableView) -> tuple[int, int]:
    return view.stamp.table, view.round_number
