"""Talking at a shared table, and muting those who do."""

import time
from collections.abc import Awaitable, Callable

from door.games.regulars.cast import REGULARS
from door.games.shared import talk
from door.games.shared.talk import Remark
from door.players.names import Name
from door.term.keys import ENTER
from door.ui.session.session import Session
from door.ui.table.shared.answers import Answers
from door.ui.table.shared.remarks import is_fresh, remark_words
from door.ui.voices.remarks import is_muted, mute_button, switch_mute
from door.ui.widgets.field import read_line
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import short_name

_OLD_LINES_TOLD = 3
_MOST_TO_MUTE = 4  # as many as the prompt has room for; the latest to speak come first
_REGULARS = "[R]egulars"


class Chat:
    def __init__(
        self,
        session: Session,
        table: int,
        next_key: Callable[[Prompt], Awaitable[str]],
        note: Callable[[str], None],
        answers: list[Remark],
        regulars_here: Callable[[], list[str]],
    ) -> None:
        """`answers` is the scene's list, to which the house's are added."""
        self._session, self._table, self._next_key, self._note = session, table, next_key, note
        self._last_told = 0
        self._answers, self._house = answers, Answers(session)
        self._regulars_here = regulars_here

    def tell(self, remarks: list[Remark], arrived: float) -> None:
        """Everything new, but only the last few of what was said earlier."""
        now, untold = time.time(), [remark for remark in remarks if remark.id > self._last_told]
        for remark in untold:
            is_new = is_fresh(remark, now, arrived)
            if is_new or remark in untold[-_OLD_LINES_TOLD:]:
                self._session.say(remark_words(remark, now, is_new))
            if is_new and remark.player == self._session.player:
                self._answer(remark, now)
            self._last_told = remark.id

    def _answer(self, remark: Remark, now: float) -> None:
        if answer := self._house.to(remark, self._regulars_here(), now):
            self._answers[:] = [*self._answers[-_OLD_LINES_TOLD:], answer]
            self._session.say(remark_words(answer, now, is_new=True))

    async def talk(self) -> None:
        self._note(self._session.hint("Enter sends it. An empty line cancels", "[Enter] OK"))
        line = await read_line(self._next_key, "Say:", talk.MAX_LENGTH)
        self._note("" if self._session.settings.talk else "The sysop has switched talk off")
        try:
            await self._session.database.write(talk.say, self._table, self._session.player, line)
        except talk.TooChatty as refusal:
            self._note(str(refusal))

    async def mute(self, remarks: list[Remark], callers: dict[int, Name], regulars: list[str]) -> None:
        me = self._session.player
        muted = await self._session.database.read(talk.muted_by, me)
        speakers = {remark.player: remark.name for remark in reversed(remarks)}
        names = speakers | muted | callers
        offered = [player for player in names if player != me][:_MOST_TO_MUTE]
        if not offered or not self._session.settings.talk:
            await self._mute_regular(regulars)
            return
        room = (68 - len(f" {_REGULARS}") * bool(regulars)) // len(offered) - 5
        choices = tuple(
            f"[{number}] {'*' * (player in muted)}{short_name(names[player], room)}"
            for number, player in enumerate(offered, 1)
        )
        buttons = tuple(mute_button(at, names[player], player in muted) for at, player in enumerate(offered, 1))
        house = (_REGULARS,) * bool(regulars)
        key = await self._ask_whom(choices + house, buttons + house)
        if key == "r":
            await self._mute_regular(regulars)
        elif key.isdigit():
            player = offered[int(key) - 1]
            await self._session.database.write(talk.set_muted, self._table, me, player, player not in muted)
            self._note(f"{names[player]} is {'no longer' if player in muted else 'now'} muted")

    async def _mute_regular(self, keys: list[str]) -> None:
        if not keys:
            self._note("There is nobody to mute")
            return
        choices = tuple(
            f"[{number}] {'*' * is_muted(self._session, key)}{REGULARS[key].nickname}"
            for number, key in enumerate(keys, 1)
        )
        buttons = tuple(
            mute_button(number, REGULARS[key].nickname, is_muted(self._session, key))
            for number, key in enumerate(keys, 1)
        )
        if (answer := await self._ask_whom(choices, buttons, "Mute a house regular:")).isdigit():
            key = keys[int(answer) - 1]
            await switch_mute(self._session, key)
            self._note(f"{REGULARS[key].marked_name} is {'now' if is_muted(self._session, key) else 'no longer'} muted")

    async def _ask_whom(self, choices: tuple[str, ...], buttons: tuple[str, ...], lead: str = "Mute:") -> str:
        return await self._next_key(Prompt(choices, lead, corner=("[Q]uit",), unlisted=(ENTER,), buttons=buttons))
