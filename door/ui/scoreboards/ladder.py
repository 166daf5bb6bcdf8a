"""The knockout's ladder as a page."""

from door.engine.words import counted
from door.players.rankings.ladder import LEAGUES, Ladder, LadderPlace, LadderPlayer, League
from door.term.cells import BRIGHT_CYAN, BROWN, CYAN, GREY, WHITE, YELLOW, Span, Text
from door.ui.scoreboards.pages import WIDTH, YOU, Scoreboard, ordinal, ranked
from door.ui.widgets.screen import titled_words

_LEAGUE_COLOURS = (BROWN, WHITE, YELLOW, BRIGHT_CYAN)
_FIELDS = ("Mostly novices", "Mostly seasoned", "Half experts", "All experts")
_NOBODY = "The first ranked knockout takes the top rung."


def ladder_page(ladder: Ladder, rows: int, me: int | None = None, is_lean: bool = False) -> Scoreboard:
    """The leagues follow the climbers, if the picture has the `rows` for both."""
    caption = f"Season {ladder.season}: the top rung joins the hall of fame."
    own = _own_words(ladder.own) if ladder.own else ""
    page = Scoreboard("The knockout ladder", [[Span(caption, BRIGHT_CYAN)], [Span(own, WHITE)]], [caption])
    page.paragraphs.extend([own] * bool(own))
    if ladder.climbers:
        page = page._replace(header_rows=3)
        page.lines.append([Span("    Player" + "Points  League      Won".rjust(WIDTH - 10), CYAN)])
        page.lines.extend(_line(one, one.player == me, is_lean) for one in ladder.climbers)
        page.paragraphs.extend(_words(one) + YOU * (one.player == me) for one in ladder.climbers)
    else:
        page.lines.extend([[], [Span(_NOBODY, GREY)]])
        page.paragraphs.append(_NOBODY)
    leagues = _leagues()
    if len(page.lines) + 1 + len(leagues) <= rows:
        page.lines.extend([[], *leagues])
    page.paragraphs.extend(map(_league_words, reversed(LEAGUES)))
    return page


def _leagues() -> list[Text]:
    lines: list[Text] = [[Span(f"    {'League':<8}{'From':>5}  {'The regulars':<16} 1st 2nd 3rd 4th 5th", CYAN)]]
    for league in reversed(LEAGUES):
        points = "".join(f"{points:>4}" for points in league.points)
        terms = Span(f"{league.from_points:>5}  {_FIELDS[league.number]:<16}{points}", GREY)
        lines.append([Span(f"    {league.name:<8}", _LEAGUE_COLOURS[league.number]), terms])
    return lines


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


def _line(one: LadderPlayer, is_me: bool, is_lean: bool) -> Text:
    rung = one.rung
    league, won = f"  {rung.league.name:<7}", f" {rung.wins}/{rung.played}".rjust(8)
    line = ranked(rung.rank, one.name, f"{rung.points:,}", league + won, is_me)
    if is_lean:  # each change of colour costs bytes
        return line
    return [*line[:-1], Span(league, _LEAGUE_COLOURS[rung.league.number]), Span(won, GREY)]


def _words(one: LadderPlayer) -> str:
    rung = one.rung
    return (
        f"{rung.rank}. {titled_words(one.name)}, {counted(rung.points, 'point')}, {rung.league.name} league,"
        f" won {rung.wins:,} of {rung.played:,}"
    )
