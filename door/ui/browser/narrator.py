"""The narration for a browser, whose prompts are buttons and fields and so are never spelled out."""

from collections.abc import Callable

from door.call import PageInput
from door.term.browser import BrowserTerminal, Tap, spoken
from door.term.cells import Place
from door.term.keys import CLEAR, ENTER, WholeLine
from door.ui.browser.buttons import page_prompt, tap_key
from door.ui.browser.lines import Unfit, keys_for_number
from door.ui.browser.phone import PhoneDisplay
from door.ui.browser.taps import Offers
from door.ui.describe.choices import HELP, QUIT, SOUND, TYPED, Choice
from door.ui.describe.forms import Submitted
from door.ui.describe.prompt import Prompt
from door.ui.display.audience import Audience
from door.ui.display.narrator import Narrator
from door.ui.widgets.promptrow import PromptRow
from door.ui.widgets.screen import Screen, Spot

_HURRY = Choice("hurry along", " ", "Hurry")


class _Line(WholeLine):
    given: PageInput
    is_password: bool  # typed into a password's field, and so never given to a field that would show it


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
        self._offers = Offers()
        self._is_answered = False
        self._status: list[str] = []
        self._complaint = ""
        self._browser.on_input(self._queue)

    def ask(self, prompt: Prompt) -> None:
        self.say()
        self._offer(prompt)
        self._show_status(spoken(self._status_words()))

    def carry_on(self, prompt: Prompt) -> None:
        """The buttons keep their places while cards are dealt, and go only with their screen."""
        self.say()
        can_hurry = self._screen is not None and self._screen.can_be_hurried and not prompt.takes_text
        if self._screen is not self._asked_on:
            self._offer(Prompt(corner=()) if can_hurry else prompt._replace(corner=()))
            self._show_status([])  # the last screen's is stale, and this one's would run ahead of its cards
        if can_hurry:
            self._pause(can_hurry=True)
        elif self._is_answered and prompt.listed:  # these work even while the cards fall
            self._offer(prompt)
        elif self._is_answered and not prompt.takes_text:
            self._pause(can_hurry=False)

    def echo(self, key: str, prompt: Prompt) -> None:
        self._wrong_keys = 0
        if key != CLEAR:  # which may be clearing the field for the complaint
            self._complaint = ""
        choice = prompt.choice_for(key)
        if choice and _ends_question(choice):
            self._offers.withdraw(self._outlasts_question)
            self._is_answered = True
            self._sent = {}  # the page waits to be asked again, even if the words are the same

    def unpack(self, queued: str, prompt: Prompt) -> list[str]:
        if isinstance(queued, _Line):
            return self._keys_for_line(queued, prompt)
        if isinstance(queued, Tap) and self._offers.choice_for(tap_key(queued, prompt), queued.prompt):
            return [str(queued)]
        return []

    def _queue(self, given: PageInput) -> None:
        """A tap that is already too late is dropped here, or it would cut an animation short."""
        if given.text is not None:
            line = _Line(given.text)
            line.given = given
            line.is_password = self._prompt.field is not None and self._prompt.field.is_secret
            self._page.put(line)
        elif given.prompt is not None and (choice := self._offers.choice_for(given.key, given.prompt)):
            tap = Tap(choice.key)
            tap.prompt = given.prompt
            tap.repeats = not _ends_question(choice)
            self._page.put(tap)

    def _keys_for_line(self, line: _Line, prompt: Prompt) -> list[str]:
        field, given = prompt.field, line.given
        if given.prompt is not None and not self._offers.choice_for(given.key, given.prompt):
            self._sent = {}
            return []
        if not field or (line.is_password and not field.is_secret):
            return []
        if prompt.takes_text:
            return [Submitted(line.split("\n"))] if given.key else []
        try:
            typing = keys_for_number(line, field)
        except Unfit as unfit:
            self._complaint = str(unfit)
            self._sent = {}
            self._offers.withdraw(self._outlasts_question)  # or a double tap would accept the number before
            return [CLEAR]
        return [*typing, ENTER] if given.key else typing

    def _outlasts_question(self, choice: Choice) -> bool:
        """Sound and a table's talk are the same whatever is being asked."""
        return choice == SOUND or (choice in self._prompt.corner and choice.key not in (HELP.key, QUIT.key))

    def _pause(self, can_hurry: bool) -> None:
        """Until the next prompt, a tap can only skip the animation."""
        if self._sent.get("type") == "busy" and self._sent["canHurry"] == can_hurry:
            return
        lasting = self._offers.standing(self._outlasts_question)
        unspent = self._offers.standing(lambda choice: not choice.spends)  # a tap on one may be on its way
        self._sent = {"type": "busy", "canHurry": can_hurry, "live": list(lasting)}
        self._browser.send({**self._sent, "number": self._offers.make(unspent | {_HURRY.key: _HURRY})})

    def _show_status(self, lines: list[str]) -> None:
        if lines != self._status:
            self._status = lines
            self._browser.send({"type": "status", "lines": lines})

    def _say_wrong_key(self, prompt: Prompt) -> None:
        self.say("Wrong key." if self.terse else "That key does nothing here.")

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
        screen = self._screen
        if screen is not self._asked_on or _field_name(prompt) != _field_name(self._prompt):
            self._offers.withdraw(lambda choice: choice == SOUND)
            self._complaint = ""
            self._sent = {}
        self._prompt = prompt
        self._asked_on = screen
        self._is_answered = False
        offered = page_prompt(prompt, self._spots(prompt))
        message = {
            **offered.message,
            "complaint": self._complaint,
            "sound": self._has_sound(),
            "screen": type(screen).__name__,
            "isPhone": self._audience().is_phone,  # so that the buttons are laid out again when the window changes
        }
        if message != self._sent:
            self._sent = message
            self._asked_at = self._now()
            self._browser.send({**message, "number": self._offers.make(offered.choices)})


def _ends_question(choice: Choice) -> bool:
    """As stepping an amount, typing a letter and turning a page do not."""
    if choice.id == TYPED:
        return choice.key == ENTER
    return choice.spends or not choice.repeats


def _field_name(prompt: Prompt) -> tuple[str, str] | None:
    return (prompt.field.kind, prompt.field.label) if prompt.field else None
