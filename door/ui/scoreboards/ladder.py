"""The knockout's ladder as a page."""

from door.engine.words import counted
from door.players.rankings.ladder import LEAGUES, Ladder, LadderPlace, LadderPlayer, League
from door.term.cells import BRIGHT_CYAN, BROWN, CYAN, GREY, WHITE, YELLOW, Span
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.scoreboards.pages import HEADER_ROWS, RankedPlayer, board, ordinal, rank_mark, ranking
from door.ui.widgets.screen import titled_words

NO_CLIMBERS = "The first ranked knockout takes the top rung."
_LEAGUE_COLOURS = (BROWN, WHITE, YELLOW, BRIGHT_CYAN)
_FIELDS = ("Mostly novices", "Mostly seasoned", "Half experts", "All experts")
_CLIMBER_COLUMNS = (Column("", 2), Column("League", 7, lean_colour=GREY), Column("Won", 8, ">"))
_LEAGUE_COLUMNS = (
    Column("", 4),
    Column("League", 8),
    Column("From", 5, ">"),
    Column("", 2),
    Column("The regulars", 16),
    *(Column(ordinal(place), 4, ">") for place in range(1, 6)),
)


def ladder_page(ladder: Ladder, rows: int, me: int | None = None) -> Document:
    """The leagues are drawn under the climbers, if the picture has the `rows` for both."""
    blocks: list[Block] = [
        Heading(f"Season {ladder.season}: the top rung joins the hall of fame."),
        Paragraph(_own_words(ladder.own), WHITE) if ladder.own else Gap(),
    ]
    if ladder.climbers:
        blocks.append(ranking([_climber(one, me) for one in ladder.climbers], "Points", _CLIMBER_COLUMNS))
    else:
        blocks += [Gap(), Paragraph(NO_CLIMBERS)]
    leagues = LEAGUES[::-1]
    spare_rows = rows - HEADER_ROWS - max(len(ladder.climbers), 1)
    if spare_rows >= len(leagues) + 2:
        blocks += [Gap(), Grid(_LEAGUE_COLUMNS, [_league_row(league) for league in leagues], CYAN)]
    else:
        blocks += [Spoken(_league_words(league)) for league in leagues]
    return board("The knockout ladder", blocks)


def _climber(one: LadderPlayer, me: int | None) -> RankedPlayer:
    rung = one.rung
    words = (
        f"{rung.rank}. {titled_words(one.name)}, {counted(rung.points, 'point')}, {rung.league.name} league,"
        f" won {rung.wins:,} of {rung.played:,}"
    )
    details = [[], [_in_its_colour(rung.league)], [Span(f"{rung.wins}/{rung.played}", GREY)]]
    return RankedPlayer(rank_mark(rung.rank), one.name, f"{rung.points:,}", words, details, one.player == me)


def _league_row(league: League) -> Row:
    terms = [str(league.from_points), "", _FIELDS[league.number], *map(str, league.points)]
    return Row(["", [_in_its_colour(league)], *terms], _league_words(league))


def _in_its_colour(league: League) -> Span:
    return Span(league.name, _LEAGUE_COLOURS[league.number])


def _league_words(league: League) -> str:
    return (
        f"{league.name}, from {league.from_points} points: {_FIELDS[league.number].lower()}."
        f" Places earn {', '.join(map(str, league.points))}."
    )


def _own_words(rung: LadderPlace) -> str:
    if not rung.played:
        return f"You start in the {rung.league.name} league."
    place = f"are {ordinal(rung.rank)}, with" if rung.rank else "have"
    words = f"You {place} {counted(rung.points, 'point')}"
    if rung.to_next_league is None:
        return f"{words}, in {rung.league.name}."
    return f"{words}: {rung.to_next_league} more for {LEAGUES[rung.league.number + 1].name}."
