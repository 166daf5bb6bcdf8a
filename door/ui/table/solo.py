"""The solo table."""

from door.engine import Felt, Move
from door.games import solo
from door.games.view import TableView
from door.home.settings import Settings
from door.players.school import students
from door.term.cells import BRIGHT_GREEN, Span, Text
from door.ui.describe.words import Wording
from door.ui.session.session import Session
from door.ui.table import broke
from door.ui.table.checking import marking_if_cut_off, review
from door.ui.table.screen import TableScreen
from door.ui.table.sitting import Sitting
from door.ui.widgets.screen import figure

_WAY_TO_LESSON = Wording(
    "New to blackjack? For a lesson, press Q, L, F.", with_buttons="New? For a lesson: Back, then Learn."
)


class BeginnersScreen(TableScreen):
    """Points to the lesson until the first cards are dealt."""

    def status(self) -> Text:
        if self.note or self.felt.seats:
            return super().status()
        return [*figure("Chips", self.chips), *figure("Bet", self.bet), self._way()]

    def phone_remark(self) -> Text:
        if self.note or self.felt.seats:
            return super().phone_remark()
        return [self._way()]

    def _way(self) -> Span:
        return Span(self.session.word(_WAY_TO_LESSON), BRIGHT_GREEN)

    def tell(self) -> list[str]:
        told = super().tell()
        if not self.felt.seats:
            told.append(self.session.word(_WAY_TO_LESSON))
        return told


class SoloSitting(Sitting):
    def __init__(self, screen: TableScreen, view: TableView, sat_under: Settings) -> None:
        super().__init__(screen, view)
        self._house = sat_under.profile, sat_under.rules

    async def catch_up(self) -> None:
        """A server's rules may change under the caller, who gets the new ones between rounds."""
        await super().catch_up()
        settings, before = self.session.settings, self.view.rules
        if self._house != (settings.profile, settings.rules) and not self.view.in_play:
            self._house = settings.profile, settings.rules
            self.view = await self.session.database.write(solo.sit, self.session.player)
            self.screen.place = _place(settings)
            await super().catch_up()
            if self.view.rules != before:
                self.note("The house rules have changed")
                self.session.retell()

    async def wait(self) -> bool:
        return await self.offer_what_is_free(broke.TOO_FEW)

    async def send_bet(self, amount: int) -> None:
        self.view = await self.session.database.write(solo.bet, self.session.player, self.view.stamp, amount)

    async def send_move(self, move: Move) -> None:
        self.view = await self.session.database.write(solo.move, self.session.player, self.view.stamp, move)


def _place(settings: Settings) -> str:
    return f"{settings.profile.capitalize()} rules"


def _last_round_heading(net: int) -> str:
    if net > 0:
        return "last round won"
    if net < 0:
        return "last round lost"
    return "last round even"


async def enter(session: Session) -> str:
    session.note_room("solo")
    settings = session.settings
    view = await session.database.write(solo.sit, session.player)
    is_beginner = not view.events and await session.database.read(students.is_beginner, session.player)
    kind = BeginnersScreen if is_beginner else TableScreen
    screen = kind(session, _place(settings), view.rules)
    if view.in_play:
        screen.state_fact("resume")
    elif view.events:  # the line may have dropped before its result was seen
        net = Felt().after_all(view.events).seats[0].net
        screen.state_fact(_last_round_heading(net), chips=abs(net))
    sitting = SoloSitting(screen, view, settings)
    async with marking_if_cut_off(session, sitting.decisions):
        await sitting.run()
    note = await review(session, sitting.decisions)
    broke.go_on_to(session, sitting.next_room)
    return note
