"""Sitting in a tournament, as a knockout and a match both do: bets in turn, open or secret."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from door.games.knockout.tableview import Competitor, KnockoutTableView
from door.games.knockout.view import KnockoutView
from door.games.live import LiveActions
from door.games.view import TableView
from door.players.names import Name
from door.ui.describe.choices import Choice
from door.ui.knockout.dealing import KnockoutDealing
from door.ui.knockout.screen import KnockoutScreen
from door.ui.table.amount import Amount
from door.ui.table.live.chat import MUTE
from door.ui.table.live.sitting import Caller, LiveSitting

MIN_BET = Choice("min", "i", "Min", "Min or max bet")
MAX_BET = Choice("max", "a", "Max", "Min or max bet")
SECRET = Choice("secret", "e", "Secret", "Make it secret")


class TournamentSitting(LiveSitting[Caller, KnockoutTableView]):
    has_coach = False
    unlisted = (MUTE,)
    most_rounds_behind = 2
    screen: KnockoutScreen
    _dealing: KnockoutDealing

    def __init__(
        self,
        screen: KnockoutScreen,
        actions: LiveActions[Caller, KnockoutTableView],
        caller: Caller,
        state: KnockoutTableView,
    ) -> None:
        super().__init__(screen, actions, caller, state)
        self.is_followed = state.has_company
        self.extras |= {
            MIN_BET: partial(self._bet_limit, is_most=False),
            MAX_BET: partial(self._bet_limit, is_most=True),
            SECRET: self._switch_secret,
        }
        self._dealing = KnockoutDealing(self.screen, self.view)
        self._gap_told = 0  # the hand
        self._ordinary_bet = self._bet.value  # the last that was neither secret nor on a deciding hand

    @abstractmethod
    async def place_bet(self, amount: int, is_secret: bool) -> KnockoutTableView: ...

    @property
    def tournament(self) -> KnockoutView:
        assert self.latest.now
        return self.latest.now

    async def send_bet(self, amount: int) -> None:
        screen, is_secret = self.screen, self.screen.keeps_secret
        is_ordinary = not (is_secret or self.tournament.deciding)
        self.take(await self.place_bet(amount, is_secret))
        if is_ordinary:
            self._ordinary_bet = amount
        else:
            self._bet = Amount(self._ordinary_bet)
        screen.house_lines = []
        screen.patter = ""
        screen.keeps_secret = False

    def turn_to(self, before: KnockoutTableView, state: KnockoutTableView) -> None:
        self.screen.state = state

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

    def take(self, state: KnockoutTableView) -> None:
        if state.table.stamp.step >= self.latest.table.stamp.step:  # a read may be overtaken by the caller's move
            super().take(state)

    async def catch_up(self) -> None:
        await super().catch_up()
        self.between_rounds = (MIN_BET, MAX_BET)
        if self.tournament.entrants[self.latest.seat].secret_bets:
            self.between_rounds += (SECRET,)
        if not self.view.may_bet:
            self.screen.keeps_secret = False
        elif self._gap_told != self.tournament.hand:
            self._gap_told = self.tournament.hand
            self.session.say(self.screen.gap_words())
            self.screen.note_patter_told()

    async def _switch_secret(self) -> None:
        self.screen.keeps_secret = not self.screen.keeps_secret
        self.session.say("This bet will be secret." if self.screen.keeps_secret else "This bet will be open.")

    async def _bet_limit(self, is_most: bool) -> None:
        self._bet.go_to_limit(is_most)
        self.session.say(f"Bet {self._bet.value:,}.")


def first_shown(state: KnockoutTableView) -> KnockoutView:
    """At the start, even the bets that came before the caller sat down are shown one by one."""
    now = state.now
    assert now
    if now.hand == 1 and not state.table.in_play and state.seat not in now.bets:
        return now._replace(bets={}, to_bet=None)
    return now
