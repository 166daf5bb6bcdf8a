"""The review: Dot lays each mistake out on the felt again, with the better play, its reason and its cost."""

from collections.abc import Sequence

from door.engine import Action, Felt, Hand, Phase, Seat, events, total
from door.engine.words import counted
from door.games.review import slips, summaries
from door.games.review.choices import ChosenMove
from door.games.review.slips import Slip
from door.odds.outlook import NoAdvice, insurance_value
from door.term.cells import BLACK, BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.ui.coach.advice import BoardRow
from door.ui.coach.figures import cost_words
from door.ui.coach.reasons import why_insurance, why_not
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, aside
from door.ui.display.progress import Progress
from door.ui.school.review.pages import day_of
from door.ui.session.recent import RecentPlay
from door.ui.session.session import Session
from door.ui.table.screen import TableScreen
from door.ui.widgets.screen import figure

_MOVES = {Action.INSURE: "take insurance", Action.DECLINE: "say no"}
NEXT_MISTAKE = GO_ON._replace(id="next mistake", label="Next", help="Next", repeats=True)
MISTAKE_BEFORE = Choice("mistake before", "b", "Back", "The mistake before", repeats=True, button="Previous")
_DONE = GO_ON._replace(label="Done")


class ReviewScreen(TableScreen):
    help_topic = "review"

    def __init__(self, session: Session, slip: Slip, reason: str, number: int, count: int) -> None:
        choice = slip.choice
        super().__init__(session, "Review", choice.rules)
        self._slip = slip
        self._reason = reason
        self._title = f"Mistake {number} of {count}"
        seat = Seat(choice.bet, 0, (Hand(choice.cards, choice.bet),))
        self.felt = Felt((seat,), (choice.up,), True, Phase.PLAYING, events.Turn(0, 0))
        self.face = "calm"
        self.patter = ""
        self.advice = [
            [Span(self._title.upper(), YELLOW)],
            BoardRow(Span("You chose  ", GREY), Span(_chosen_words(choice).upper(), BRIGHT_RED)),
            BoardRow(Span("Better     ", GREY), Span(_move_words(slip.better).upper(), BRIGHT_GREEN)),
            [Span("On average it cost ", GREY), Span(cost_words(slip.cost, 1), YELLOW)],
            [],
            [Span(reason, WHITE)],
        ]

    @property
    def heading(self) -> str:  # type: ignore[override]
        return f"{self.short_heading()} · {self._setting()}"

    def short_heading(self) -> str:
        return f"Review · {day_of(self._slip.at)}"

    def _setting(self) -> str:
        parts = [counted(self.rules.decks, "deck")]
        if self._slip.choice.hands > 1:
            parts.append("after a split")
        return " · ".join(parts)

    def draw_shoe_and_tray(self, frame: Frame) -> None:
        """That shoe may still be in play, so nothing is shown of it."""
        if (gauge := self.art.places.get("gauge")) and gauge.row > 1:
            frame.write(gauge._replace(row=gauge.row - 1), [Span(" " * gauge.width)])  # the picture's label for it

    def draw_surroundings(self, frame: Frame) -> None:
        """Names the dealer's card, as far to the left as it takes to clear the board."""
        place, board = self.art["dealer_total"], self.art["coach"]
        label = f" Dealer {total(self.felt.dealer).points} "
        if board.col > max(place.col, len(label)):
            start = min(place.col, board.col - len(label))
            frame.write(Place(start, place.row, len(label)), [Span(label, WHITE, BLACK)])

    def status(self) -> Text:
        return [*figure("Bet", self._slip.choice.bet), *self.phone_remark()]

    def phone_figures(self) -> Text:
        return [Span(f"Bet {self._slip.choice.bet:,} · {self._setting()}", BRIGHT_CYAN)]

    def phone_remark(self) -> Text:
        return [Span("The cost is an average. Any one hand can go either way.")]

    def tell(self) -> list[str]:
        slip, choice = self._slip, self._slip.choice
        cost = cost_words(slip.cost, 1)
        chosen, better = _chosen_words(choice), _move_words(slip.better)
        when = day_of(slip.at)
        if choice.hands > 1:
            when += ", after a split"
        return self.worded(
            Wording(f"{self._title}, from {when}.", terse=f"{self._title}."),
            *self.tell_hands(),
            Wording(
                f"You chose to {chosen}. It was better to {better}.",
                terse=f"You: {chosen}. Better: {better}. Cost: {cost}, on average.",
            ),
            self._reason,
            aside(f"On your bet of {choice.bet:,}, that cost {cost}, on average."),
        )

    def status_words(self) -> list[str]:
        return self.tell()


async def enter(session: Session) -> str:
    """From the lobby: the mistakes of the last sitting."""
    stamps = set(session.memory(RecentPlay).to_review)
    found = [slip for slip in await session.database.read(slips.latest, session.player) if slip.stamp in stamps]
    try:
        await step_through(session, found)
    except NoAdvice as refusal:
        return str(refusal)
    session.memory(RecentPlay).to_review = []
    await session.database.write(summaries.note_reviewed, session.player)
    if not found:
        return "Those hands are no longer kept."
    return "Your mistakes are kept in Learn, under Review."


async def step_through(session: Session, found: Sequence[Slip]) -> None:
    """The costliest first."""
    found = sorted(found, key=lambda slip: -slip.cost)
    at = 0
    while at < len(found):
        reason = await Progress(session, "Review").await_or_quit(_reason_for(session, found[at].choice))
        if reason is None:
            return
        listed = [NEXT_MISTAKE if at + 1 < len(found) else _DONE]
        if at > 0:
            listed.append(MISTAKE_BEFORE)
        with session.showing(ReviewScreen(session, found[at], reason, at + 1, len(found))):
            choice = await session.wait_for(Prompt(tuple(listed)))
        if choice == QUIT:
            return
        if choice == MISTAKE_BEFORE:
            at -= 1
        else:
            at += 1


async def _reason_for(session: Session, choice: ChosenMove) -> str:
    rules, points, up = choice.rules, choice.points, choice.up.points
    if choice.is_insurance:
        return why_insurance(insurance_value(rules.decks, points))
    outlook = await session.services.adviser.outlook(rules, points, up, choice.legal, choice.hands)
    return why_not(outlook, points, up, rules, choice.chosen)


def _move_words(action: Action) -> str:
    return _MOVES.get(action, action.word)


def _chosen_words(choice: ChosenMove) -> str:
    if 0 < choice.doubled_by < choice.bet:
        return f"double by {choice.doubled_by:,}"
    return _move_words(choice.chosen)
