"""The scenes that end a knockout: being knocked out, winning, and the final placings."""

import random
from collections.abc import Sequence
from contextlib import suppress

from door.engine.words import counted
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.tournament import Fate, Finish
from door.players.career.progress import take_news
from door.players.rankings import ladder
from door.players.rankings.ladder import LadderPlace
from door.store.faults import DatabaseFault
from door.term.cells import (
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BROWN,
    CYAN,
    GREY,
    PINK,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
    parts,
    unstyled,
)
from door.ui.knockout import standing
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import Session
from door.ui.widgets.portraits import enlarged, portrait
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.scene import Scene
from door.ui.widgets.screen import figure, name_spans, titled_spans, titled_words
from door.ui.widgets.sounds import Tune

_FLAKES, _FALLS, _FALL_SECONDS = 90, 36, 0.14
_FLAKE_COLOURS = (YELLOW, WHITE, PINK, BRIGHT_CYAN, BRIGHT_GREEN)
_VERDICTS = {
    Fate.WON: ("knockout_won", "You win the knockout"),
    Fate.BEATEN: ("knockout_beaten", "You went the distance"),
}


class Verdict(Scene):
    """The caller's own face, in the champion's belt or on the end of a glove."""

    def __init__(
        self, session: Session, sight: KnockoutTableView, rung: LadderPlace, parting: Sequence[str], earned: str
    ) -> None:
        self.has_won = own_finish(sight).place == 1
        picture, heading = _VERDICTS.get(own_finish(sight).fate, ("knockout_out", "Knocked out"))
        facts = [Span(_finish_words(sight), YELLOW), Span(_ladder_words(sight, rung), BRIGHT_CYAN)]
        super().__init__(session, picture, heading, facts, "knockout")
        spare = self.art["facts"].height - sum(len(folded([fact], self.art["facts"].width)) for fact in facts)
        news = [Span(unstyled(row).strip(), BRIGHT_GREEN) for row in folded([Span(earned)], self.art["facts"].width)]
        rest = [*news * bool(earned), *(Span(words, WHITE) for words in parting)]
        self.facts, self._more_news = [*facts, *rest[:spare]], news[spare:]
        self._session, self._sight = session, sight
        self.fallen: int | None = None  # rows, by the confetti

    def draw(self) -> Frame:
        frame = super().draw()
        if place := self.art.places.get("face"):
            face = standing.face_of(self._sight.competitors[self._sight.seat])
            frame.paste(enlarged(portrait(self._session.gallery["portraits"], face)), place.col, place.row)
        if self.fallen is not None:
            _draw_confetti(frame, self.art["confetti"], self.fallen)
        return frame

    def tell(self) -> list[str]:
        return [*super().tell(), *(span.text for span in self._more_news)]

    def status(self) -> Text:
        if self._more_news:
            return self._more_news
        sight = self._sight
        return [*figure("Stack", _stack(sight, sight.seat)), *name_spans(sight.competitors[sight.seat].name, 50, GREY)]


class Podium(Scene):
    def __init__(self, session: Session, sight: KnockoutTableView, rung: LadderPlace) -> None:
        assert sight.now
        facts = [
            Span(f"You finish {ordinal(own_finish(sight).place)}.", YELLOW),
            Span(_ladder_words(sight, rung), WHITE),
        ]
        super().__init__(session, "knockout_podium", "The final placings", facts, "knockout")
        self._session, self._sight, self._placed = session, sight, standing.placed(sight.now)

    def draw(self) -> Frame:
        frame = super().draw()
        for seat, finish in self._placed.items():
            one, place = self._sight.competitors[seat], self.art[f"name{finish.place}"]
            ink = YELLOW if seat == self._sight.seat else WHITE
            chips = [Span(counted(_stack(self._sight, seat), "chip"), BRIGHT_CYAN)]
            fate = [Span(standing.fate_words(finish), GREY)]
            if face := self.art.places.get(f"face{finish.place}"):
                frame.paste(portrait(self._session.gallery["portraits"], standing.face_of(one)), face.col, face.row)
                name = name_spans(one.name._replace(mark=""), place.width, ink)
                mark = [Span(f"({one.name.mark})"[: place.width] if one.name.mark else "", CYAN)]
                chips = chips if length(chips) <= place.width else [Span(str(_stack(self._sight, seat)), BRIGHT_CYAN)]
                frame.write_lines(place, [name, mark, chips, fate], "^")
            else:
                frame.write(place, [Span(f"{ordinal(finish.place)}  ", ink), *titled_spans(one.name, 32, ink, ink)])
                frame.write(place, [Span(f"{chips[0].text}  {fate[0].text:<15}", GREY)], ">")
        return frame

    def tell(self) -> list[str]:
        heading, *facts = super().tell()
        placings = [
            f"{ordinal(finish.place)}: {titled_words(self._sight.competitors[seat].name)},"
            f" {counted(_stack(self._sight, seat), 'chip')}. {standing.fate_words(finish)}."
            for seat, finish in self._placed.items()
        ]
        return [heading, *placings, *facts]


async def show_finish(session: Session, sight: KnockoutTableView, parting: Sequence[str]) -> str:
    """Returns W to watch the rest, Enter to go on, or Q."""
    assert sight.now
    rung, earned = await _rung(session), []
    if own_finish(sight).fate is Fate.WON:
        with suppress(DatabaseFault):  # then the lobby tells it
            earned = await session.database.write(take_news, session.player)
    scene = Verdict(session, sight, rung, parting, " ".join(earned))
    if not sight.now.order:
        prompt = Prompt(("[Enter] The placings",))
    elif sight.callers_in:  # they cannot be hurried
        prompt = Prompt(("[Enter] Watch the rest",), unlisted=("w",))
    else:
        prompt = Prompt(("[Enter] Skip to the result", "[W]atch the rest"))
    with session.showing(scene):
        session.cue(Tune.CHAMPION if scene.has_won else Tune.KNOCKED_OUT)
        for fallen in range(_FALLS if "confetti" in scene.art.places and session.animated else 0):
            scene.fallen = fallen
            if key := await session.key(prompt, session.now() + _FALL_SECONDS, heed_news=False):
                return key
        return await session.choose(prompt)


async def show_placings(session: Session, sight: KnockoutTableView) -> None:
    with session.showing(Podium(session, sight, await _rung(session))):
        await session.choose(Prompt(("[Enter] Lobby",), unlisted=(" ",)))


def own_finish(sight: KnockoutTableView) -> Finish:
    assert sight.now
    return standing.placed(sight.now)[sight.seat]


async def _rung(session: Session) -> LadderPlace:
    """With no rank while nobody else is on the ladder."""
    rung = await session.database.read(ladder.standing, session.player)
    return rung if len(await session.database.read(ladder.ranking, 2)) > 1 else rung._replace(rank=None)


def _stack(sight: KnockoutTableView, seat: int) -> int:
    assert sight.now
    return sight.now.entrants[seat].stack


def _finish_words(sight: KnockoutTableView) -> str:
    """With the margin, against those who were in that last hand."""
    assert sight.now
    finish, mine, entrants = own_finish(sight), _stack(sight, sight.seat), sight.now.entrants
    opening = f"You finish {ordinal(finish.place)}"
    if finish.fate is Fate.BROKE:
        return f"{opening}. You went broke on hand {finish.hand}."
    if finish.fate is Fate.WON:
        second = next(one.stack for one in entrants if one.finish and one.finish.place == 2)
        return f"{opening}, by {counted(mine - second, 'chip')}!"
    if sight.settled is None or sight.settled.hand != finish.hand:  # the others' stacks have moved on since
        return f"{opening}. You were out after hand {finish.hand}."
    if finish.fate is Fate.BEATEN:
        best = max(sight.settled.order, key=lambda seat: entrants[seat].stack)
        return f"{opening}, {counted(entrants[best].stack - mine, 'chip')} behind {sight.competitors[best].name}."
    safe = min(entrants[seat].stack for seat in sight.settled.order if seat != sight.seat)
    if safe <= mine:
        return f"{opening}, cut on hand {finish.hand}. In a tie for last, whoever bet first is out."
    return f"{opening}. You were cut after hand {finish.hand}, {counted(safe - mine, 'chip')} short."


def _ladder_words(sight: KnockoutTableView, rung: LadderPlace) -> str:
    if not sight.is_ranked:
        return "It was a friendly, so there are no ladder points."
    won = sight.points or 0
    where = f", {ordinal(rung.rank)} on the ladder" if rung.rank else ""
    if ladder.league_at(max(rung.points - won, 0)) != rung.league:
        return f"+{counted(won, 'ladder point')}: you climb to the {rung.league.name} league{where}!"
    if not rung.rank and rung.to_next_league:
        where = f", {rung.to_next_league:,} more to reach {ladder.league_at(rung.points + rung.to_next_league).name}"
    return f"+{counted(won, 'ladder point')}. {rung.league.name} league, {counted(rung.points, 'point')}{where}."


def _draw_confetti(frame: Frame, place: Place, fallen: int) -> None:
    """It falls behind whatever is gold, and the face in the middle stays clear."""
    scatter = random.Random(_FLAKES)
    for number in range(_FLAKES):
        col, row = scatter.randrange(place.width), fallen - scatter.randrange(_FALLS)
        col = place.col + (col + row // 2 % 2) % place.width
        if 0 <= row < place.height and not (abs(col - frame.width // 2) < 10 and row > place.height // 3):
            _, ink, behind = parts(frame.row(place.row + row)[col])
            if not {ink, behind} & {YELLOW, WHITE, BROWN}:
                frame.put(col, place.row + row, "▀▄"[(row + number) % 2], _FLAKE_COLOURS[number % 5], behind)
