"""The trophy case: the rank, the badges on their shelves, today's goals and the streak."""

from collections.abc import Sequence
from itertools import groupby

from door.engine.words import counted
from door.players.career.goals import PAID_GOALS
from door.players.career.honours import BADGES, GROUPS, Badge
from door.players.career.progress import NO_NEWS, Career, TaskProgress
from door.players.ranks import RANKS
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BROWN,
    DARK_GREY,
    GREEN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
)
from door.ui.career import words
from door.ui.career.news import news_in_brief, news_lines
from door.ui.career.unlocks import has_dyes
from door.ui.describe.words import Words, aside
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen

ACROSS, _SHELVES = 10, 3
_SLOT_WIDTH, _SHELF_HEIGHT = 6, 4  # a trophy, with the gap beside it and the plank under it
_NEAREST = 3
_RULE_OVERHANG = 2  # a heading's rule starts this far left of its list
_GROUP_OF = {badge: name for name, group in GROUPS.items() for badge in group}
_LEGEND = (
    Span("BADGES  ", YELLOW, BROWN),
    Span("██", BLUE, BROWN),
    Span(" not won yet  ", WHITE, BROWN),
    Span("██", GREEN, BROWN),
    Span(" nearest", WHITE, BROWN),
)
_MORE_BELOW = " Down: another shelf "
_BAR_WIDTH, _FIGURES_WIDTH = 5, 9


class CareerScreen(Screen):
    heading = "Your career"
    help_topic = "career"

    def __init__(self, session: Session, career: Career) -> None:
        self._session = session
        self._career = career
        self._news = career.news
        self._has_dyes = has_dyes(session)
        self._pointed = BADGES.index((self._news.badges or career.nearest(1) or BADGES)[0])

    @property
    def has_shelves(self) -> bool:
        """The picture for a slow line has none."""
        return "shelves" in self._session.gallery["career"].places

    def point_along(self, step: int) -> None:
        onward, last = self._pointed + step, len(BADGES) - 1
        if onward // ACROSS == last // ACROSS != self._pointed // ACROSS:  # the last shelf is not full
            onward = min(onward, last)
        self._pointed = onward % len(BADGES)
        self._news = NO_NEWS

    def pointed_words(self) -> str:
        badge = BADGES[self._pointed]
        return words.badge_words(badge, self._career.badges[badge])

    def draw(self) -> Frame:
        art, career = self._session.gallery["career"], self._career
        frame = art.picture.copy()
        align = "<"
        if self.has_shelves:
            align = "^"
            self._draw_shelves(frame, art["shelves"])
            frame.paste(self._session.gallery["trophies"].sprite(f"rank{career.rank}"), *art["emblem"][:2])
        frame.write(art["rank"], [Span(career.title.upper(), YELLOW)], align)
        standing = (
            f"{len(career.won)} of {len(BADGES)} badges",
            f"{career.streak}-day streak",
            f"Best: {career.best_streak:,}",
        )
        frame.write_lines(art["standing"], [[Span(line, WHITE)] for line in standing], align)
        frame.write_lines(art["promotion"], self._promotion(art["promotion"]))
        frame.write(art["pay"], [Span(f" {self._pay()} ", YELLOW)], ">")
        goals, near = art["goals"], art["nearest"]
        if len(career.goals) > goals.height:
            goals, near = _with_another_goal(frame, goals, near)
        frame.write_lines(goals, [self._measured(goal, goals) for goal in career.goals])
        nearest = [self._measured(career.badges[badge], near) for badge in career.nearest(min(near.height, _NEAREST))]
        frame.write_lines(near, nearest or [[Span("You have won them all.", BRIGHT_GREEN)]])
        return frame

    def status(self) -> Text:
        if self._news != NO_NEWS or not self.has_shelves:
            return [Span(news_in_brief(self._news), YELLOW)]
        badge = BADGES[self._pointed]
        progress = self._career.badges[badge]
        how_far = Span(words.how_far(progress, "Won"), BRIGHT_GREEN if progress.is_complete else BRIGHT_CYAN)
        return [Span(f"» {badge.name} «  ", YELLOW), Span(f"{badge.task}.  ", WHITE), how_far]

    def tell(self) -> list[Words]:
        career = self._career
        news = [line.in_full for line in news_lines(self._news)]
        told: list[Words] = [self.heading.upper(), *news, *words.summary(career), words.promotion(career)]
        if career.promotion:
            told.append(self._rewards())
        if not career.rank:
            told.append(aside(words.SKILL_RULE))
        told += [f"Today's goals. {self._pay()}:", *map(words.task_words, career.goals)]
        if nearest := career.nearest(_NEAREST):
            told += ["The nearest badges:", *(words.task_words(career.badges[badge]) for badge in nearest)]
        return told

    def status_words(self) -> list[str]:
        return [*words.summary(self._career), f"You have {counted(self._career.goals_left, 'goal')} left today."]

    def _draw_shelves(self, frame: Frame, place: Place) -> None:
        """If there are more shelves than the case shows, they follow the pointer."""
        trophies, nearest = self._session.gallery["trophies"], self._career.nearest(_NEAREST)
        first = max(self._pointed // ACROSS + 1 - _SHELVES, 0) * ACROSS
        shown = BADGES[first : first + ACROSS * _SHELVES]
        for at, badge in enumerate(shown):
            col, row = place.col + at % ACROSS * _SLOT_WIDTH, place.row + at // ACROSS * _SHELF_HEIGHT
            if self._career.badges[badge].is_complete:
                frame.paste(trophies.sprite(badge.trophy), col, row)
            else:
                outline = trophies.sprite(f"{badge.trophy.partition('_')[0]}_unwon")
                if badge in nearest:
                    outline = outline.recoloured(BLUE, GREEN)
                frame.paste(outline, col, row)
            if first + at == self._pointed:
                frame.put(col - 1, row + 1, "»", YELLOW, BLACK)
                frame.put(col + _SLOT_WIDTH - 1, row + 1, "«", YELLOW, BLACK)
        for shelf in range(_SHELVES):
            plank = place.line((shelf + 1) * _SHELF_HEIGHT - 1)
            _label_plank(frame, plank, shown[shelf * ACROSS : (shelf + 1) * ACROSS])
        beam = place._replace(row=place.row - 1, height=1)
        frame.fill(beam, BROWN)
        frame.write(beam, _LEGEND)
        if first + len(shown) < len(BADGES):
            frame.write(beam, [Span(_MORE_BELOW, YELLOW, BROWN)], ">")

    def _promotion(self, place: Place) -> list[Text]:
        career = self._career
        if career.promotion:
            lines: list[Text] = [[Span("To become ", GREY), Span(RANKS[career.rank + 1].title, YELLOW)]]
            lines += [self._measured(need, place) for need in career.promotion]
        else:
            lines = [[Span("There is no higher rank.", YELLOW)], [Span(f"Your skill is {career.skill:,}.", WHITE)]]
        # There is room for one of the two, and whoever has been promoted knows the rule.
        note = Span(words.SKILL_RULE, GREY)
        if career.rank and career.promotion:
            note = Span(self._rewards(), BRIGHT_CYAN)
        foot = folded([note], place.width)
        while len(lines) + len(foot) < place.height:
            lines.append([])
        return lines + foot

    def _pay(self) -> str:
        if len(self._career.goals) > PAID_GOALS:
            return f"First three pay {self._career.goal_pay:,}"
        return f"Each pays {counted(self._career.goal_pay, 'chip')}"

    def _rewards(self) -> str:
        return f"Unlocks {words.rewards(self._career.rank + 1, self._has_dyes)}."

    def _measured(self, progress: TaskProgress, place: Place) -> Text:
        """A task, with its figures and a bar."""
        figures, colour = f"{progress.done}/{progress.target}", WHITE
        if progress.is_complete:
            figures, colour = "done", BRIGHT_GREEN
        if not self.has_shelves:
            return [Span(f"{figures:>{_FIGURES_WIDTH}}  {progress.task}", colour)]
        room = place.width - _BAR_WIDTH - len(figures) - 2
        filled = _BAR_WIDTH * progress.done // progress.target
        return [
            Span(f"{progress.task:<{room}} {figures} ", colour),
            Span("■" * filled, BRIGHT_GREEN, BLACK),
            Span("■" * (_BAR_WIDTH - filled), DARK_GREY, BLACK),
        ]


def _with_another_goal(frame: Frame, goals: Place, nearest: Place) -> tuple[Place, Place]:
    """If the nearest badges' heading is right under the goals, it moves down over the first of their rows."""
    if nearest.row == goals.row + goals.height + 1:
        heading = Place(goals.col - _RULE_OVERHANG, nearest.row - 1, goals.width + _RULE_OVERHANG)
        words, blank = frame.crop(heading), frame.crop(heading.line(1))
        frame.paste(blank, heading.col, heading.row)
        frame.paste(words, heading.col, nearest.row)
        nearest = nearest._replace(row=nearest.row + 1, height=nearest.height - 1)
    return goals._replace(height=goals.height + 1), nearest


def _label_plank(frame: Frame, plank: Place, badges: Sequence[Badge]) -> None:
    """Each group gets a plate as wide as its trophies."""
    col = plank.col
    for name, group in groupby(badges, _GROUP_OF.__getitem__):
        width = len(list(group)) * _SLOT_WIDTH - 1
        frame.put(col, plank.row, name.center(width)[:width], YELLOW, BROWN)
        frame.put(col + width, plank.row, "▀", BROWN, BLACK)
        col += width + 1
