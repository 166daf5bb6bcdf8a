"""The lobby, from which every other screen is reached."""

from importlib import import_module
from typing import NamedTuple

from door.call import GUEST_REALM
from door.casino import news, players, presence, solo
from door.casino.bank import Books
from door.casino.names import Name
from door.screens.patter import speak
from door.screens.prompt import Prompt, highlighted
from door.screens.screen import Screen, figure, name_spans, name_words
from door.screens.title import say_goodbye
from door.screens.visit import Visit
from door.term.cells import BRIGHT_CYAN, GREY, YELLOW, Frame, Span, Text, length
from door.term.keys import ENTER

# Each module has `async def enter(visit) -> str | None`, which may return a note for the lobby.
_ROOMS = {
    "p": ("[P]lay", "solo"),
    "t": ("[T]ables", "tablelist"),
    "d": ("[D]aily shoe", "daily"),
    "h": ("[H]andheld", "handheld"),
    "l": ("[L]earn", "learn"),
    "s": ("[S]cores", "scores"),
    "n": ("[N]ews", "news"),
    "o": ("[O]ptions", "options"),
}
_NAMES_SHOWN = 4


class _Scene(NamedTuple):
    chips: int
    hand_waiting: bool
    on: list[Name]
    on_in_all: int
    headline: news.Headline | None


def _look_around(books: Books, player: int) -> _Scene:
    headline = next(iter(news.latest(books, 1)), None)
    on = presence.who_is_on(books, _NAMES_SHOWN)
    return _Scene(players.purse(books, player).chips, solo.is_waiting(books, player), *on, headline)


class Lobby(Screen):
    heading = "The lobby"

    def __init__(self, visit: Visit, scene: _Scene, menu: list[str], note: str, has_been_in: bool) -> None:
        self._visit, self._scene, self._menu, self._note = visit, scene, menu, note
        self._patter = "What will it be tonight?"
        if scene.hand_waiting:
            self._patter = "Your hand is just as you left it. Press P."
        elif visit.arrival.is_new and not has_been_in:
            self._patter = "I'm Dot, your dealer. Press P and sit down."
        elif visit.arrival.name.crowned:
            self._patter = "Nice crown. Can you keep it?"

    def draw(self) -> Frame:
        art, scene = self._visit.gallery["lobby"], self._scene
        frame = art.picture.copy()
        frame.write_lines(art["menu"].indented(3), [highlighted(entry) for entry in [*self._menu, "[Q]uit"]])
        on = [name_spans(name, art["who"].width, GREY) for name in scene.on]
        frame.write_lines(art["who"], [[Span(f"ON TONIGHT: {scene.on_in_all:,}", BRIGHT_CYAN)], *on], "^")
        frame.write(art["headline"], self._headline(art["headline"].width), "^")
        speak(frame, art["patter"], self._patter)
        return frame

    def status(self) -> Text:
        after = [Span(self._note, YELLOW)] if self._note else name_spans(self._visit.arrival.name, 50, GREY)
        return [*figure("Chips", self._scene.chips), *after]

    def tell(self) -> list[str]:
        scene = self._scene
        others = scene.on_in_all - len(scene.on)
        told = [
            "THE LOBBY",
            f"On now: {', '.join(map(name_words, scene.on))}{f' and {others} more' if others else ''}.",
            scene.headline and f"News: {name_words(scene.headline.name)} {scene.headline.text}",
            f"Dot: {self._patter}",
            self._note,
            " ".join([f"Chips {scene.chips:,}.", *self._visit.time_left_words()]),
        ]
        return [line for line in told if line]

    def _headline(self, width: int) -> Text:
        if (headline := self._scene.headline) is None:
            return [Span("No news yet. Go and make some.", GREY)]
        story = [Span(" " + headline.text, YELLOW)]
        return [*name_spans(headline.name, width - length(story)), *story]


async def stay_in_lobby(visit: Visit) -> None:
    is_guest = visit.arrival.name.mark == GUEST_REALM
    rooms = {key: room for key, room in _ROOMS.items() if not (key == "d" and is_guest)}
    menu = [label for label, _ in rooms.values()]
    note = players.top_up_words(visit.arrival.topped_up) if visit.arrival.topped_up else ""
    if is_guest:
        note = "Guests are unranked, and have no daily shoe."
    if visit.may_be_garbled and not visit.terminal.plain:
        note = "Garbled? Press O, and then C until it clears."
    key = ""
    while True:
        scene = await visit.cashier.read(_look_around, visit.player)
        if visit.terminal.plain:
            prompt = Prompt(tuple(menu), unlisted=(ENTER,))
        else:
            prompt = Prompt(("[Enter] Play", "[M] Sound"), unlisted=tuple(rooms))
        with visit.showing(Lobby(visit, scene, menu, note, has_been_in=bool(key))):
            key = await visit.choose(prompt)
        if key == "q":
            await say_goodbye(visit, scene.chips)
            return
        _, module = rooms["p" if key == ENTER else key]
        note = await import_module(f"door.screens.{module}").enter(visit) or ""
