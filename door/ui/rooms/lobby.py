"""The lobby, from which every other screen is reached."""

from importlib import import_module

from door.call import GUEST_REALM
from door.games.lobby import LobbyView, look_around
from door.home.log import log
from door.players.ledger import top_up_words
from door.store.faults import DamagedRecord
from door.term.cells import BRIGHT_CYAN, GREY, YELLOW, Frame, Span, Text, length
from door.term.keys import ENTER
from door.ui.session.session import Session
from door.ui.session.title import say_goodbye
from door.ui.table.patter import speak
from door.ui.widgets.prompt import Prompt, highlighted
from door.ui.widgets.screen import Screen, figure, name_spans, name_words

# Each module has `async def enter(session) -> str | None`, which may return a note for the lobby.
_ROOMS = {
    "p": ("[P]lay", "rooms.solo"),
    "t": ("[T]ables", "rooms.tables"),
    "d": ("[D]aily shoe", "rooms.daily"),
    "h": ("[H]andheld", "handheld.buttons"),
    "l": ("[L]earn", "school.learn"),
    "s": ("[S]cores", "rooms.scores"),
    "n": ("[N]ews", "rooms.news"),
    "o": ("[O]ptions", "rooms.options"),
}
_NAMES_SHOWN = 4


class Lobby(Screen):
    heading = "The lobby"

    def __init__(self, session: Session, scene: LobbyView, menu: list[str], note: str, has_been_in: bool) -> None:
        self._session, self._scene, self._menu, self._note = session, scene, menu, note
        self._patter = "What will it be tonight?"
        if scene.hand_waiting:
            self._patter = "Your hand is just as you left it. Press P."
        elif session.arrival.is_new and not has_been_in:
            self._patter = "I'm Dot, your dealer. Press P and sit down."
        elif session.arrival.name.crowned:
            self._patter = "Nice crown. Can you keep it?"

    def draw(self) -> Frame:
        art, scene = self._session.gallery["lobby"], self._scene
        frame = art.picture.copy()
        frame.write_lines(art["menu"].indented(3), [highlighted(entry) for entry in [*self._menu, "[Q]uit"]])
        on = [name_spans(name, art["who"].width, GREY) for name in scene.on]
        frame.write_lines(art["who"], [[Span(f"ON TONIGHT: {scene.on_in_all:,}", BRIGHT_CYAN)], *on], "^")
        frame.write(art["headline"], self._headline(art["headline"].width), "^")
        speak(frame, art["patter"], self._patter)
        return frame

    def status(self) -> Text:
        after = [Span(self._note, YELLOW)] if self._note else name_spans(self._session.arrival.name, 50, GREY)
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
            " ".join([f"Chips {scene.chips:,}.", *self._session.time_left_words()]),
        ]
        return [line for line in told if line]

    def _headline(self, width: int) -> Text:
        if (headline := self._scene.headline) is None:
            return [Span("No news yet. Go and make some.", GREY)]
        story = [Span(" " + headline.text, YELLOW)]
        return [*name_spans(headline.name, width - length(story)), *story]


async def stay_in_lobby(session: Session) -> None:
    is_guest = session.arrival.name.mark == GUEST_REALM
    rooms = {key: room for key, room in _ROOMS.items() if not (key == "d" and is_guest)}
    menu = [label for label, _ in rooms.values()]
    note = top_up_words(session.arrival.topped_up) if session.arrival.topped_up else ""
    if is_guest:
        note = "Guests are unranked, and have no daily shoe."
    if session.may_be_garbled and not session.terminal.plain:
        note = "Garbled? Press O, and then C until it clears."
    key = ""
    while True:
        scene = await session.database.read(look_around, session.player, _NAMES_SHOWN)
        if session.terminal.plain:
            prompt = Prompt(tuple(menu), unlisted=(ENTER,))
        else:
            prompt = Prompt(("[Enter] Play", "[M] Sound"), unlisted=tuple(rooms))
        with session.showing(Lobby(session, scene, menu, note, has_been_in=bool(key))):
            key = await session.choose(prompt)
        if key == "q":
            await say_goodbye(session, scene.chips)
            return
        _, module = rooms["p" if key == ENTER else key]
        try:
            note = await import_module(f"door.ui.{module}").enter(session) or ""
        except DamagedRecord as damage:
            log.error("%s; run `bjack check`", damage)
            note = "That room is shut: its records are damaged."
