"""The way in: the terms, the caller's place on the ladder, and who they will meet."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from door.call import GUEST_REALM
from door.engine.words import counted
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.tableview import Entrance, KnockoutTableView
from door.games.regulars.cast import HOUSE_MARK, REGULARS
from door.players.names import Name
from door.players.rankings.ladder import league_at
from door.term.cells import (
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Span,
    Text,
    shortened,
)
from door.ui.knockout import standing
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import Session
from door.ui.widgets.portraits import REGULARS_PORTRAITS, portrait
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.screen import Screen, short_name, titled_spans, titled_words

_CORNERS = 4
_STRENGTH_COLOURS = {Strength.NOVICE: BRIGHT_GREEN, Strength.SEASONED: YELLOW, Strength.EXPERT: BRIGHT_RED}


class Billing(NamedTuple):
    name: Name
    face: str
    caption: Text


class Poster(Screen):
    heading, help_topic = "The knockout", "knockout"

    def __init__(self, session: Session, entrance: Entrance) -> None:
        self.session, self.entrance = session, entrance

    def prompt(self) -> Prompt:
        entrance = self.entrance
        company = "[W] Join them" if entrance.waiting else "[W]ait for callers"
        friendly = ("[F]riendly",) * bool(entrance.entries_left)
        if not entrance.field:
            return Prompt(
                (f"[Enter] {company.partition('] ')[2] or 'Wait for callers'}", *friendly, "[L]adder"),
                unlisted=("w", "f"),
            )
        return Prompt(("[Enter] Start", company, *friendly, "[L]adder"), unlisted=("f",))

    def draw(self) -> Frame:
        art, bill = self.session.gallery["knockout"], self._bill()
        frame = art.picture.copy()
        for number in range(_CORNERS):
            place, face = art[f"name{number + 1}"], art.places.get(f"face{number + 1}")
            if number < len(bill):
                one = bill[number]
                frame.write_lines(place, [titled_spans(one.name, place.width), one.caption], "^")
                if face:
                    frame.paste(portrait(self.session.gallery["portraits"], one.face), face.col, face.row)
            elif number < self.entrance.terms.seats - 1:
                frame.write(place, [Span("Open seat", GREY)], "^")
                if face:
                    frame.paste(self.session.gallery["chairs"].sprite("front"), face.col, face.row)
        frame.write_lines(art["rules"], [[Span(line, WHITE)] for line in self._rules()])
        league, *rest = self._standing()
        frame.write_lines(art["standing"], [[Span(league, YELLOW)], *([Span(line, BRIGHT_CYAN)] for line in rest)])
        return frame

    def status(self) -> Text:
        waiting = self.entrance.waiting
        if not waiting:
            return [Span(self._aside(), GREY)]
        names = ", ".join(short_name(name, 56 // len(waiting) - 2) for name in waiting)
        return [Span(shortened(f"Waiting for company: {names}", 77), YELLOW)]

    def tell(self) -> list[str]:
        standing_words = " ".join(f"{line}." for line in self._standing())
        rules = [] if self.session.options.terse else [" ".join(self._rules())]
        return ["THE KNOCKOUT", *rules, standing_words, *self._field_words(), self.company_words()]

    def company_words(self) -> str:
        waiting = ", ".join(map(titled_words, self.entrance.waiting))
        return f"Waiting for company: {waiting}." if waiting else self._aside()

    def _aside(self) -> str:
        if not self.entrance.field:
            return "The regulars are off, so a knockout needs two callers."
        return "The chips are the house's: your bankroll is not at stake."

    def _bill(self) -> Sequence[Billing]:
        return [
            Billing(
                Name(REGULARS[key].name),
                key,
                [Span(f"{HOUSE_MARK} ", BRIGHT_CYAN), Span(strength.value, _STRENGTH_COLOURS[strength])],
            )
            for key, strength in self.entrance.field
        ]

    def _field_words(self) -> list[str]:
        is_terse = self.session.options.terse
        return [
            f"{REGULARS[key].marked_name}, {strength.value}{f', {REGULARS_PORTRAITS[key]}' * (not is_terse)}."
            for key, strength in self.entrance.field
        ]

    def _rules(self) -> list[str]:
        terms, rules = self.entrance.terms, self.entrance.rules
        lines = [
            f"{counted(terms.hands, 'hand')}, from {terms.stack:,} chips each.",
            f"Open bets of {rules.min_bet:,} to {terms.largest_bet:,}, in turn.",
        ]
        if terms.secret_bets:
            lines.append(f"You may keep {counted(terms.secret_bets, 'bet')} secret.")
        if terms.cuts:
            *earlier, last = map(str, terms.cuts)
            hands = f"hands {', '.join(earlier)} and {last}" if earlier else f"hand {last}"
            lines.append(f"Last place is cut after {hands}.")
        return [*lines, "The biggest stack at the end wins."]

    def _standing(self) -> list[str]:
        rung, left = self.entrance.rung, self.entrance.entries_left
        if self.session.arrival.name.mark == GUEST_REALM:
            return ["Guests play friendlies"]
        league = rung.league.name + " league" * (rung.points < 1000)  # the poster has no room for both
        lines = [f"{league}, {counted(rung.points, 'point')}"]
        lines += [f"{ordinal(rung.rank)} on the ladder"] if rung.rank else ["Not on the ladder yet"] * (not rung.played)
        if rung.to_next_league:
            lines.append(f"{rung.to_next_league:,} more to reach {league_at(rung.points + rung.to_next_league).name}")
        return [*lines, *self._stakes(left)]

    def _stakes(self, entries_left: int) -> list[str]:
        if not entries_left:
            return ["No ranked entries left", "This one is a friendly"]
        entries = f"{entries_left} ranked {'entry' if entries_left == 1 else 'entries'} left"
        return [entries, f"A win earns {self.entrance.rung.league.points[0]} points"]


class WaitingRoom(Poster):
    """The callers who have come so far take the regulars' places on the poster."""

    heading = "The knockout · waiting for callers"

    def __init__(self, session: Session, entrance: Entrance, sight: KnockoutTableView) -> None:
        super().__init__(session, entrance)
        self.sight = sight

    @property
    def can_begin(self) -> bool:
        return bool(self.entrance.field) or len(self.sight.competitors) > 1

    def prompt(self) -> Prompt:
        return Prompt(("[Enter] Start now",) * self.can_begin, corner=("[?]Help", "[Q]uit"))

    def status(self) -> Text:
        return [Span(f" {self._clock_words()} ", YELLOW, BLUE), Span(f"  {self._way_out()}", GREY)]

    def tell(self) -> list[str]:
        return ["WAITING FOR CALLERS", self.company_words(), f"{self._clock_words()}. {self._way_out()}"]

    def _way_out(self) -> str:
        return self.session.hint("Q leaves, and spends no entry.", "[Q] Back")

    def company_words(self) -> str:
        names = ", ".join(titled_words(one.name) for one in self._bill())
        return f"With you: {names}." if names else "Nobody else has come yet."

    def _clock_words(self) -> str:
        if not self.can_begin or self.sight.deadline is None:
            return "It needs one more caller"
        return f"Starts in {counted(math.ceil(max(self.sight.deadline - time.time(), 0)), 'second')}"

    def _bill(self) -> Sequence[Billing]:
        others = (one for one in self.sight.competitors if one.seat != self.sight.seat)
        return [Billing(one.name, standing.face_of(one), [Span("is ready", BRIGHT_GREEN)]) for one in others]

    def _stakes(self, entries_left: int) -> list[str]:
        return super()._stakes(entries_left) if self.sight.is_ranked else ["This one is a friendly"]
