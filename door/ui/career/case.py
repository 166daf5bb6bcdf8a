"""The trophy case: the rank, the badges on their shelves, today's goals and the streak."""

from door.engine.words import counted
from door.players.career.goals import PAID_GOALS
from door.players.career.honours import BADGES, GROUPS, Badge
from door.players.career.progress import NO_NEWS, Career, TaskProgress
from door.players.ranks import RANKS
from door.term.cells import (
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
)
from door.ui.career import phone, words
from door.ui.career.news import news_in_brief, news_lines
from door.ui.career.shelves import NEAREST, SHELVES, draw_shelf, shelf_of
from door.ui.career.unlocks import has_dyes
from door.ui.describe.documents import Heading, Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.words import Words, aside
from door.ui.session.session import Session
from door.ui.widgets.screen import Screen

_RULE_OVERHANG = 2  # a heading's rule starts this far left of its list
_BAR_WIDTH, _FIGURES_WIDTH = 5, 9


class CareerScreen(Screen):
    heading = "Your career"
    help_topic = "career"
    strip_art = "phone/career"

    def __init__(self, session: Session, career: Career) -> None:
        self._session = session
        self._career = career
        self._news = career.news
        self._has_dyes = has_dyes(session)
        self._pointed = (self._news.badges or career.nearest(1) or BADGES)[0]

    @property
    def has_shelves(self) -> bool:
        """The picture for a slow line has none."""
        return "shelves" in self._session.gallery["career"].places

    def point_along(self, step: int) -> None:
        self._point_at(BADGES[(BADGES.index(self._pointed) + step) % len(BADGES)])

    def turn_shelf(self, step: int) -> None:
        first_group = SHELVES[(shelf_of(self._pointed) + step) % len(SHELVES)][0]
        self._point_at(GROUPS[first_group][0])

    def pointed_words(self) -> str:
        return words.badge_words(self._pointed, self._career.badges[self._pointed])

    def draw(self) -> Frame:
        art, career = self._session.gallery["career"], self._career
        frame = art.picture.copy()
        align = "<"
        if self.has_shelves:
            align = "^"
            draw_shelf(frame, art["shelves"], self._session.gallery["badges"], career, self._pointed)
            frame.paste(self._session.gallery["trophies"].sprite(f"rank{career.rank}"), *art["emblem"][:2])
        frame.write(art["rank"], [Span(career.title.upper(), YELLOW)], align)
        frame.write_lines(art["standing"], self._standing(), align)
        frame.write_lines(art["promotion"], self._promotion(art["promotion"]))
        frame.write(art["pay"], [Span(f" {self._pay()} ", YELLOW)], ">")
        goals, near = art["goals"], art["nearest"]
        if len(career.goals) > goals.height:
            goals, near = _with_another_goal(frame, goals, near)
        frame.write_lines(goals, [self._measured(goal, goals) for goal in career.goals])
        nearest = [self._measured(career.badges[badge], near) for badge in career.nearest(min(near.height, NEAREST))]
        frame.write_lines(near, nearest or [[Span("You have won them all.", BRIGHT_GREEN)]])
        return frame

    def for_phone(self) -> PhoneView:
        gallery, career = self._session.gallery, self._career
        emblem = gallery["trophies"].sprite(f"rank{career.rank}")
        parts: list[Part] = [
            Tiles([Tile([Span(career.title.upper(), YELLOW)], self._standing(), emblem)]),
            Heading("Today's goals"),
            Paragraph(f"{self._pay()}.", YELLOW),
            phone.tasks(career.goals),
        ]
        if career.promotion:
            parts += [Heading(f"To become {RANKS[career.rank + 1].title}"), phone.tasks(career.promotion)]
        else:
            parts += [Heading("Next rank"), *map(Paragraph, self._at_the_top())]
        parts.append(Paragraph([self._footnote()]))
        if nearest := career.nearest(NEAREST):
            parts += [Heading("Nearest badges"), phone.tasks(career.badges[badge] for badge in nearest)]
        parts += [Heading("Trophy case"), phone.trophy_case(career, gallery["badges"])]
        return PhoneView(parts=parts, status=[Span(news_in_brief(self._news), YELLOW)])

    def status(self) -> Text:
        if self._news != NO_NEWS or not self.has_shelves:
            return [Span(news_in_brief(self._news), YELLOW)]
        badge = self._pointed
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
        if nearest := career.nearest(NEAREST):
            told += ["The nearest badges:", *(words.task_words(career.badges[badge]) for badge in nearest)]
        return told

    def status_words(self) -> list[str]:
        return [*words.summary(self._career), f"You have {counted(self._career.goals_left, 'goal')} left today."]

    def _point_at(self, badge: Badge) -> None:
        self._pointed = badge
        self._news = NO_NEWS

    def _promotion(self, place: Place) -> list[Text]:
        career = self._career
        if career.promotion:
            lines: list[Text] = [[Span("To become ", GREY), Span(RANKS[career.rank + 1].title, YELLOW)]]
            lines += [self._measured(need, place) for need in career.promotion]
        else:
            lines = self._at_the_top()
        foot = folded([self._footnote()], place.width)
        while len(lines) + len(foot) < place.height:
            lines.append([])
        return lines + foot

    def _standing(self) -> list[Text]:
        career = self._career
        lines = (
            f"{len(career.won)} of {len(BADGES)} badges",
            f"{career.streak}-day streak",
            f"Best: {career.best_streak:,}",
        )
        return [[Span(line, WHITE)] for line in lines]

    def _at_the_top(self) -> list[Text]:
        return [[Span("There is no higher rank.", YELLOW)], [Span(f"Your skill is {self._career.skill:,}.", WHITE)]]

    def _footnote(self) -> Span:
        """There is room for one of the two, and whoever has been promoted knows the rule."""
        if self._career.rank and self._career.promotion:
            return Span(self._rewards(), BRIGHT_CYAN)
        return Span(words.SKILL_RULE, GREY)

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
        return [Span(f"{progress.task:<{room}} {figures} ", colour), *words.bar(progress, _BAR_WIDTH)]


def _with_another_goal(frame: Frame, goals: Place, nearest: Place) -> tuple[Place, Place]:
    """If the nearest badges' heading is right under the goals, it moves down over the first of their rows."""
    if nearest.row == goals.row + goals.height + 1:
        heading = Place(goals.col - _RULE_OVERHANG, nearest.row - 1, goals.width + _RULE_OVERHANG)
        words, blank = frame.crop(heading), frame.crop(heading.line(1))
        frame.paste(blank, heading.col, heading.row)
        frame.paste(words, heading.col, nearest.row)
        nearest = nearest._replace(row=nearest.row + 1, height=nearest.height - 1)
    return goals._replace(height=goals.height + 1), nearest
