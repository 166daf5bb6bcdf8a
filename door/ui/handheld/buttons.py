"""Playing the handheld: keys press its buttons."""

from door.engine import Felt, events
from door.engine.words import narrate
from door.games import fairness, handheld
from door.games.handheld import Button, HandheldStage, HandheldView
from door.term.keys import ENTER
from door.ui.handheld import words
from door.ui.handheld.lcd import SHUFFLE_STEPS
from door.ui.handheld.scene import HandheldScene
from door.ui.session.session import Session
from door.ui.table.patter import verdict
from door.ui.table.verify import show_shoes
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.sounds import Tune

OFF_AFTER_SECONDS = 120
_FLASH_SECONDS, _LIT_SECONDS, _CARD_SECONDS, _PAY_SECONDS = 0.5, 0.2, 0.25, 0.25
_SHUFFLE_SECONDS = 0.1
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
_ON_LEAN_CASE = Button.PLAYER, Button.POWER  # so that they are not sent again with every prompt


async def enter(session: Session) -> None:
    session.note_room("handheld")
    await _Game(session, await session.database.write(handheld.pick_up, session.player)).run()


class _Game:
    def __init__(self, session: Session, view: HandheldView) -> None:
        self._session, self._scene = session, HandheldScene(session, view)
        self._pressed_at = session.now()
        self._scene.keys_of_buttons = {button.value: key for key, (_, button) in _BUTTONS.items()} | {"sound": "m"}
        self._scene.printed_choices = tuple(label for label, button in _BUTTONS.values() if button in _ON_LEAN_CASE)

    async def run(self) -> None:
        session, scene = self._session, self._scene
        with session.showing(scene):
            if scene.felt.turn:
                session.drop_typed_ahead()
            while True:
                key = await self._next_key()
                if key == "q" and (not scene.felt.turn or await self._confirm("Leave? The hand will wait for you.")):
                    return
                if key == "v":
                    last = await session.database.read(fairness.last_finished, scene.view.table.stamp.table)
                    await show_shoes(session, scene.view.table.shoe_hash, last)
                elif key in _BUTTONS:
                    await self._press(_BUTTONS[key][1])

    async def _next_key(self) -> str | None:
        """Flashes while it waits, since terminals' own blink cannot be relied on."""
        session, scene, view = self._session, self._scene, self._scene.view
        since, off_at = session.now() - self._pressed_at, session.terminal.last_key_at + OFF_AFTER_SECONDS
        if view.on and session.now() >= off_at:
            await self._send(Button.POWER)
            return None
        scene.lit = scene.lit if since < _LIT_SECONDS else ""
        scene.flash = bool(since // _FLASH_SECONDS % 2)
        wakes = [off_at] * view.on
        if not (session.terminal.plain or session.is_lean):
            wakes += [self._pressed_at + _LIT_SECONDS] * bool(scene.lit)
            wakes += [session.now() + _FLASH_SECONDS - since % _FLASH_SECONDS] * scene.is_flashing
        printed = _ON_LEAN_CASE if session.is_lean and not session.terminal.plain else ()
        shown = [label for label, button in _BUTTONS.values() if button in view.buttons and button not in printed]
        live = [label for label, button in _BUTTONS.values() if button in view.buttons]
        verify = ["[V]erify"] * (view.on and not scene.felt.turn)
        prompt = Prompt((*shown, *verify), unlisted=tuple(_BUTTONS), buttons=(*live, *verify))
        had_sound = session.options.sound
        key = await session.key(prompt, min(wakes, default=None))
        if session.options.sound != had_sound:
            scene.lit, self._pressed_at = "sound", session.now()
        return key

    async def _confirm(self, question: str) -> bool:
        self._scene.flash = False
        return await self._session.choose(Prompt(("[Y]es", "[N]o"), question, corner=())) == "y"

    async def _press(self, button: Button) -> None:
        scene = self._scene
        scene.lit, scene.flash, self._pressed_at = button.value, False, self._session.now()
        if button not in scene.view.buttons:
            return
        wipes = button is Button.PLAYER and scene.view.game_in_progress
        if not wipes or await self._confirm("PLAYER wipes this game. Start a new one?"):
            await self._send(button)

    async def _send(self, button: Button) -> None:
        session, scene, before = self._session, self._scene, self._scene.view
        scene.view = view = await session.database.write(handheld.press, session.player, before.table.stamp, button)
        scene.rules = view.rules
        shown = len(before.events) if view.events[: len(before.events)] == before.events else 0
        scene.felt = Felt().after_all(view.events[:shown])
        if view.stage is HandheldStage.NEW or (before.stage, view.stage) == (HandheldStage.PAID, HandheldStage.BETTING):
            scene.shuffled = False
        if view.table.shoe_hash not in ("", before.table.shoe_hash):
            await self._shuffle()
        await self._show(view, shown)
        if button is Button.BET and before.stage is HandheldStage.BETTING:
            session.say(f"BET {view.bets[view.bettor]}.")
        else:
            readout, terse = scene.readout, session.options.terse
            recap = words.round_so_far(readout, terse) if button is Button.POWER else words.totalled_nets(readout)
            session.say(
                *recap, *words.state(readout, terse), *[words.decks(readout)] * (terse and button is Button.DECK)
            )
        if scene.felt.turn:
            session.drop_typed_ahead()

    async def _shuffle(self) -> None:
        self._session.cue(Tune.SHUFFLE)
        self._session.say(words.SHUFFLED)
        self._scene.shuffled = True
        for self._scene.shuffle_step in range(1, SHUFFLE_STEPS + 1):
            await self._beat(_SHUFFLE_SECONDS)
        self._scene.shuffle_step = 0

    async def _show(self, view: HandheldView, shown: int) -> None:
        scene, names = self._scene, [f"P{player + 1}" for player in view.seats]
        for event in view.events[shown:]:
            scene.felt = scene.felt.after(event)
            scene.shuffled |= isinstance(event, events.Refill)
            if sentence := narrate(event, scene.felt, names, self._session.options.terse):
                self._session.say(sentence)
            if isinstance(event, events.Dealt | events.DealerDealt | events.HoleTurned):
                await self._beat(_CARD_SECONDS)
            elif isinstance(event, events.Settled) and event.hand == len(scene.felt.seats[event.seat].hands) - 1:
                await self._pay(view, event.seat)

    async def _pay(self, view: HandheldView, seat: int) -> None:
        scene = self._scene
        is_out = view.points[view.seats[seat]] < view.rules.min_bet
        if tune := Tune.BROKE if is_out else verdict(scene.felt, seat).tune:
            self._session.cue(tune)
        scene.paying = seat
        for scene.flash in (False, True, False):
            await self._beat(_PAY_SECONDS)
        scene.paying = None

    async def _beat(self, seconds: float) -> None:
        if not self._session.is_lean:  # a slow line is animation enough
            await self._session.beat(seconds)
        if self._session.now() - self._pressed_at >= _LIT_SECONDS:
            self._scene.lit = ""
