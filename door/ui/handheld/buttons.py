"""Playing the handheld: keys press its buttons."""

from functools import partial

from door.engine import Felt, events
from door.engine.words import narrate
from door.games import fairness, handheld
from door.games.handheld import Button, HandheldStage, HandheldView
from door.ui.describe.choices import NO, QUIT, YES, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.handheld import words
from door.ui.handheld.controls import BUTTONS, SOUND_BUTTON, has_buttons, printed_on
from door.ui.handheld.lcd import SHUFFLE_STEPS
from door.ui.handheld.screen import HandheldScreen
from door.ui.session.session import Session
from door.ui.table.choices import VERIFY, usual_choices
from door.ui.table.patter import verdict
from door.ui.table.verify import show_shoes
from door.ui.widgets.sounds import Tune

OFF_AFTER_SECONDS = 120
_FLASH_SECONDS = 0.5
_LIT_SECONDS = 0.2
_CARD_SECONDS = 0.25
_PAY_SECONDS = 0.25
_SHUFFLE_SECONDS = 0.1


async def enter(session: Session) -> None:
    session.note_room("handheld")
    view = await session.database.write(handheld.pick_up, session.player)
    await _HandheldGame(session, view).run()


class _HandheldGame:
    def __init__(self, session: Session, view: HandheldView) -> None:
        self._session = session
        self._screen = HandheldScreen(session, view)
        self._pressed_at = session.now()

    async def run(self) -> None:
        session, screen = self._session, self._screen
        with session.showing(screen):
            if screen.felt.turn:
                session.drop_typed_ahead()
            while True:
                choice = await self._next_choice()
                if choice == QUIT:
                    if not screen.felt.turn or await self._confirm("Leave? The hand will wait for you."):
                        return
                elif choice == VERIFY:
                    table = screen.view.table
                    last = await session.database.read(fairness.last_finished, table.stamp.table)
                    await show_shoes(session, table.shoe_hash, last)
                elif choice is not None:
                    await self._press(BUTTONS[choice])

    async def _next_choice(self) -> Choice | None:
        """Flashes while it waits, since terminals' own blink cannot be relied on."""
        session, screen = self._session, self._screen
        now = session.now()
        off_at = session.terminal.last_key_at + OFF_AFTER_SECONDS
        if screen.view.on and now >= off_at:
            await self._send(Button.POWER)
            return None

        since_press = now - self._pressed_at
        self._release_button()
        screen.flash = since_press // _FLASH_SECONDS % 2 == 1
        wakes = []
        if screen.view.on:
            wakes.append(off_at)
        if screen.lit and has_buttons(screen.case):
            wakes.append(self._pressed_at + _LIT_SECONDS)
        if screen.is_flashing:
            wakes.append(now + _FLASH_SECONDS - since_press % _FLASH_SECONDS)

        had_sound = session.options.sound
        choice = await session.ask(self._prompt(), min(wakes, default=None))
        if session.options.sound != had_sound:
            self._light(SOUND_BUTTON)
        return choice

    def _prompt(self) -> Prompt:
        """A button that does nothing just now can still be pressed, and lights."""
        view, printed = self._screen.view, printed_on(self._screen.case)
        live = [choice for choice, button in BUTTONS.items() if button in view.buttons]
        if view.on and not self._screen.felt.turn:
            live.append(VERIFY)
        return Prompt(
            listed=tuple(choice for choice in live if choice not in printed),
            drawn=tuple(choice for choice in live if choice in printed),
            shortcuts=tuple(choice for choice in BUTTONS if choice not in live),
            button_order=tuple(live),
            usual=usual_choices(live),
        )

    async def _confirm(self, question: str) -> bool:
        self._screen.flash = False
        return await self._session.wait_for(Prompt((YES, NO), question, corner=())) == YES

    def _light(self, place: str) -> None:
        self._screen.lit = place
        self._pressed_at = self._session.now()

    def _release_button(self) -> None:
        if self._session.now() - self._pressed_at >= _LIT_SECONDS:
            self._screen.lit = ""

    async def _press(self, button: Button) -> None:
        view = self._screen.view
        self._light(button.value)
        self._screen.flash = False
        if button not in view.buttons:
            return
        wipes = button is Button.PLAYER and view.game_in_progress
        if not wipes or await self._confirm("PLAYER wipes this game. Start a new one?"):
            await self._send(button)

    async def _send(self, button: Button) -> None:
        session, screen = self._session, self._screen
        before = screen.view
        view = await session.database.write(handheld.press, session.player, before.table.stamp, button)
        screen.view = view
        screen.rules = view.rules

        shown = len(before.events)
        if view.events[:shown] != before.events:  # it is another round
            shown = 0
        screen.felt = Felt().after_all(view.events[:shown])
        starts_betting = before.stage is HandheldStage.PAID and view.stage is HandheldStage.BETTING
        if starts_betting or view.stage is HandheldStage.NEW:
            screen.shuffled = False
        if view.table.shoe_hash not in ("", before.table.shoe_hash):
            await self._shuffle()
        await self._show(view, shown)

        self._report(button, before)
        if screen.felt.turn:
            session.drop_typed_ahead()

    def _report(self, button: Button, before: HandheldView) -> None:
        """Says where a press has left things."""
        session, readout = self._session, self._screen.readout
        if button is Button.BET and before.stage is HandheldStage.BETTING:
            session.say(f"BET {readout.view.bets[readout.view.bettor]}.")
        elif button is Button.POWER:
            session.say(*words.round_so_far(readout), *words.state(readout))
        elif button is Button.DECK:  # the terse state leaves out the decks
            session.say(*words.state(readout), Wording("", terse=words.decks(readout)))
        else:
            session.say(*words.totalled_nets(readout), *words.state(readout))

    async def _shuffle(self) -> None:
        self._session.cue(Tune.SHUFFLE)
        self._session.say(words.SHUFFLED)
        self._screen.shuffled = True
        for step in range(1, SHUFFLE_STEPS + 1):
            self._screen.shuffle_step = step
            await self._beat(_SHUFFLE_SECONDS)
        self._screen.shuffle_step = 0

    async def _show(self, view: HandheldView, shown: int) -> None:
        screen = self._screen
        names = [f"P{player + 1}" for player in view.seats]
        for event in view.events[shown:]:
            screen.felt = screen.felt.after(event)
            if isinstance(event, events.Refill):
                screen.shuffled = True
            self._session.say(partial(narrate, event, screen.felt, names))
            if isinstance(event, events.Dealt | events.DealerDealt | events.HoleTurned):
                await self._beat(_CARD_SECONDS)
            elif isinstance(event, events.Settled) and event.hand == len(screen.felt.seats[event.seat].hands) - 1:
                await self._pay(view, event.seat)

    async def _pay(self, view: HandheldView, seat: int) -> None:
        screen = self._screen
        if view.points[view.seats[seat]] < view.rules.min_bet:
            self._session.cue(Tune.BROKE)
        elif tune := verdict(screen.felt, seat).tune:
            self._session.cue(tune)
        screen.paying = seat
        for flash in (False, True, False):
            screen.flash = flash
            await self._beat(_PAY_SECONDS)
        screen.paying = None

    async def _beat(self, seconds: float) -> None:
        if self._screen.is_animated:
            await self._session.beat(seconds)
        self._release_button()
