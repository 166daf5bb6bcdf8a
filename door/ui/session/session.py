"""One caller's session: the screen that is up, the keys that work everywhere, and the call's clock."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

from door.call import Call
from door.engine import Rules
from door.games.upkeep.calls import Arrival
from door.players.names import Name
from door.players.options import Options, save_options
from door.term.art import Gallery
from door.term.charset import Encoding
from door.term.keys import ATARI_RUB_OUT, BACKSPACE, ENTER, FIRST_ATARI_ENTER, LINE_END, REDRAW, Pasted
from door.term.terminal import Terminal
from door.ui.session.clock import CallClock
from door.ui.session.services import Services
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen, add_bottom_bars, top_bar
from door.ui.widgets.sounds import RINGS_BELL, Tune

SPEEDS = {"normal": 1.0, "fast": 0.5, "off": 0.0, "slow": 1.5}
_LATE_SECONDS = 0.005


class Session:
    def __init__(self, services: Services, call: Call, show_help: Callable[["Session"], Awaitable[None]]) -> None:
        self.services, self.call, self._show_help = services, call, show_help
        self.database, self.settings = services.database, services.settings
        self.terminal = Terminal(call.line, name_is_first=call.caller is None)
        self.now = asyncio.get_running_loop().time
        self.arrival = Arrival(0, 0, Name(""), Options(), False, 0)  # until the caller is known
        self.options = Options()
        self.help_is_open = False
        self.wanted_back = False  # a shared table is waiting for this player, so any page over it should close
        self.has_news = False  # something has changed that the screen should look at
        ends_at = None if call.seconds_left is None else self.now() + call.seconds_left
        self._clock = CallClock(self.settings, ends_at, may_idle=call.local)
        self._screen: Screen | None = None
        self._prompt = Prompt()
        self._warning = ""
        self._running_late = False
        self._told = False
        self._last_key_was_text = False
        self._asked: list[str] | None = None

    @property
    def player(self) -> int:
        return self.arrival.player

    @property
    def is_lean(self) -> bool:
        """Whether screens should be simple and cheap: colour and text, with no pictures."""
        return self.options.display == "lean" or self.terminal.encoding.charset == "ascii"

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
        return able.suit_bytes is not None and self.options.charset not in ("auto", "ascii", able.charset)

    def rules_on_screen(self) -> Rules:
        return (self._screen and self._screen.rules) or self.settings.rules

    def use_options(self, options: Options) -> None:
        """The player's choices, over what the BBS said, over what the terminal answered."""
        self.options, able = options, self.terminal.abilities
        plain = options.display == "plain" or (options.display == "auto" and (able.cramped or not able.ansi))
        detected = "utf8" if self.call.local and able.suit_bytes is None else able.charset  # as consoles now are
        charset = options.charset if options.charset != "auto" else self.call.charset or detected
        # Where the probe showed that suit bytes draw nothing, one of them would type into the game.
        opted_in = options.suits == "symbols" and able.suit_bytes is None
        symbols = charset == "utf8" or (charset == "cp437" and bool(able.suit_bytes or opted_in))
        self._told &= plain == self.terminal.plain
        self.terminal.configure(plain, Encoding(charset, symbols and options.suits != "letters"))

    async def change_options(self, options: Options) -> None:
        self.use_options(options)
        await self.database.write(save_options, self.player, options)

    @contextmanager
    def showing(self, screen: Screen) -> Iterator[None]:
        """Put a screen up, and afterwards the one that was there."""
        under, self._screen, self._told = self._screen, screen, False
        self._prompt = Prompt()
        try:
            yield
        finally:
            self._screen, self._told = under, False

    def retell(self) -> None:
        """The screen has changed so much that a caller without ANSI should hear it again."""
        self._told = False

    def say(self, *paragraphs: str) -> None:
        """For callers without ANSI alone."""
        if self.terminal.plain:
            if self._screen and not self._told:
                self._told, self._asked = True, None
                self.terminal.say("", *self._screen.tell())
            self.terminal.say(*paragraphs)

    def cue(self, tune: Tune) -> None:
        if self.options.sound:
            self.terminal.play(tune.value)
            if tune in RINGS_BELL and not self.terminal.abilities.music:
                self.terminal.ring()

    def paint(self) -> None:
        """Show the screen as it is now, with no keys on offer. Half-typed text stays."""
        if not self._prompt.takes_text:
            self._prompt = Prompt(corner=self._prompt.corner)
        self.say()
        self._paint()

    async def beat(self, seconds: float) -> None:
        """One step of an animation. A key skips it, and stays to be read."""
        if not self.animated:
            return
        if not self._running_late:  # a busy server drops frames before it delays keys
            self.paint()
        deadline = self.now() + seconds * SPEEDS[self.options.speed]
        while not self.terminal.has_keys and self.now() < deadline:
            await self.terminal.wait_until(deadline)
        self._running_late = self.now() - deadline > _LATE_SECONDS

    def drop_typed_ahead(self, stop_at: str = "") -> None:
        """Before a decision on cards that have only just been shown. M still switches the sound."""
        keys = list(self.terminal.keys)
        cut = keys.index(stop_at) if stop_at in keys else len(keys)
        self.terminal.keys.clear()
        self.terminal.keys.extend([key for key in keys[:cut] if key in ("m", "M", REDRAW)] + keys[cut:])

    async def choose(self, prompt: Prompt) -> str:
        """Wait for one of the prompt's keys. A page that must make way for a turn gets Q."""
        while not self.wanted_back:
            if key := await self.key(prompt, heed_news=False):
                return key
        return "q"

    async def key(self, prompt: Prompt, until: float | None = None, *, heed_news: bool = True) -> str | None:
        """One of the prompt's keys; or None at `until`, on news, or after a key that works everywhere."""
        self._prompt, self._running_late = prompt, False
        while True:
            self.terminal.check_line()
            self._heed_clock()
            self._present()
            if self.terminal.keys:
                await asyncio.sleep(0)  # a caller who types far ahead must not hold up the others
            else:
                if (self.has_news if heed_news else self.wanted_back) or (until is not None and self.now() >= until):
                    return None
                wake = (until, self._clock.next_change(self.now(), self.terminal.last_key_at))
                await self.terminal.wait_until(min((moment for moment in wake if moment is not None), default=None))
                self._heed_clock()
            while self.terminal.keys:
                key = self._meaning(self.terminal.keys.popleft(), prompt)
                if key == REDRAW:
                    self.terminal.forget_screen()
                    self.retell()
                elif key in ("?", "m") and not prompt.takes_text:
                    await (self._help() if key == "?" else self._switch_sound())
                    return None
                elif key and prompt.accepts(key):
                    self._echo(key)
                    return key

    def _meaning(self, key: str, prompt: Prompt) -> str:
        """The key as this prompt takes it, or "" if it is no key here."""
        after_text, self._last_key_was_text = self._last_key_was_text, prompt.takes_text and key != LINE_END
        if key == LINE_END:  # it finishes what its own line typed, and not a field that the line only opened
            return ENTER if (after_text if prompt.takes_text else prompt.typed) else ""
        if prompt.takes_text:
            return key
        if isinstance(key, Pasted):
            return ""
        if key == ATARI_RUB_OUT and self.terminal.plain:
            return BACKSPACE
        return ENTER if key == FIRST_ATARI_ENTER else key.lower()

    async def _help(self) -> None:
        if not self.help_is_open:
            await self._show_help(self)

    async def _switch_sound(self) -> None:
        await self.change_options(self.options._replace(sound=not self.options.sound))
        self.say(f"Sound is {'on' if self.options.sound else 'off'}.")

    def _heed_clock(self) -> None:
        warning = self._clock.warning(self.now(), self.terminal.last_key_at)
        if warning and warning != self._warning:
            self.say(warning)
            if self.options.sound:
                self.terminal.ring()
        self._warning = warning

    def time_left_words(self) -> list[str]:
        minutes = self._clock.minutes_left(self.now())
        return [] if minutes is None else [f"{minutes} min left."]

    def _present(self) -> None:
        if not self.terminal.plain:
            self._paint()
            return
        prompt = self._prompt
        self.say()
        if (lines := prompt.plain_lines()) != self._asked:
            self.terminal.say(*lines)
            self._asked = lines
        self.terminal.prompt("> " if prompt.typed is None else f"{prompt.lead} {prompt.typed}")

    def _echo(self, key: str) -> None:
        if self.terminal.plain and self._prompt.typed is None:
            self.terminal.prompt(f"> {key.upper() if len(key) == 1 else ''}")
            self._asked = None

    def _paint(self) -> None:
        if self.terminal.plain or (screen := self._screen) is None:
            return
        frame = screen.draw()
        if screen.has_bars or self._warning:
            minutes = self._clock.minutes_left(self.now())
            frame.paste(top_bar(screen.heading, self.options.sound, minutes, self._warning), 0, 0)
        if screen.has_bars:
            add_bottom_bars(frame, screen.status(), self._prompt)
        self.terminal.paint(frame)
