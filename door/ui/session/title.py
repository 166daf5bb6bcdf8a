"""The first screen and the last."""

from collections.abc import Sequence

from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Span, Text, unstyled
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen, name_spans, name_words

_ANY_KEY = "Press any key"


class Title(Screen):
    has_bars = False

    def __init__(self, art: Art, welcome: Sequence[Text], prompt: Prompt) -> None:
        self._art = art
        self.welcome, self.prompt = welcome, prompt

    def draw(self) -> Frame:
        frame, place = self._art.picture.copy(), self._art["prompt"]
        frame.write_lines(self._art["welcome"], self.welcome, "^")
        if self.prompt.typed is None:
            frame.write(place, [Span(self.prompt.lead, YELLOW)], "^")
        else:
            frame.write(place, [Span(f"{self.prompt.lead:>17} ", YELLOW), Span(self.prompt.typed, WHITE)])
            frame.cursor = (place.col + min(18 + len(self.prompt.typed), place.width - 1), place.row)
        return frame

    def tell(self) -> list[str]:
        return ["B J A C K", "Brainex Blackjack and the Super Deluxe 2-Player", "", *map(unstyled, self.welcome)]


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
    prompt = Prompt(lead=_ANY_KEY, corner=(), any_key=True)
    with session.showing(Title(session.gallery["title"], [[], *welcome], prompt)):
        await session.key(prompt)


async def say_goodbye(session: Session, chips: int) -> None:
    with session.showing(Goodbye(session, chips)):
        session.paint()
        await session.beat(1.0)  # the BBS will clear the screen at once
