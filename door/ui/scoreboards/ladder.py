"""The season's ladder as a page."""

from door.engine.words import counted, ordinal
from door.games.scoreboards import LadderBoard
from door.games.season.race import OwnPlace, Race, Racer
from door.players.rankings.leagues import LEAGUES, League
from door.term.cells import CYAN, GREY, WHITE, Span
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.scoreboards.ladderposter import LEAGUE_COLOURS, ladder_poster, own_rung_first
from door.ui.scoreboards.pages import HEADER_ROWS, RankedPlayer, page, rank_mark, ranking
from door.ui.scoreboards.words import (
    FIELDS,
    NO_CLIMBERS,
    best_days_words,
    calendar_words,
    days_left_words,
    league_words,
    place_among_callers,
    title_words,
)
from door.ui.widgets.screen import titled_words

_RACER_COLUMNS = (Column("", 2), Column("Tier", 7, lean_colour=GREY), Column("Won", 8, ">"))
_LEAGUE_COLUMNS = (
    Column("", 4),
    Column("Tier", 8),
    Column("From", 5, ">"),
    Column("", 2),
    Column("The regulars", 16),
    *(Column(ordinal(place), 4, ">") for place in range(1, 6)),
)


def ladder_page(board: LadderBoard, rows: int, me: int | None = None) -> Document:
    """`rows` are those of its frame."""
    race = board.race
    header_rows = HEADER_ROWS
    blocks: list[Block] = [Heading(calendar_words(board)), Paragraph(title_words(race), CYAN)]
    if race.own:
        header_rows += 1
        blocks = [_calendar(board), Paragraph(_own_words(race.own), WHITE), Paragraph(_today_words(race.own))]
        if place := place_among_callers(race):
            header_rows += 1
            # They are said as one paragraph, which saves a line of plain text.
            overall, among_callers = _own_words(race.own), _among_callers_words(race, race.own, place)
            blocks[1] = Paragraph(overall, WHITE, words=f"{overall} {among_callers}")
            blocks.insert(2, Paragraph(among_callers, WHITE, words=""))
        if race.is_won_by_chips:
            blocks.append(Spoken(title_words(race)))
    if race.racers:
        blocks += _racers(race, me, rows - header_rows)
    else:
        blocks += [Gap(), Paragraph(NO_CLIMBERS)]
    blocks += _leagues(race, rows - header_rows - max(len(race.racers), 1))
    return page(f"The ladder, season {race.season.number}", blocks, ladder_poster(board, me), header_rows)


def _calendar(board: LadderBoard) -> Heading:
    """A caller's sentences are brief, so that a short ladder fits one screen of plain text."""
    if board.race.season.last_day is None:
        return Heading(calendar_words(board))
    return Heading(calendar_words(board), words=f"{days_left_words(board)}. {best_days_words(board.race.counted.best)}")


def _racers(race: Race, me: int | None, rows: int) -> list[Block]:
    """They are said from the top, and drawn with the caller on the first sheet."""
    grid = ranking([_racer(one, me) for one in race.racers], "Points", _RACER_COLUMNS)
    silent = {one.place: row._replace(words="") for one, row in zip(race.racers, grid.rows, strict=True)}
    drawn = [silent[one.place] for part in own_rung_first(race.racers, me, rows) for one in part]
    return [*(Spoken(row.words or "") for row in grid.rows), grid._replace(rows=drawn)]


def _leagues(race: Race, spare_rows: int) -> list[Block]:
    leagues = [_league_row(league, race) for league in reversed(LEAGUES)]
    if spare_rows >= len(leagues) + 2:
        return [Gap(), Grid(_LEAGUE_COLUMNS, leagues, CYAN)]
    return [Spoken(row.words or "") for row in leagues]


def _racer(one: Racer, me: int | None) -> RankedPlayer:
    rung = one.rung
    words = f"{one.place}. {titled_words(one.name)}, {counted(rung.points, 'point')}"
    if not one.is_regular:
        words += f", {rung.league.name} league, won {rung.wins:,} of {rung.played:,}"
    details = [[], [_in_its_colour(rung.league)], [Span(f"{rung.wins}/{rung.played}", GREY)]]
    player = RankedPlayer(rank_mark(one.place), one.name, f"{rung.points:,}", words, details, one.holder == me)
    return player._replace(is_regular=one.is_regular)


def _league_row(league: League, race: Race) -> Row:
    from_points = race.thresholds[league.number]
    pays = [str(points) for points in league.points]
    words = league_words(league, from_points)
    if race.own:
        words = f"{league.name} from {from_points:,} pays {', '.join(pays)}."
    return Row(["", [_in_its_colour(league)], str(from_points), "", FIELDS[league.number], *pays], words)


def _in_its_colour(league: League) -> Span:
    return Span(league.name, LEAGUE_COLOURS[league.number])


def _own_words(own: OwnPlace) -> str:
    rung = own.rung
    if own.place is None and not rung.points:
        return f"You start in the {rung.league.name} league."
    place = f"are {ordinal(own.place)}, with" if own.place else "have"
    words = f"You {place} {counted(rung.points, 'point')}"
    if rung.to_next_league is None:
        return f"{words}, in {rung.league.name}."
    return f"{words}: {rung.to_next_league:,} more for {rung.next_league.name}."


def _among_callers_words(race: Race, own: OwnPlace, place: int) -> str:
    if place == 1:
        return "You are the top caller."
    top = next(one for one in race.racers if not one.is_regular)
    if gap := top.rung.points - own.rung.points:
        return f"{ordinal(place)} among callers, {gap:,} behind the top."
    return f"{ordinal(place)} among callers, level with the top."


def _today_words(own: OwnPlace) -> str:
    today = f"Today: {counted(own.today, 'point')}"
    if own.is_overtime:
        return f"{today}, for the next season."
    if own.to_beat is None:
        return f"{today}. This day counts."
    if own.today > own.to_beat:
        return f"{today}, in place of {own.to_beat:,}."
    return f"{today}, with {own.to_beat:,} to beat."
