"""What the house's regulars say to one caller: a greeting, and now and then a word on the round."""

import random
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from door.engine import Felt
from door.games.regulars.rivalries import Rivalry
from door.ui.describe.words import SmallTalk
from door.ui.session.session import Session
from door.ui.voices import memories
from door.ui.voices.occasions import Occasion, occasions, streak_after
from door.ui.voices.voice import voice

# The chance that a regular speaks up, by the most remarkable thing that happened to a seat.
_CHANCES = {
    **dict.fromkeys(("long 21", "split won", "split lost", "insurance paid", "blackjack tie"), 0.8),
    **dict.fromkeys(("blackjack", "double won", "double lost", "split mixed", "twenty beaten", "long win"), 0.5),
    **dict.fromkeys(("big win", "big loss", "winning streak", "losing streak", "insurance lost", "drawn out"), 0.25),
}
_USUAL_CHANCE = 0.08
_SECOND_VOICE_CHANCE = 0.25
_REPEAT_CHANCE = 0.08  # a regular with nothing new to say mostly keeps quiet
_RECORD_EVERY = 20  # rounds together


class Said(NamedTuple):
    speaker: str  # a regular's key
    text: str


class Remarks:
    """For one sitting. Lean and terse callers are spared it all."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._streaks: dict[str | None, int] = {}  # by regular, and the caller's under None

    def greeting(self, records: Mapping[str, Rivalry], usual: str = "hello") -> list[Said]:
        """From one of the regulars at the table, who are the keys of `records`. One who knows the caller is first.

        `usual` is the heading for one who has nothing to remember.
        """
        speakers = [key for key in records if not is_muted(self._session, key)]
        if not speakers:
            return []
        speaker = random.choice(_best_acquainted(speakers, records))
        topics = memories.greetings(records[speaker]) or [Occasion(usual)]
        if text := small_talk(self._session, speaker, topics):
            return [Said(speaker, text)]
        return []

    def after_round(
        self, felt: Felt, regulars: Mapping[int, str], caller: int | None, records: Mapping[str, Rivalry]
    ) -> list[Said]:
        """At most two remarks. Call it once for every finished round, since it counts the streaks.

        `regulars` has their keys by seat of `felt`, and `caller` is a seat too. The records include this round.
        """
        seats: dict[str | None, int] = {key: at for at, key in regulars.items()}
        if caller is not None:
            seats[None] = caller
        before = {who: self._streaks.get(who, 0) for who in seats}
        self._streaks = {who: streak_after(before[who], felt.seats[at].net) for who, at in seats.items()}
        seats = {who: at for who, at in seats.items() if not (who and is_muted(self._session, who))}
        if not any(seats):
            return []
        happened = {who: occasions(felt, at, before[who]) for who, at in seats.items()}
        most = 2 if random.random() < _SECOND_VOICE_CHANCE else 1
        said: dict[str, str] = {}
        for chance, speaker, topics in sorted(_openings(happened, records), key=lambda opening: -opening[0]):
            if len(said) < most and speaker not in said and random.random() < chance:
                may_repeat = random.random() < _REPEAT_CHANCE
                if text := small_talk(self._session, speaker, topics, may_repeat):
                    said[speaker] = text
        return [Said(*remark) for remark in said.items()]


def small_talk(session: Session, speaker: str, topics: list[Occasion], may_repeat: bool = True) -> str:
    """A line of the speaker's, unless this caller is spared such things."""
    return session.word(SmallTalk(lambda: voice(session, speaker).line(topics, may_repeat=may_repeat)))


def is_muted(session: Session, regular: str) -> bool:
    return regular in session.options.muted_regulars.split()


async def switch_mute(session: Session, regular: str) -> None:
    muted = set(session.options.muted_regulars.split()) ^ {regular}
    await session.change_options(session.options._replace(muted_regulars=" ".join(sorted(muted))))


def _best_acquainted(speakers: list[str], records: Mapping[str, Rivalry]) -> list[str]:
    return [key for key in speakers if records[key].rounds or records[key].last] or speakers


def _openings(
    happened: Mapping[str | None, list[Occasion]], records: Mapping[str, Rivalry]
) -> Iterator[tuple[float, str, list[Occasion]]]:
    """Each thing that a regular might speak of, with the chance that they do."""
    regulars = [who for who in happened if who]
    random.shuffle(regulars)
    if yours := happened.get(None):
        yield 2 * _chance(yours), random.choice(regulars), [one.whose("your") for one in yours]
    for speaker in regulars:
        yield _chance(happened[speaker]), speaker, [one.whose("my") for one in happened[speaker]]
        record = records.get(speaker, Rivalry())
        if yours and record.rounds and record.rounds % _RECORD_EVERY == 0:
            yield 0.6, speaker, [memories.rounds_record(record)]


def _chance(happened: list[Occasion]) -> float:
    return max(_CHANCES.get(one.name, _USUAL_CHANCE) for one in happened)
