"""The solo table."""

from door.casino import fairness, solo
from door.casino.fairness import RevealedShoe
from door.engine import Felt, Move
from door.engine.words import signed
from door.screens.coaching import review
from door.screens.sitting import Sitting
from door.screens.tablescene import TableScene
from door.screens.visit import Visit


class SoloSitting(Sitting):
    async def send_bet(self, amount: int) -> None:
        self.view = await self.visit.cashier.write(solo.bet, self.visit.player, self.view.stamp, amount)

    async def send_move(self, move: Move) -> None:
        self.view = await self.visit.cashier.write(solo.move, self.visit.player, self.view.stamp, move)

    async def last_finished_shoe(self) -> RevealedShoe | None:
        return await self.visit.cashier.read(fairness.last_solo_shoe, self.visit.player)


async def enter(visit: Visit) -> str:
    view = await visit.cashier.write(solo.sit, visit.player)
    scene = TableScene(visit, f"{visit.settings.profile.capitalize()} rules", view.rules)
    if view.in_play:
        scene.patter = "Right where you left it."
    elif view.events:  # the line may have dropped before its result was seen
        scene.patter = f"Your last round came to {signed(Felt().after_all(view.events).seats[0].net)}. Another?"
    sitting = SoloSitting(scene, view)
    await sitting.run()
    return await review(visit, sitting.decisions)
