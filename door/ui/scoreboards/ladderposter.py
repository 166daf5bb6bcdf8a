"""The ladder drawn as one: a name on each rung, rails of each league's metal, and the caller's days on a calendar."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from door.engine.words import counted, ordinal
from door.games.scoreboards import NEIGHBOURS, LadderBoard
from door.games.season.race import Racer
from door.players.rankings.leagues import LEAGUES, League, league_at
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    BROWN,
    CYAN,
    DARK_GREY,
    GREEN,
    GREY,
    MAGENTA,
    RED,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.describe.documents import Poster
from door.ui.scoreboards.drawing import draw_face, in_parts, name_in, write_centred, write_ends
from door.ui.scoreboards.words import best_days_words, days_left_words, place_among_callers

LEAGUE_COLOURS = (BRIGHT_RED, WHITE, YELLOW, BRIGHT_CYAN)
_RUNGS = 11
_RAILS = (  # by league, and lit from the left
    (Span("▒", BRIGHT_RED, BROWN), Span(" ", BLACK, BROWN), Span("▌", RED, BLACK)),
    (Span("█", WHITE, BLACK), Span(" ", BLACK, GREY), Span("▌", DARK_GREY, BLACK)),
    (Span("█", YELLOW, BLACK), Span("▒", YELLOW, BROWN), Span("▌", BROWN, BLACK)),
    (Span("█", WHITE, BLACK), Span("█", BRIGHT_CYAN, BLACK), Span("▌", CYAN, BLACK)),
)
_RAIL_WIDTH = 3
_WEEKS = 6
_MOST_IN_A_SQUARE = 99


class _RungColours(NamedTuple):
    wood: int
    name: int
    figures: int


_OWN = _RungColours(GREEN, WHITE, WHITE)
_CALLER = _RungColours(MAGENTA, WHITE, YELLOW)
_REGULAR = _RungColours(BROWN, BLACK, BLACK)


class _Step(NamedTuple):
    league: League
    racer: Racer | None = None


def ladder_poster(board: LadderBoard, me: int | None) -> Poster:
    sheets = [partial(_draw, board, me, part) for part in own_rung_first(on_the_rungs(board), me, _RUNGS)]
    return Poster("ladder", sheets, _legend(board, me))


def draw_calendar(frame: Frame, art: Art, board: LadderBoard) -> None:
    frame.write(art["days_left"], [Span(days_left_words(board).upper(), WHITE)], "^")
    frame.write_lines(art["days"], _weeks(board))
    if board.race.own:
        frame.write(art["days_note"], [Span("Your points, by day", RED)], "^")
    else:
        frame.write(art["days_note"], [Span(f"{board.today:%B %Y}", RED)], "^")


def on_the_rungs(board: LadderBoard) -> list[Racer]:
    racers = list(board.race.racers)
    own = board.race.own
    if own and board.featured and own.place is None:  # one who has yet to begin waits at its foot
        racers.append(Racer(0, board.featured.holder, board.featured.name, own.rung))
    return racers


def _legend(board: LadderBoard, me: int | None) -> Text:
    racers = board.race.racers
    legend: list[Span] = []
    if board.race.own:
        legend += _key(_OWN, "You")
    if any(not one.is_regular and one.holder != me for one in racers):
        legend += _key(_CALLER, "Callers")
    if any(one.is_regular for one in racers):
        legend += _key(_REGULAR, "Regulars (can't win)")
    return legend


def own_rung_first(racers: Sequence[Racer], me: int | None, size: int) -> list[Sequence[Racer]]:
    """In parts. The first has the leaders, and the caller between their neighbours."""
    at = next((at for at, one in enumerate(racers) if one.holder == me), 0)
    stop = min(at + NEIGHBOURS + 1, len(racers))
    if stop <= size:
        return in_parts(racers, size)
    start = at - NEIGHBOURS
    leaders = max(size - (stop - start), 0)
    first = [*racers[:leaders], *racers[start:stop]]
    return [first, *in_parts([*racers[leaders:start], *racers[stop:]], size)]


def _key(colours: _RungColours, words: str) -> Text:
    return [Span("■ ", colours.wood), Span(f"{words}  ", GREY)]


def _draw(board: LadderBoard, me: int | None, racers: Sequence[Racer], art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    _draw_ladder(frame, art["ladder"], board, me, _steps(board, racers))
    for league in LEAGUES:
        frame.write_lines(art[league.name.lower()], league_lines(board, league))
    if board.featured:
        draw_face(frame, art["face"], portraits, board.featured)
    frame.write_lines(art["standing"], standing_lines(board))
    draw_calendar(frame, art, board)
    write_centred(frame, art["counting"], counting_lines(board))
    frame.write_lines(art["pays"], _pay_lines(board), "^")
    return frame


def _steps(board: LadderBoard, racers: Sequence[Racer]) -> list[_Step]:
    """From the top. A short ladder's spare rungs are shared among the leagues, the empty ones first."""
    by_league: dict[League, list[_Step]] = {league: [] for league in LEAGUES}
    for one in racers:
        league = league_at(one.rung.points, board.race.thresholds)
        by_league[league].append(_Step(league, one))
    is_top_in_view = not racers or racers[0].place <= 1
    for _ in range(_RUNGS - len(racers) if is_top_in_view else 0):
        league = min(LEAGUES, key=lambda league: len(by_league[league]))
        by_league[league].insert(0, _Step(league))
    steps = [step for league in reversed(LEAGUES) for step in by_league[league]]
    return steps + [_Step(steps[-1].league)] * (_RUNGS - len(steps))


def _draw_ladder(frame: Frame, place: Place, board: LadderBoard, me: int | None, steps: Sequence[_Step]) -> None:
    between_rails = Place(place.col + _RAIL_WIDTH - 1, place.row, place.width - 2 * _RAIL_WIDTH + 1)
    for number, step in enumerate(steps):
        row = 2 * number
        _draw_rails(frame, place.line(row), step.league)
        _draw_rung(frame, between_rails.line(row), step.racer, me)
        if number + 1 == len(steps):
            break
        below, gap = steps[number + 1], between_rails.line(row + 1)
        sign = []
        if step.racer and below.racer and below.racer.place > step.racer.place + 1:
            sign.append(Span(f" {below.racer.place - step.racer.place - 1:,} more ", GREY, BLACK))
        else:
            _draw_rails(frame, place.line(row + 1), step.league)
        if below.league != step.league:
            words = f" {step.league.name.upper()} {board.race.thresholds[step.league.number]:,} "
            sign.insert(0, Span(f"─{words}─", LEAGUE_COLOURS[step.league.number], BLACK))
        frame.write(gap, sign, "^")


def _draw_rails(frame: Frame, row: Place, league: League) -> None:
    frame.write(row, _RAILS[league.number])
    frame.write(row, _RAILS[league.number], ">")


def _draw_rung(frame: Frame, row: Place, racer: Racer | None, me: int | None) -> None:
    if racer is None:
        frame.write(row, [Span("▀" * row.width, BROWN, BLACK)])
        return
    colours, name = _CALLER, racer.name
    if racer.holder == me:
        colours = _OWN
    elif racer.is_regular:
        colours, name = _REGULAR, name._replace(mark="")
    place = Span(f" {racer.place or '-':>2}  ", colours.figures)
    points = [Span(f" {racer.rung.points:,} ", colours.figures)]
    frame.fill(row, colours.wood)
    write_ends(frame, row, [place, *name_in(name, row.width - length([place, *points]), colours.name)], points)


def league_lines(board: LadderBoard, league: League) -> list[Text]:
    lines: list[Text] = [
        [Span(league.name.upper(), LEAGUE_COLOURS[league.number])],
        [Span(f"from {board.race.thresholds[league.number]}", GREY)],
    ]
    if own := board.race.own:
        if league == own.rung.league:
            lines.append([Span("Yours", BRIGHT_GREEN)])
        elif own.rung.to_next_league is not None and league == own.rung.next_league:
            lines.append([Span(f"{own.rung.to_next_league} to go", BRIGHT_GREEN)])
    return lines


def standing_lines(board: LadderBoard) -> list[Text]:
    own = board.race.own
    if own is None:
        if board.featured is None:
            return [[], [Span("Nobody has", GREY)], [Span("a point yet", GREY)]]
        leader = board.race.racers[0].rung
        return [[], [Span("In the lead", WHITE)], [Span(counted(leader.points, "point"), YELLOW)]]
    place = "Not begun"
    if own.place:
        place = f"You: {ordinal(own.place)}"
    lines: list[Text] = [
        [Span(place, BRIGHT_GREEN)],
        [Span(counted(own.rung.points, "point"), YELLOW)],
        [Span(f"{own.today:,} today", WHITE)],
    ]
    among_callers = place_among_callers(board.race)
    if among_callers == 1:
        lines.insert(1, [Span("Top caller", BRIGHT_GREEN)])
    elif among_callers:
        lines.insert(1, [Span(f"{ordinal(among_callers)} caller", BRIGHT_GREEN)])
    elif own.rung.played:
        lines.append([Span(counted(own.rung.wins, "win"), GREY)])
    return lines


def _weeks(board: LadderBoard) -> list[Text]:
    """From the season's first week, or the latest six of a longer one."""
    season = board.race.season
    first = max(season.started, date.fromordinal(max(board.race.counted.first, 1)))
    monday = max(_monday_of(first), _monday_of(board.today) - timedelta(weeks=_WEEKS - 1))
    by_worth = sorted(board.own_days, key=lambda day: (-board.own_days[day], day))
    if season.last_day and board.race.is_overtime:
        by_worth = [day for day in by_worth if day <= season.last_day.toordinal()]
    counting = set(by_worth[: board.race.counted.best])
    squares = []
    for day in (monday + timedelta(days=number) for number in range(7 * _WEEKS)):
        if first <= day <= (season.last_day or day):
            squares.append(_square(board, day, day.toordinal() in counting))
        else:
            squares.append(Span(" · ", DARK_GREY))
    return list(in_parts(squares, 7))


def _monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def _square(board: LadderBoard, day: date, does_count: bool) -> Span:
    """A caller's has that day's points, and anyone else's has the date."""
    if board.race.own is None:
        if day == board.today:
            return Span(f"{day.day:>2} ", WHITE, BLUE)
        return Span(f"{day.day:>2} ", DARK_GREY if day < board.today else BLACK)
    points = board.own_days.get(day.toordinal(), 0)
    figure = f"{points:>2} " if points <= _MOST_IN_A_SQUARE else f"{_MOST_IN_A_SQUARE}+"
    if day == board.today:
        return Span(figure, WHITE, BLUE)
    if day > board.today:
        return Span(" ■ ", WHITE)
    if not points:
        return Span(" - ", DARK_GREY)
    if does_count:
        return Span(figure, BLACK, GREEN)
    return Span(figure, DARK_GREY)


def counting_lines(board: LadderBoard) -> list[Text]:
    own = board.race.own
    lines: list[Text] = [[Span(best_days_words(board.race.counted.best), BRIGHT_GREEN)]]
    if own is None:
        if any(one.is_regular for one in board.race.racers):  # a bulletin has no status row for the legend
            lines.append([Span("■ ", _REGULAR.wood), Span("The regulars' rungs", GREY)])
        return lines
    if own.is_overtime:
        return [[Span("Today's points count", YELLOW)], [Span("for the next season.", YELLOW)]]
    if own.to_beat is None or own.today > own.to_beat:
        return [*lines, [Span("Today is one of them.", GREY)]]
    return [*lines, [Span(f"Today must beat {own.to_beat:,}.", WHITE)]]


def featured_league(board: LadderBoard) -> League:
    """That of whoever is pictured."""
    if board.race.own:
        return board.race.own.rung.league
    if board.featured:
        return board.race.racers[0].rung.league
    return LEAGUES[0]


def _pay_lines(board: LadderBoard) -> list[Text]:
    league = featured_league(board)
    places = " ".join(ordinal(place) for place in range(1, len(league.points) + 1))
    return [
        [Span(f"{league.name} knockouts pay", WHITE)],
        [Span(places, BRIGHT_CYAN)],
        [Span(" ".join(f"{points:^3}" for points in league.points), YELLOW)],
    ]
