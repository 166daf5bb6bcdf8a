"""The page on which a student picks other rules to study."""

import asyncio
from collections.abc import Sequence

from door.engine.words import every_difference, summary
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, YELLOW, Frame, Place, Span, Text, folded
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Document, Figure, Gap, Paragraph, Spoken
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.display.pager import Page, framed
from door.ui.school.classes import STRIP_ART
from door.ui.school.payout import short_pay_words
from door.ui.school.profiles import Offer, offers, rules_name
from door.ui.session.session import Session
from door.ui.widgets.screen import Spot

MORE_RULES = Choice("more rules", " ", "More", "More rules", repeats=True)
_LEAD = Wording("Press a number.", with_buttons="Pick the rules to study.")
_MOST_TO_A_PAGE = 6
_MOST_DIFFERENCES = 2  # as many as fit in two rows
_WIDEST_REMARK = 36
_INDENT = " " * 5
_PURPOSE = "Every class will use the rules that you pick. The tables keep their own."
_BROKEN = "These cannot be used until the sysop mends their file."


async def pick(session: Session, chosen: Offer) -> Offer | None:
    services = session.services
    every = await asyncio.to_thread(offers, services.home, services.settings, services.profiles)
    listed = without_repeats(every, chosen)
    pages = _in_pages(listed, session.gallery["page"]["body"])
    at = 0
    while True:
        title = "Other rules"
        onward: tuple[Choice, ...] = ()
        if len(pages) > 1:
            title += f", page {at + 1} of {len(pages)}"
            onward = (MORE_RULES,)
        page = RulesPage(session, title, pages[at], listed, chosen)
        with session.showing(page):
            while (choice := await session.wait_for(Prompt(onward, _LEAD, drawn=tuple(page.offers)))) != MORE_RULES:
                if choice == QUIT:
                    return None
                offer = page.offers[choice]
                if offer.rules:
                    return offer
                page.complaint = f"{offer.name} cannot be used. Please tell the sysop: {offer.remark}"
                session.say(page.complaint)
        at = (at + 1) % len(pages)


class RulesPage(Page):
    strip_art = STRIP_ART

    def __init__(
        self, session: Session, title: str, shown: Sequence[Offer], every: Sequence[Offer], chosen: Offer
    ) -> None:
        self.offers = {Choice(offer.key, str(number), offer.name): offer for number, offer in enumerate(shown, 1)}
        self.complaint = ""
        self._school = f"Dot's school · {rules_name(session)}"
        width = session.gallery["page"]["body"].width
        blocks: list[Block] = [Spoken(f"You are studying {chosen.name}."), Spoken(_PURPOSE)]
        self._heights: list[int] = []
        self._tiles: list[Tile] = []
        for choice, offer in self.offers.items():
            if self._heights:
                blocks.append(Gap())
            words, is_chosen = about(offer, every), offer.key == chosen.key
            self._tiles.append(_tile(choice, offer, words, is_chosen))
            entry = _entry(choice, offer, words, is_chosen, width)
            blocks.append(entry)
            self._heights.append(len(entry.lines))
        super().__init__(session, Document(title, blocks, help_topic="learn"))

    @property
    def heading(self) -> str:  # type: ignore[override]
        """The top bar names the rules being studied, as it does all through the school."""
        return self._school

    def draw(self) -> Frame:
        return framed(self._session.gallery["page"], self.document.title, self.lines_in_view())

    def for_phone(self) -> PhoneView:
        return PhoneView(
            parts=[Paragraph(_PURPOSE), Tiles(self._tiles)],
            status=[Span(self.complaint, YELLOW)],
            heading=self.document.title,
        )

    def tell(self) -> list[str]:
        _, *sentences = super().tell()
        return [self.document.title.upper(), *sentences]

    def status(self) -> Text:
        if self.complaint:
            return [Span(self.complaint, YELLOW)]
        return [Span(_PURPOSE, GREY)]

    def spots(self) -> list[Spot]:
        body = self._session.gallery["page"]["body"]
        spots = []
        row = body.row
        for choice, height in zip(self.offers, self._heights, strict=True):
            spots.append(Spot(choice.key, Place(body.col, row, body.width, height)))
            row += height + 1
        return spots


def _in_pages(listed: Sequence[Offer], body: Place) -> list[list[Offer]]:
    """An entry is a title over its summary, and a blank row parts it from the next."""
    pages: list[list[Offer]] = []
    rows_left = 0
    for offer in listed:
        height = 1 + len(_indented(about(offer, listed), GREY, body.width))
        if height > rows_left or len(pages[-1]) == _MOST_TO_A_PAGE:
            pages.append([])
            rows_left = body.height
        pages[-1].append(offer)
        rows_left -= height + 1
    return pages


def _indented(words: str, colour: int, width: int) -> list[Text]:
    return [[Span(_INDENT), *row] for row in folded([Span(words, colour)], width - len(_INDENT))]


def _entry(choice: Choice, offer: Offer, words: str, is_chosen: bool, width: int) -> Figure:
    title = [Span(f" [{choice.key_name}] ", YELLOW), Span(offer.name, WHITE)]
    lean_title = [Span(f" {choice}", YELLOW)]  # each change of colour costs bytes
    name = offer.name
    if offer.rules and offer.remark:
        title.append(Span(f"  {offer.remark}", CYAN))
        name += f", {offer.remark}"
    if is_chosen:
        for line in (title, lean_title):
            line.append(Span("  (chosen)", BRIGHT_GREEN))
    colour = GREY if offer.rules else BRIGHT_RED
    rows = _indented(words, colour, width)
    return Figure([title, *rows], [f"{choice.key_name}: {name}. {words}"], [lean_title, *rows])


def _tile(choice: Choice, offer: Offer, words: str, is_chosen: bool) -> Tile:
    lines = [[Span(words, BRIGHT_RED)]]
    if offer.rules:
        lines = [[Span(offer.remark, CYAN)], [Span(words, GREY)]]
    mark = "chosen" if is_chosen else ""
    return Tile(choice.button_label, lines, choice=choice, value=[Span(mark, BRIGHT_GREEN)], stands_out=is_chosen)


def without_repeats(every: Sequence[Offer], chosen: Offer) -> list[Offer]:
    """A shared table that only repeats an earlier entry is named beside that entry, unless it is the one chosen."""
    kept: list[Offer] = []
    for offer in every:
        twin = next((at for at, other in enumerate(kept) if other.rules == offer.rules), None)
        if twin is None or not offer.key.startswith("table ") or offer.key == chosen.key:
            kept.append(offer)
        elif len(remark := _also(kept[twin], offer)) <= _WIDEST_REMARK:
            kept[twin] = kept[twin]._replace(remark=remark)
        else:
            kept.append(offer)
    return kept


def _also(offer: Offer, table: Offer) -> str:
    return ", ".join(filter(None, [offer.remark, f"also {table.name}"]))


def about(offer: Offer, every: Sequence[Offer]) -> str:
    """An entry whose summary would repeat an earlier one's says how the two differ."""
    if offer.rules is None:
        return _BROKEN
    own_summary = summary(offer.rules)
    for earlier in every[: every.index(offer)]:
        if earlier.rules and summary(earlier.rules) == own_summary:
            return _same_as(earlier.name, every_difference(offer.rules, earlier.rules))
    return f"{own_summary} {short_pay_words(offer.rules)}".rstrip()


def _same_as(name: str, differences: list[str]) -> str:
    if not differences:
        return f"The same as {name}."
    if len(differences) > _MOST_DIFFERENCES:
        named = differences[: _MOST_DIFFERENCES - 1]
        differences = [*named, f"{len(differences) - len(named)} more differences"]
    return f"The same as {name}, except: {', and '.join(differences)}."
