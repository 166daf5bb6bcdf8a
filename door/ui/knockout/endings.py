"""The scenes that end a knockout: being knocked out, winning, and the final placings."""

import random
from collections.abc import Sequence
from contextlib import suppress

from door.engine.words import counted, ordinal
from door.games.knockout.placings import prize_for
from door.games.knockout.tableview import Competitor, KnockoutTableView
from door.games.knockout.tournament import Fate, Finish
from door.games.season import race
from door.games.season.race import OwnPlace
from door.players.career.progress import NO_NEWS, take_news_but_rank
from door.players.names import Name
from door.store.faults import DatabaseFault
from door.term.cells import (
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BROWN,
    CYAN,
    GREY,
    PINK,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    parts,
    unstyled,
)
from door.term.keys import ENTER
from door.ui.career.news import news_in_brief
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.knockout import standing
from door.ui.session.session import Session
from door.ui.widgets.portraits import portrait
from door.ui.widgets.scene import Scene
from door.ui.widgets.screen import figure, name_spans, titled_spans, titled_words
from door.ui.widgets.sounds import Tune

SKIP_TO_RESULT = Choice("skip to result", ENTER, "Skip to the result")
_WATCH = Choice("watch", "w", "Watch the rest")
_WATCH_CALLERS = Choice("watch callers", ENTER, "Watch the rest", other_keys=("w",))
_PLACINGS = Choice("placings", ENTER, "The placings")
_LOBBY = Choice("lobby", ENTER, "Lobby", other_keys=(" ",))

_ROW_WIDTH = 77
_FLAKES = 90
_FALLS = 36
_FALL_SECONDS = 0.14
_FLAKE_COLOURS = (YELLOW, WHITE, PINK, BRIGHT_CYAN, BRIGHT_GREEN)
_PICTURES_AND_HEADINGS = {
    Fate.WON: ("knockout_won", "You win the knockout"),
    Fate.BEATEN: ("knockout_beaten", "You went the distance"),
    Fate.CUT: ("knockout_out", "Knocked out"),
    Fate.BROKE: ("knockout_out", "Knocked out"),
}


class KnockoutFinishScene(Scene):
    """The champion's belt, a finalist's medal or the punch, with the caller's own face in it."""

    def __init__(
        self, session: Session, state: KnockoutTableView, own: OwnPlace, parting: Sequence[str], earned: str
    ) -> None:
        picture, heading = _PICTURES_AND_HEADINGS[own_finish(state).fate]
        facts = [Span(_finish_words(state), YELLOW), Span(_ladder_words(session, state, own), BRIGHT_CYAN)]
        super().__init__(session, picture, heading, facts, "knockout")
        self.fallen: int | None = None  # rows, by the confetti
        self._session = session
        self._state = state
        place = self.art["facts"]
        spare = place.height - sum(len(folded([fact], place.width)) for fact in facts)
        news = [Span(unstyled(row).strip(), BRIGHT_GREEN) for row in folded([Span(earned)], place.width) if row]
        last_words = [Span(words, WHITE) for words in parting]
        self.facts = facts + (news + last_words)[:spare]
        self._more_news = news[spare:]
        self._whole_facts = [*facts, Span(earned, BRIGHT_GREEN), *last_words]

    def draw(self) -> Frame:
        return self._dressed(super().draw())

    def for_phone(self) -> PhoneView:
        parts = [Paragraph([fact], align="^") for fact in self._whole_facts]
        return PhoneView(self._dressed(self.phone_painting()), parts, status=self._stack_and_name())

    def _dressed(self, frame: Frame) -> Frame:
        if self.fallen is not None and "confetti" in self.art.places:
            _draw_confetti(frame, self.art["confetti"], self.fallen)
        if place := self.art.places.get("face"):
            key = standing.face_of(self._state.competitors[self._state.seat])
            face = portrait(self._session.gallery["portraits"], key)
            col = place.col + (place.width - face.width) // 2  # a sysop's place may be larger
            frame.paste(face, col, place.row + (place.height - face.height) // 2)
        return frame

    def tell(self) -> list[str]:
        return [*super().tell(), *(span.text for span in self._more_news)]

    def status(self) -> Text:
        return self._more_news or self._stack_and_name()

    def _stack_and_name(self) -> Text:
        state = self._state
        return [*figure("Stack", _stack(state, state.seat)), *name_spans(state.competitors[state.seat].name, 50, GREY)]


class PodiumScene(Scene):
    def __init__(self, session: Session, state: KnockoutTableView, own: OwnPlace) -> None:
        assert state.now
        facts = [
            Span(f"{_place_words(state)}.", YELLOW),
            Span(_ladder_words(session, state, own), WHITE),
        ]
        super().__init__(session, "knockout_podium", "The final placings", facts, "knockout")
        self._session = session
        self._state = state
        self._placed = standing.placed(state.now)

    def draw(self) -> Frame:
        frame = super().draw()
        for seat, finish in self._placed.items():
            one, place = self._state.competitors[seat], self.art[f"name{finish.place}"]
            ink = YELLOW if seat == self._state.seat else WHITE
            stack, fate = _stack(self._state, seat), standing.fate_words(finish)
            if face := self.art.places.get(f"face{finish.place}"):
                self._draw_face(frame, face, one)
                frame.write_lines(place, _caption(one.name, ink, stack, fate, place.width), "^")
            else:
                frame.write(place, [Span(f"{ordinal(finish.place)}  ", ink), *titled_spans(one.name, 32, ink, ink)])
                frame.write(place, [Span(f"{counted(stack, 'chip')}  {fate:<15}", GREY)], ">")
        return frame

    def for_phone(self) -> PhoneView:
        placings = Tiles([self._placing(seat, finish) for seat, finish in self._placed.items()])
        return PhoneView(self.draw().crop(self.art["strip"]), [*self.phone_facts(), placings])

    def tell(self) -> list[str]:
        heading, *facts = super().tell()
        placings = [
            f"{ordinal(finish.place)}: {titled_words(self._state.competitors[seat].name)},"
            f" {counted(_stack(self._state, seat), 'chip')}. {standing.fate_words(finish)}."
            for seat, finish in self._placed.items()
        ]
        return [heading, *placings, *facts]

    def _placing(self, seat: int, finish: Finish) -> Tile:
        name = titled_spans(self._state.competitors[seat].name, WIDTH)
        return Tile(
            [Span(f"{ordinal(finish.place)} ", YELLOW), *name],
            [standing.fate_words(finish)],
            value=f"{_stack(self._state, seat):,}",
            stands_out=seat == self._state.seat,
        )

    def _draw_face(self, frame: Frame, place: Place, one: Competitor) -> None:
        gallery = self._session.gallery
        frame.paste(portrait(gallery["portraits"], standing.face_of(one)), place.col, place.row)
        if one.name.crowned:
            crown = gallery["badges"].sprite("crown")
            frame.paste(crown, place.col, place.row - crown.height)


async def show_finish(session: Session, state: KnockoutTableView, parting: Sequence[str]) -> Choice:
    """The answer is QUIT, SKIP_TO_RESULT, or one that goes on to whatever is left to see."""
    own = await session.database.read(race.own_place, session.player)
    earned = NO_NEWS
    if own_finish(state).fate is Fate.WON:
        with suppress(DatabaseFault):  # then the lobby tells it
            earned = await session.database.write(take_news_but_rank, session.player)
    scene = KnockoutFinishScene(session, state, own, parting, news_in_brief(earned))
    prompt = Prompt(_ways_on(state))
    with session.showing(scene):
        session.cue(Tune.CHAMPION if own_finish(state).place == 1 else Tune.KNOCKED_OUT)
        if "confetti" in scene.art.places and session.animated:
            for fallen in range(_FALLS):
                scene.fallen = fallen
                if choice := await session.ask(prompt, session.now() + _FALL_SECONDS, heed_news=False):
                    return choice
        return await session.wait_for(prompt)


async def show_placings(session: Session, state: KnockoutTableView) -> None:
    own = await session.database.read(race.own_place, session.player)
    with session.showing(PodiumScene(session, state, own)):
        await session.wait_for(Prompt((_LOBBY,)))


def own_finish(state: KnockoutTableView) -> Finish:
    assert state.now
    return standing.placed(state.now)[state.seat]


def _ways_on(state: KnockoutTableView) -> tuple[Choice, ...]:
    assert state.now
    if not state.now.order:
        return (_PLACINGS,)
    if state.callers_in:  # they cannot be hurried
        return (_WATCH_CALLERS,)
    return SKIP_TO_RESULT, _WATCH


def _caption(name: Name, ink: int, stack: int, fate: str, width: int) -> list[Text]:
    """Under a face on the podium, which wears any crown."""
    mark = name.mark and f"({name.mark})"
    chips = counted(stack, "chip")
    if len(chips) > width:
        chips = str(stack)
    return [
        name_spans(name._replace(mark="", crowned=False), width, ink),
        [Span(mark[:width], CYAN)],
        [Span(chips, BRIGHT_CYAN)],
        [Span(fate, GREY)],
    ]


def _stack(state: KnockoutTableView, seat: int) -> int:
    assert state.now
    return state.now.entrants[seat].stack


def _place_words(state: KnockoutTableView) -> str:
    words = f"You finish {ordinal(own_finish(state).place)}"
    return f"{words} in {state.special}" if state.special else words


def _finish_words(state: KnockoutTableView) -> str:
    """With the margin, against those who were in that last hand."""
    assert state.now
    finish = own_finish(state)
    entrants = state.now.entrants
    mine = entrants[state.seat].stack
    opening = _place_words(state)
    if finish.fate is Fate.BROKE:
        return f"{opening}. You went broke on hand {finish.hand}."
    if finish.fate is Fate.WON:
        second = next(one.stack for one in entrants if one.finish and one.finish.place == 2)
        return f"{opening}, by {counted(mine - second, 'chip')}!"
    if state.settled is None or state.settled.hand != finish.hand:  # the others' stacks have moved on since
        return f"{opening}. You were out after hand {finish.hand}."
    if finish.fate is Fate.BEATEN:
        best = max(state.settled.order, key=lambda seat: entrants[seat].stack)
        return f"{opening}, {counted(entrants[best].stack - mine, 'chip')} behind {state.competitors[best].name}."
    safe = min(entrants[seat].stack for seat in state.settled.order if seat != state.seat)
    if safe <= mine:
        return f"{opening}, cut on hand {finish.hand}. In a tie for last, whoever bet first is out."
    return f"{opening}. You were cut after hand {finish.hand}, {counted(safe - mine, 'chip')} short."


def _ladder_words(session: Session, state: KnockoutTableView, own: OwnPlace) -> str:
    if not state.is_ranked:
        return "It was a friendly, so there are no ladder points."
    won = "No points this time."
    if state.points:
        prize = prize_for(state.points, session.settings.starting_chips)
        won = f"+{counted(state.points, 'point')}, +{counted(prize, 'chip')}."
    if own.was_promoted_by(state.points or 0):
        return f"{won} You climb to the {own.rung.league.name} league!"
    if own.place is None:
        return f"{won} You have {counted(own.rung.points, 'point')}."
    if own.above and own.above.gap:
        chase = f"{won} {ordinal(own.place)} on the ladder, {own.above.gap:,} behind {own.above.name}."
        if len(chase) <= _ROW_WIDTH:
            return chase
    return f"{won} You are {ordinal(own.place)} on the ladder."


def _draw_confetti(frame: Frame, place: Place, fallen: int) -> None:
    """It falls behind whatever is gold."""
    scatter = random.Random(_FLAKES)
    for number in range(_FLAKES):
        col = scatter.randrange(place.width)
        row = fallen - scatter.randrange(_FALLS)
        sway = row // 2 % 2
        col = place.col + (col + sway) % place.width
        if not 0 <= row < place.height:
            continue
        _, ink, ground = parts(frame.row(place.row + row)[col])
        if not {ink, ground} & {YELLOW, WHITE, BROWN}:
            colour = _FLAKE_COLOURS[number % len(_FLAKE_COLOURS)]
            frame.put(col, place.row + row, "▀▄"[(row + number) % 2], colour, ground)
