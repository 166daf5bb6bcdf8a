"""Deals a speaker's lines from a shuffled bag that lasts the whole call, whichever tables it visits."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from door.term.cells import Place, Span, folded
from door.ui.session.session import Session
from door.ui.voices.occasions import Occasion
from door.ui.voices.voicefile import DOT, Lines, filled, load_lines, longest_under, stock_lines


class Voice:
    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self._said: dict[str, int] = {}  # when each line was last used
        self.times_spoken = 0

    def line(
        self, occasions: Iterable[Occasion], *, may_repeat: bool = True, fits: Callable[[str], bool] = bool
    ) -> str:
        """A new line for the first occasion that has one, or else the one said longest ago. It may be empty."""
        used: list[tuple[str, Occasion]] = []
        for occasion in occasions:
            lines = self.lines.get(occasion.name, [])
            fresh = [(line, occasion) for line in lines if line not in self._said]
            random.shuffle(fresh)
            if words := self._say_first(fresh, fits):
                return words
            used += ((line, occasion) for line in lines if line in self._said)
        if not may_repeat:
            return ""
        return self._say_first(sorted(used, key=lambda pair: self._said[pair[0]]), fits)

    def _say_first(self, choices: list[tuple[str, Occasion]], fits: Callable[[str], bool]) -> str:
        for line, occasion in choices:
            words = filled(line, occasion.figures)
            if len(words) <= longest_under(occasion.name) and fits(words):  # a large sum can make it too long
                self.times_spoken += 1
                self._said[line] = self.times_spoken
                return words
        return ""


@dataclass
class _Bags:
    by_speaker: dict[str, Voice] = field(default_factory=dict)
    facts: Voice = field(default_factory=lambda: Voice({}))  # apart, since a fact is not yet a word at a table


def voice(session: Session, speaker: str) -> Voice:
    """`speaker` is `dot` or a regular's key."""
    bags = session.memory(_Bags).by_speaker
    if speaker not in bags:
        bags[speaker] = Voice({})
    return _up_to_date(bags[speaker], session, speaker)


def lines_under(session: Session, speaker: str, heading: str) -> list[str]:
    """As they are written, for words that every caller must see alike."""
    return lines_of(session, speaker).get(heading, [])


def dots_fact(
    session: Session,
    heading: str,
    bubble: Place | None = None,
    reword: Callable[[str], str] = str,
    /,
    **figures: int | str,
) -> str:
    """A line that tells the caller something. It is one of ours if none of the sysop's can be said."""

    def fits(words: str) -> bool:
        return fits_in(bubble, reword(words))

    facts = _up_to_date(session.memory(_Bags).facts, session, DOT)
    topic = [Occasion(heading, figures)]
    return reword(facts.line(topic, fits=fits) or Voice(stock_lines(DOT)).line(topic, fits=fits))


def _up_to_date(bag: Voice, session: Session, speaker: str) -> Voice:
    """A reload may have changed the lines."""
    bag.lines = lines_of(session, speaker)
    return bag


def lines_of(session: Session, speaker: str) -> Lines:
    services = session.services
    if speaker not in services.voices:
        services.voices[speaker] = load_lines(services.home, speaker)
    return services.voices[speaker]


def fits_in(bubble: Place | None, words: str) -> bool:
    """With no word split and none cut off."""
    if bubble is None:
        return True
    rows = folded([Span(words)], bubble.width, whole_words=True)
    return len(rows) <= bubble.height and all(len(word) <= bubble.width for word in words.split())
