"""The narration for a browser, whose prompts are buttons and fields and so are never spelled out."""

from collections.abc import Callable

from door.term.browser import BrowserTerminal, spoken
from door.term.cells import Place
from door.term.keys import BACKSPACE, ENTER, WholeLine
from door.ui.browser.buttons import prompt_message
from door.ui.browser.lines import Unfit, keys_for_number
from door.ui.browser.phone import PhoneDisplay
from door.ui.describe.choices import SOUND
from door.ui.describe.forms import Submitted
from door.ui.describe.prompt import Prompt
from door.ui.display.audience import Audience
from door.ui.display.narrator import Narrator
from door.ui.widgets.promptrow import PromptRow
from door.ui.widgets.screen import Screen, Spot

_BUSY: dict[str, object] = {"type": "busy"}


class _Password(WholeLine):
    """Typed into a password's field, and so never given to a field that would show it."""


class BrowserNarrator(Narrator):
    def __init__(
        self,
        terminal: BrowserTerminal,
        phone: PhoneDisplay,
        now: Callable[[], float],
        audience: Callable[[], Audience],
        status_words: Callable[[], list[str]],
        has_sound: Callable[[], bool],
        sound_switch: Callable[[], Place | None],
    ) -> None:
        super().__init__(terminal, now, audience)
        self._page = terminal
        self._phone = phone
        self._browser = terminal.browser
        self._status_words = status_words
        self._sound_switch = sound_switch
        self._has_sound = has_sound
        self._prompt = Prompt()
        self._asked_on: Screen | None = None
        self._sent: dict[str, object] = {}
        self._status: tuple[list[str], list[str]] = [], []
        self._complaint = ""
        terminal.on_line(self._as_key)

    def ask(self, prompt: Prompt) -> None:
        self.say()
        self._offer(prompt)
        rivals = self._audience().sentences(self._screen.rivals_words()) if self._screen else []
        self._show_status(spoken(self._status_words()), spoken(rivals))

    def carry_on(self, prompt: Prompt) -> None:
        """The buttons keep their places while cards are dealt, and go only with their screen."""
        self.say()
        can_hurry = self._screen is not None and self._screen.can_be_hurried and not prompt.takes_text
        if self._screen is not self._asked_on:
            self._offer(Prompt(corner=()) if can_hurry else prompt._replace(corner=()))
            self._show_status([], [])  # the last screen's is stale, and this one's would run ahead of its cards
        if can_hurry and self._sent != _BUSY:
            self._sent = _BUSY  # so the next prompt is sent even if it is the same as the last
            self._browser.send(_BUSY)

    def echo(self, key: str, prompt: Prompt) -> None:
        self._wrong_keys = 0
        if key != BACKSPACE:  # which may be clearing the field for the complaint
            self._complaint = ""
        if prompt.field and key == ENTER:  # the page waits to be asked again, even if the question is the same
            self._sent = {}

    def unpack(self, line: WholeLine, prompt: Prompt) -> list[str]:
        if not (field := prompt.field) or (isinstance(line, _Password) and not field.is_secret):
            return []
        if prompt.takes_text:
            return [Submitted("".join(filter(str.isprintable, line))[: field.limit])]
        rubbing_out = [BACKSPACE] * len(prompt.typed or "")
        try:
            return [*rubbing_out, *keys_for_number(line, field)]
        except Unfit as unfit:
            self._complaint, self._sent = str(unfit), {}
            self.say(self._complaint)
            return rubbing_out

    def _show_status(self, lines: list[str], rivals: list[str]) -> None:
        if (lines, rivals) != self._status:
            self._status = lines, rivals
            self._browser.send({"type": "status", "lines": lines, "rivals": rivals})

    def _say_wrong_key(self, prompt: Prompt) -> None:
        self.say("Wrong key." if self.terse else "That key does nothing here.")

    def _as_key(self, text: str) -> WholeLine:
        return _Password(text) if self._prompt.field and self._prompt.field.is_secret else WholeLine(text)

    def _spots(self, prompt: Prompt) -> list[Spot]:
        """The places that can be clicked. They come from choices, so a caller's text is never one."""
        screen, spots = self._screen, list[Spot]()
        if screen is None or self._page.shown is None:
            return spots
        if self._audience().is_phone:
            places = () if prompt.takes_text else self._phone.view.places
            return [Spot(choice.key, place) for choice, place in places]
        if screen.has_bars:
            spots += (Spot(choice.key, place) for choice, place in PromptRow(prompt, str(prompt.lead)).places)
        if prompt.takes_text:  # a key would be typed into it
            return spots
        spots += screen.spots()
        if screen.has_bars and (switch := self._sound_switch()):
            spots.append(Spot(SOUND.key, switch))
        return spots

    def _offer(self, prompt: Prompt) -> None:
        screen, spots = self._screen, self._spots(prompt)
        if prompt.field != self._prompt.field:
            self._complaint = ""
        self._prompt, self._asked_on = prompt, screen
        message = {**prompt_message(prompt, spots), "sound": self._has_sound(), "screen": type(screen).__name__}
        if self._complaint:
            message["lead"] = self._complaint
        if message != self._sent:
            self._sent, self._asked_at = message, self._now()
            self._browser.send(message)
