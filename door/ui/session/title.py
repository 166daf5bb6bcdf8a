"""The first screen and the last."""

from collections.abc import Sequence

from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Span, Text, length, unstyled
from door.term.keys import TAB
from door.ui.session.session import PLAIN_OFFER, Session
from door.ui.widgets.field import UNSEEN
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen, name_spans, name_words

_ANY_KEY = "Press any key"
_TIPS = "Anywhere, the period key says where you stand, and the question mark gives help."
_NOW_PLAIN = "Plain text is on, and will be next time. Options can change that."


class Title(Screen):
    has_bars = False

    def __init__(self, session: Session, welcome: Sequence[Text], prompt: Prompt) -> None:
        self._session, self.welcome, self.prompt = session, welcome, prompt

    @property
    def _art(self) -> Art:
        return self._session.gallery["title"]

    def draw(self) -> Frame:
        frame, place = self._art.picture.copy(), self._art["prompt"]
        self._write_welcome(frame)
        is_unseen = self.prompt.field is not None and self.prompt.field.kind == UNSEEN
        if self.prompt.typed is None or is_unseen:
            frame.write(place, [Span(self.prompt.lead, YELLOW)], "^")
        else:
            frame.write(place, [Span(f"{self.prompt.lead:>17} ", YELLOW), Span(self.prompt.typed, WHITE)])
            frame.cursor = (place.col + min(18 + len(self.prompt.typed), place.width - 1), place.row)
        return frame

    def tell(self) -> list[str]:
        return ["B J A C K", "Brainex Blackjack and the Super Deluxe 2-Player", "", *map(unstyled, self.welcome)]

    def _write_welcome(self, frame: Frame) -> None:
        """The welcome is a complaint, if there is one, and then a greeting."""
        place, (complaint, greeting) = self._art["welcome"], self.welcome
        offer: Text = []
        if self.prompt.offers_plain and not self.prompt.typed:
            offer = [Span(PLAIN_OFFER, GREY)]
        frame.write(self._art["hint"], offer, "^")
        if place.height > 1:
            frame.write_lines(place, [complaint, greeting], "^")
        elif length(complaint) and length(greeting):
            both = [*complaint, Span(" "), *greeting]
            frame.write(place, both if length(both) <= place.width else complaint, "^")
        else:
            frame.write(place, [*complaint, *greeting], "^")


class Goodbye(Screen):
    has_bars = False

    def __init__(self, session: Session, chips: int) -> None:
        self._art, self._name = session.gallery["goodbye"], session.arrival.name
        self._chips = f"You leave with {chips:,} chips."

    def draw(self) -> Frame:
        frame = self._art.picture.copy()
        lines = [name_spans(self._name, 48), [Span(self._chips, YELLOW)], [Span("Mind how you go.", BRIGHT_CYAN)]]
        frame.write_lines(self._art["farewell"], lines, "^")
        return frame

    def tell(self) -> list[str]:
        return [f"Good night, {name_words(self._name)}. {self._chips}"]


async def show_title(session: Session) -> None:
    greeting = "Welcome, " if session.arrival.is_new else "Welcome back, "
    welcome = [[Span(greeting, GREY), *name_spans(session.arrival.name._replace(crowned=False), 44)]]
    offers_plain = not session.terminal.is_browser
    lead = session.hint(_ANY_KEY)
    prompt = Prompt(lead=lead, corner=(), any_key=True, offers_plain=offers_plain, buttons=("[Space] Come in",))
    heed_early_tab(session)
    with session.showing(Title(session, [[], *welcome], prompt)):
        if session.arrival.is_new and not session.terminal.is_browser:
            session.say(_TIPS)
        if await _wait_for_key(session, prompt) == TAB:
            was_told = session.terminal.plain and session.arrival.is_new
            await session.change_options(session.options._replace(display="plain"))
            session.say(_NOW_PLAIN, *[_TIPS] * (not was_told))


async def _wait_for_key(session: Session, prompt: Prompt) -> str | None:
    """A resize or a late answer may switch between pictures and plain text, and that is not a key."""
    while True:
        was_plain = session.terminal.plain
        key = await session.key(prompt)
        if key or session.terminal.plain == was_plain:
            return key


def heed_early_tab(session: Session) -> None:
    """A caller who has already pressed it is spared the picture."""
    if session.terminal.keys and session.terminal.keys[0] == TAB and not session.terminal.is_browser:
        session.use_options(session.options._replace(display="plain"))


def turn_plain(session: Session) -> None:
    """For a caller who has yet to sign in."""
    session.use_options(session.options._replace(display="plain"))
    session.say("Plain text is on. Your account will remember that.", _TIPS)


async def say_goodbye(session: Session, chips: int) -> None:
    with session.showing(Goodbye(session, chips)):
        session.paint()
        await session.beat(1.0)  # the BBS will clear the screen at once
