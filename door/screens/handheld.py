"""Playing the handheld: keys press its buttons."""

from door.casino import fairness, handheld
from door.casino.handheld import MachineView
from door.casino.machine import Button, Stage
from door.engine import Felt, events
from door.engine.words import narrate
from door.screens.lcd import HandheldScene
from door.screens.patter import verdict
from door.screens.prompt import Prompt
from door.screens.sitting import YES_OR_NO
from door.screens.sounds import Tune
from door.screens.verify import show_shoes
from door.screens.visit import Visit
from door.term.keys import ENTER

OFF_AFTER_SECONDS = 120
_FLASH_SECONDS, _LIT_SECONDS, _CARD_SECONDS, _PAY_SECONDS = 0.5, 0.2, 0.25, 0.25
_BUTTONS = {
    ENTER: ("[Enter] Deal", Button.DEAL),
    "b": ("[B]et", Button.BET),
    "h": ("[H]it", Button.HIT),
    "s": ("[S]tand", Button.STAND),
    "d": ("[D]ouble", Button.DOUBLE),
    "p": ("S[P]lit", Button.SPLIT),
    "r": ("Su[R]render", Button.SURRENDER),
    "i": ("[I]nsurance", Button.INSURANCE),
    "k": ("Dec[K]", Button.DECK),
    "n": ("[N] Player", Button.PLAYER),
    "o": ("[O]n/off", Button.POWER),
}


async def enter(visit: Visit) -> None:
    await _Game(visit, await visit.cashier.write(handheld.pick_up, visit.player)).run()


class _Game:
    def __init__(self, visit: Visit, view: MachineView) -> None:
        self._visit, self._scene = visit, HandheldScene(visit, view)
        self._pressed_at = visit.now()

    async def run(self) -> None:
        visit, scene = self._visit, self._scene
        with visit.showing(scene):
            if scene.felt.turn:
                visit.drop_typed_ahead()
            while True:
                key = await self._next_key()
                if key == "q" and (not scene.felt.turn or await self._confirm("Leave? The hand will wait for you.")):
                    return
                if key == "v":
                    last = await visit.cashier.read(fairness.last_finished, handheld=visit.player)
                    await show_shoes(visit, scene.view.shoe_hash, last)
                elif key in _BUTTONS:
                    await self._press(_BUTTONS[key][1])

    async def _next_key(self) -> str | None:
        """Flashes while it waits, since terminals' own blink cannot be relied on."""
        visit, scene, view = self._visit, self._scene, self._scene.view
        since, off_at = visit.now() - self._pressed_at, visit.terminal.last_key_at + OFF_AFTER_SECONDS
        if view.on and visit.now() >= off_at:
            await self._send(Button.POWER)
            return None
        scene.lit = scene.lit if since < _LIT_SECONDS else ""
        scene.dark = bool(since // _FLASH_SECONDS % 2)
        wakes = [off_at] * view.on
        if not visit.terminal.plain:
            wakes += [self._pressed_at + _LIT_SECONDS] * bool(scene.lit)
            wakes += [visit.now() + _FLASH_SECONDS - since % _FLASH_SECONDS] * scene.is_flashing
        shown = [label for label, button in _BUTTONS.values() if button in view.buttons]
        shown += ["[V]erify"] * (view.on and not scene.felt.turn)
        had_sound = visit.options.sound
        key = await visit.key(Prompt(tuple(shown), unlisted=tuple(_BUTTONS)), min(wakes, default=None))
        if visit.options.sound != had_sound:
            scene.lit, self._pressed_at = "sound", visit.now()
        return key

    async def _confirm(self, question: str) -> bool:
        self._scene.dark = False
        return await self._visit.choose(Prompt(YES_OR_NO, question, corner=())) == "y"

    async def _press(self, button: Button) -> None:
        scene = self._scene
        scene.lit, scene.dark, self._pressed_at = button.value, False, self._visit.now()
        if button not in scene.view.buttons:
            return
        wipes = button is Button.PLAYER and scene.view.game_in_progress
        if not wipes or await self._confirm("PLAYER wipes this game. Start a new one?"):
            await self._send(button)

    async def _send(self, button: Button) -> None:
        visit, scene, before = self._visit, self._scene, self._scene.view
        scene.view = view = await visit.cashier.write(handheld.press, visit.player, before.presses, button)
        scene.rules = view.rules
        shown = len(before.events) if view.events[: len(before.events)] == before.events else 0
        scene.felt = Felt().after_all(view.events[:shown])
        if view.shoe_hash not in ("", before.shoe_hash):
            await self._shuffle()
        await self._show(view, shown)
        if button is Button.BET and before.stage is Stage.BETTING:
            visit.say(f"BET {view.bets[view.bettor]}.")
        else:
            visit.say(*(scene.tell_hands() if button is Button.POWER else ()), *scene.tell_state())
        if scene.felt.turn:
            visit.drop_typed_ahead()

    async def _shuffle(self) -> None:
        self._visit.cue(Tune.SHUFFLE)
        self._visit.say("The machine shuffles.")
        for self._scene.shuffle_step in range(1, 9):
            await self._beat(0.08)
        self._scene.shuffle_step = 0

    async def _show(self, view: MachineView, shown: int) -> None:
        scene, names = self._scene, [f"P{player + 1}" for player in view.seats]
        for event in view.events[shown:]:
            scene.felt = scene.felt.after(event)
            if sentence := narrate(event, scene.felt, names):
                self._visit.say(sentence)
            if isinstance(event, events.Dealt | events.DealerDealt | events.HoleTurned):
                await self._beat(_CARD_SECONDS)
            elif isinstance(event, events.Settled) and event.hand == len(scene.felt.seats[event.seat].hands) - 1:
                await self._pay(view, event.seat)

    async def _pay(self, view: MachineView, seat: int) -> None:
        scene = self._scene
        is_out = view.points[view.seats[seat]] < view.rules.min_bet
        if tune := Tune.BROKE if is_out else verdict(scene.felt, seat).tune:
            self._visit.cue(tune)
        scene.paying = seat
        for scene.dark in (False, True, False):
            await self._beat(_PAY_SECONDS)
        scene.paying = None

    async def _beat(self, seconds: float) -> None:
        await self._visit.beat(seconds)
        if self._visit.now() - self._pressed_at >= _LIT_SECONDS:
            self._scene.lit = ""
