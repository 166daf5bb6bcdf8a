"""The end of a player's daily shoe: their place, the house players whom they beat, and the chart's play."""

from collections.abc import Sequence

from door.engine import Felt, Rules
from door.engine.words import counted, signed
from door.games import daily, daily_chart
from door.games.daily_chart import ChartsPlay
from door.games.daily_marks import Mark
from door.games.view import TableView
from door.odds.chart import Cell, Values
from door.odds.outlook import NoAdvice
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.ui.daily.lineup import Lineup
from door.ui.display.progress import Progress
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import Session
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.scene import Scene

_WHAT_THE_CHART_IS = "The chart is the best way to play each hand, on average. Learn teaches it."
_TO_RANKING = Prompt(("[Enter] Ranking",), unlisted=(" ",))
_TO_RANKING_OR_CHART = _TO_RANKING._replace(choices=("[Enter] Ranking", "[C]ompare with the chart"))
_TO_LINEUP = Prompt(("[Enter] How you compare",), unlisted=(" ", "c"))


class _Finish(Scene):
    footnote = ""

    def status(self) -> Text:
        return [Span(self.footnote, GREY)]

    def tell(self) -> list[str]:
        return [*super().tell(), *filter(None, [self.footnote])]


async def show(session: Session, view: TableView, marks: Sequence[Mark], remark: str) -> bool:
    """Says whether the caller went on to the end, and did not leave."""
    progress = Progress(session, "Dot is replaying your bets")
    if not (replayed := await progress.await_or_quit(_replay(session, view.rules, progress))):
        return False
    (charts,) = replayed
    scene = _Finish(session, "daily", "The daily shoe", await _facts(session, view, marks, charts), "daily")
    scene.footnote = _WHAT_THE_CHART_IS if charts else ""
    with session.showing(scene):
        key = await session.choose(_TO_LINEUP if marks else _TO_RANKING_OR_CHART if charts else _TO_RANKING)
    if key != "q" and (marks or key == "c"):
        words = [Span(f"You finished on {view.chips:,}. {_beaten_words(marks, view.chips)}".rstrip(), YELLOW)]
        words += [Span(remark, BRIGHT_CYAN)] * bool(remark)
        words += [Span(paragraph, WHITE) for paragraph in chart_words(charts, view.chips)]
        with session.showing(Lineup(session, "How you compare", marks, view.chips, words)):
            key = await session.choose(_TO_RANKING)
    return key != "q"


def chart_words(charts: ChartsPlay | None, stack: int) -> list[str]:
    if charts is None:
        return ["Your bets could not be replayed, so there is no comparison with the chart."]
    gap, span = charts.stack - stack, f"From deal {charts.first_deal} on, the" if charts.first_deal > 1 else "The"
    than = f"{abs(gap):,} {'more' if gap > 0 else 'less'} than yours" if gap else "the same as yours"
    story = f"{span} same bets, with every hand played by the chart, would have left {charts.stack:,}: {than}."
    if charts.first_deal > 1:
        story += " Your earlier bets were not kept."
    if charts.broke_on:
        story += f" Its chips ran out on deal {charts.broke_on}."
    elif charts.short_deals:
        story += f" On {counted(charts.short_deals, 'deal')} it was short of chips, and staked what it could."
    if gap > 0:
        return [story, "That is what your choices cost today. Learn, in the lobby, has the chart."]
    if gap < 0:
        return [story, "Your choices paid off today, but over many days the chart does best."]
    return [story, "You did just as well as the chart. The rest was your bets and the cards."]


async def _facts(session: Session, view: TableView, marks: Sequence[Mark], charts: ChartsPlay | None) -> list[Span]:
    facts = [Span(f"All done: you finish on {view.chips:,}.", YELLOW)]
    if view.events:
        net = Felt().after_all(view.events).seats[0].net
        facts.append(Span(f"Last deal: {signed(net)}.", GREY))
    place = await session.database.read(daily.place_of, session.player)
    if place:
        facts.append(Span(f"You are {ordinal(place.rank)} of {place.finishers:,} so far.", BRIGHT_CYAN))
    if place and place.rank == 1:
        facts.append(Span("The top caller gets a crown at midnight.", BRIGHT_GREEN))
    else:
        facts.append(Span("The top caller gets a crown at midnight.", GREY))
    if marks:
        facts.append(Span(_beaten_words(marks, view.chips), BRIGHT_CYAN))
    if charts:
        facts.append(Span(f"Same bets, by the chart: {charts.stack:,}.", WHITE))
    return facts


def _beaten_words(marks: Sequence[Mark], stack: int) -> str:
    beaten = sum(mark.stack < stack for mark in marks)
    share = "all" if beaten == len(marks) else f"{beaten or 'none'} of the"
    return f"You beat {share} {len(marks)} house players." if marks else ""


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
