"""Every badge and every rank, with what each takes, and the players who hold a title."""

from door.engine.words import counted
from door.players.career.progress import Career, TitledPlayer
from door.players.ranks import RANKS, Rank
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text, folded, length
from door.ui.career import words
from door.ui.career.unlocks import has_dyes
from door.ui.session.session import Session
from door.ui.widgets.page import Pager
from door.ui.widgets.screen import name_spans, name_words

_RANK_ROW = "{:<4}{:<11}{:>6}{:>8}{:>7}{:>8}  {}"
_ROLL_ROW, _NAME_WIDTH = "{:<12}{:>7}{:>9}", 41
TITLES_SHOWN = 15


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
    titles = (("", "", "", "Drill", "Daily", "", ""), ("", "", "Skill", "hands", "shoes", "Badges", "Unlocks"))
    lines: list[Text] = [[Span(_RANK_ROW.format(*row), BRIGHT_CYAN)] for row in titles]
    rewards = [words.rewards(at, has_dyes(session)) if at else "" for at in range(len(RANKS))]
    for at, (title, *needs, _) in enumerate(RANKS):
        brief = rewards[at].removeprefix("the ").replace(" portrait and", ",").capitalize()
        row = _RANK_ROW.format("You" * (at == career.rank), title, *(f"{need:,}" for need in needs), brief)
        lines.append([Span(row, YELLOW if at == career.rank else BRIGHT_GREEN if at < career.rank else WHITE)])
    rule = f"{words.SKILL_RULE} {words.SKILL_DETAIL}"
    lines += [[], *folded([Span(rule, GREY)], session.gallery["page"]["body"].width)]
    told = [f"{_rank_words(rank)} It unlocks {reward}." for rank, reward in zip(RANKS, rewards, strict=True) if reward]
    return Pager(session, "Ranks", lines, [f"Your rank is {career.title}.", *told, rule])


def titles(session: Session, roll: list[TitledPlayer]) -> Pager:
    if not roll:
        nobody = f"Nobody has a title yet. The first to become {RANKS[1].title} goes here."
        return Pager(session, "Titles", [[Span(nobody, WHITE)]], [nobody])
    lines: list[Text] = [[Span(" " * _NAME_WIDTH + _ROLL_ROW.format("Title", "Badges", "Skill"), BRIGHT_CYAN)]]
    for one in roll:
        colour = YELLOW if one.player == session.player else WHITE
        name = name_spans(one.name, _NAME_WIDTH - 1, colour)
        figures = _ROLL_ROW.format(one.title, one.badges, f"{one.skill:,}")
        lines.append([*name, Span(" " * (_NAME_WIDTH - length(name)) + figures, colour)])
    told = [f"{name_words(one.name)}: {one.title}, {one.badges} badges, skill {one.skill:,}." for one in roll]
    return Pager(session, "Titles", lines, told)


def _rank_words(rank: Rank) -> str:
    shoes = f", {counted(rank.daily_shoes, 'daily shoe')}" if rank.daily_shoes else ""
    return f"{rank.title} needs skill {rank.skill:,}, {rank.drill_answers} drill hands{shoes} and {rank.badges} badges."
