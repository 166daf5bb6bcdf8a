"""The daily shoe."""

from door.engine import Move
from door.games import daily, fairness
from door.games.fairness import RevealedShoe
from door.term.keys import ENTER
from door.ui.rooms import scores
from door.ui.session.session import Session
from door.ui.table.scene import TableScene
from door.ui.table.sitting import Sitting
from door.ui.widgets.prompt import Prompt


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
        prompt = Prompt(("[Enter] Ranking",), f"That is today's shoe: you finish on {self.view.chips:,}.")
        return await self.next_key(prompt) not in (ENTER, "q")


async def enter(session: Session) -> None:
    view = await session.database.write(daily.sit, session.player)
    if view.in_play or view.may_bet:
        scene = TableScene(session, "Daily shoe", view.rules)
        scene.patter = f"{daily.DEALS} deals, the same for all. Biggest stack gets a crown."
        notice = view.notice or ("" if view.in_play else "This stack is not your bankroll.")
        sitting = DailySitting(scene, view._replace(notice=notice))
        await sitting.run()
        view = sitting.view
    if not (view.in_play or view.may_bet):
        await scores.browse(session, "d")
