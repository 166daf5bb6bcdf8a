"""Talking at a table, being answered by the house, and muting those who talk."""

import re
import time
from collections.abc import Sequence

from door.games.regulars.cast import CHARACTERS
from door.games.shared import talk
from door.games.shared.talk import Remark
from door.players.names import Name
from door.term.keys import ENTER
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.forms import CANCEL
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import hint
from door.ui.display.filling import fill
from door.ui.session.session import Session
from door.ui.table.live.talk import is_fresh, remark_words
from door.ui.table.sitting import Sitting
from door.ui.unsent import SEND, UnsentLine
from door.ui.voices.occasions import Occasion
from door.ui.voices.remarks import is_muted, switch_mute
from door.ui.voices.voice import voice
from door.ui.voices.voicefile import DOT
from door.ui.widgets.screen import short_name

TALK = Choice("talk", "/", "Talk", "Talk")
MUTE = Choice("mute", "u", "Mute", "Mute a player", is_aside=True)
_MUTE_REGULARS = Choice("mute regulars", "r", "Regulars", button="Mute a regular")
_MUTE_NOBODY = CANCEL._replace(other_keys=(ENTER,))

_OLD_LINES_TOLD = 3
_ANSWERS_KEPT = 4
_ANSWER_PAUSE_SECONDS = 20  # before the same speaker answers again
_OTHER_NAMES = {"professor": "prof", "quill": "prof", "dunmore": "duke", "sparks": "skip"}
_NO_PLAYER = 0
_MOST_TO_MUTE = 4  # as many as the prompt has room for; the latest to speak come first
_ROOM_FOR_NAMES = 68  # on the prompt row


class Answers:
    """Dot and the regulars answer a caller who names them. The words are their own, never the caller's."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._answered_at: dict[str, float] = {}

    def to(self, remark: Remark, regulars: Sequence[str], now: float) -> Remark | None:
        """From the first to be named who is here and has something new to say."""
        names = {DOT: "Dot"} | {key: CHARACTERS[key].name for key in regulars}
        for word in re.findall(r"\w+", remark.text.lower()):
            speaker = _OTHER_NAMES.get(word, word)
            if speaker not in names or is_muted(self._session, speaker):
                continue
            if speaker in self._answered_at and abs(now - self._answered_at[speaker]) < _ANSWER_PAUSE_SECONDS:
                continue
            if words := voice(self._session, speaker).line([Occasion("answer")], may_repeat=False):
                self._answered_at[speaker] = now
                return remark._replace(player=_NO_PLAYER, name=Name(names[speaker], "house"), text=words)
        return None


class Chat:
    """Its questions are asked through the sitting, so that the table goes on meanwhile."""

    def __init__(self, sitting: Sitting) -> None:
        self.answers: list[Remark] = []  # from the house to this caller, which nobody else hears
        self._sitting = sitting
        self._session = sitting.session
        self._table = sitting.view.stamp.table
        self._house = Answers(sitting.session)
        self._last_told = 0
        self._unsent = UnsentLine()

    def tell(self, remarks: Sequence[Remark], regulars: Sequence[str], arrived: float) -> None:
        """Everything new, but only the last few of what was said earlier."""
        now = time.time()
        untold = [remark for remark in remarks if remark.id > self._last_told]
        for remark in untold:
            is_new = is_fresh(remark, now, arrived)
            if is_new or remark in untold[-_OLD_LINES_TOLD:]:
                self._session.say(remark_words(remark, now, is_new))
            is_own = remark.player == self._session.player
            if is_new and is_own and (answer := self._house.to(remark, regulars, now)):
                self.answers = [*self.answers, answer][-_ANSWERS_KEPT:]
                self._session.say(remark_words(answer, now, is_new=True))
            self._last_told = remark.id

    async def talk(self) -> None:
        session, sitting = self._session, self._sitting
        how = hint("{} sends it. An empty line cancels", SEND, with_buttons="{} sends it")
        if self._unsent.text:
            how = self._unsent.offer()
        sitting.note(session.word(how))
        line = ""
        if texts := await fill(sitting.wait_for, self._unsent.form("Say:")):
            line = self._unsent.take(texts[0])
        sitting.note("" if session.settings.talk else "The sysop has switched talk off")
        try:
            await session.database.write(talk.say, self._table, session.player, line)
        except talk.TooChatty:
            sitting.note(session.word(self._unsent.keep(line, TALK)))

    async def mute(self, remarks: Sequence[Remark], callers: dict[int, Name], regulars: Sequence[str]) -> None:
        session = self._session
        muted = await session.database.read(talk.muted_by, session.player)
        speakers = {remark.player: remark.name for remark in reversed(remarks)}
        names = speakers | muted | callers
        players = [player for player in names if player != session.player][:_MOST_TO_MUTE]
        if not players or not session.settings.talk:
            await self._mute_regular(regulars)
            return
        others = [_MUTE_REGULARS] if regulars else []
        room = _ROOM_FOR_NAMES - sum(len(f" {choice}") for choice in others)
        width = room // len(players) - len(" [1]*")
        offered = {
            _mute_choice(number, short_name(names[player], width), str(names[player]), player in muted): player
            for number, player in enumerate(players, 1)
        }
        choice = await self._ask_whom("Mute:", [*offered, *others])
        if choice == _MUTE_REGULARS:
            await self._mute_regular(regulars)
        elif choice in offered:
            player = offered[choice]
            await session.database.write(talk.set_muted, self._table, session.player, player, player not in muted)
            self._note_muting(str(names[player]), player not in muted)

    async def _mute_regular(self, regulars: Sequence[str]) -> None:
        if not regulars:
            self._sitting.note("There is nobody to mute")
            return
        offered = {
            _mute_choice(number, CHARACTERS[key].nickname, CHARACTERS[key].nickname, is_muted(self._session, key)): key
            for number, key in enumerate(regulars, 1)
        }
        if key := offered.get(await self._ask_whom("Mute a house regular:", list(offered))):
            await switch_mute(self._session, key)
            self._note_muting(CHARACTERS[key].marked_name, is_muted(self._session, key))

    async def _ask_whom(self, lead: str, choices: Sequence[Choice]) -> Choice:
        sitting = self._sitting
        prompt = Prompt(tuple(choices), lead, corner=(QUIT,), unlisted=(_MUTE_NOBODY,), main=_MUTE_NOBODY)
        while True:
            question = "Whose talk do you want to hide?"
            if sitting.view.legal:
                question = f"It is your turn! {_MUTE_NOBODY.label} goes back to your hand."
            if choice := await sitting.ask(prompt._replace(button_lead=question)):
                return choice
            await sitting.catch_up()

    def _note_muting(self, name: str, is_muted_now: bool) -> None:
        if is_muted_now:
            self._sitting.note(f"{name} is now muted")
        else:
            self._sitting.note(f"{name} is no longer muted")


def _mute_choice(number: int, short: str, whole: str, is_muted_now: bool) -> Choice:
    if is_muted_now:
        return Choice("unmute one", str(number), f"*{short}", button=f"Unmute {whole}")
    return Choice("mute one", str(number), short, button=f"Mute {whole}")
