"""The room's front: the caller's duels, with whatever wants them first."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine.words import counted, signed
from door.games.duels import terms
from door.games.duels.stages import Stage
from door.games.duels.views import DuelsView, DuelView
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, GREY, WHITE, YELLOW, Frame, Span, Text, length
from door.term.keys import ENTER
from door.ui.describe.choices import Choice, Group
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words, aside
from door.ui.session.session import Session
from door.ui.versus import words
from door.ui.widgets.portraits import portrait
from door.ui.widgets.screen import Screen, Spot, figure, name_spans, name_words

CHALLENGE = Choice("challenge", "c", "Challenge", "Challenge")
NEXT = Choice("next duel", ENTER, "Next", "The duel that waits")
MORE = Choice("more duels", " ", "More", "More duels", repeats=True)

_LISTED = 6
_NAME_WIDTH = 26
_ABOUT = (
    "Challenge anybody who calls here, whenever they call.",
    f"You play {terms.DEALS} deals now. They play the same {terms.DEALS} later, beside your ghost.",
    "The larger stack takes the stakes.",
)
_UNPLAYED = {
    Stage.DECLINED: "Declined your challenge",
    Stage.LAPSED: "Did not answer you in time",
    Stage.CALLED_OFF: "Called off by the house",
}


class _State(NamedTuple):
    words: str
    colour: int


class FrontScreen(Screen):
    heading = "Versus"
    help_topic = "versus"
    strip_art = "versus"

    def __init__(self, session: Session, view: DuelsView, note: str) -> None:
        self.session = session
        self.view = view
        self.note = note
        self._duels = sorted(view.duels, key=_urgency)
        self._top = 0

    def offers(self) -> dict[Choice, DuelView]:
        in_view = self._duels[self._top : self._top + _LISTED]
        return {
            Choice(f"duel {number}", str(number), words.called(duel.rival), key_apart=True): duel
            for number, duel in enumerate(in_view, 1)
        }

    def most_pressing(self) -> DuelView | None:
        return next((duel for duel in self._duels if _is_pressing(duel)), None)

    def turn(self) -> None:
        self.note = ""
        self._top += _LISTED
        if self._top >= len(self.view.duels):
            self._top = 0

    def prompt(self) -> Prompt:
        listed: list[Choice | Group] = [CHALLENGE._replace(other_keys=(ENTER,))]
        if duel := self.most_pressing():
            listed = [NEXT._replace(label=_next_step(duel)), CHALLENGE]
        if offers := tuple(self.offers()):
            listed.append(Group("-".join(dict.fromkeys(("1", offers[-1].key))), "Open", offers))
        if len(self.view.duels) > _LISTED:
            listed.append(MORE)
        return Prompt(tuple(listed), main=None if duel else CHALLENGE)

    def draw(self) -> Frame:
        art = self.session.gallery["versus"]
        frame = art.picture.copy()
        rows = [_row(choice, duel) for choice, duel in self.offers().items()]
        frame.write_lines(art["duels"], rows)
        if about := self._about():
            spare = _LISTED - len(rows) - len(about)
            below = art["duels"].line(len(rows) + (spare + 1) // 2)._replace(height=len(about))
            frame.write_lines(below, about, "^")
        return frame

    def for_phone(self) -> PhoneView:
        parts: list[Part] = [Tiles([self._tile(choice, duel) for choice, duel in self.offers().items()])]
        parts += [Paragraph(line, align="^") for line in self._about()]
        return PhoneView(parts=parts)

    def spots(self) -> Sequence[Spot]:
        place = self.session.gallery["versus"]["duels"]
        return [Spot(choice.key, place.line(at)) for at, choice in enumerate(self.offers())]

    def status(self) -> Text:
        if self.note:
            return [Span(self.note, YELLOW)]
        record = self.view.record
        duels = [Span("Duels ", BRIGHT_CYAN), Span(words.tally_words(record), WHITE)] if record.met else []
        return [*figure("Chips", self.view.chips), *duels]

    def tell(self) -> list[Words]:
        told: list[Words] = ["VERSUS", self.note]
        if not self.view.record.met:
            told.append(aside(" ".join(_ABOUT)))
        for choice, duel in self.offers().items():
            entry = f"{name_words(duel.rival.name)}. {_state(duel).words}."
            told.append(Wording(f"{choice.key}: {entry}", with_buttons=entry))
        return [*told, f"Chips {self.view.chips:,}. Duels: {words.tally_words(self.view.record)}."]

    def _about(self) -> list[Text]:
        """It gives way to a long list."""
        listed = len(self.offers())
        if listed + len(_ABOUT) >= _LISTED:
            return []
        return [[Span(line, GREY if listed else WHITE)] for line in _ABOUT]

    def _tile(self, choice: Choice, duel: DuelView) -> Tile:
        face = portrait(self.session.gallery["portraits"], words.face_of(duel.rival))
        return Tile(
            name_spans(duel.rival.name, _NAME_WIDTH),
            [[Span(*_state(duel))]],
            face,
            choice,
            stands_out=_is_pressing(duel),
        )


def _is_pressing(duel: DuelView) -> bool:
    return duel.is_to_play or duel.has_news or duel.is_to_answer


def _urgency(duel: DuelView) -> int:
    """A caller's challenge comes before a regular's, and old duels that were played before those that were not."""
    if duel.is_to_play or duel.has_news:
        return 0
    if duel.is_to_answer:
        return 2 if duel.rival.regular else 1
    if duel.stage.is_open:
        return 3
    return 4 if duel.stacks else 5


def _next_step(duel: DuelView) -> str:
    if duel.is_to_play:
        return "Play on"
    if duel.has_news:
        return "See result"
    return "Answer"


def _row(choice: Choice, duel: DuelView) -> Text:
    name = name_spans(duel.rival.name, _NAME_WIDTH)
    gap = Span(" " * (_NAME_WIDTH + 1 - length(name)))
    return [Span(f"[{choice.key}] ", YELLOW), *name, gap, Span(*_state(duel))]


def _state(duel: DuelView) -> _State:
    """A result that is still news is not given away here."""
    days = counted(duel.days_left, "day")
    if duel.is_to_play:
        return _State(f"You have deals to play, within {days}", YELLOW)
    if duel.is_to_answer:
        deadline = ": last day" if duel.days_left == 1 else ""
        return _State(f"Challenges you {words.stake_words(duel.asked_stake)}{deadline}", YELLOW)
    if duel.stage is Stage.ACCEPTED:
        return _State("Has accepted, and is playing", BRIGHT_CYAN)
    if duel.stage.is_open and duel.rival.is_far:  # their board keeps the time
        return _State("Has yet to answer you", BRIGHT_CYAN)
    if duel.stage.is_open:
        return _State(f"Has {days} to answer you", BRIGHT_CYAN)
    if duel.stacks is None:
        return _State(_UNPLAYED[duel.stage], YELLOW if duel.has_news else GREY)
    if duel.has_news:
        return _State("Has left you a line" if duel.rivals_line else "The result is in", YELLOW)
    if duel.lead > 0:
        return _State(f"You won by {duel.lead:,}{_chips(duel.stake)}", BRIGHT_GREEN)
    if duel.lead < 0:
        return _State(f"You lost by {-duel.lead:,}{_chips(-duel.stake)}", BRIGHT_RED)
    return _State("A tie", GREY)


def _chips(won: int) -> str:
    return f" ({signed(won)} chips)" if won else ""
