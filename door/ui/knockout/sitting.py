"""Playing in a knockout, and watching the rest of it."""

from door.engine import Move
from door.engine.words import YOU
from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.view import KnockoutView
from door.games.view import TableView
from door.term.keys import ENTER
from door.ui.knockout import endings
from door.ui.knockout.scene import KnockoutScene
from door.ui.knockout.unfolding import Unfolding
from door.ui.session.session import Session
from door.ui.table.shared.live import MUTE, LiveSitting
from door.ui.widgets.amount import Amount
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt

_DEAL, _SECRET, _LIMITS = "[Enter] Deal", "S[E]cret", ("M[I]n", "M[A]x")
_LAST_LOOK_SECONDS, _WATCHING_SECONDS = 4, 1
_MOST_BEHIND = 2  # hands that are still shown to a caller whose screen has fallen behind


class KnockoutSitting(LiveSitting):
    has_coach = False
    scene: KnockoutScene
    _dealing: Unfolding

    def __init__(self, session: Session, caller: KnockoutCall, sight: KnockoutTableView) -> None:
        assert sight.now
        is_starting = sight.now.hand == 1 and not sight.table.in_play and sight.seat not in sight.now.bets
        shown = sight.now._replace(bets={}, to_bet=None) if is_starting else sight.now
        super().__init__(KnockoutScene(session, sight, shown), _table_of(sight))
        self._dealing = Unfolding(self.scene, self.view)
        self._caller, self._unseen = caller, [sight]
        self._gap_told = 0  # the hand
        self._ordinary_bet = self._bet.value  # the last that was neither secret nor on a deciding hand
        self.has_seen_finish = False
        self.is_followed = sight.has_company
        self._offer_talk()

    def _offer_talk(self) -> None:
        self.corner = (*["[/]Talk"] * (self.is_followed and self.session.settings.talk), *HELP_AND_QUIT)

    @property
    def sight(self) -> KnockoutTableView:
        """The latest, which may not have been shown yet."""
        return self._unseen[-1] if self._unseen else self.scene.sight

    @property
    def now(self) -> KnockoutView:
        assert self.sight.now
        return self.sight.now

    @property
    def keeps_others_waiting(self) -> bool:
        return self.sight.seat in self.now.order and self.sight.callers_in > 1

    @property
    def leaving_question(self) -> str:  # type: ignore[override]
        if self.keeps_others_waiting:
            return "Leave? You bet the minimum and stand until you are back."
        return "Leave? Your knockout will wait for you."

    def has_hand_to_play(self) -> bool:
        return self.keeps_others_waiting or (self.view.in_play and self.view.seat is not None)

    def names(self) -> list[str]:
        sight = self.scene.sight
        names = (str(sight.competitors[seat].name) for seat in sight.round_seats)
        return [
            YOU if at == sight.table.seat else f'"{name}"' if name == YOU else name for at, name in enumerate(names)
        ]

    async def send_bet(self, amount: int) -> None:
        scene = self.scene
        is_ordinary = not (scene.keeps_secret or self.now.deciding)
        self._take(
            await self.session.database.write(actions.bet, self._caller, self.view.stamp, amount, scene.keeps_secret)
        )
        if is_ordinary:
            self._ordinary_bet = amount
        else:
            self._bet = Amount(self._ordinary_bet)
        scene.lines, scene.patter, scene.keeps_secret = [], "", False

    async def send_move(self, move: Move) -> None:
        self._take(await self.session.database.write(actions.move, self._caller, self.view.stamp, move))

    def nudge_at(self) -> float | None:
        return self.sight.deadline

    async def refresh(self, is_due: bool) -> None:
        database = self.session.database
        sight = None if is_due else await database.read(actions.look, self._caller)
        self._take(sight or await database.write(actions.nudge, self._caller))

    async def mute(self) -> None:
        seated = self.sight.competitors
        callers = {one.player: one.name for one in seated if one.player}
        await self._chat.mute(self.sight.remarks, callers, self.regulars_here())

    def regulars_here(self) -> list[str]:
        return [one.regular for one in self.sight.competitors if one.regular]

    async def catch_up(self) -> None:
        self._offer_talk()
        scene = self.scene
        while self._unseen:
            before, scene.sight = scene.sight, self._unseen.pop(0)
            self.view, self._dealing.is_typing = _table_of(scene.sight), self._is_typing
            self.session.has_news = self.session.wanted_back = False
            self._tell_comings_and_goings(before, scene.sight)
            self._chat.tell(scene.sight.remarks, scene.arrived)
            if scene.sight.seat not in scene.shown.order:
                scene.bet = 0
            await super().catch_up()
        self.session.has_news = False
        scene.keeps_secret &= self.view.may_bet
        may_hide = self.now.entrants[self.sight.seat].secret_bets > 0
        self.between_rounds = (*_LIMITS, *[_SECRET] * may_hide)
        if self.view.may_bet and self._gap_told != self.now.hand:
            self._gap_told = self.now.hand
            self.session.say(" ".join([scene.gap_words(), *scene.other_gap_words()]))
            scene.note_patter_told()

    async def next_key(self, prompt: Prompt) -> str | None:
        is_betting = _DEAL in prompt.choices
        unlisted = (*self.between_rounds, "[V]erify") if is_betting else ()
        key = await super().next_key(prompt.also(*unlisted, *[MUTE] * (prompt.corner == self.corner)))
        if not is_betting:
            return key
        if key == "q" and not await self.may_leave():
            return None
        if key == "e":
            self.scene.keeps_secret = not self.scene.keeps_secret
            self.session.say(f"This bet will be {'secret' if self.scene.keeps_secret else 'open'}.")
        elif key in ("i", "a"):
            self._bet.go_to_limit(is_most=key == "a")
            self.session.say(f"Bet {self._bet.value:,}.")
        return key

    async def wait(self) -> bool:
        sight = self.sight
        if sight.seat in self.now.order:
            return await self._wait_for_turn()
        if not self.has_seen_finish:
            return await self._finish()
        if not self.now.order:
            await endings.show_placings(self.session, sight)
            return False
        return await self._watch()

    async def _wait_for_turn(self) -> bool:
        if self.sight.competitors[self.sight.seat].is_present:
            prompt = Prompt((), "Others are playing." if self.view.in_play else "Others are betting.", self.corner)
        else:
            prompt = Prompt(("[Enter] Come back",), "You are away.", self.corner)
        key = await self.next_key(prompt)
        if key == ENTER:
            self.scene.note = ""
            database = self.session.database
            sight = await database.write(actions.resume, self._caller)
            self._take(sight or await database.write(actions.nudge, self._caller))
        return key != "q" or not await self.may_leave()

    async def _finish(self) -> bool:
        session = self.session
        if self.scene.felt.seats and session.options.speed == "off" and not session.terminal.plain:
            last_look = Prompt(("[Enter] Go on",), "That was your last hand.", (), (" ",))
            await session.key(last_look, session.now() + _LAST_LOOK_SECONDS, heed_news=False)
        self.drop_typed_ahead()
        has_won = endings.own_finish(self.sight).place == 1
        session.just_did = "knockout won" if has_won else "knockout lost"
        key = await endings.show_finish(session, self.sight, self._dealing.ringside.parting_words(has_won))
        self.has_seen_finish, self.scene.note = True, ""
        if key == ENTER and not self.sight.callers_in:
            return await self._skip()
        return key != "q"

    async def _watch(self) -> bool:
        """With no caller left in, the regulars play a hand at a time. Without ANSI, each waits for a key."""
        session, sight = self.session, self.sight
        if sight.callers_in:
            is_stalled = not any(
                sight.competitors[seat].player and sight.competitors[seat].is_present for seat in self.now.order
            )
            lead = "The callers who are left are away." if is_stalled else "You are watching."
            return await self.next_key(Prompt((), lead, self.corner)) != "q"
        prompt = Prompt(("[Space] Next hand", "[R]esult"), "You are watching.", HELP_AND_QUIT, (ENTER,))
        is_paced = not session.terminal.plain and session.options.speed != "off"
        until = session.now() + _WATCHING_SECONDS if is_paced else None
        key = await session.key(prompt, until, heed_news=False)
        if key == "r":
            return await self._skip()
        if key in (" ", ENTER) or (key is None and until and session.now() >= until):
            self._take(await session.database.write(actions.watch_hand, self._caller, self.view.stamp))
        return key != "q"

    async def _skip(self) -> bool:
        """Straight to the placings, without showing the hands."""
        sight = await self.session.database.write(actions.skip, self._caller)
        await endings.show_placings(self.session, sight)
        return False

    def _take(self, sight: KnockoutTableView) -> None:
        """Of each round only the latest sight is kept, and any notice with it."""
        if sight.table.stamp.step < self.sight.table.stamp.step:
            return
        if self._unseen and self._unseen[-1].table.round_number == sight.table.round_number:
            notice = self._unseen.pop().table.notice
            sight = sight._replace(table=sight.table._replace(notice=sight.table.notice or notice))
        self._unseen = [*self._unseen, sight][-_MOST_BEHIND:]
        is_awaited = bool(sight.deadline and (sight.table.legal or sight.table.may_bet))
        self.session.wanted_back |= is_awaited and sight.deadline != self.scene.sight.deadline
        self._announce_news()

    def _tell_comings_and_goings(self, before: KnockoutTableView, after: KnockoutTableView) -> None:
        for was, one in zip(before.competitors, after.competitors, strict=False):
            if was.is_present != one.is_present and one.seat != after.seat:
                self.session.say(f"{one.name} is {'back' if one.is_present else 'away'}.")


def _table_of(sight: KnockoutTableView) -> TableView:
    """A lost stack is not a lost bankroll."""
    return sight.table._replace(went_broke=False, gift=0)
