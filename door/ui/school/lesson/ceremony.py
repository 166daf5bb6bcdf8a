"""The end of the lesson: a diploma, a badge, and where to go next."""

from door.call import GUEST_REALM
from door.engine import Rules
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES
from door.players.school import students
from door.term.cells import BLACK, BLUE, BRIGHT_CYAN, GREY, RED, WHITE, YELLOW, Frame, Span, Text
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen, short_name
from door.ui.widgets.sounds import Tune

_BADGE = next(badge for badge in BADGES if badge.measure is Deed.FIRST_STEPS)
_CITATION = "has learned to play blackjack"
_NEXT = (
    "Next, the school's chart shows the best move for every hand.",
    "Or play for chips: press P in the lobby.",
)
_ONWARD = "Well done! Press C for the chart, or Enter to be quizzed on it."
_ONWARD_BY_BUTTON = "Well done! Next, read the chart, or press Drill all to be quizzed on it."


async def graduate(session: Session, rules: Rules) -> str:
    is_first_time = await session.database.write(students.graduate, session.player)
    with session.showing(Diploma(session, rules, is_first_time)):
        session.cue(Tune.BLACKJACK)
        session.drop_typed_ahead(stop_at="q")
        await session.choose(Prompt(("[Enter] Back to the school",), unlisted=(" ",)))
    return _ONWARD_BY_BUTTON if session.terminal.is_browser else _ONWARD


class Diploma(Screen):
    help_topic = "lesson"

    def __init__(self, session: Session, rules: Rules, is_first_time: bool) -> None:
        self._session, self.rules = session, rules
        self.heading = f"First steps · {rules_name(session)}"
        self._next = [session.hint(words, "[P]lay") for words in _NEXT]
        if session.arrival.name.mark == GUEST_REALM:
            self._award = "A caller with an account also gets a badge."
        elif is_first_time:
            self._award = f"You have won a badge: {_BADGE.name}. See it in Career."
        else:
            self._award = f"You already have the {_BADGE.name} badge."

    def draw(self) -> Frame:
        art = self._session.gallery["diploma"]
        frame, place = art.picture.copy(), art["citation"]
        name_ink, ink = (YELLOW, GREY) if self._session.is_lean else (BLUE, BLACK)
        lines: list[Text] = [
            [Span(short_name(self._session.arrival.name, place.width), name_ink)],
            [],
            [Span(_CITATION, ink)],
            [Span("at Dot's school", ink if self._session.is_lean else RED)],
        ]
        frame.write_lines(place, lines, "^")
        onward: list[Text] = [
            [Span(self._award, YELLOW)],
            [Span(self._next[0], WHITE)],
            [Span(self._next[1], BRIGHT_CYAN)],
        ]
        frame.write_lines(art["next"], onward, "^")
        return frame

    def tell(self) -> list[str]:
        return ["DIPLOMA", f"{self._session.arrival.name} {_CITATION} at Dot's school.", self._award, *self._next]
