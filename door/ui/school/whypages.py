"""The reasons behind the chart: a list of one panel's hands, and then a page on the chosen hand."""

from door.engine import Rules
from door.odds.chart import UP_CARDS, Cell, best_action, hands_in
from door.term.cells import GREY, WHITE, Span
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Document, Figure, Gap, Menu, Paragraph
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Page, Pager
from door.ui.display.progress import Progress
from door.ui.school.chart import KINDS, Band, Chart, band_name, bands, cell_name, meaning, panel_of, square
from door.ui.school.chartreasons import chart_reason, hand_words
from door.ui.session.session import Session

# The panel that each explains.
WHY = {
    Choice("why hard", "1", "Why: hard hands"): "hard",
    Choice("why soft", "2", "Why: soft hands"): "soft",
    Choice("why pairs", "3", "Why: pairs"): "pair",
}
_HAND_KEYS = "123456789abcdefgh"  # the hard panel may have a row for each of its 17 totals


async def explain(session: Session, chart: Chart, rules: Rules, kind: str) -> None:
    keyed = zip(_HAND_KEYS, bands(chart, kind), strict=False)
    hands = {Choice(band.hands, key, band_name(band), key_apart=True): band for key, band in keyed}
    listing = Document(f"Why · {KINDS[kind]}", [Menu(tuple(hands), columns=2)], help_topic="learn")
    with session.showing(Page(session, listing)):
        while (choice := await session.wait_for(Prompt(lead="Pick a hand.", drawn=tuple(hands)))) != QUIT:
            progress = Progress(session, choice.label)
            if document := await progress.await_or_quit(_reasons(session, chart, rules, hands[choice])):
                await Pager(session, document).read()


async def _reasons(session: Session, chart: Chart, rules: Rules, band: Band) -> Document:
    """A row of several totals is explained by one of them."""
    cards = hands_in(band.example)[-1]
    blocks: list[Block] = [Figure(panel_of(band.kind, [band])), Gap()]
    if band.kind != "pair":
        blocks += [Paragraph(f"The figures are for {hand_words(cards)}."), Gap()]
    for up, code in zip(UP_CARDS, band.codes, strict=True):
        cell = Cell(band.example, up)
        values = chart[cell]
        reason = await chart_reason(session.services.adviser, rules, cell, values, cards, best_action(values))
        _, up_name = cell_name(cell)
        move = f"Against {up_name}: {meaning(code)}."
        blocks.append(Paragraph([square(code), Span(f" {move}", WHITE)], words=move))
        blocks += [Paragraph(f"{reason.words} {reason.exception}".strip(), GREY), Gap()]
    return Document(f"Why · {band_name(band)}", blocks, help_topic="learn")
