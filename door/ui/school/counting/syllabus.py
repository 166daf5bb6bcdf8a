"""The steps in order, what passes each, and which questions make up a set."""

from typing import NamedTuple

from door.engine import Refusal, Rules
from door.players.school.counting import Best, CourseRecord, Key
from door.ui.describe.words import Wording
from door.ui.school.counting.question import CountingQuestion
from door.ui.school.counting.steps.bets import Bets
from door.ui.school.counting.steps.countdown import CountDown
from door.ui.school.counting.steps.discards import Discards
from door.ui.school.counting.steps.plays import IndexPlays
from door.ui.school.counting.steps.rounds import Rounds
from door.ui.school.counting.steps.step import CourseStep
from door.ui.school.counting.steps.tags import Tags
from door.ui.school.counting.steps.truecount import TrueCount

STEPS: tuple[type[CourseStep], ...] = (Tags, CountDown, Rounds, Discards, TrueCount, Bets, IndexPlays)
_SHARE_BROUGHT_BACK = 3  # at most one question in so many


class SetQuestion(NamedTuple):
    key: Key  # as it is stored: the step's scope, and then its own key
    question: CountingQuestion
    is_again: bool


def owed(step: type[CourseStep], rules: Rules, standing: CourseRecord) -> list[Key]:
    return [key for key in standing.mistakes.get(step.name, []) if key[0] == step.scope(rules)]


def make_set(step: CourseStep, mode: str, mistakes: list[Key]) -> tuple[list[SetQuestion], list[Key]]:
    """Mistakes come first. Also returns those that could not be asked."""
    items: list[SetQuestion] = []
    unusable = []

    def is_repeat(key: Key) -> bool:
        subject = step.subject(key)
        return subject is not None and any(step.subject(item.key[1:]) == subject for item in items)

    for key in mistakes:
        if len(items) < max(step.length // _SHARE_BROUGHT_BACK, 1) and not is_repeat(key[1:]):
            try:
                items.append(SetQuestion(key, step.question(key[1:], mode, True), True))
            except (ValueError, LookupError, Refusal):
                unusable.append(key)
    scope = step.scope(step.rules)
    for key in sorted(step.fresh(mode), key=is_repeat)[: step.length - len(items)]:
        items.append(SetQuestion((scope, *key), step.question(key, mode, False), False))
    return items, unusable


def passes(step: type[CourseStep], score: int, seconds: float, is_untimed: bool) -> bool:
    is_in_time = is_untimed or step.pass_seconds is None or seconds <= step.pass_seconds
    return score >= step.pass_score and is_in_time


def has_passed(step: type[CourseStep], standing: CourseRecord) -> bool:
    return any(best.passed for (name, _), best in standing.bests.items() if name == step.name)


def best_of(step: type[CourseStep], standing: CourseRecord) -> Best | None:
    bests = [standing.bests[key] for mode in step.modes if (key := (step.name, mode.name)) in standing.bests]
    return max(bests, key=lambda best: best.merit, default=None)


def pass_words(step: type[CourseStep]) -> Wording:
    """Without a picture only the answers count, since reading aloud takes time of its own."""
    score = f"{step.pass_score} of {step.length}" if step.length > 1 else "be right"
    if step.pass_seconds is None:
        return Wording(score)
    return Wording(score, with_picture=f"{score} in {step.pass_seconds} seconds")


def result_words(step: type[CourseStep], best: Best) -> str:
    if step.length > 1:
        score = f"{best.score} of {step.length}"
    elif best.score:
        score = "right"
    else:
        score = "wrong"
    return f"{score} in {best.milliseconds / 1000:.1f} seconds"
