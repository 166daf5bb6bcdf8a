"""The way in: the terms, the caller's place on the ladder, and who they will meet."""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from door.call import GUEST_REALM
from door.engine import Rules
from door.engine.words import counted, ordinal
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.fields import terms_and_rules
from door.games.knockout.tableview import Entrance, KnockoutTableView, Opponent
from door.games.knockout.terms import KnockoutTerms
from door.games.regulars.cast import HOUSE_MARK, REGULARS
from door.players.names import Name
from door.term.cells import (
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    GREY,
    MAGENTA,
    PINK,
    WHITE,
    YELLOW,
    Frame,
    Span,
    Text,
    shortened,
    unstyled,
)
from door.term.keys import ENTER
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, Words, aside, hint
from door.ui.knockout import standing
from door.ui.session.session import Session
from door.ui.widgets.portraits import REGULARS_PORTRAITS, portrait
from door.ui.widgets.screen import Screen, name_spans, short_name, titled_spans, titled_words

START = Choice("start", ENTER, "Start", "Start playing", spends=True)
WAIT = Choice("wait", "w", "Wait for callers", "Wait for others", button="Wait for players")
JOIN = Choice("join", "w", "Join them", "Join the others")
FRIENDLY = Choice("friendly", "f", "Friendly", "Play unranked")
LADDER = Choice("ladder", "l", "Ladder", "See the ladder")
START_NOW = Choice("start now", ENTER, "Start now", "Stop waiting", spends=True)

_RIVAL_PLACES = 4
_NAME_UNDER_FACE = 18
_MOST_POINTS_BESIDE_LEAGUE = 999  # with more, there is no room for the word "league"
_STRENGTH_COLOURS = {Strength.NOVICE: BRIGHT_GREEN, Strength.SEASONED: YELLOW, Strength.EXPERT: BRIGHT_RED}


class _PosterEntry(NamedTuple):
    name: Name
    face: str
    caption: Text


class EntranceScreen(Screen):
    heading = "The knockout"
    help_topic = "knockout"
    strip_art = "knockout"

    def __init__(self, session: Session, entrance: Entrance) -> None:
        self.session = session
        self.entrance = entrance

    @property
    def rules(self) -> Rules:  # type: ignore[override]
        return self.entrance.rules

    def prompt(self) -> Prompt:
        company = JOIN if self.entrance.waiting else WAIT
        others: tuple[Choice, ...] = (LADDER,)
        if self.entrance.entries_left:  # otherwise every knockout is a friendly
            others = (FRIENDLY, LADDER)
        if self.entrance.field:
            return Prompt((START, company, *others), shortcuts=(FRIENDLY,))
        return Prompt((START._replace(label=company.label, help=company.help), *others), shortcuts=(company, FRIENDLY))

    def help_keys(self) -> list[Choice]:
        return [choice for choice in self.prompt().listed if isinstance(choice, Choice)]

    def draw(self) -> Frame:
        art = self.session.gallery["knockout"]
        frame = art.picture.copy()
        rivals = self._rivals()
        for at in range(_RIVAL_PLACES):
            if at < len(rivals):
                self._draw_rival(frame, at + 1, rivals[at])
            elif at < self.entrance.terms.seats - 1:
                self._draw_open_seat(frame, at + 1)
        if banner := self._special():
            frame.fill(art["special"], MAGENTA)
            frame.write(art["special"], banner, "^")
        frame.write_lines(art["rules"], self._marked_terms())
        league, *rest = self._standing()
        frame.write_lines(art["standing"], [[Span(league, YELLOW)], *([Span(line, BRIGHT_CYAN)] for line in rest)])
        return frame

    def for_phone(self) -> PhoneView:
        """Each name stands under its face on the ropes."""
        seats = [Tile(_short_title(one), [one.caption]) for one in self._rivals()]
        seats += [Tile([Span("Open seat", GREY)])] * (self.entrance.terms.seats - 1 - len(seats))
        league, *rest = self._standing()
        stakes = [Span(" ".join(f"{line}." for line in rest), BRIGHT_CYAN)]
        terms = [span._replace(text=f"{span.text} ") for line in self._marked_terms() for span in line]
        parts: list[Part] = [
            Tiles(seats, _RIVAL_PLACES),
            Paragraph(self._special()),
            Paragraph(terms),
            Tiles([Tile([Span(league, YELLOW)], [stakes])]),
        ]
        return PhoneView(self.draw().crop(self.session.gallery["knockout"]["ring"]), parts)

    def status(self) -> Text:
        waiting = self.entrance.waiting
        if not waiting:
            return [Span(self.company_words(), GREY)]
        names = ", ".join(short_name(name, 56 // len(waiting) - 2) for name in waiting)
        return [Span(shortened(f"Waiting for company: {names}", 77), YELLOW)]

    def tell(self) -> list[Words]:
        standing_words = " ".join(f"{line}." for line in self._standing())
        field = map(_opponent_words, self.entrance.field)
        terms: list[Words] = [aside(" ".join(_term_lines(self.entrance.terms, self.entrance.rules)))]
        if banner := self._special():
            terms.insert(0, unstyled(banner))
        return ["THE KNOCKOUT", *terms, standing_words, *field, self.company_words()]

    def company_words(self) -> str:
        if waiting := ", ".join(map(titled_words, self.entrance.waiting)):
            return f"Waiting for company: {waiting}."
        if not self.entrance.field:
            return "The regulars are off, so a knockout needs two callers."
        if self.entrance.special:
            return "The special is for one caller. With company, the usual terms apply."
        return "The chips are the house's: your bankroll is not at stake."

    def _draw_rival(self, frame: Frame, number: int, rival: _PosterEntry) -> None:
        gallery = self.session.gallery
        place = gallery["knockout"][f"name{number}"]
        frame.write_lines(place, [titled_spans(rival.name, place.width), rival.caption], "^")
        if face := gallery["knockout"].places.get(f"face{number}"):
            frame.paste(portrait(gallery["portraits"], rival.face), face.col, face.row)

    def _draw_open_seat(self, frame: Frame, number: int) -> None:
        gallery = self.session.gallery
        frame.write(gallery["knockout"][f"name{number}"], [Span("Open seat", GREY)], "^")
        if face := gallery["knockout"].places.get(f"face{number}"):
            frame.paste(gallery["chairs"].sprite("front"), face.col, face.row)

    def _rivals(self) -> Sequence[_PosterEntry]:
        mark = Span(f"{HOUSE_MARK} ", BRIGHT_CYAN)
        return [
            _PosterEntry(Name(REGULARS[key].name), key, [mark, Span(strength.value, _STRENGTH_COLOURS[strength])])
            for key, strength in self.entrance.field
        ]

    def _special(self) -> Text:
        if special := self.entrance.special:
            return [Span(f"Today's special: {special.name}. ", YELLOW), Span(special.about, WHITE)]
        return []

    def _marked_terms(self) -> list[Text]:
        """Those that a special changes stand out."""
        lines = _term_lines(self.entrance.terms, self.entrance.rules)
        usual = lines
        if self.entrance.special:
            usual = _term_lines(*terms_and_rules(self.session.settings, self.entrance.terms.seats, None))
        return [[Span(line, WHITE if line in usual else PINK)] for line in lines]

    def _standing(self) -> list[str]:
        if self.session.arrival.name.mark == GUEST_REALM:
            return ["Guests play friendlies"]
        rung, place = self.entrance.own.rung, self.entrance.own.place
        league = rung.league.name
        if rung.points <= _MOST_POINTS_BESIDE_LEAGUE:
            league += " league"
        lines = [f"{league}, {counted(rung.points, 'point')}"]
        if place:
            lines.append(f"{ordinal(place)} on the ladder")
        elif not rung.points:
            lines.append("Not on the ladder yet")
        if rung.to_next_league:
            lines.append(f"{rung.to_next_league:,} more to reach {rung.next_league.name}")
        return lines + self._stakes()

    def _stakes(self) -> list[str]:
        left = self.entrance.entries_left
        if not left:
            return ["No ranked entries left", "This one is a friendly"]
        entries = "entry" if left == 1 else "entries"
        return [f"{left} ranked {entries} left", f"A win earns {self.entrance.own.rung.league.points[0]} points"]


class WaitingScreen(EntranceScreen):
    """The callers who have come so far take the regulars' places on the poster."""

    heading = "The knockout · waiting for callers"

    def __init__(self, session: Session, entrance: Entrance, state: KnockoutTableView) -> None:
        super().__init__(session, entrance)
        self.state = state

    def prompt(self) -> Prompt:
        if self._can_begin():
            return Prompt((START_NOW,))
        return Prompt()

    def status(self) -> Text:
        return [Span(f" {self._clock_words()} ", YELLOW, BLUE), Span(f"  {self._way_out()}", GREY)]

    def tell(self) -> list[Words]:
        return ["WAITING FOR CALLERS", self.company_words(), f"{self._clock_words()}. {self._way_out()}"]

    def company_words(self) -> str:
        if names := ", ".join(titled_words(one.name) for one in self._rivals()):
            return f"With you: {names}."
        return "Nobody else has come yet."

    def _can_begin(self) -> bool:
        return bool(self.entrance.field) or len(self.state.competitors) > 1

    def _way_out(self) -> str:
        return self.session.word(hint("{} leaves, and spends no entry.", QUIT._replace(button="Back")))

    def _clock_words(self) -> str:
        if not self._can_begin() or self.state.deadline is None:
            return "It needs one more caller"
        return f"Starts in {counted(math.ceil(max(self.state.deadline - time.time(), 0)), 'second')}"

    def _rivals(self) -> Sequence[_PosterEntry]:
        others = (one for one in self.state.competitors if one.seat != self.state.seat)
        return [_PosterEntry(one.name, standing.face_of(one), [Span("is ready", BRIGHT_GREEN)]) for one in others]

    def _stakes(self) -> list[str]:
        if self.state.is_ranked:
            return super()._stakes()
        return ["This one is a friendly"]


def _short_title(rival: _PosterEntry) -> Text:
    """For a quarter of a phone's width."""
    if regular := REGULARS.get(rival.face):
        return [Span(regular.nickname, WHITE)]
    return name_spans(rival.name, _NAME_UNDER_FACE)


def _term_lines(terms: KnockoutTerms, rules: Rules) -> list[str]:
    lines = [
        f"{counted(terms.hands, 'hand')}, from {terms.stack:,} chips each.",
        f"Open bets of {rules.min_bet:,} to {terms.largest_bet:,}, in turn.",
    ]
    if terms.secret_bets:
        lines.append(f"You may keep {counted(terms.secret_bets, 'bet')} secret.")
    if len(terms.cuts) == 1:
        lines.append(f"Last place is cut after hand {terms.cuts[0]}.")
    elif terms.cuts:
        *earlier, last = map(str, terms.cuts)
        lines.append(f"Last place is cut after hands {', '.join(earlier)} and {last}.")
    return [*lines, "The biggest stack at the end wins."]


def _opponent_words(opponent: Opponent) -> Wording:
    who = f"{REGULARS[opponent.regular].marked_name}, {opponent.strength.value}"
    return Wording(f"{who}, {REGULARS_PORTRAITS[opponent.regular]}.", terse=f"{who}.")
