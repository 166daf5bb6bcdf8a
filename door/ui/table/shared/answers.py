"""Dot and the regulars answer a caller who names them. The words are their own, never the caller's."""

import re
from collections.abc import Sequence

from door.games.regulars.cast import REGULARS
from door.games.shared.talk import Remark
from door.players.names import Name
from door.ui.session.session import Session
from door.ui.voices.occasions import Occasion
from door.ui.voices.remarks import is_muted
from door.ui.voices.voice import voice
from door.ui.voices.voicefile import DOT

_PAUSE_SECONDS = 20  # before the same speaker answers again
_OTHER_NAMES = {"professor": "prof", "quill": "prof", "dunmore": "duke", "sparks": "skip"}
_NO_PLAYER = 0


class Answers:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._answered_at: dict[str, float] = {}

    def to(self, remark: Remark, regulars: Sequence[str], now: float) -> Remark | None:
        """From the first to be named who is here and has something new to say."""
        for word in re.findall(r"\w+", remark.text.lower()):
            speaker = _OTHER_NAMES.get(word, word)
            if speaker not in (DOT, *regulars) or is_muted(self._session, speaker):
                continue
            if speaker in self._answered_at and abs(now - self._answered_at[speaker]) < _PAUSE_SECONDS:
                continue
            if words := voice(self._session, speaker).line([Occasion("answer")], may_repeat=False):
                self._answered_at[speaker] = now
                name = Name("Dot" if speaker == DOT else REGULARS[speaker].name, "house")
                return remark._replace(player=_NO_PLAYER, name=name, text=words)
        return None
