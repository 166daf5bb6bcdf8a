"""The daily shoe."""

from door.casino import daily, fairness
from door.casino.fairness import RevealedShoe
from door.engine import Move
from door.screens import scores
from door.screens.prompt import Prompt
from door.screens.sitting import Sitting
from door.screens.tablescene import TableScene
from door.screens.visit import Visit
from door.term.keys import ENTER


class DailySitting(Sitting):
    has_coach = False
    shuffles = False
    leaving_question = "Leave? Your deals will wait until midnight."

    async def send_bet(self, amount: int) -> None:
        self.view = await self.visit.cashier.write(daily.bet, self.visit.player, self.view.stamp, amount)

    async def send_move(self, move: Move) -> None:
        self.view = await self.visit.cashier.write(daily.move, self.visit.player, self.view.stamp, move)

    async def last_finished_shoe(self) -> RevealedShoe | None:
        return await self.visit.cashier.read(fairness.last_finished)

    def may_bet(self) -> bool:
        return not self.view.in_play and not daily.is_finished(self.view)

    async def catch_up(self) -> None:
        place = f"Daily shoe, deal {self.view.shoe.dealt} of {daily.DEALS}" if self.view.shoe.dealt else "Daily shoe"
        if place != self.scene.place and self.view.shoe.dealt:
            self.visit.say(place + ".")
        self.scene.place = place
        await super().catch_up()

    async def wait(self) -> bool:
        prompt = Prompt(("[Enter] Ranking",), f"That is today's shoe: you finish on {self.view.chips:,}.")
        return await self.next_key(prompt) not in (ENTER, "q")


async def enter(visit: Visit) -> None:
    view = await visit.cashier.write(daily.sit, visit.player)
    if not daily.is_finished(view):
        scene = TableScene(visit, "Daily shoe", view.rules)
        scene.patter = f"{daily.DEALS} deals, the same for all. Biggest stack gets a crown."
        sitting = DailySitting(scene, view._replace(notice="" if view.in_play else "This stack is not your bankroll."))
        await sitting.run()
        view = sitting.view
    if daily.is_finished(view):
        await scores.browse(visit, "d")
