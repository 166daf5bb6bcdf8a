"""The page on which a student picks other rules to study."""

import asyncio
from collections.abc import Sequence

from door.engine import Rules
from door.engine.words import blackjack_words, counted
from door.term.cells import BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, YELLOW, Frame, Place, Span, Text, folded
from door.ui.school.profiles import Offer, offers, rules_name
from door.ui.session.session import Session
from door.ui.widgets.page import framed
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen

_TO_A_PAGE = 6
_MOST_DIFFERENCES = 2  # as many as fit in two rows
_WIDEST_REMARK = 36
_INDENT = " " * 5
_PURPOSE = "Every class will use the rules that you pick. The tables keep their own."
_BROKEN = "These cannot be used until the sysop mends their file."


async def pick(session: Session, chosen: Offer) -> Offer | None:
    services = session.services
    page = RulesPage(
        session, await asyncio.to_thread(offers, services.home, services.settings, services.profiles), chosen
    )
    with session.showing(page):
        while (key := await session.choose(page.prompt())) != "q":
            if key == " ":
                page.turn()
                session.retell()
            elif (offer := page.shown[int(key) - 1]).rules:
                return offer
            else:
                page.note = f"{offer.name} cannot be used. Please tell the sysop: {offer.remark}"
                session.say(page.note)
    return None


class RulesPage(Screen):
    help_topic = "learn"
    rows_to_an_entry = 3

    def __init__(self, session: Session, every: Sequence[Offer], chosen: Offer) -> None:
        self._session, self._chosen = session, chosen
        self._every = every = without_repeats(every, chosen)
        self._pages = [every[first : first + _TO_A_PAGE] for first in range(0, len(every), _TO_A_PAGE)]
        self._at, self.note = 0, ""
        self.heading = f"Dot's school · {rules_name(session)}"

    @property
    def shown(self) -> Sequence[Offer]:
        return self._pages[self._at]

    def turn(self) -> None:
        self._at, self.note = (self._at + 1) % len(self._pages), ""

    def prompt(self) -> Prompt:
        picks = tuple(f"[{number}] {offer.name}" for number, offer in enumerate(self.shown, 1))
        more = ("[Space] More",) * (len(self._pages) > 1)
        lead = "Pick the rules to study." if self._session.terminal.is_browser else "Press a number."
        return Prompt(picks + more, lead, drawn=len(picks))

    def menus(self) -> Sequence[Place]:
        return [self._session.gallery["page"]["body"]]

    def draw(self) -> Frame:
        art, lines = self._session.gallery["page"], list[Text]()
        for number, offer in enumerate(self.shown, 1):
            lines.append(self._title_line(number, offer))
            words = Span(self._about(offer), GREY if offer.rules else BRIGHT_RED)
            rows = folded([words], art["body"].width - len(_INDENT))
            lines += [[Span(_INDENT), *row] for row in rows] + [[]] * (2 - len(rows))
        return framed(art, f"Other rules{self._which_page()}", lines[:-1] if not lines[-1] else lines)

    def status(self) -> Text:
        return [Span(self.note, YELLOW) if self.note else Span(_PURPOSE, GREY)]

    def tell(self) -> list[str]:
        told = [f"OTHER RULES{self._which_page()}", f"You are studying {self._chosen.name}.", _PURPOSE]
        for number, offer in enumerate(self.shown, 1):
            whose = f", {offer.remark}" if offer.rules and offer.remark else ""
            told.append(f"{number}: {offer.name}{whose}. {self._about(offer)}")
        return told

    def _title_line(self, number: int, offer: Offer) -> Text:
        is_lean = self._session.is_lean  # each change of colour costs bytes
        line = [Span(f" [{number}] ", YELLOW), Span(offer.name, YELLOW if is_lean else WHITE)]
        if offer.rules and offer.remark and not is_lean:
            line.append(Span(f"  {offer.remark}", CYAN))
        return line + [Span("  (chosen)", BRIGHT_GREEN)] * (offer.key == self._chosen.key)

    def _about(self, offer: Offer) -> str:
        return about(offer, self._every)

    def _which_page(self) -> str:
        return f", page {self._at + 1} of {len(self._pages)}" if len(self._pages) > 1 else ""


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
    summary = _summary(offer.rules)
    for earlier in every[: every.index(offer)]:
        if earlier.rules and _summary(earlier.rules) == summary:
            found = [words for words in _details(offer.rules) if words not in _details(earlier.rules)]
            if len(found) > _MOST_DIFFERENCES:
                found[_MOST_DIFFERENCES - 1 :] = [f"{len(found) - _MOST_DIFFERENCES + 1} more differences"]
            return f"The same as {earlier.name}{', but with ' * bool(found)}{' and '.join(found)}."
    return summary


def _details(rules: Rules) -> list[str]:
    """Every rule that the summary leaves out."""
    return [
        f"bets of {rules.min_bet:,} to {rules.max_bet:,}",
        f"bets in steps of {rules.bet_step:,}",
        f"a shuffle {rules.penetration}% of the way in",
        f"a peek under {'aces only' if rules.peek == 'ace' else 'aces and tens'}",
        "full doubles only" if rules.double_amount == "full" else "doubling for less",
        f"{'no ' * (not rules.double_after_split)}doubling after a split",
        f"pairs matched by {rules.split_on}",
        f"splits to {rules.resplits + 2} hands",
        f"{'no ' * (not rules.resplit_aces)}splitting aces again",
        f"{'no ' * (not rules.hit_split_aces)}hitting split aces",
    ]


def _summary(rules: Rules) -> str:
    """The rules that matter most. Help at any of the school's tables gives them all."""
    parts = [
        counted(rules.decks, "deck"),
        blackjack_words(rules).lower(),
        f"Dot {'hits' if rules.dealer_hits_soft_17 else 'stands on'} soft 17",
        *[f"double on {rules.double_on.replace('-', ' to ')}"] * (rules.double_on != "any"),
        *["surrender (give up for half your bet)"] * (rules.surrender == "late"),
        *["no insurance"] * (not rules.insurance),
    ]
    return f"{', '.join(parts)}."
