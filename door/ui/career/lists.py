"""Every badge and every rank, with what each takes."""

from door.engine.words import counted
from door.players.career.honours import RANKS, Rank
from door.players.career.progress import Career
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, folded
from door.ui.career import words
from door.ui.session.session import Session
from door.ui.widgets.page import Pager

_RANK_ROW = "{:<14}{:>8}{:>14}{:>14}{:>9}{}"


def badges(session: Session, career: Career) -> Pager:
    lines: list[Text] = [
        [
            Span(f"{badge.name:<17}", YELLOW if progress.is_complete else WHITE),
            Span(
                f"{badge.task:<38}{words.how_far(progress, 'won'):>13}", BRIGHT_GREEN if progress.is_complete else GREY
            ),
        ]
        for badge, progress in career.badges.items()
    ]
    return Pager(session, "Badges", lines, [words.badge_words(*entry) for entry in career.badges.items()])


def ranks(session: Session, career: Career) -> Pager:
    lines: list[Text] = [[Span(_RANK_ROW.format("", "Skill", "Drill hands", "Daily shoes", "Badges", ""), BRIGHT_CYAN)]]
    for at, (title, *needs) in enumerate(RANKS):
        row = _RANK_ROW.format(title, *(f"{need:,}" for need in needs), "   You" * (at == career.rank))
        lines.append([Span(row, YELLOW if at == career.rank else BRIGHT_GREEN if at < career.rank else WHITE)])
    rule = f"{words.SKILL_RULE} {words.SKILL_DETAIL}"
    lines += [[], *folded([Span(rule, GREY)], session.gallery["page"]["body"].width)]
    return Pager(session, "Ranks", lines, [f"Your rank is {career.title}.", *map(_rank_words, RANKS[1:]), rule])


def _rank_words(rank: Rank) -> str:
    shoes = f", {counted(rank.daily_shoes, 'daily shoe')}" if rank.daily_shoes else ""
    return f"{rank.title} needs skill {rank.skill:,}, {rank.drill_answers} drill hands{shoes} and {rank.badges} badges."
