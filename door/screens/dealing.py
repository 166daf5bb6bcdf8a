"""Shows a round's events one at a time, as animation or as narration."""

from collections.abc import Sequence

from door.casino.view import TableView
from door.engine import Event, Felt, Phase, events
from door.engine.words import narrate
from door.screens.patter import Moment, verdict
from door.screens.tablescene import TableScene

_CARD_SECONDS, _DEALER_SECONDS = 0.2, 0.4
_RIFFLES, _RIFFLE_SECONDS = 6, 0.12
_FLASHES, _FLASH_SECONDS = 6, 0.22
_SEEN = (events.Dealt, events.DealerDealt, events.HoleDealt, events.HoleTurned, events.Split)  # each gets a beat


class Dealing:
    """Keeps a scene in step with the views of one table."""

    def __init__(self, scene: TableScene, view: TableView) -> None:
        """A round in play appears at once; a finished one is left off the felt."""
        self._scene, self._visit = scene, scene.visit
        self._round, self._shown = view.stamp.round, len(view.events)
        scene.felt = Felt().after_all(view.events) if view.in_play else Felt()
        self._adopt(view)

    async def catch_up(self, view: TableView, names: Sequence[str], *, shuffles: bool = True) -> bool:
        """Show whatever is new, and say whether anything was."""
        scene = self._scene
        if view.stamp.round != self._round:
            self._round, self._shown, scene.felt = view.stamp.round, 0, Felt()
            if shuffles and scene.shoe and not scene.shoe.dealt:
                await self._shuffle()
            if view.events and view.seat is not None:
                scene.react(Moment.DEAL)
        fresh, self._shown = view.events[self._shown :], len(view.events)
        if fresh:
            scene.advice = []
            await self._show(fresh, view, names)
        self._adopt(view)
        return bool(fresh)

    def _adopt(self, view: TableView) -> None:
        self._scene.rules, self._scene.shoe, self._scene.chips = view.rules, view.shoe, view.chips

    async def _show(self, fresh: Sequence[Event], view: TableView, names: Sequence[str]) -> None:
        scene, pause = self._scene, 0.0
        # Stakes leave the count at once, but winnings wait for the cards that explain them.
        settled = [event for event in fresh if isinstance(event, events.Settled | events.InsurancePaid)]
        scene.chips = view.chips - sum(event.returned for event in settled if event.seat == view.seat)
        for event in fresh:
            if pause and isinstance(event, (*_SEEN, events.Settled)):
                await self._visit.beat(pause)
                pause = 0.0
            scene.felt = scene.felt.after(event)
            if self._visit.terminal.plain and (sentence := narrate(event, scene.felt, names)):
                self._visit.say(sentence)
            if isinstance(event, _SEEN):
                pause = _DEALER_SECONDS if scene.felt.phase is Phase.DEALER else _CARD_SECONDS
            await self._react(event, view)

    async def _react(self, event: Event, view: TableView) -> None:
        scene = self._scene
        if isinstance(event, events.InsuranceOffer) and event.seat == view.seat:
            scene.react(Moment.INSURANCE)
        elif isinstance(event, events.Peek) and not event.blackjack and scene.felt.dealer[0].rank == "A":
            scene.face, scene.patter = "calm", "I checked: no blackjack."
        elif isinstance(event, events.Split) and event.seat == view.seat:
            scene.react(Moment.SPLIT)
        elif isinstance(event, events.RoundOver) and view.seat is not None:
            moment = Moment.BROKE if view.chips < view.rules.min_bet else verdict(scene.felt, view.seat)
            scene.chips = view.chips
            scene.react(moment)
            if moment is Moment.BLACKJACK:
                await self._celebrate()

    async def _shuffle(self) -> None:
        self._scene.react(Moment.SHUFFLE)
        self._visit.say("Dot shuffles a new shoe.")
        for self._scene.riffle in range(1, _RIFFLES + 1):
            await self._visit.beat(_RIFFLE_SECONDS)
        self._scene.riffle = 0

    async def _celebrate(self) -> None:
        for flash in range(_FLASHES):
            self._scene.banner = "blackjack_lit" if flash % 2 else "blackjack"
            await self._visit.beat(_FLASH_SECONDS)
        self._scene.banner = ""
