"""The end of the lesson: a diploma, a badge, and where to go next."""

from door.call import GUEST_REALM
from door.engine import Rules
from door.players.career.deeds import Deed
from door.players.career.honours import BADGES
from door.players.school import students
from door.term.cells import BLACK, BLUE, BRIGHT_CYAN, GREY, RED, WHITE, YELLOW, Frame, Span, Text
from door.ui.describe.choices import GO_ON, QUIT
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.school.profiles import rules_name
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen, short_name
from door.ui.widgets.sounds import Tune

_BADGE = next(badge for badge in BADGES if badge.measure is Deed.FIRST_STEPS)
_CITATION = "has learned to play blackjack"
_TO_CHART = "Next, the school's chart shows the best move for every hand."
_TO_TABLE = Wording(
    "Or play for chips: press P in the lobby.", with_buttons="Or play for chips: press Play in the lobby."
)
_ONWARD = Wording(
    "Well done! Press C for the chart, or Enter to be quizzed on it.",
    with_buttons="Well done! Next, read the chart, or press Drill all to be quizzed on it.",
)
_BACK_TO_SCHOOL = GO_ON._replace(label="Back to the school")


async def graduate(session: Session, rules: Rules) -> str:
    is_first_time = await session.database.write(students.graduate, session.player)
    with session.showing(DiplomaScreen(session, rules, is_first_time)):
        session.cue(Tune.BLACKJACK)
        session.drop_typed_ahead(stop_at=QUIT.key)
        await session.wait_for(Prompt((_BACK_TO_SCHOOL,)))
    return session.word(_ONWARD)


class DiplomaScreen(Screen):
    help_topic = "lesson"

    def __init__(self, session: Session, rules: Rules, is_first_time: bool) -> None:
        self._session = session
        self.rules = rules
        self.heading = f"First steps · {rules_name(session)}"
        if session.arrival.name.mark == GUEST_REALM:
            self._award = "A caller with an account also gets a badge."
        elif is_first_time:
            self._award = f"You have won a badge: {_BADGE.name}. See it in Career."
        else:
            self._award = f"You already have the {_BADGE.name} badge."

    def draw(self) -> Frame:
        return self._draw_in(name_ink=BLUE, ink=BLACK, school_ink=RED)

    def draw_lean(self) -> Frame:
        """Its picture has no parchment."""
        return self._draw_in(name_ink=YELLOW, ink=GREY, school_ink=GREY)

    def _draw_in(self, name_ink: int, ink: int, school_ink: int) -> Frame:
        art = self._session.gallery["diploma"]
        frame, place = art.picture.copy(), art["citation"]
        lines: list[Text] = [
            [Span(short_name(self._session.arrival.name, place.width), name_ink)],
            [],
            [Span(_CITATION, ink)],
            [Span("at Dot's school", school_ink)],
        ]
        frame.write_lines(place, lines, "^")
        onward: list[Text] = [
            [Span(self._award, YELLOW)],
            [Span(_TO_CHART, WHITE)],
            [Span(self._session.word(_TO_TABLE), BRIGHT_CYAN)],
        ]
        frame.write_lines(art["next"], onward, "^")
        return frame

    def tell(self) -> list[str | Wording]:
        citation = f"{self._session.arrival.name} {_CITATION} at Dot's school."
        return ["DIPLOMA", citation, self._award, _TO_CHART, _TO_TABLE]
