"""Playing in a knockout, and watching the rest of it."""

from functools import partial

from door.engine import Move
from door.engine.words import YOU
from door.games.knockout import actions
from door.games.knockout.actions import KnockoutCall
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.view import KnockoutView
from door.games.view import TableView
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import HELP_AND_QUIT, Prompt
from door.ui.knockout import endings
from door.ui.knockout.scene import KnockoutScene
from door.ui.knockout.unfolding import Unfolding
from door.ui.session.session import Session
from door.ui.table.amount import Amount
from door.ui.table.choices import VERIFY
from door.ui.table.shared.live import MUTE, TALK, LiveSitting

_MIN = Choice("min", "i", "Min", "Min or max bet")
_MAX = Choice("max", "a", "Max", "Min or max bet")
_SECRET = Choice("secret", "e", "Secret", "Make it secret")
_COME_BACK = Choice("come back", ENTER, "Come back")
_NEXT_HAND = Choice("next hand", " ", "Next hand", other_keys=(ENTER,), repeats=True)
_RESULT = Choice("result", "r", "Result")
_LAST_LOOK_SECONDS, _WATCHING_SECONDS = 4, 1
_MOST_BEHIND = 2  # hands that are still shown to a caller whose screen has fallen behind


class KnockoutSitting(LiveSitting):
    has_coach = False
    unlisted = (MUTE,)
    screen: KnockoutScene
    _dealing: Unfolding

    def __init__(self, session: Session, caller: KnockoutCall, sight: KnockoutTableView) -> None:
        assert sight.now
        is_starting = sight.now.hand == 1 and not sight.table.in_play and sight.seat not in sight.now.bets
        shown = sight.now._replace(bets={}, to_bet=None) if is_starting else sight.now
        super().__init__(KnockoutScene(session, sight, shown), _table_of(sight))
        self._dealing = Unfolding(self.screen, self.view)
        self._caller, self._unseen = caller, [sight]
        self._gap_told = 0  # the hand
        self._ordinary_bet = self._bet.value  # the last that was neither secret nor on a deciding hand
        self.has_seen_finish = False
        self.is_followed = sight.has_company
        self.extras |= {
            _MIN: partial(self._bet_limit, is_most=False),
            _MAX: partial(self._bet_limit, is_most=True),
            _SECRET: self._switch_secret,
        }
        self._offer_talk()

    def _offer_talk(self) -> None:
        self.corner = (*[TALK] * (self.is_followed and self.session.settings.talk), *HELP_AND_QUIT)

    @property
    def sight(self) -> KnockoutTableView:
        """The latest, which may not have been shown yet."""
        return self._unseen[-1] if self._unseen else self.screen.sight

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
        sight = self.screen.sight
        names = (str(sight.competitors[seat].name) for seat in sight.round_seats)
        return [
            YOU if at == sight.table.seat else f'"{name}"' if name == YOU else name for at, name in enumerate(names)
        ]

    async def send_bet(self, amount: int) -> None:
        scene = self.screen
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
        scene = self.screen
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
        self.between_rounds = (_MIN, _MAX, *[_SECRET] * may_hide)
        if self.view.may_bet and self._gap_told != self.now.hand:
            self._gap_told = self.now.hand
            self.session.say(" ".join([scene.gap_words(), *scene.other_gap_words()]))
            scene.note_patter_told()

    def bet_prompt(self) -> Prompt:
        prompt = super().bet_prompt()
        return prompt._replace(unlisted=(VERIFY, *prompt.unlisted))

    async def _switch_secret(self) -> None:
        self.screen.keeps_secret = not self.screen.keeps_secret
        self.session.say(f"This bet will be {'secret' if self.screen.keeps_secret else 'open'}.")

    async def _bet_limit(self, is_most: bool) -> None:
        self._bet.go_to_limit(is_most)
        self.session.say(f"Bet {self._bet.value:,}.")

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
            prompt = self.prompt(lead="Others are playing." if self.view.in_play else "Others are betting.")
        else:
            prompt = self.prompt((_COME_BACK,), "You are away.")
        choice = await self.ask(prompt)
        if choice == _COME_BACK:
            self.screen.note = ""
            database = self.session.database
            sight = await database.write(actions.resume, self._caller)
            self._take(sight or await database.write(actions.nudge, self._caller))
        return choice != QUIT or not await self.may_leave()

    async def _finish(self) -> bool:
        session = self.session
        if self.screen.felt.seats and session.options.speed == "off" and not session.terminal.plain:
            last_look = Prompt((GO_ON,), "That was your last hand.", ())
            await session.ask(last_look, session.now() + _LAST_LOOK_SECONDS, heed_news=False)
        self.drop_typed_ahead()
        has_won = endings.own_finish(self.sight).place == 1
        session.just_did = "knockout won" if has_won else "knockout lost"
        key = await endings.show_finish(session, self.sight, self._dealing.ringside.parting_words(has_won))
        self.has_seen_finish, self.screen.note = True, ""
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
            return await self.ask(self.prompt(lead=lead)) != QUIT
        prompt = Prompt((_NEXT_HAND, _RESULT), "You are watching.")
        is_paced = not session.terminal.plain and session.options.speed != "off"
        until = session.now() + _WATCHING_SECONDS if is_paced else None
        choice = await session.ask(prompt, until, heed_news=False)
        if choice == _RESULT:
            return await self._skip()
        if choice == _NEXT_HAND or (choice is None and until and session.now() >= until):
            self._take(await session.database.write(actions.watch_hand, self._caller, self.view.stamp))
        return choice != QUIT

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
        self.session.wanted_back |= is_awaited and sight.deadline != self.screen.sight.deadline
        self._announce_news()

    def _tell_comings_and_goings(self, before: KnockoutTableView, after: KnockoutTableView) -> None:
        for was, one in zip(before.competitors, after.competitors, strict=False):
            if was.is_present != one.is_present and one.seat != after.seat:
                self.session.say(f"{one.name} is {'back' if one.is_present else 'away'}.")


def _table_of(sight: KnockoutTableView) -> TableView:
    """A lost stack is not a lost bankroll."""
    return sight.table._replace(went_broke=False, gift=0)
