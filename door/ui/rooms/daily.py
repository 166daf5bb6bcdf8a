"""The daily shoe."""

from door.engine import Move
from door.games import daily, fairness
from door.games.fairness import RevealedShoe
from door.games.view import TableView
from door.ui.rooms import scores
from door.ui.scenes import daily as finish
from door.ui.session.session import Session
from door.ui.table.coaching import marking_if_cut_off, review
from door.ui.table.scene import TableScene
from door.ui.table.sitting import Sitting
from door.ui.widgets.prompt import Prompt

_LAST_LOOK_SECONDS = 5
_LAST_LOOK = Prompt(("[Enter] Go on",), "That was your last deal.", unlisted=(" ",))


class DailySitting(Sitting):
    has_coach = False
    leaving_question = "Leave? Your deals will wait until midnight."

    async def send_bet(self, amount: int) -> None:
        self.view = await self.session.database.write(daily.bet, self.session.player, self.view.stamp, amount)

    async def send_move(self, move: Move) -> None:
        self.view = await self.session.database.write(daily.move, self.session.player, self.view.stamp, move)

    async def last_finished_shoe(self) -> RevealedShoe | None:
        return await self.session.database.read(fairness.last_finished)

    async def catch_up(self) -> None:
        place = (
            f"Daily shoe, deal {self.view.round_number} of {daily.DEALS}" if self.view.round_number else "Daily shoe"
        )
        if place != self.scene.place and self.view.round_number:
            self.session.say(place + ".")
        self.scene.place = place
        await super().catch_up()

    async def wait(self) -> bool:
        """The shoe is finished. Its last hand stays in view, whatever the animation, and then the scene takes over."""
        self.session.drop_typed_ahead(stop_at="q")
        if not self.session.terminal.plain:
            until = self.session.now() + _LAST_LOOK_SECONDS
            if await self.session.key(_LAST_LOOK, until, heed_news=False) == "q":
                return False
        await finish.show(self.session, self.view)
        return False


async def enter(session: Session) -> str:
    note = ""
    view = await session.database.write(daily.sit, session.player)
    if view.in_play or view.may_bet:
        scene = TableScene(session, "Daily shoe", view.rules)
        scene.state_fact("daily")
        scene.help_topic = "daily"
        sitting = DailySitting(scene, view._replace(notice=view.notice or _rules(session, view)))
        async with marking_if_cut_off(session, sitting.decisions):
            await sitting.run()
        view, note = sitting.view, await review(session, sitting.decisions)
    if not (view.in_play or view.may_bet):
        await scores.browse(session, "d")
    return note


def _rules(session: Session, view: TableView) -> str:
    """On the screen they would cover part of a hand in play."""
    if view.in_play and not session.terminal.plain:
        return ""
    return (
        f"Everyone gets the same {daily.DEALS} deals, once a day. This stack is not your bankroll."
        " The biggest stack at midnight wins a crown for a day."
    )
