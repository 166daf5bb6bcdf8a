"""The end of a player's daily shoe: their place, the house players whom they beat, and the chart's play."""

from collections.abc import Sequence

from door.engine import Rules
from door.engine.words import counted, ordinal
from door.games import daily, daily_chart
from door.games.daily_chart import ChartsPlay
from door.games.daily_marks import Mark
from door.games.daily_score import DEALS
from door.games.season import crown
from door.games.season.race import OwnPlace
from door.games.view import TableView
from door.odds.chart import Cell, Values
from door.odds.outlook import NoAdvice
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.ui.daily.lineup import LineupScreen
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import aside
from door.ui.display.progress import Progress
from door.ui.session.session import Session
from door.ui.voices.occasions import Occasion
from door.ui.voices.voice import voice
from door.ui.widgets.scene import Scene

_WHAT_THE_CHART_IS = "The chart is basic strategy. Learn teaches it, and reviews your mistakes."
_RANKING = GO_ON._replace(id="ranking", label="Ranking")
_COMPARE_WITH_CHART = Choice("compare with the chart", "c", "Compare with the chart")
_HOW_YOU_COMPARE = GO_ON._replace(id="how you compare", label="How you compare", other_keys=(" ", "c"))


class DailyFinishScene(Scene):
    footnote = ""

    def status(self) -> Text:
        return [Span(self.footnote, GREY)]

    def tell(self) -> list[str]:
        return [*super().tell(), *filter(None, [self.footnote])]


async def show(session: Session, view: TableView, marks: Sequence[Mark]) -> bool:
    """Says whether the caller went on to the end, and did not leave."""
    progress = Progress(session, "Dot is replaying your bets")
    if not (replayed := await progress.await_or_quit(_replay(session, view.rules, progress))):
        return False
    (charts,) = replayed
    scene = DailyFinishScene(session, "daily", "The daily shoe", await _facts(session, view, marks, charts), "daily")
    prompt = Prompt((_RANKING,))
    if charts:
        scene.footnote = _WHAT_THE_CHART_IS
        prompt = Prompt((_RANKING, _COMPARE_WITH_CHART))
    if marks:
        prompt = Prompt((_HOW_YOU_COMPARE,))
    with session.showing(scene):
        choice = await session.wait_for(prompt)
    if choice in (_HOW_YOU_COMPARE, _COMPARE_WITH_CHART):
        with session.showing(_comparison(session, view.chips, marks, charts)):
            choice = await session.wait_for(Prompt((_RANKING,)))
    return choice != QUIT


def _comparison(session: Session, stack: int, marks: Sequence[Mark], charts: ChartsPlay | None) -> LineupScreen:
    headline = f"You finished on {stack:,}."
    paragraphs = [Paragraph(words, WHITE) for words in chart_words(charts, stack)]
    if marks:
        headline += f" {_beaten_words(marks, stack)}"
        if remark := _remark(session, marks, stack):
            paragraphs.insert(0, Paragraph(remark, BRIGHT_CYAN, words=aside(remark)))
    return LineupScreen(session, "How you compare", headline, marks, stack, paragraphs)


def _remark(session: Session, marks: Sequence[Mark], stack: int) -> str:
    """From whoever came closest to the caller."""
    regular, theirs = min(marks, key=lambda mark: abs(mark.stack - stack))
    if theirs > stack:
        heading = "daily ahead"
    elif theirs < stack:
        heading = "daily behind"
    else:
        heading = "daily level"
    words = voice(session, regular.key).line([Occasion(heading, {"chips": abs(theirs - stack)})])
    return words and f"{regular.marked_name}: {words}"


def chart_words(charts: ChartsPlay | None, stack: int) -> list[str]:
    if charts is None:
        return ["Your bets could not be replayed, so there is no comparison with the chart."]
    gap = charts.stack - stack
    if gap > 0:
        than = f"{gap:,} more than yours"
        moral = "That is what your choices cost today. Learn, in the lobby, has the chart."
    elif gap < 0:
        than = f"{-gap:,} less than yours"
        moral = "Your choices paid off today, but over many days the chart does best."
    else:
        than = "the same as yours"
        moral = "You did just as well as the chart. The rest was your bets and the cards."
    outcome = f"same bets, with every hand played by the chart, would have left {charts.stack:,}: {than}."
    story = f"The {outcome}"
    if charts.first_deal > 1:
        story = f"From deal {charts.first_deal} on, the {outcome} Your earlier bets were not kept."
    if charts.broke_on:
        story += f" Its chips ran out on deal {charts.broke_on}."
    elif charts.short_deals:
        story += f" On {counted(charts.short_deals, 'deal')} it was short of chips, and staked what it could."
    return [story, moral]


async def _facts(session: Session, view: TableView, marks: Sequence[Mark], charts: ChartsPlay | None) -> list[Span]:
    score, own, has_crown = await session.database.read(daily.result_of, session.player)
    facts = [Span(f"All done: you finish on {view.chips:,}.", YELLOW)]
    slips = f"{counted(score.slips, 'move')} off the chart" if score.slips else "All by the chart"
    if score.deals < DEALS:
        slips += f", {counted(score.deals, 'deal')}"
    facts.append(Span(f"{slips}: +{score.for_the_chart}.", BRIGHT_CYAN))
    if marks:
        facts.append(Span(f"{counted(score.beaten, 'regular')} beaten: +{score.beaten}.", BRIGHT_CYAN))
    facts.append(Span(f"You earn {counted(score.points, 'point')}.", YELLOW))
    if standing := standing_words(own):
        facts.append(Span(standing, WHITE))
    if has_crown:
        facts.append(Span("So far, tomorrow's crown is yours.", BRIGHT_GREEN))
    elif marks and (best := await _best_points(session)):
        facts.append(Span(f"Today's top score so far: {counted(best, 'point')}.", GREY))
    elif charts:
        facts.append(Span(f"Same bets, by the chart: {charts.stack:,}.", GREY))
    return facts


def standing_words(own: OwnPlace) -> str:
    """Once a player has all the days that count, a weaker one adds nothing."""
    if own.to_beat and own.today <= own.to_beat:
        return f"Today counts if it beats {counted(own.to_beat, 'point')}."
    if own.place:
        return f"You are {ordinal(own.place)} on the ladder."
    return ""


async def _best_points(session: Session) -> int:
    """In today's shoe, by a caller or a regular."""
    today, callers = await session.database.read(daily.dated_ranking, 1)
    points = [best.points for best in callers]
    if house := await session.database.read(crown.best_of_the_house, today):
        points.append(house.points)
    return max(points, default=0)


def _beaten_words(marks: Sequence[Mark], stack: int) -> str:
    beaten = sum(mark.stack < stack for mark in marks)
    if beaten == len(marks):
        return f"You beat all {len(marks)} house players."
    return f"You beat {beaten or 'none'} of the {len(marks)} house players."


async def _replay(session: Session, rules: Rules, progress: Progress) -> tuple[ChartsPlay | None]:
    """Only the cells that the hands reach are worked out. If the odds fail, the rules of thumb stand in for them.

    The tuple tells an attempt that cannot be replayed from a caller who gave up waiting.
    """
    chart: dict[Cell, Values] = {}
    while (charts := await session.database.read(daily_chart.replay, session.player, chart)) and charts.unknown:
        try:
            known = await session.services.adviser.chart(rules, charts.unknown, progress.advance)
        except NoAdvice:
            break
        chart = chart | {cell: known[cell] for cell in charts.unknown}
    return (charts,)
