"""Sitting at a table that others can change: following it, minding its clock, and talking."""

import asyncio
import time
from abc import abstractmethod

from door.games.shared.seating import LONG_CLOCK_TIMES
from door.games.view import TableView
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.table.shared.chat import Chat
from door.ui.table.shared.fiveseats import FiveSeatScene
from door.ui.table.shared.remarks import next_ageing
from door.ui.table.sitting import Sitting
from door.ui.widgets import prompt as labelled

TALK = Choice("talk", "/", "Talk", "Talk")
MUTE = Choice("mute", "u", "Mute", "Mute a player")
_HURRY_SECONDS = 5
_SKIPPING_KEYS = (ENTER, " ")


class LiveSitting(Sitting):
    """A follower task calls `refresh` at any prompt; `catch_up` then shows what it fetched."""

    screen: FiveSeatScene
    is_followed = True  # False where only this caller can change the table

    def __init__(self, scene: FiveSeatScene, view: TableView) -> None:
        super().__init__(scene, view)
        self._chat = Chat(self.session, view.stamp.table, self._key_for, self.note, scene.answers, self.regulars_here)
        self.extras |= {TALK: self._chat.talk, MUTE: self.mute}
        self._follower: asyncio.Task[None] | None = None
        self._clock_told: tuple[float | None, bool] = (None, False)
        self._is_typing = False

    @abstractmethod
    def nudge_at(self) -> float | None:
        """When something will next be overdue at the table."""

    @abstractmethod
    async def refresh(self, is_due: bool) -> None:
        """Fetch the table, which has changed or has something overdue, and announce the news."""

    @abstractmethod
    async def mute(self) -> None: ...

    @abstractmethod
    def regulars_here(self) -> list[str]:
        """Their keys."""

    async def run(self) -> None:
        if not self.is_followed:
            return await super().run()
        with self.session.services.watch.watching(self.view.stamp.table) as changed:
            self._follower = asyncio.create_task(self._follow(changed))
            self._follower.add_done_callback(lambda task: None if task.cancelled() else self._announce_news())
            try:
                await super().run()
            finally:
                self._follower.cancel()
                self.session.wanted_back = self.session.has_news = False

    def drop_typed_ahead(self) -> None:
        self.session.drop_typed_ahead(stop_at="/")  # or the rest of a remark would be taken for moves

    async def read_choice(self, prompt: Prompt) -> Choice | None:
        if self._follower and self._follower.done():
            self._follower.result()  # raises whatever ended the follower, so that the call ends with it
        tick, self._is_typing = self._mind_clock(), prompt.takes_text
        return await self.session.ask(prompt, tick)

    async def _key_for(self, prompt: labelled.Prompt) -> str:
        return (await self.wait_for(prompt.described())).key

    async def _follow(self, changed: asyncio.Event) -> None:
        while True:
            deadline, settings = self.nudge_at(), self.session.settings
            # A deadline further off than any that we set means that the clock was set back.
            longest = LONG_CLOCK_TIMES * max(settings.bet_seconds, settings.turn_seconds, settings.seat_seconds)
            try:
                async with asyncio.timeout(deadline and min(max(deadline - time.time(), 0.02), longest)):
                    await changed.wait()
                changed.clear()
                is_due = False
            except TimeoutError:
                is_due = True
            await self.refresh(is_due)

    def _spend_skipping_key(self) -> None:
        """A key that hurried the regulars along must not also bet on the next round."""
        keys = self.session.terminal.keys
        has_animation = not self.session.terminal.plain and self.session.options.speed != "off"
        if has_animation and not self._is_typing and keys and keys[0] in _SKIPPING_KEYS:
            keys.popleft()

    def _announce_news(self) -> None:
        self.session.has_news = True
        self.session.terminal.wake()

    def _mind_clock(self) -> float | None:
        """Tell a caller without ANSI of their own clock, and say when the screen will next need drawing."""
        clock, now = self.screen.countdown(), time.time()
        waits = [next_ageing(self.screen.remarks, now)]
        if clock and now < clock.shown_from:
            waits.append(clock.shown_from - now)
        elif clock and (left := clock.ends_at - now) > 0:
            waits.append(left % 1)
            told = (clock.ends_at, left <= _HURRY_SECONDS)
            if told != self._clock_told and clock.is_mine:
                self.session.say(f"{clock.words(now)}.")
            self._clock_told = told
        return min((self.session.now() + wait + 0.01 for wait in waits if wait is not None), default=None)
