"""Playing in a knockout, and watching the rest of it."""

from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.tournament import Fate
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.display import pacing
from door.ui.knockout import endings
from door.ui.knockout.betting import TournamentSitting, first_shown
from door.ui.knockout.screen import KnockoutScreen
from door.ui.session.recent import RecentPlay
from door.ui.session.session import Session

_COME_BACK = Choice("come back", ENTER, "Come back")
_NEXT_HAND = Choice("next hand", " ", "Next hand", other_keys=(ENTER,), repeats=True)
_RESULT = Choice("result", "r", "Result")
_LAST_LOOK_SECONDS = 4
_WATCHING_SECONDS = 1


class KnockoutSitting(TournamentSitting[KnockoutCall]):
    def __init__(self, session: Session, caller: KnockoutCall, state: KnockoutTableView) -> None:
        super().__init__(KnockoutScreen(session, state, first_shown(state)), actions, caller, state)
        self.has_seen_finish = False

    @property
    def keeps_others_waiting(self) -> bool:
        return self.latest.seat in self.tournament.order and self.latest.callers_in > 1

    @property
    def leaving_question(self) -> str:  # type: ignore[override]
        if self.keeps_others_waiting:
            return "Leave? You bet the minimum and stand until you are back."
        return "Leave? Your knockout will wait for you."

    async def place_bet(self, amount: int, is_secret: bool) -> KnockoutTableView:
        return await self.session.database.write(actions.bet, self.caller, self.view.stamp, amount, is_secret)

    def has_hand_to_play(self) -> bool:
        return self.keeps_others_waiting or (self.view.in_play and self.view.seat is not None)

    def turn_to(self, before: KnockoutTableView, state: KnockoutTableView) -> None:
        super().turn_to(before, state)
        for was, one in zip(before.competitors, state.competitors, strict=False):
            if was.is_present != one.is_present and one.seat != state.seat:
                self.session.say(f"{one.name} is back." if one.is_present else f"{one.name} is away.")
        if state.seat not in self.screen.shown.order:
            self.screen.bet = 0

    async def wait(self) -> bool:
        if self.latest.seat in self.tournament.order:
            return await self._wait_for_turn()
        if not self.has_seen_finish:
            return await self._finish()
        if not self.tournament.order:
            await endings.show_placings(self.session, self.latest)
            return False
        if self.latest.callers_in:
            return await self._watch_callers()
        return await self._watch_regulars()

    async def _wait_for_turn(self) -> bool:
        if not self.latest.competitors[self.latest.seat].is_present:
            prompt = self.prompt((_COME_BACK,), "You are away.")
        elif self.view.in_play:
            prompt = self.prompt(lead="Others are playing.")
        else:
            prompt = self.prompt(lead="Others are betting.")
        choice = await self.ask(prompt)
        if choice == _COME_BACK:
            self.screen.note = ""
            resumed = await self.session.database.write(actions.resume, self.caller)
            self.take(resumed or await self.nudge())
        return await self.stays_after(choice)

    async def _finish(self) -> bool:
        session = self.session
        if self.screen.felt.seats:
            last_look = Prompt((GO_ON,), "That was your last hand.", corner=())
            await pacing.offer_last_look(session, last_look, _LAST_LOOK_SECONDS)
        self.drop_typed_ahead()
        fate = endings.own_finish(self.latest).fate
        session.memory(RecentPlay).just_did = "knockout won" if fate is Fate.WON else "knockout lost"
        choice = await endings.show_finish(session, self.latest, self._dealing.commentary.parting_words(fate))
        self.has_seen_finish = True
        if finished := self.screen.finished_hand:
            self.screen.sweep(finished.hand)
        self.screen.note = ""
        if choice == endings.SKIP_TO_RESULT:
            return await self._skip()
        return choice != QUIT

    async def _watch_callers(self) -> bool:
        still_in = (self.latest.competitors[seat] for seat in self.tournament.order)
        lead = "The callers who are left are away."
        if any(one.player and one.is_present for one in still_in):
            lead = "You are watching."
        return await self.ask(self.prompt(lead=lead)) != QUIT

    async def _watch_regulars(self) -> bool:
        """With no caller left in, they play a hand at a time."""
        session = self.session
        until = pacing.next_step_at(session, _WATCHING_SECONDS)
        choice = await session.ask(Prompt((_NEXT_HAND, _RESULT), "You are watching."), until, heed_news=False)
        if choice == _RESULT:
            return await self._skip()
        is_time = choice is None and until is not None and session.now() >= until
        if choice == _NEXT_HAND or is_time:
            self.take(await session.database.write(actions.watch_hand, self.caller, self.view.stamp))
        return choice != QUIT

    async def _skip(self) -> bool:
        """Straight to the placings, without showing the hands."""
        await endings.show_placings(self.session, await self.session.database.write(actions.skip, self.caller))
        return False
