"""The season's ladder as a page."""

from door.engine.words import counted, ordinal
from door.games.season.race import OwnPlace, Race, Racer
from door.players.rankings.calendar import ROLLING_DAYS
from door.players.rankings.leagues import LEAGUES, League
from door.term.cells import BRIGHT_CYAN, BROWN, CYAN, GREY, WHITE, YELLOW, Span
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.scoreboards.pages import HEADER_ROWS, RankedPlayer, board, rank_mark, ranking
from door.ui.widgets.screen import titled_words

NO_CLIMBERS = "The daily shoe and ranked knockouts earn points."
_FEW = 3
_LEAGUE_COLOURS = (BROWN, WHITE, YELLOW, BRIGHT_CYAN)
_FIELDS = ("Mostly novices", "Mostly seasoned", "Half experts", "All experts")
_RACER_COLUMNS = (Column("", 2), Column("League", 7, lean_colour=GREY), Column("Won", 8, ">"))
_LEAGUE_COLUMNS = (
    Column("", 4),
    Column("League", 8),
    Column("From", 5, ">"),
    Column("", 2),
    Column("The regulars", 16),
    *(Column(ordinal(place), 4, ">") for place in range(1, 6)),
)


def ladder_page(race: Race, rows: int, me: int | None = None) -> Document:
    """The leagues follow the players in a bulletin that has the `rows`, and for a caller if the ladder is short."""
    second_line = Paragraph(_own_words(race.own), WHITE) if race.own else Paragraph(title_words(race), CYAN)
    blocks: list[Block] = [Heading(calendar_words(race)), second_line]
    if race.own:
        blocks.append(Spoken(title_words(race)))
    if race.racers:
        blocks.append(ranking([_racer(one, me) for one in race.racers], "Points", _RACER_COLUMNS))
    else:
        blocks += [Gap(), Paragraph(NO_CLIMBERS)]
    if race.own is None or len(race.racers) <= _FEW:
        blocks += _leagues(race, rows - HEADER_ROWS - max(len(race.racers), 1))
    return board(f"The ladder, season {race.season.number}", blocks)


def _leagues(race: Race, spare_rows: int) -> list[Block]:
    leagues = [_league_row(league, race.thresholds[league.number]) for league in reversed(LEAGUES)]
    if spare_rows >= len(leagues) + 2:
        return [Gap(), Grid(_LEAGUE_COLUMNS, leagues, CYAN)]
    return [Spoken(row.words or "") for row in leagues]


def calendar_words(race: Race) -> str:
    if last_day := race.season.last_day:
        return f"Ends on {last_day.day} {last_day:%B %Y}. Best {counted(race.counted.best, 'day')} count."
    return f"The best {race.counted.best} of the last {ROLLING_DAYS} days count."


def title_words(race: Race) -> str:
    if race.season.last_day is None:
        return "This season has no end."
    if race.is_won_by_chips:
        return "This season has two titles: the ladder, and chips."
    return "The top caller is the season's champion."


def _racer(one: Racer, me: int | None) -> RankedPlayer:
    rung = one.rung
    words = f"{one.place}. {titled_words(one.name)}, {counted(rung.points, 'point')}"
    if not one.is_regular:
        words += f", {rung.league.name} league, won {rung.wins:,} of {rung.played:,}"
    details = [[], [_in_its_colour(rung.league)], [Span(f"{rung.wins}/{rung.played}", GREY)]]
    player = RankedPlayer(rank_mark(one.place), one.name, f"{rung.points:,}", words, details, one.holder == me)
    return player._replace(is_regular=one.is_regular)


def _league_row(league: League, from_points: int) -> Row:
    field = _FIELDS[league.number]
    pays = [str(points) for points in league.points]
    words = f"{league.name}, from {from_points:,} points: {field.lower()}. Places earn {', '.join(pays)}."
    return Row(["", [_in_its_colour(league)], str(from_points), "", field, *pays], words)


def _in_its_colour(league: League) -> Span:
    return Span(league.name, _LEAGUE_COLOURS[league.number])


def _own_words(own: OwnPlace) -> str:
    rung = own.rung
    if own.place is None and not rung.points:
        return f"You start in the {rung.league.name} league."
    place = f"are {ordinal(own.place)}, with" if own.place else "have"
    words = f"You {place} {counted(rung.points, 'point')}"
    if rung.to_next_league is None:
        return f"{words}, in {rung.league.name}."
    return f"{words}: {rung.to_next_league:,} more for {rung.next_league.name}."
