"""The lobby's screen: Dot at the front desk, the board of rooms, and what is waiting for this caller."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from door.engine.words import counted
from door.games.lobby import LobbyView
from door.games.regulars.cast import REGULARS
from door.home.settings import Settings
from door.players.career.progress import PROMOTED
from door.players.names import Name
from door.term.cells import (
    BLACK,
    CYAN,
    GREY,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
    shortened,
)
from door.term.keys import ENTER
from door.ui.rooms import waiting
from door.ui.session.session import Session
from door.ui.sysop.motd import add_motd
from door.ui.voices.voice import dots_fact
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt, highlighted
from door.ui.widgets.screen import (
    Screen,
    figure,
    name_spans,
    name_words,
    rows_of_bottom_bars,
    titled_spans,
    titled_words,
)

NAMES_SHOWN = 4
_LABEL_WIDTH, _PURPOSE_WIDTH = 14, 20
_REGULARS_TOLD = 3
_LONG_ABSENCE, _LONG_STREAK = 7, 3  # days


class Entry(NamedTuple):
    label: str
    purpose: str
    module: str = ""  # under door.ui
    admits_guests: bool = True
    is_talk: bool = False  # the sysop may switch it off

    @property
    def key(self) -> str:
        return self.label[self.label.index("[") + 1].lower()

    def is_open(self, is_guest: bool, settings: Settings) -> bool:
        return (self.admits_guests or not is_guest) and (settings.talk or not self.is_talk)


class FrontDesk(Screen):
    heading = "The lobby"
    help_topic = "lobby"
    motd = ""  # if this caller has yet to see it

    def __init__(
        self,
        session: Session,
        view: LobbyView,
        menu: Sequence[Sequence[Entry]],
        note: str,
        has_been_in: bool,
        just_did: str = "",
    ) -> None:
        self._just_did = just_did
        self._session, self._menu, self._note, self._has_been_in = session, menu, note, has_been_in
        self._entries = [entry for group in menu for entry in group]
        self._take_in(view)

    @property
    def tells_of_a_wait(self) -> bool:
        """For a knockout, which may start at any moment."""
        return bool(self._view.knockouts.waiting)

    def note_waiting(self, callers: Sequence[Name]) -> None:
        self._take_in(self._view._replace(knockouts=self._view.knockouts._replace(waiting=tuple(callers))))
        if not callers:
            vars(self).pop("_patter", None)  # Dot thinks again

    def _take_in(self, view: LobbyView) -> None:
        self._view, session, has_been_in = view, self._session, self._has_been_in
        self._waiting = waiting.items(
            view,
            is_crowned=session.arrival.name.crowned,
            has_daily=any(entry.key == "d" for entry in self._entries),
            has_been_in=has_been_in,
            has_buttons=session.terminal.is_browser,
        )
        self._streak = view.career.streak if view.career else 0

    def _topic(self) -> str:
        """Dot's heading: the first of these that is true."""
        view, arrival, has_just_come = self._view, self._session.arrival, not self._has_been_in
        topics = {
            f"lobby {self._just_did}": self._just_did,
            "lobby hand waiting": view.hand_waiting,
            "lobby knockout open": view.knockouts.is_in_progress,
            "lobby knockout filling": view.knockouts.waiting,
            "lobby promoted": any(news.startswith(PROMOTED) for news in view.earned),
            "lobby hello": has_just_come and arrival.is_new,
            "lobby long absence": has_just_come and arrival.days_away >= _LONG_ABSENCE,
            "lobby crowned": arrival.name.crowned,
            "lobby passed": has_just_come and (view.changes.season.passers or view.changes.ladder.passers),
            "lobby streak": has_just_come and self._streak >= _LONG_STREAK,
        }
        return next((topic for topic, is_true in topics.items() if is_true), "lobby")

    @cached_property
    def _patter(self) -> str:
        session = self._session
        bubble = None if session.terminal.plain else session.gallery["lobby"].places.get("patter")
        return dots_fact(session, self._topic(), bubble, self._hint, count=self._streak)

    def _hint(self, words: str) -> str:
        return self._session.hint(words, *(entry.label for entry in self._entries))

    def prompt(self) -> Prompt:
        return self._choices()._replace(main_key="p", quit_hangs_up=True)

    def _choices(self) -> Prompt:
        rooms = [entry for entry in self._entries if entry.label not in HELP_AND_QUIT]
        mistakes = len(self._session.to_review)
        review = [f"[R]eview {counted(mistakes, 'mistake')}"] * bool(mistakes)
        buttons = (*(entry.label for entry in rooms), *review, "[M] Sound")
        if not self._session.terminal.plain:
            choices = ("[Enter] Play", *review, "[M] Sound")
            return Prompt(choices, unlisted=tuple(entry.key for entry in rooms), buttons=buttons)
        # What each room is for takes half a screen, and would scroll away what is waiting.
        if self._session.options.terse or self._has_been_in or not self._session.arrival.is_new:
            return Prompt((*review, *(entry.label for entry in rooms)), unlisted=(ENTER,), buttons=buttons)
        explained = tuple(f"{entry.label}: {entry.purpose}." for entry in rooms)
        return Prompt(explained, unlisted=(ENTER,), buttons=buttons)

    def menus(self) -> Sequence[Place]:
        return [self._session.gallery["lobby"]["menu"]]

    def draw(self) -> Frame:
        art = self._session.gallery["lobby"]
        frame = art.picture.copy()
        rows = art["waiting"].height
        self._draw_menu(frame, art["menu"], {item.room: item for item in self._waiting[rows:] if item.brief})
        self._draw_who(frame, art["who"])
        frame.write(art["headline"], self._headline(art["headline"].width))
        frame.write_lines(art["waiting"], [[Span(item.line, item.colour)] for item in self._waiting[:rows]])
        if "patter" in art.places:
            bubble = art["patter"]
            lines = folded([Span(self._patter, BLACK)], bubble.width, whole_words=True)
            frame.write_lines(_centred(bubble, len(lines)), lines)
        if self.motd:
            add_motd(frame, self.motd, rows_of_bottom_bars(self.status()))
        return frame

    def status(self) -> Text:
        after = [Span(self._note, YELLOW)] if self._note else name_spans(self._session.arrival.name, 50, GREY)
        return [*figure("Chips", self._view.chips), *after]

    def tell(self) -> list[str]:
        view = self._view
        others = view.on_in_all - len(view.on)
        told = [
            "THE LOBBY",
            f"On now: {', '.join(map(titled_words, view.on))}{f' and {others:,} more' if others else ''}.",
            self._regulars_words(),
            f"News: {name_words(view.headline.name)} {view.headline.text}" if view.headline else self._no_news(),
            "" if self._session.options.terse else f"Dot: {self._patter}",
            *(item.words for item in self._waiting),
            *self._motd_words(),
            self._note,
            self._chips_and_time(),
        ]
        return [line for line in told if line]

    def status_words(self) -> list[str]:
        who = f"You are {name_words(self._session.arrival.name)}, in the lobby."
        return [who, *self._motd_words(), *(item.words for item in self._waiting), self._chips_and_time()]

    def _motd_words(self) -> list[str]:
        return [f"Message of the day: {self.motd}"] if self.motd else []

    def _chips_and_time(self) -> str:
        return " ".join([f"Chips {self._view.chips:,}.", *self._session.time_left_words()])

    def _regulars_words(self) -> str:
        named = [REGULARS[key].name for key in self._view.regulars[:_REGULARS_TOLD]]
        if not named or self._session.options.terse:
            return ""
        others = len(self._view.regulars) - len(named)
        return f"House regulars at the tables: {', '.join(named)}{f' and {others} more' if others else ''}."

    def _no_news(self) -> str:
        return f"Season {self._view.season} is wide open. Tonight's headline could be yours."

    def _draw_menu(self, frame: Frame, place: Place, unshown: dict[str, waiting.Item]) -> None:
        """What the desk has no row for takes the place of its room's purpose."""
        spare, lines = place.height - len(self._entries), list[Text]()
        for number, group in enumerate(self._menu):
            if 0 < number <= spare:
                lines.append([])
            for entry in group:
                lines.append(self._menu_line(entry, unshown.get(entry.key)))
        frame.write_lines(_centred(place, len(lines)), lines)

    def _menu_line(self, entry: Entry, item: waiting.Item | None) -> Text:
        label = entry.label.ljust(_LABEL_WIDTH)
        purpose = Span(item.brief, item.colour) if item else Span(entry.purpose, CYAN)
        if self._session.is_lean:  # each change of colour costs bytes
            return [Span(label, YELLOW), purpose._replace(fg=GREY)]
        return [*highlighted(label), purpose]

    def _draw_who(self, frame: Frame, place: Place) -> None:
        view = self._view
        colours = (GREY, GREY, GREY) if self._session.is_lean else (GREY,)
        lines = [titled_spans(name, place.width, *colours) for name in view.on]
        if view.on_in_all > len(lines):
            lines[-1] = [Span(f"and {view.on_in_all - len(lines) + 1:,} more", GREY)]
        for key in view.regulars[: max(place.height - len(lines), 0)]:
            lines.append(name_spans(Name(REGULARS[key].name, "house"), place.width, *colours[:2]))
        frame.write_lines(place, lines)

    def _headline(self, width: int) -> Text:
        """The name gives way first. The news has the whole of any story that is still too long."""
        if (headline := self._view.headline) is None:
            return [Span(self._no_news(), YELLOW)]
        name = name_spans(headline.name, width - len(headline.text) - 1)
        return [*name, Span(shortened(" " + headline.text, width - length(name)), YELLOW)]


def _centred(place: Place, rows: int) -> Place:
    above = max(place.height - rows, 0) // 2
    return place._replace(row=place.row + above, height=place.height - above)
