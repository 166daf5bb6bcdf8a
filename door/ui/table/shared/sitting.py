"""Sitting at, or watching, a shared table."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from door.engine import Move, Phase
from door.engine.results import result_parts
from door.engine.rules import MAX_SEATS
from door.engine.words import YOU, signed
from door.games.shared import actions
from door.games.shared.actions import Listing, SharedView, Visitor
from door.games.shared.seating import LONG_CLOCK_TIMES
from door.games.shared.table import LOST_SEAT
from door.term.keys import ENTER
from door.ui.session.session import Session
from door.ui.table.coaching import marking_if_cut_off, review
from door.ui.table.shared.chat import Chat
from door.ui.table.shared.remarks import next_ageing
from door.ui.table.shared.scene import SharedScene
from door.ui.table.sitting import Sitting
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt

_HURRY_SECONDS = 5
_SKIPPING_KEYS = (ENTER, " ")
_FACE = "[F]ace"
Room = Callable[[Session], Awaitable[None]]


class SharedSitting(Sitting):
    """A follower task keeps `_latest` fresh at any prompt; `catch_up` then shows it."""

    leaving_question = "Leave? Your hand will be stood."
    scene: SharedScene

    def __init__(self, scene: SharedScene, visitor: Visitor, pick_portrait: Room) -> None:
        super().__init__(scene, scene.shared.table)
        self._visitor, self._latest, self._pick_portrait = visitor, scene.shared, pick_portrait
        self._chat = Chat(self.session, visitor, self.await_key, self.note)
        self._follower: asyncio.Task[None] | None = None
        self._clock_told: tuple[float | None, bool] = (None, False)
        self._turn_told: object = None
        self._is_typing = False
        if self.session.settings.talk:
            self.corner = ("[/]Talk", *HELP_AND_QUIT)
        self._mute = ("M[U]te",) * (self.session.settings.talk or any(one.regular for one in scene.shared.seated))
        self.between_rounds += (*self._mute, _FACE)

    async def run(self) -> None:
        with self.session.services.watch.watching(self._visitor.table) as changed:
            self._follower = asyncio.create_task(self._follow(changed))
            self._follower.add_done_callback(lambda task: None if task.cancelled() else self._announce_news())
            try:
                await super().run()
            finally:
                self._follower.cancel()
                self.session.wanted_back = self.session.has_news = False

    async def send_bet(self, amount: int) -> None:
        self._take(await self.session.database.write(actions.bet, self._visitor, self.view.stamp, amount))

    async def send_move(self, move: Move) -> None:
        self._take(await self.session.database.write(actions.move, self._visitor, self.view.stamp, move))

    def names(self) -> list[str]:
        others = self.scene.shared.round_players
        return [
            YOU if player == self.session.player else f'"{name}"' if str(name) == YOU else str(name)
            for player, name in others
        ]

    def has_hand_to_play(self) -> bool:
        at, seats = self.view.seat, self.scene.felt.seats
        return self.view.in_play and at is not None and not all(hand.finished for hand in seats[at].hands)

    def is_awaited(self) -> bool:
        return super().is_awaited() or (self.view.may_bet and self.scene.shared.deadline is not None)

    def drop_typed_ahead(self) -> None:
        self.session.drop_typed_ahead(stop_at="/")  # or the rest of a remark would be taken for moves

    async def catch_up(self) -> None:
        before, latest = self.scene.shared, self._latest
        self.session.has_news = self.session.wanted_back = False
        self._latest = latest._replace(table=latest.table._replace(notice=""))
        self.scene.shared, self.view = latest, latest.table
        self._tell_comings_and_goings(before, latest)
        self._chat.tell(latest.remarks, self.scene.arrived)
        if self._my_seat(latest) is None:
            self.scene.patter = ""
        if latest.table.round_number != before.table.round_number and not self.scene.note.startswith(LOST_SEAT):
            self.scene.note = ""  # somebody who presses no key would keep it for ever
        if latest.table.round_number != before.table.round_number:
            self.scene.banter.lines = []
        self.scene.banter.greet(latest)
        felt = self.scene.felt
        await super().catch_up()
        if self.scene.felt is not felt and self.view.house_seats:
            self._spend_skipping_key()
        if self.session.terminal.plain and self.scene.felt is not felt:
            self._tell_whose_turn()
            self._tell_nets()
        if self.scene.felt is not felt and self.scene.felt.phase is Phase.OVER:
            self.scene.banter.after_round(latest, self.scene.felt)
        if (mine := self._my_seat(latest)) and mine.bet:
            self.scene.bet = mine.bet
        elif not self.view.may_bet and not (self.view.in_play and self.view.seat is not None):
            self.scene.bet = 0

    async def next_key(self, prompt: Prompt) -> str | None:
        if self._follower and self._follower.done():
            self._follower.result()  # raises whatever ended the follower, so that the call ends with it
        tick, self._is_typing = self._mind_clock(), prompt.takes_text
        unlisted = (*prompt.unlisted, "u") if "[/]Talk" in prompt.corner else prompt.unlisted
        key = await self.session.key(prompt._replace(unlisted=unlisted), tick)
        if key == "/" and not prompt.takes_text:
            await self._chat.talk()
        elif key == "u" and not prompt.takes_text:
            await self._chat.mute(self._latest)
        elif key == "f" and _FACE in prompt.choices:
            await self._pick_portrait(self.session)
            self._take(await self.session.database.write(actions.show_portrait, self._visitor))
        else:
            return key
        return None

    async def wait(self) -> bool:
        state, choices = self.scene.shared, list(self._mute)
        if not state.is_open:
            lead = "This table has closed."
        elif self._my_seat(state) is None:
            lead = "You are watching."
            is_free = len(state.callers) < MAX_SEATS or any(one.player == self.session.player for one in state.seated)
            choices = ["[Enter] Sit down"] * is_free + choices
        elif self.view.in_play:
            lead = "Others are playing." if self.view.seat is not None else "You are in the next round."
        else:
            lead = "Waiting for other bets." if self.scene.bet else "You have too few chips for this table."
        if self.scene.bet and not self.view.in_play:
            choices.append(_FACE)
        key = await self.next_key(Prompt(tuple(choices), lead, self.corner))
        if key == ENTER:
            self.scene.note = ""
            self._take(await self.session.database.write(actions.join, self._visitor))
        return key != "q" or not await self.may_leave()

    async def _follow(self, changed: asyncio.Event) -> None:
        database = self.session.database
        while True:
            deadline, settings = self._latest.nudge_at, self.session.settings
            # A deadline further off than any that we set means that the clock was set back.
            longest = LONG_CLOCK_TIMES * max(settings.bet_seconds, settings.turn_seconds, settings.seat_seconds)
            try:
                async with asyncio.timeout(deadline and min(max(deadline - time.time(), 0.02), longest)):
                    await changed.wait()
                changed.clear()
                latest = await database.read(actions.look, self._visitor)
            except TimeoutError:
                latest = None
            self._take(latest or await database.write(actions.nudge, self._visitor))

    def _take(self, latest: SharedView) -> None:
        notice = latest.table.notice or self._latest.table.notice
        mine = self._my_seat(latest)
        is_awaited = latest.table.legal or (mine and not mine.bet and latest.deadline and not latest.table.in_play)
        self.session.wanted_back |= bool(is_awaited) and latest.deadline != self.scene.shared.deadline
        self._latest = latest._replace(table=latest.table._replace(notice=notice))
        self._announce_news()

    def _spend_skipping_key(self) -> None:
        """A key that hurried the regulars along must not also bet on the next round."""
        keys = self.session.terminal.keys
        has_animation = not self.session.terminal.plain and self.session.options.speed != "off"
        if has_animation and not self._is_typing and keys and keys[0] in _SKIPPING_KEYS:
            keys.popleft()

    def _announce_news(self) -> None:
        self.session.has_news = True
        self.session.terminal.wake()

    def _my_seat(self, state: SharedView) -> actions.Neighbour | None:
        return next((one for one in state.seated if one.player == self.session.player and one.present), None)

    def _mind_clock(self) -> float | None:
        """Tell a caller without ANSI of their own clock, and say when the screen will next need drawing."""
        clock, now = self.scene.countdown(), time.time()
        waits = [next_ageing(self.scene.shared.remarks, now)]
        if clock and now < clock.shown_from:
            waits.append(clock.shown_from - now)
        elif clock and (left := clock.ends_at - now) > 0:
            waits.append(left % 1)
            told = (clock.ends_at, left <= _HURRY_SECONDS)
            if told != self._clock_told and clock.is_mine:
                self.session.say(f"{clock.words(now)}.")
            self._clock_told = told
        return min((self.session.now() + wait + 0.01 for wait in waits if wait is not None), default=None)

    def _tell_whose_turn(self) -> None:
        turn = self.scene.felt.turn
        whose = turn and (self.view.round_number, self.scene.felt.phase, turn.seat)
        if turn and whose != self._turn_told and turn.seat != self.view.seat:
            self.session.say(f"It is {self.scene.shared.round_players[turn.seat][1]}'s turn.")
        self._turn_told = whose

    def _tell_nets(self) -> None:
        """The others' sums, where the narration gave several parts."""
        felt = self.scene.felt
        for at, seat in enumerate(felt.seats) if felt.phase is Phase.OVER else ():
            if at != self.view.seat and len(result_parts(seat)) > 1:
                self.session.say(f"Net for {self.scene.shared.round_players[at][1]}: {signed(seat.net)}.")

    def _tell_comings_and_goings(self, before: SharedView, after: SharedView) -> None:
        were, are = ({one.player: one.name for one in state.seated if one.present} for state in (before, after))
        for player in were.keys() ^ are.keys():
            if player != self.session.player:
                self.session.say(f"{are[player]} sits down." if player in are else f"{were[player]} leaves the table.")
            elif player in were and not after.table.notice.startswith(LOST_SEAT):
                self.note(LOST_SEAT)


async def sit_at(session: Session, listing: Listing, look: str, pick_portrait: Room) -> str:
    visitor = Visitor(listing.table, session.player, session.arrival.call)
    scene = SharedScene(session, listing.name, look, await session.database.write(actions.join, visitor))
    sitting = SharedSitting(scene, visitor, pick_portrait)
    async with marking_if_cut_off(session, sitting.decisions):
        await sitting.run()
    await session.database.write(actions.leave, visitor)
    if sitting.has_hand_to_play():
        return "Your hand is stood, and is paid when the round ends."
    return await review(session, sitting.decisions)
