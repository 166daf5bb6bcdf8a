"""A story, and how facts are put into the day's words for one."""

import re
import string
import zlib
from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from door.engine.words import counted
from door.games.duels.records import EndedDuel
from door.games.paper.people import Person
from door.games.regulars.cast import CHARACTERS, regular_for
from door.players.names import Name
from door.ui.paper import bigtype
from door.ui.paper.wordings import WORDINGS
from door.ui.voices.voicefile import Lines, line_for

HEAD_WIDTH = 23  # of a column
_BANNER_WIDTH = 75
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_PLAIN_NAME = re.compile("[A-Za-z0-9]+( [A-Za-z0-9]+)*")
_HOUSE_WORDS = {"YOU", "DOT", "HOUSE", "OWNER", *(one.nickname.upper() for one in CHARACTERS.values())}

Parts = tuple[str | Name, ...]  # of a story: our words, and the names between them
Voices = Callable[[str], Lines]  # by speaker


class Story(NamedTuple):
    kind: str
    weight: int  # how much it deserves to lead; a little over 100 is the most
    head: str
    parts: Parts
    coda: str = ""  # a quote or a quip, for where there is room
    subject: Person | None = None
    is_own: bool = False  # it speaks to the reader
    is_promised: bool = False  # every edition has room for it

    @property
    def body(self) -> str:
        """As it is drawn, where the regulars are known by their faces."""
        return "".join(map(_unmarked, self.parts))

    @property
    def marked_body(self) -> str:
        """As it is said or listed, with the regulars marked as the house's."""
        return "".join(map(str, self.parts))


class Phrase(NamedTuple):
    """Our own words about people. Each `{}` is one of them."""

    template: str
    names: Sequence[Name]

    @property
    def parts(self) -> Parts:
        first, *rest = self.template.split("{}")
        parts: list[str | Name] = [first]
        for name, words in zip(self.names, rest, strict=True):
            parts += [name, words]
        return tuple(parts)


Fact = str | Name | Phrase


class Writer:
    """A caller's name is only ever a value that is put into our words, so it is never parsed."""

    def __init__(self, day: date, voices: Voices) -> None:
        self._day = day.toordinal()
        self._voices = voices
        self._written: dict[str, int] = {}
        self._heads: list[str] = []

    def story(self, kind: str, weight: int, subject: Person | None = None, quote: str = "", /, **facts: Fact) -> Story:
        """`quote` is the heading under which a subject who is a regular has something to say."""
        self._written[kind] = self._written.get(kind, 0) + 1  # so that two of a kind are put differently
        turn = self._day + zlib.crc32(kind.encode()) + self._written[kind]
        wordings = WORDINGS[kind]
        if subject:
            facts["name"] = subject.name
        body = wordings.bodies[turn % len(wordings.bodies)]
        coda = self._quote(subject, quote) or wordings.quips[turn % len(wordings.quips)]
        heads = _usable_heads(wordings.heads, turn, _short_name(subject), facts)
        head = min(heads, key=self._heads.count)
        self._heads.append(head)
        return Story(kind, weight, head, _filled(body, facts), coda, subject)

    def _quote(self, subject: Person | None, heading: str) -> str:
        regular = regular_for(subject.holder) if subject else None
        if not (regular and heading):
            return ""
        line = line_for(self._voices(regular.key), heading, self._day).replace('"', "'")
        return f'"{line}"' if line else ""


def listed(names: Sequence[Name], in_all: int) -> Phrase:
    """Two at most are named."""
    if in_all == 1:
        return Phrase("{}", names[:1])
    if in_all == 2:
        return Phrase("{} and {}", names[:2])
    return Phrase(f"{{}} and {in_words(in_all - 1, 'other')}", names[:1])


def in_words(count: int, noun: str = "") -> str:
    """A small number is spelled out."""
    number = _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"
    if not noun:
        return number
    return f"{number} {noun}" if count == 1 else f"{number} {noun}s"


def duel_facts(duel: EndedDuel) -> dict[str, Fact]:
    stake = f", with {duel.stake:,} at stake" if duel.stake else ""
    return {"margin": counted(abs(duel.lead), "chip"), "stake": stake, "rival": duel.rival}


def _filled(body: str, facts: dict[str, Fact]) -> Parts:
    parts: list[str | Name] = []
    for words, field, _, _ in string.Formatter().parse(body):
        fact = facts[field] if field else ""
        parts += [words, *fact.parts] if isinstance(fact, Phrase) else [words, fact]
    first, *rest = filter(None, parts)
    if isinstance(first, str):  # a name keeps its own first letter
        first = first[0].upper() + first[1:]
    return first, *rest


def _unmarked(part: str | Name) -> str:
    if isinstance(part, Name) and any(part == one.seat_name for one in CHARACTERS.values()):
        return part.text
    return str(part)


def _short_name(subject: Person | None) -> str:
    """For a head, which has no room for a mark. It is empty for a name that could be misread there."""
    if subject is None:
        return ""
    if regular := regular_for(subject.holder):
        return regular.nickname
    name = subject.name.text
    if _PLAIN_NAME.fullmatch(name) and name.upper() not in _HOUSE_WORDS:
        return name
    return ""


def _usable_heads(heads: list[str], turn: int, who: str, facts: dict[str, Fact]) -> list[str]:
    """Those that can be set, from the day's own on."""
    first = turn % len(heads)
    in_turn = [head for head in heads[first:] + heads[:first] if who or "{who}" not in head]
    written = [head.format(who=who, **facts).upper() for head in in_turn]
    return [head for head in written if len(head) <= HEAD_WIDTH and bigtype.can_set(head, _BANNER_WIDTH)]
