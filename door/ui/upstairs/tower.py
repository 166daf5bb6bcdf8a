"""The tower: how far the caller has climbed, where the others stand, and what comes next."""

from door.engine.words import counted
from door.games.upstairs.actions import TowerView
from door.games.upstairs.floors import FLOORS, TOP, Floor
from door.games.upstairs.hosts import GAMES
from door.games.upstairs.progress import ClimbSummary, Landing
from door.term.art import Art
from door.term.cells import (
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    GREY,
    PINK,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
)
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.phone import PhoneView, Picture, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words, aside
from door.ui.session.session import Session
from door.ui.upstairs import words
from door.ui.widgets.portraits import portrait
from door.ui.widgets.screen import STATUS_WIDTH, Screen, Spot, figure, name_words, short_name

GO_UP = Choice("go up", ENTER, "Go up", "Visit the next host")
LIGHTS = Choice("lights", "l", "Lights", "The sign on the roof")
_LEAST_NAME = 6


class TowerScreen(Screen):
    heading = "Upstairs"
    help_topic = "upstairs"
    strip_art = "phone/upstairs"

    def __init__(self, session: Session, view: TowerView, climb: ClimbSummary, note: str) -> None:
        self._session = session
        self._view = view
        self._climb = climb
        self._note = note

    def prompt(self) -> Prompt:
        go_up = GO_UP
        if not self._climb.can_start:
            go_up = GO_UP._replace(label="Look ahead")
        if self._view.in_lights:
            return Prompt((go_up, LIGHTS))
        return Prompt((go_up,))

    def help_keys(self) -> list[Choice]:
        return [choice for choice in self.prompt().listed if isinstance(choice, Choice)]

    def draw(self) -> Frame:
        art = self._session.gallery["upstairs"]
        frame = self._with_floors(art)
        place = art["facts"]
        lines = [row for fact in self._facts() for row in folded([fact], place.width)]
        frame.write_lines(place, lines, "^")
        return frame

    def for_phone(self) -> PhoneView:
        gallery = self._session.gallery
        art = gallery[self.strip_art]
        room, *facts = self._facts()
        host = Tile([room], [[fact] for fact in facts], portrait(gallery["portraits"], self._climb.floor.key))
        return PhoneView(parts=[Tiles([host]), Picture(self._with_floors(art).crop(art["tower"]))])

    def spots(self) -> list[Spot]:
        return [Spot(GO_UP.key, self._session.gallery["upstairs"][f"floor{self._climb.floor.number}"])]

    def status(self) -> Text:
        if self._note:
            return [Span(self._note, YELLOW)]
        chips = figure("Chips", self._view.chips)
        if not self._view.in_lights:
            return [*chips, Span("Beat the owner, and your name goes up in lights.", GREY)]
        first, *others = self._view.in_lights
        more = f" and {len(others):,} more" if others else ""
        room = STATUS_WIDTH - length(chips) - len(f"In lights: {more}")
        return [*chips, Span("In lights: ", PINK), Span(short_name(first.name, room), YELLOW), Span(more, GREY)]

    def tell(self) -> list[Words]:
        won = f"You have won {self._climb.floors_won} of the {TOP} floors."
        told: list[Words] = ["UPSTAIRS"]
        if self._note:
            told.append(self._note)
        if not self._view.tries:
            told.append(aside("Win a match on each floor, one try a day. The owner has the top."))
        facts = " ".join(fact.text.removesuffix(".") + "." for fact in self._facts() if fact.text)
        told += [won, facts, f"Chips {self._view.chips:,}."]
        for number, landing in sorted(self._view.landings.items(), reverse=True):
            names = [*map(name_words, landing.names)]
            if more := landing.climbers - len(names):
                names.append(f"{more:,} more")
            told.append(f"On floor {number}: {', '.join(names)}.")
        if lit := [f"{one.name}{words.wins_words(one)}" for one in self._view.in_lights]:
            told.append(f"In lights: {', '.join(lit)}.")
        return told

    def _facts(self) -> list[Span]:
        climb, floor = self._climb, self._climb.floor
        lead = "Rematch" if words.is_rematch(climb) else f"Floor {floor.number}"
        facts = [
            Span(f"{lead}: {floor.room}", YELLOW),
            Span(f"{floor.host.name} is your host", WHITE),
            Span(f"The twist: {GAMES[floor.key].twist.name}", PINK),
            Span(words.stakes_words(floor).removesuffix("."), BRIGHT_CYAN),
            Span(""),
        ]
        if climb.chips_short:
            return [*facts, Span(words.obstacle_words(climb), BRIGHT_RED), Span(words.HOW_TO_EARN, GREY)]
        if climb.is_spent:
            facts.append(Span(words.obstacle_words(climb), WHITE))
        else:
            facts.append(Span("Today's match is waiting.", BRIGHT_GREEN))
        if conquest := self._view.conquest:
            facts.append(Span(f"You have {counted(conquest.wins, 'win')} on the roof.", GREY))
        elif lost := self._view.tries.get(floor.number):
            facts.append(Span(f"This will be try number {lost + 1:,}.", GREY))
        return facts

    def _with_floors(self, art: Art) -> Frame:
        frame = art.picture.copy()
        for floor in FLOORS:
            self._draw_floor(frame, art[f"floor{floor.number}"], floor)
        return frame

    def _draw_floor(self, frame: Frame, place: Place, floor: Floor) -> None:
        is_won = floor.number <= self._climb.floors_won
        is_here = floor.number == self._climb.floor.number
        mark, ink = " ", GREY
        if is_won:
            mark, ink = "√", BRIGHT_GREEN
        elif is_here:
            mark = "»"
        if is_here:
            frame.fill(place, BLUE)
            ink = YELLOW
        label = f"{mark} {floor.number} {floor.host.name}"
        frame.write(place, [Span(label, ink)])
        if landing := self._view.landings.get(floor.number):
            frame.write(place, [Span(_climbers_words(landing, place.width - len(label) - 1), BRIGHT_CYAN)], ">")


def _climbers_words(landing: Landing, width: int) -> str:
    """As many whole names as fit, or else part of one, or else their number."""
    for shown in range(len(landing.names), 0, -1):
        more = f" +{landing.climbers - shown}" if landing.climbers > shown else ""
        names = ", ".join(map(str, landing.names[:shown]))
        if shown == 1 and width - len(more) >= _LEAST_NAME:
            names = short_name(landing.names[0], width - len(more))
        if len(names + more) <= width:
            return names + more
    return f"+{landing.climbers}"
