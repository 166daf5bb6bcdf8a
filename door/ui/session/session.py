"""One caller's session: the screen that is up, the keys that work everywhere, and the call's clock."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from door.call import Call, plain_text
from door.engine import Rules
from door.games.upkeep.calls import Arrival, confirm
from door.home.orders import PLAYER_CHANGED, Order
from door.home.settings import Settings
from door.players.names import Name
from door.players.options import Options, save_options
from door.term.art import Gallery
from door.term.cells import Place
from door.term.keys import REDRAW
from door.term.metronome import nearest_tick
from door.term.terminal import Terminal
from door.ui.describe.choices import HELP, PLAIN_TEXT, QUIT, SOUND, STATUS, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words
from door.ui.display.appearance import Appearance, appearance, display_asked, is_lean_asked
from door.ui.display.audience import Audience
from door.ui.display.narrator import Narrator
from door.ui.session.clock import CallClock, Kicked
from door.ui.session.keyreader import EVERYWHERE, KeyReader
from door.ui.session.services import Services
from door.ui.sysop.banner import Banner
from door.ui.widgets.bars import add_bottom_bars, add_status_plate, sound_switch, top_bar
from door.ui.widgets.screen import Screen, redraw_crowns_in_ascii
from door.ui.widgets.sounds import RINGS_BELL, Tune

if TYPE_CHECKING:
    from door.ui.browser.phone import PhoneDisplay
    from door.ui.session.ticket import Ticket

T = TypeVar("T")
SPEEDS = {"normal": 1.0, "fast": 0.5, "off": 0.0, "slow": 1.5}
PLAIN_OFFER = "Press Tab for plain text."
_CRAMPED = "This window is {} by {}, so the game is in plain text. At 80 by 24 or more, the pictures come back."
_LATE_SECONDS = 0.01


class Session:
    def __init__(self, services: Services, call: Call, show_help: Callable[["Session"], Awaitable[None]]) -> None:
        self.services = services
        self.call = call
        self._show_help = show_help
        self.database = services.database
        self.now = asyncio.get_running_loop().time
        self._phone: PhoneDisplay | None = None
        self.terminal, self._narrator = self._connect(call)
        self.arrival = Arrival(0, 0, Name(""), Options(), False, 0)  # until the caller is known
        self.options = Options()
        self.appearance = Appearance()
        self.help_is_open = False
        self.wanted_back = False  # a shared table is waiting for this player, so any page over it should close
        self.has_news = False  # something has changed that the screen should look at
        ends_at = None if call.seconds_left is None else self.now() + call.seconds_left
        self._clock = CallClock(self.settings, ends_at, call.local, self.now(), call.sign_in_limit)
        self.ticket = self._ticket_for(call)
        self.has_quit = False  # so that a hang-up on the goodbye screen is not logged as a dropped line
        self._banner = Banner()
        self._room = ""
        self._memories: dict[object, Any] = {}
        self._reloads = 0
        self._player_has_changed = False
        self._screens: list[Screen] = []  # the last is the one that is up
        self._prompt = Prompt()
        self._warning = ""
        self._running_late = False
        self._shows_status = self._on_trial = False
        self._keys = KeyReader(self.terminal, self._narrator)

    def _connect(self, call: Call) -> tuple[Terminal, Narrator]:
        if not call.browser:
            terminal = Terminal(call.line, self._follow_resize, name_is_first=call.caller is None)
            return terminal, Narrator(terminal, self.now, lambda: self.audience)
        # A door has no use for the browser's displays.
        from door.term.browser import BrowserTerminal
        from door.ui.browser.narrator import BrowserNarrator
        from door.ui.browser.phone import PhoneDisplay

        page = BrowserTerminal(call.line, call.browser, self._follow_resize, name_is_first=call.caller is None)
        self._phone = PhoneDisplay(page)
        return page, BrowserNarrator(
            page,
            self._phone,
            self.now,
            lambda: self.audience,
            self._status_words,
            lambda: self.options.sound,
            self._sound_switch,
        )

    def _ticket_for(self, call: Call) -> "Ticket | None":
        if not call.browser:
            return None
        from door.ui.session.ticket import Ticket  # it brings every game that a browser can come back to

        return Ticket(self.services, call, call.browser, self.terminal, self._clock)

    @property
    def settings(self) -> Settings:
        """A server's may change at any wait, so ask each time."""
        return self.services.settings

    @property
    def player(self) -> int:
        return self.arrival.player

    @property
    def is_lean(self) -> bool:
        """Whether screens should be simple and cheap: colour and text, with no pictures."""
        return self.appearance.lean

    @property
    def audience(self) -> Audience:
        """Only displays and widgets may look at this."""
        terminal, look = self.terminal, self.appearance
        return Audience(not terminal.plain, look.lean, self.options.terse, terminal.is_browser, look.is_phone)

    @property
    def gallery(self) -> Gallery:
        return self.services.gallery.lean if self.is_lean else self.services.gallery

    @property
    def animated(self) -> bool:
        """Whether the next step of an animation will be seen."""
        return not (self.terminal.plain or self.terminal.has_keys or self.options.speed == "off")

    @property
    def may_be_garbled(self) -> bool:
        """The player's character set is not the one that the terminal showed itself to have."""
        able = self.terminal.abilities
        return (
            not self.terminal.is_browser
            and able.has_answered
            and self.options.charset not in ("auto", "ascii", able.charset)
        )

    def memory(self, kind: Callable[[], T]) -> T:
        """What a room keeps for the length of the call: one of its own class, made at first use."""
        if kind not in self._memories:
            self._memories[kind] = kind()
        remembered: T = self._memories[kind]
        return remembered

    def rules_on_screen(self) -> Rules:
        return next((screen.rules for screen in reversed(self._screens) if screen.rules), self.settings.rules)

    def topic_on_screen(self) -> str:
        """A page with no help of its own has that of the room it was opened from."""
        return next((screen.help_topic for screen in reversed(self._screens) if screen.help_topic), "")

    def keys_on_screen(self) -> Sequence[Choice] | None:
        return next((screen.help_keys() for screen in reversed(self._screens) if screen.help_topic), None)

    def follow_reload(self) -> None:
        """The server has read its settings and art again."""
        self._reloads += 1
        self._clock.follow(self.settings, self.now(), self.terminal.last_key_at)
        self.terminal.wake()

    async def meet_terminal(self, options: Options, first_words: str = PLAIN_OFFER) -> None:
        """Ask what the terminal can do, unless these options need nothing of it: even the question is noise aloud."""
        if display_asked(self.call, options) != "plain":
            wants_rgb = not is_lean_asked(self.call, options)
            await self.terminal.detect(first_words, self.call.ansi, self.call.rgb, wants_rgb=wants_rgb)

    def use_options(self, options: Options, *, on_trial: bool = False) -> None:
        """Without saving them. On trial, the terminal may turn out not to understand what it is sent."""
        before, look = self.appearance, appearance(self.call, options, self.terminal)
        self.options = options
        self.appearance = look
        self._on_trial = on_trial
        self.terminal.configure(look.plain, look.encoding, thrifty=look.lean, unsure=on_trial)
        if look.for_want_of_room and not before.for_want_of_room:
            self._narrator.preface(_CRAMPED.format(*self.terminal.window.size))
        elif look.plain != before.plain:
            self._narrator.preface()

    def heed_early_tab(self) -> None:
        """A caller who has already asked for plain text is spared the picture."""
        keys = self.terminal.keys
        if keys and keys[0] == PLAIN_TEXT.key and not self.terminal.is_browser:
            self.use_options(self.options._replace(display="plain"))

    async def change_options(self, options: Options) -> None:
        self.use_options(options)
        await self.database.write(save_options, self.player, options)

    @contextmanager
    def showing(self, screen: Screen) -> Iterator[None]:
        """Put a screen up, and afterwards the one that was there."""
        self._screens.append(screen)
        self._narrator.turn_to(screen)
        self._prompt, self._shows_status = Prompt(), False
        try:
            yield
        finally:
            self._screens.pop()
            self._narrator.turn_to(self._screens[-1] if self._screens else None)
            self._shows_status = False

    def note_room(self, room: str) -> None:
        """Where a browser that loses its connection should be brought back to: see `lobby/wayback.py`."""
        if self.call.browser and room != self._room:
            self._room = room
            self.call.browser.send({"type": "room", "room": room})

    def obey(self, order: Order) -> None:
        if order.kind == "kick" and self.arrival.call in order.calls:
            self.terminal.end(Kicked("The sysop has ended your call.", plain_text(order.text)))
        elif order.kind == PLAYER_CHANGED and self.arrival.call in order.calls:
            self._player_has_changed = True
            self.terminal.wake()
        elif order.kind == "say":
            self._banner.add(order.text)
            self.terminal.wake()

    def retell(self) -> None:
        """The screen has changed so much that a caller without ANSI should hear it again."""
        self._narrator.retell()

    def word(self, words: Words) -> str:
        """The form of these words that suits this caller, for a screen to draw."""
        return self.audience.word(words)

    def say(self, *paragraphs: Words) -> None:
        """For callers without ANSI, and for browsers."""
        self._narrator.say(*paragraphs)

    def cue(self, tune: Tune) -> None:
        if self.options.sound:
            self.terminal.play(tune.value)
            if tune in RINGS_BELL and not self.terminal.abilities.music:
                self.terminal.ring()

    def paint(self) -> None:
        """Show the screen as it is now, with no question asked. Half-typed text stays."""
        if not self._prompt.takes_text:
            choices = self._screens[-1].keys_meanwhile if self._screens else ()
            self._prompt = Prompt(choices, corner=self._prompt.corner)
        self._paint()
        if self.terminal.hears_words:
            self._narrator.carry_on(self._prompt)

    def present(self, prompt: Prompt) -> None:
        """Show the screen and its question now, before any key is read."""
        self._prompt = self._worded(prompt)
        self._present()

    async def beat(self, seconds: float) -> None:
        """One step of an animation. A key skips it, and stays to be read."""
        if not self.animated:
            return
        if not self._running_late:  # a busy server drops frames before it delays keys
            self.paint()
        terminal, now = self.terminal, self.now()
        tick = nearest_tick(now, seconds * SPEEDS[self.options.speed])
        while now < tick and not terminal.has_keys:
            await terminal.wait_for_tick(self.services.metronome, tick)
            now = self.now()
        self._running_late = now - tick > _LATE_SECONDS

    def drop_typed_ahead(self, stop_at: str = "") -> None:
        """Before a decision on cards that have only just been shown. Sound, status and redraw still work."""
        self._keys.drop_typed_ahead(stop_at)

    async def wait_for(self, prompt: Prompt) -> Choice:
        """One of the prompt's choices. A page that must make way for a turn gets QUIT."""
        while not self.wanted_back:
            if choice := await self.ask(prompt, heed_news=False):
                return choice
        return QUIT

    async def ask(self, prompt: Prompt, until: float | None = None, *, heed_news: bool = True) -> Choice | None:
        """One of the prompt's choices. None comes at `until`, on news, after a key that works everywhere, when
        a resize has changed the kind of display, or when a reload may have changed the choices.
        """
        key = await self._key(self._worded(prompt), until, heed_news)
        return prompt.choice_for(key) if key else None

    def _worded(self, prompt: Prompt) -> Prompt:
        """The prompt as this caller gets it."""
        if not isinstance(prompt.lead, str):
            prompt = prompt._replace(lead=self.word(prompt.lead))
        if prompt.for_picture and (self.terminal.plain or self.audience.is_phone):
            prompt = prompt._replace(listed=tuple(one for one in prompt.listed if one not in prompt.for_picture))
        if self.terminal.is_browser:
            if prompt.offers_plain:  # its Tab only says that somebody is typing
                prompt = prompt._replace(offers_plain=False)
        elif prompt.takes_text and prompt.unlisted:  # a terminal leaves a form by an empty line, never by a stray key
            prompt = prompt._replace(unlisted=())
        return prompt

    async def _key(self, prompt: Prompt, until: float | None, heed_news: bool) -> str | None:
        self._prompt = prompt
        self._running_late = False
        began_as = self._circumstances()
        while prompt.any_key or self._circumstances() == began_as:
            self.terminal.check_line()
            if self.ticket and await self.ticket.heed_sign_out():
                return None
            self._heed_clock()
            self._present()
            if self.terminal.keys:
                await asyncio.sleep(0)  # a caller who types far ahead must not hold up the others
            else:
                is_interrupted = self.has_news if heed_news else self.wanted_back
                if is_interrupted or (until is not None and self.now() >= until):
                    return None
                wake = self._clock.next_change(self.now(), self.terminal.last_key_at)
                if until is not None and (wake is None or until < wake):
                    wake = until
                await self.terminal.wait_until(wake)
                self._heed_clock()
            await self._check_permission()
            if key := await self._take_key(prompt):
                if key not in EVERYWHERE or _is_taken_over(key, prompt):
                    self._narrator.echo(key, prompt)
                    return key
                await {HELP.key: self._help, SOUND.key: self._switch_sound, STATUS.key: self._give_status}[key]()
                return None
        return None

    def _circumstances(self) -> tuple[bool, bool, int]:
        """What a prompt may depend on, and may change while it waits."""
        return self.terminal.plain, self.appearance.is_phone, self._reloads

    async def _check_permission(self) -> None:
        """Whatever the sysop has done holds before the next key does anything."""
        has_new_key = bool(self.terminal.keys) and not self._keys.is_in_a_line
        if has_new_key:
            self.services.orders.look()
            self.terminal.check_line()
        if self.ticket and (has_new_key or self._player_has_changed):
            await self.ticket.check()
        if self._player_has_changed:
            self._player_has_changed = False
            name = await self.database.read(confirm, self.player, self.arrival.call)
            self.arrival = self.arrival._replace(name=name)

    async def _take_key(self, prompt: Prompt) -> str:
        """The first waiting key that does something here, or ""."""
        reading = self._keys.take(prompt)
        for key in filter(None, [*reading.passed_over, reading.key]):
            self._banner.heed_key(self.now())
            if key != STATUS.key:  # any other key puts it away, and still does its own work
                self._shows_status = False
        if REDRAW in reading.passed_over:
            await self._redraw()
        elif reading.was_wrong:
            self._narrator.answer_wrong_key(prompt)
        return reading.key

    async def _redraw(self) -> None:
        if not self.terminal.plain or self.appearance.for_want_of_room:
            await self.terminal.measure_window()
        self.terminal.forget_screen()
        self.retell()

    def _follow_resize(self) -> None:
        was_lean = self.is_lean
        self.use_options(self.options, on_trial=self._on_trial)
        if self.is_lean != was_lean:  # a window has become a phone's, or stopped being one, and has other pictures
            self._reloads += 1

    async def _give_status(self) -> None:
        self._shows_status = not self._shows_status and not self.terminal.plain
        self.say(*self._status_words())

    def _status_words(self) -> list[str]:
        paragraphs = self._screens[-1].status_words() if self._screens else []
        words = self._banner.words() + self.audience.sentences(paragraphs)
        return words + [time for time in self.time_left_words() if time not in " ".join(words)]

    async def _help(self) -> None:
        if not self.help_is_open:
            await self._show_help(self)

    async def _switch_sound(self) -> None:
        await self.change_options(self.options._replace(sound=not self.options.sound))
        self.say(f"Sound is {'on' if self.options.sound else 'off'}.")

    def _heed_clock(self) -> None:
        words = self._clock.warning(self.now(), self.terminal.last_key_at)
        warning = self.word(words) if words else ""
        if warning and warning != self._warning:
            self._announce(warning)
        self._warning = warning

    def _announce(self, *paragraphs: str) -> None:
        self.say(*paragraphs)
        if self.options.sound:
            self.terminal.ring()

    def time_left_words(self) -> list[str]:
        minutes = self._minutes_left()
        return [] if minutes is None else [f"{minutes} min left."]

    def _minutes_left(self) -> int | None:
        return self._clock.minutes_left(self.now())

    def _sound_switch(self) -> Place | None:
        """Where a browser can click it."""
        if self._banner.messages and not self._warning:  # the banner covers it
            return None
        return sound_switch(self._screens[-1].heading, self.options.sound, self._minutes_left(), self._warning)

    def _present(self) -> None:
        if self._keys.is_in_a_line:
            return
        self._paint()
        if self.terminal.hears_words:
            self._narrator.ask(self._prompt)

    def _paint(self) -> None:
        if self._screens and (untold := self._banner.take_untold(self.now())):
            self._announce(*untold)
        if self.terminal.plain or not self._screens:
            return
        screen = self._screens[-1]
        if screen.reloads_followed != self._reloads:
            screen.reloads_followed = self._reloads
            screen.follow_reload()
        if self._phone and self.appearance.is_phone:
            alerts = filter(None, [self._warning, *self._banner.words()])
            self._phone.show(self._screens, self.gallery, self.audience, list(alerts))
            return
        frame = screen.draw_lean() if self.is_lean else screen.draw()
        if screen.has_bars or self._warning:
            frame.set_row(0, top_bar(screen.heading, self.options.sound, self._minutes_left(), self._warning))
        if screen.has_bars:
            add_bottom_bars(frame, screen.status(), self._prompt)
        if self._banner.messages:
            self._banner.draw(frame, top=1 if self._warning else 0)
        if self._shows_status:
            add_status_plate(frame, self._status_words(), screen.has_status_rows)
        if self.is_lean:
            redraw_crowns_in_ascii(frame)
        self.terminal.paint(frame)


def _is_taken_over(key: str, prompt: Prompt) -> bool:
    """Whether a key that works everywhere has a meaning of the prompt's own."""
    return prompt.takes_text or any(choice.key == key for choice in prompt.shortcuts)
