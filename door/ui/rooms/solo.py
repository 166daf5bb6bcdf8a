"""The solo table."""

from door.engine import Felt, Move
from door.games import solo
from door.ui.session.session import Session
from door.ui.table.checking import marking_if_cut_off, review
from door.ui.table.scene import TableScene
from door.ui.table.sitting import Sitting


class SoloSitting(Sitting):
    async def send_bet(self, amount: int) -> None:
        self.view = await self.session.database.write(solo.bet, self.session.player, self.view.stamp, amount)

    async def send_move(self, move: Move) -> None:
        self.view = await self.session.database.write(solo.move, self.session.player, self.view.stamp, move)


async def enter(session: Session) -> str:
    view = await session.database.write(solo.sit, session.player)
    scene = TableScene(session, f"{session.settings.profile.capitalize()} rules", view.rules)
    if view.in_play:
        scene.state_fact("resume")
    elif view.events:  # the line may have dropped before its result was seen
        net = Felt().after_all(view.events).seats[0].net
        scene.state_fact(f"last round {'won' if net > 0 else 'lost' if net else 'even'}", chips=abs(net))
    sitting = SoloSitting(scene, view)
    async with marking_if_cut_off(session, sitting.decisions):
        await sitting.run()
    return await review(session, sitting.decisions)
