"""What a regular remembers of a caller: as occasions for their own lines, and as plain words for the status key."""

import random

from door.games.regulars.rivalries import Game, LastMeeting, Meetings, Rivalry
from door.ui.voices.occasions import Occasion

_LAST_MEETING_CHANCE = 0.5  # that a greeting is about it, and not about a record

# By the game and the caller's result: the heading, which is from the regular's side, and the status key's words.
_LAST_MEETINGS = {
    (Game.KNOCKOUT, "won"): ("last knockout lost", "You placed higher last time."),
    (Game.KNOCKOUT, "lost"): ("last knockout won", "You placed lower last time."),
    (Game.DUEL, "won"): ("last duel lost", "You won the last duel."),
    (Game.DUEL, "lost"): ("last duel won", "You lost the last duel."),
    (Game.DUEL, "tied"): ("last duel tied", "The last duel was a tie."),
    (Game.MATCH, "won"): ("last match lost", "You took their floor."),
    (Game.MATCH, "lost"): ("last match won", "They held their floor."),
}


def greetings(rivalry: Rivalry) -> list[Occasion]:
    """All that the regular can truly greet the caller with, in the order to try. Empty if they have never met."""
    topics = []
    if rivalry.rounds:
        record = rounds_record(rivalry)
        topics += [record, record._replace(name="hello again")]
    if rivalry.last:
        topics.append(_contests_record(rivalry))
    random.shuffle(topics)
    if remembered := _remembered(rivalry.last):
        heading, _ = remembered
        place = 0 if random.random() < _LAST_MEETING_CHANCE else len(topics)
        topics.insert(place, Occasion(heading))
    return topics


def rounds_record(rivalry: Rivalry) -> Occasion:
    return _record("record", rivalry.rounds, mine=rivalry.regular_ahead, yours=rivalry.player_ahead)


def contest_words(rivalry: Rivalry, lead_in: str = "Your record") -> str:
    """The caller's record in knockouts, duels and matches, and how the latest ended. Empty if there were none."""
    scores = [f"{game} {_score_words(meetings)}" for game, meetings in _contests(rivalry).items() if meetings.met]
    if not scores:
        return ""
    words = f"{lead_in}: {', '.join(scores)}."
    if remembered := _remembered(rivalry.last):
        _, latest = remembered
        words += f" {latest}"
    return words


def _contests(rivalry: Rivalry) -> dict[str, Meetings]:
    return {"knockouts": rivalry.knockouts, "duels": rivalry.duels, "matches": rivalry.matches}


def _contests_record(rivalry: Rivalry) -> Occasion:
    total = Meetings(*map(sum, zip(*_contests(rivalry).values(), strict=True)))
    return _record("rivalry", total.met, mine=total.lost, yours=total.won)


def _record(kind: str, count: int, mine: int, yours: int) -> Occasion:
    if mine > yours:
        standing = "ahead"
    elif mine < yours:
        standing = "behind"
    else:
        standing = "level"
    return Occasion(f"{kind} {standing}", {"count": count, "mine": mine, "yours": yours})


def _remembered(last: LastMeeting | None) -> tuple[str, str] | None:
    if last is None:
        return None
    if last.lead > 0:
        result = "won"
    elif last.lead < 0:
        result = "lost"
    else:
        result = "tied"
    return _LAST_MEETINGS.get((last.game, result))


def _score_words(meetings: Meetings) -> str:
    words = f"{meetings.won:,} to {meetings.lost:,}"
    if meetings.tied:
        words += f" with {meetings.tied:,} tied"
    return words
