"""Shows a round's events one at a time, as animation or as narration."""

from collections.abc import Sequence

from door.engine import Event, Felt, Phase, events
from door.engine.words import narrate
from door.games.view import TableView
from door.ui.table.patter import Moment, verdict
from door.ui.table.scene import TableScene

_CARD_SECONDS, _DEALER_SECONDS = 0.2, 0.4
_RIFFLES, _RIFFLE_SECONDS = 6, 0.12
_FLASHES, _FLASH_SECONDS = 6, 0.22
_SEEN = (events.Dealt, events.DealerDealt, events.HoleDealt, events.HoleTurned, events.Split)  # then a pause


class Dealing:
    """Keeps a scene in step with the views of one table."""

    def __init__(self, scene: TableScene, view: TableView) -> None:
        """A round in play appears at once; a finished one is left off the felt."""
        self._scene, self._session = scene, scene.session
        self._round, self._shown = _round_of(view), len(view.events)
        scene.felt = Felt().after_all(view.events) if view.in_play else Felt()
        self._adopt(view)

    async def catch_up(self, view: TableView, names: Sequence[str]) -> bool:
        """Show whatever is new, and say whether anything was."""
        scene = self._scene
        if _round_of(view) != self._round or len(view.events) < self._shown:
            self._round, self._shown, scene.felt = _round_of(view), 0, Felt()
            if view.events and self._shoe_is_new:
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
        scene, shoe = self._scene, view.shoe
        scene.rules, scene.chips, scene.shoe_hash = view.rules, view.chips, view.shoe_hash
        self._shoe_is_new = shoe is not None and not shoe.dealt
        if shoe:
            scene.gauge = (shoe.cut - shoe.dealt) / shoe.cut
        elif view.round_limit:
            scene.gauge = (view.round_limit - view.round_number) / view.round_limit

    async def _show(self, fresh: Sequence[Event], view: TableView, names: Sequence[str]) -> None:
        scene, pause = self._scene, 0.0
        # Stakes leave the count at once, but winnings wait for the cards that explain them.
        settled = [event for event in fresh if isinstance(event, events.Settled | events.InsurancePaid)]
        scene.chips = view.chips - sum(event.returned for event in settled if event.seat == view.seat)
        for event in fresh:
            if pause and isinstance(event, (*_SEEN, events.Settled)):
                await self._session.beat(pause)
                pause = 0.0
            scene.felt = scene.felt.after(event)
            if self._session.terminal.plain and (sentence := narrate(event, scene.felt, names)):
                self._session.say(sentence)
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
        self._session.say("Dot shuffles a new shoe.")
        for self._scene.riffle in range(1, _RIFFLES + 1):
            await self._session.beat(_RIFFLE_SECONDS)
        self._scene.riffle = 0

    async def _celebrate(self) -> None:
        for flash in range(_FLASHES):
            self._scene.banner = "blackjack_lit" if flash % 2 else "blackjack"
            await self._session.beat(_FLASH_SECONDS)
        self._scene.banner = ""


def _round_of(view: TableView) -> tuple[int, int]:
    return view.stamp.table, view.round_number
