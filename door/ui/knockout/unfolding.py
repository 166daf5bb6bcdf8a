"""Shows what has happened in a knockout in its order: each bet, the cards, the secrets, and who goes out."""

from collections.abc import Sequence

from door.engine import Felt
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.view import KnockoutView, before_settlement, until_paid
from door.games.view import TableView
from door.term.cells import PINK, YELLOW, Span
from door.term.keys import ENTER
from door.ui.knockout import standing
from door.ui.knockout.remarks import Ringside
from door.ui.knockout.scene import KnockoutScene
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import SPEEDS
from door.ui.table.dealing import Dealing
from door.ui.widgets.sounds import Tune

_BET_SECONDS, _RESULT_SECONDS, _CALL_SECONDS, _BULLETIN_SECONDS = 0.45, 2.4, 1.4, 2.0
_STILL_SECONDS = 1.5
_ON_THE_CLOCK = 0.5  # of each pause, while somebody's turn is running out
_SKIPPING_KEYS = (ENTER, " ")
_EXITS = {Fate.CUT: ("CUT!", "is cut"), Fate.BROKE: ("BROKE!", "is broke"), Fate.BEATEN: ("BEATEN!", "is beaten")}
_CALLS = {
    "cut": "The smallest stack is out after this hand.",
    "last": "This is the last hand.",
    "extra": "It is a tie, so there is an extra hand.",
}


class Unfolding(Dealing):
    """A key skips the regulars' bets and cards. A second is needed to skip a result."""

    _screen: KnockoutScene

    def __init__(self, scene: KnockoutScene, view: TableView) -> None:
        super().__init__(scene, view)
        self.ringside = Ringside(scene)
        self.is_typing = False  # a remark, so that no key is a skipping key
        self._has_paused = False
        self._opened = scene.shown.hand if scene.shown.bets else 0

    async def catch_up(self, view: TableView, names: Sequence[str]) -> bool:
        """Show all that is new in the scene's sight, and say whether any cards were."""
        scene, sight, self._has_paused = self._screen, self._screen.sight, False
        assert sight.now
        settled = (
            sight.settled if sight.settled and sight.settled.hand >= scene.shown.hand and scene.shown.order else None
        )
        has_dealt = False
        if view.in_play or settled:
            has_dealt = await self._play(before_settlement(settled) if settled else sight.now, view, names)
        if settled:
            await self._reveal(settled)
            scene.shown = settled
            played = until_paid(settled.events)  # now with the true stakes
            scene.felt, self._shown = Felt().after_all(played), len(played)
        has_dealt |= await super().catch_up(view, names)
        if settled:
            await self._settle(settled, sight)
        if not view.in_play:
            await self._take_bets(sight.now)
        scene.shown = sight.now
        if has_dealt or self._has_paused:
            self._spend_skipping_keys()
        return has_dealt

    async def _play(self, hand: KnockoutView, view: TableView, names: Sequence[str]) -> bool:
        """Up to the settlement, with the others' secrets kept."""
        scene = self._screen
        await self._take_bets(hand)
        if not scene.shown.events:
            scene.felt, scene.last_result = Felt(), []
            if view.seat is None or not scene.sight.competitors[scene.sight.seat].is_present:
                scene.lines, scene.patter = [], ""
        scene.shown, scene.round_seats = hand, scene.sight.round_seats
        chips = view.chips if view.seat is None else hand.felt.seats[view.seat].chips
        return await super().catch_up(view._replace(events=hand.events, chips=chips), names)

    async def _take_bets(self, hand: KnockoutView) -> None:
        scene = self._screen
        if not hand.order:
            return
        if hand.hand != self._opened:
            await self._open(hand)
        for seat in [seat for seat in hand.order if seat in hand.bets and seat not in scene.shown.bets]:
            if scene.sight.competitors[seat].regular:
                await self._pause(_BET_SECONDS)
            scene.shown = _after_bets(hand, len(scene.shown.bets) + 1)
            self._tell_bet(seat, hand)
            self.ringside.on_bet(seat)
            if scene.shown.to_bet is None and seat != scene.sight.seat:
                await self._pause(2 * _BET_SECONDS)

    async def _open(self, hand: KnockoutView) -> None:
        scene, self._opened = self._screen, hand.hand
        scene.shown, kind = _after_bets(hand, 0), standing.decider(hand)
        button = "You have" if hand.order[0] == scene.sight.seat else f"{scene.name_of(hand.order[0])} has"
        self._session.say(f"{standing.progress_words(hand)} {button} the button.")
        if hand.hand == 1:
            self._session.cue(Tune.BELL)
            self.ringside.greet()
        if kind:
            self.ringside.on_decider(kind)
            self._report(_CALLS[kind], YELLOW, is_shown=self._session.is_lean or kind == "extra")
            self._session.cue(Tune.BELL)
            scene.call = kind if "banner" in scene.art.places else ""
            await self._pause(_CALL_SECONDS)
            scene.call = ""

    def _tell_bet(self, seat: int, hand: KnockoutView) -> None:
        bet = hand.bets[seat]
        if seat != self._screen.sight.seat:
            how = "makes a secret bet" if bet.secret else f"bets {bet.chips:,}"
            self._session.say(f"{self._screen.name_of(seat)} {how}.")
        elif not self._session.options.terse:
            self._session.say(f"You bet {bet.chips:,}{', in secret' * bet.secret}.")

    async def _reveal(self, settled: KnockoutView) -> None:
        scene = self._screen
        for seat, bet in settled.bets.items():
            if bet.secret and seat != scene.sight.seat:
                scene.shown = scene.shown._replace(bets=scene.shown.bets | {seat: bet})
                words = f"{scene.name_of(seat)} had bet {bet.chips:,}"
                self._report(f"{words} in secret.", PINK)
                await self._announce("THE SECRET IS OUT", f"{words}.")

    async def _settle(self, before: KnockoutView, sight: KnockoutTableView) -> None:
        """The result is held in view before anything covers it."""
        scene, after = self._screen, sight.now
        assert after
        self._spend_skipping_keys()
        news = [line for line in scene.lines if line[0].fg == PINK]
        scene.lines = []
        await self._pause(_RESULT_SECONDS / 2)
        stacks = before._replace(entrants=after.entrants, bets={}, events=())  # still under that hand's number
        scene.shown = _after_bets(after, 0)._replace(to_bet=None)
        self._session.say(*scene.tell_patter())
        self.ringside.on_result(before, after)
        scene.lines += news
        next_hand = scene.shown
        if not _exits(before, after):
            scene.shown = stacks
        await self._pause(_RESULT_SECONDS / 2)
        if after.order and sight.seat not in _exits(before, after):
            await self._hold_still_result()
            scene.sweep(before.hand)
        scene.shown = next_hand
        for seat, finish in reversed(_exits(before, after).items()):
            if seat != sight.seat and (after.order or sight.seat not in before.order):
                await self._see_off(seat, finish)
        self._session.say(scene.stack_words(after))
        if standing.is_cut_waived(after) and not standing.is_cut_waived(before):
            self._report("So the next cut is waived.", YELLOW)

    async def _see_off(self, seat: int, finish: Finish) -> None:
        title, verb = _EXITS.get(finish.fate, ("WINNER!", "wins"))
        words = f"{self._screen.name_of(seat)} {verb}{f': {ordinal(finish.place)} place' * (finish.place > 1)}."
        self._session.say(words)
        self.ringside.on_exit(seat, finish.fate)
        self._screen.lines.append([Span(words, YELLOW)])
        self._session.cue(Tune.BELL)
        await self._announce(title, words)

    async def _hold_still_result(self) -> None:
        """With the animation off, nothing else would show the cards before they are swept."""
        session, terminal = self._session, self._session.terminal
        if session.animated or terminal.plain or terminal.has_keys:
            return
        session.paint()
        until = session.now() + _STILL_SECONDS * SPEEDS["normal"]
        while not terminal.has_keys and session.now() < until:
            await terminal.wait_until(until)
        if terminal.keys and terminal.keys[0] in _SKIPPING_KEYS and not self.is_typing:
            terminal.keys.popleft()

    async def _shuffle(self) -> None:
        """The news goes among the talk, since a note would hide the gap."""
        await super()._shuffle()
        self._screen.lines.append([Span(self._screen.note, YELLOW)])
        self._screen.note = ""

    def _report(self, words: str, colour: int, is_shown: bool = True) -> None:
        self._session.say(words)
        if is_shown:
            self._screen.lines.append([Span(words, colour)])

    async def _announce(self, title: str, words: str) -> None:
        self._screen.bulletin = [title, words] if "banner" in self._screen.art.places else []
        await self._pause(_BULLETIN_SECONDS)
        self._screen.bulletin = []

    async def _pause(self, seconds: float) -> None:
        self._has_paused = True
        await self._session.beat(seconds * (_ON_THE_CLOCK if self._screen.sight.deadline else 1))

    def _spend_skipping_keys(self) -> None:
        """A key that hurried the table along must not also place a bet."""
        session, keys = self._session, self._session.terminal.keys
        if not (session.terminal.plain or session.options.speed == "off" or self.is_typing):
            while keys and keys[0] in _SKIPPING_KEYS:
                keys.popleft()


def _after_bets(hand: KnockoutView, count: int) -> KnockoutView:
    """The hand as it was when only so many had bet."""
    entrants = list(hand.entrants)
    for seat in hand.order[count:]:
        if seat in hand.bets and hand.bets[seat].secret:
            entrants[seat] = entrants[seat]._replace(secret_bets=entrants[seat].secret_bets + 1)
    bets = {seat: hand.bets[seat] for seat in hand.order[:count]}
    to_bet = next(iter(hand.order[count:]), None)
    return hand._replace(entrants=tuple(entrants), bets=bets, to_bet=to_bet, felt=Felt(), events=())


def _exits(before: KnockoutView, after: KnockoutView) -> dict[int, Finish]:
    return {seat: finish for seat, finish in standing.placed(after).items() if seat in before.order}
