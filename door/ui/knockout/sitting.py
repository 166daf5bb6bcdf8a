"""Playing in a knockout, and watching the rest of it."""

from collections.abc import Sequence
from functools import partial

from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall
from door.games.knockout.tableview import Competitor, KnockoutTableView
from door.games.knockout.tournament import Fate
from door.games.knockout.view import KnockoutView
from door.games.view import TableView
from door.players.names import Name
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.display import pacing
from door.ui.knockout import endings
from door.ui.knockout.dealing import KnockoutDealing
from door.ui.knockout.screen import KnockoutScreen
from door.ui.session.recent import RecentPlay
from door.ui.session.session import Session
from door.ui.table.amount import Amount
from door.ui.table.choices import VERIFY
from door.ui.table.live.chat import MUTE
from door.ui.table.live.sitting import LiveSitting

MIN_BET = Choice("min", "i", "Min", "Min or max bet")
MAX_BET = Choice("max", "a", "Max", "Min or max bet")
SECRET = Choice("secret", "e", "Secret", "Make it secret")
_COME_BACK = Choice("come back", ENTER, "Come back")
_NEXT_HAND = Choice("next hand", " ", "Next hand", other_keys=(ENTER,), repeats=True)
_RESULT = Choice("result", "r", "Result")
_LAST_LOOK_SECONDS = 4
_WATCHING_SECONDS = 1


class KnockoutSitting(LiveSitting[KnockoutCall, KnockoutTableView]):
    has_coach = False
    unlisted = (MUTE,)
    most_rounds_behind = 2
    screen: KnockoutScreen
    _dealing: KnockoutDealing

    def __init__(self, session: Session, caller: KnockoutCall, state: KnockoutTableView) -> None:
        super().__init__(KnockoutScreen(session, state, _first_shown(state)), actions, caller, state)
        self.is_followed = state.has_company
        self.has_seen_finish = False
        self.extras |= {
            MIN_BET: partial(self._bet_limit, is_most=False),
            MAX_BET: partial(self._bet_limit, is_most=True),
            SECRET: self._switch_secret,
        }
        self._dealing = KnockoutDealing(self.screen, self.view)
        self._gap_told = 0  # the hand
        self._ordinary_bet = self._bet.value  # the last that was neither secret nor on a deciding hand

    @property
    def keeps_others_waiting(self) -> bool:
        return self.latest.seat in self._tournament.order and self.latest.callers_in > 1

    @property
    def leaving_question(self) -> str:  # type: ignore[override]
        if self.keeps_others_waiting:
            return "Leave? You bet the minimum and stand until you are back."
        return "Leave? Your knockout will wait for you."

    @property
    def _tournament(self) -> KnockoutView:
        assert self.latest.now
        return self.latest.now

    async def send_bet(self, amount: int) -> None:
        screen, is_secret = self.screen, self.screen.keeps_secret
        is_ordinary = not (is_secret or self._tournament.deciding)
        self.take(await self.session.database.write(actions.bet, self.caller, self.view.stamp, amount, is_secret))
        if is_ordinary:
            self._ordinary_bet = amount
        else:
            self._bet = Amount(self._ordinary_bet)
        screen.house_lines = []
        screen.patter = ""
        screen.keeps_secret = False

    def nudge_at(self) -> float | None:
        return self.latest.deadline

    def waits_for_caller(self, state: KnockoutTableView) -> bool:
        return state.deadline is not None and (state.table.may_bet or bool(state.table.legal))

    def participants(self) -> Sequence[Competitor]:
        return self.latest.competitors

    def names_on_felt(self) -> list[Name]:
        state = self.screen.state
        return [state.competitors[seat].name for seat in state.round_seats]

    def table_of(self, state: KnockoutTableView) -> TableView:
        """A lost stack is not a lost bankroll."""
        return state.table._replace(went_broke=False, gift=0)

    def has_hand_to_play(self) -> bool:
        return self.keeps_others_waiting or (self.view.in_play and self.view.seat is not None)

    def take(self, state: KnockoutTableView) -> None:
        if state.table.stamp.step >= self.latest.table.stamp.step:  # a read may be overtaken by the caller's move
            super().take(state)

    def turn_to(self, before: KnockoutTableView, state: KnockoutTableView) -> None:
        self.screen.state = state
        self._dealing.is_typing = self.is_typing
        for was, one in zip(before.competitors, state.competitors, strict=False):
            if was.is_present != one.is_present and one.seat != state.seat:
                self.session.say(f"{one.name} is back." if one.is_present else f"{one.name} is away.")
        if state.seat not in self.screen.shown.order:
            self.screen.bet = 0

    async def catch_up(self) -> None:
        await super().catch_up()
        self.between_rounds = (MIN_BET, MAX_BET)
        if self._tournament.entrants[self.latest.seat].secret_bets:
            self.between_rounds += (SECRET,)
        if not self.view.may_bet:
            self.screen.keeps_secret = False
        elif self._gap_told != self._tournament.hand:
            self._gap_told = self._tournament.hand
            self.session.say(self.screen.gap_words())
            self.screen.note_patter_told()

    def bet_prompt(self) -> Prompt:
        prompt = super().bet_prompt()
        return prompt._replace(unlisted=(VERIFY, *prompt.unlisted))

    async def wait(self) -> bool:
        if self.latest.seat in self._tournament.order:
            return await self._wait_for_turn()
        if not self.has_seen_finish:
            return await self._finish()
        if not self._tournament.order:
            await endings.show_placings(self.session, self.latest)
            return False
        if self.latest.callers_in:
            return await self._watch_callers()
        return await self._watch_regulars()

    async def _switch_secret(self) -> None:
        self.screen.keeps_secret = not self.screen.keeps_secret
        self.session.say("This bet will be secret." if self.screen.keeps_secret else "This bet will be open.")

    async def _bet_limit(self, is_most: bool) -> None:
        self._bet.go_to_limit(is_most)
        self.session.say(f"Bet {self._bet.value:,}.")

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
        self.screen.note = ""
        if choice == endings.SKIP_TO_RESULT:
            return await self._skip()
        return choice != QUIT

    async def _watch_callers(self) -> bool:
        still_in = (self.latest.competitors[seat] for seat in self._tournament.order)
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


def _first_shown(state: KnockoutTableView) -> KnockoutView:
    """At the start, even the bets that came before the caller sat down are shown one by one."""
    now = state.now
    assert now
    if now.hand == 1 and not state.table.in_play and state.seat not in now.bets:
        return now._replace(bets={}, to_bet=None)
    return now
