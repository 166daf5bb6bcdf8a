"""The handheld's screen: its case, the button that is down, and its display. It reads no keys."""

from door.engine import Felt, events
from door.games.handheld import HandheldStage, HandheldView
from door.term.cells import GREY, YELLOW, Frame, Place, Span, Text
from door.ui.handheld import words
from door.ui.handheld.lcd import Lcd
from door.ui.handheld.readout import Readout
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen, Spot


class HandheldScene(Screen):
    heading = "Super Deluxe 2-Player"
    help_topic = "handheld"

    def __init__(self, session: Session, view: HandheldView) -> None:
        self._session, self.view, self.rules = session, view, view.rules
        self.felt = Felt().after_all(view.events)
        self.lit = ""  # the button that is down
        self.flash = False  # the half of a flash in which ink and ground are swapped
        self.paying: int | None = None  # the seat
        self.shuffled = events.Refill() in view.events
        self.shuffle_step = 0
        self.keys_of_buttons: dict[str, str] = {}  # by the name of each one's place

    @property
    def readout(self) -> Readout:
        return Readout(self.view, self.felt, self.paying, self.shuffled, self.shuffle_step)

    @property
    def may_flash(self) -> bool:
        session = self._session
        return not (session.terminal.plain or session.is_lean or session.options.speed == "off")

    @property
    def is_flashing(self) -> bool:
        readout = self.readout
        has_reason = readout.player_up is not None or any(map(readout.is_out, readout.players))
        return self.may_flash and self.view.on and has_reason

    def draw(self) -> Frame:
        session = self._session
        case = session.gallery["handheld"]
        frame = case.picture.copy()
        if self.lit and not session.is_lean:
            frame.paste(session.gallery["handheld_lit"].sprite(self.lit), *case[self.lit][:2])
        if case.is_own:
            frame.fill(case["lcd"], GREY)
        if self.view.on:
            Lcd(frame, case["lcd"], self.readout, self.flash and self.may_flash).draw(session.options.sound)
        return frame

    def spots(self) -> list[Spot]:
        case = self._session.gallery["handheld"]
        return [
            Spot(key, _with_legend(case[name])) for name, key in self.keys_of_buttons.items() if name in case.places
        ]

    def status(self) -> Text:
        readout = self.readout
        news = [words.SHUFFLED] if self.shuffled and self.view.on and self.view.stage is HandheldStage.BETTING else []
        hint = words.hint(readout, terse=self._session.is_lean and self.view.stage is not HandheldStage.NEW)
        return [Span(" ".join((*news, *words.nets(readout), hint)), YELLOW)]

    def tell(self) -> list[str]:
        readout, terse = self.readout, self._session.options.terse
        return ["SUPER DELUXE 2-PLAYER BLACKJACK", *words.round_so_far(readout, terse), *words.state(readout, terse)]

    def glance_words(self) -> list[str]:
        readout = self.readout
        return [*words.round_so_far(readout, self._session.options.terse), *words.state(readout, terse=False)]

    def status_words(self) -> list[str]:
        readout, options, told = self.readout, self._session.options, self.glance_words()
        if self.view.on:
            told += [words.decks(readout)] * bool(self.felt.turn)
            told.append(f"Sound is {'on' if options.sound else 'off'}.")
        return told


def _with_legend(button: Place) -> Place:
    """A small button's name is printed in the row above it."""
    return button._replace(row=button.row - 1, height=button.height + 1) if button.row else button
