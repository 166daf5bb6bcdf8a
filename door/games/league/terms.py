"""The terms on which every board's points can be compared."""

from door.games.daily_score import FOR_THE_CHART
from door.games.league.state import LeagueTerms
from door.games.regulars.cast import CAST
from door.home.settings import Settings
from door.players.rankings import interbbs
from door.players.rankings.interbbs import LeagueSeason
from door.players.rankings.leagues import LEAGUES

_MOST_FOR_A_KNOCKOUT = max(max(league.points) for league in LEAGUES)
# These change what a place is worth in ways that cannot be worked out afterwards.
_KNOCKOUT_KEYS = ("seats", "hands", "cuts", "stack_in_bets", "largest_bet_percent", "secret_bets")


def given_by(settings: Settings) -> LeagueTerms:
    """A league needs champions, so a hub whose own season never ends gives it monthly ones."""
    length = settings.season if settings.season in interbbs.LENGTHS else "monthly"
    return LeagueTerms(
        length,
        settings.knockout.entries_a_day,
        settings.regulars,
        settings.has_knockout_regulars,
        **{key: getattr(settings.knockout, key) for key in _KNOCKOUT_KEYS},
    )


def lines_to_change(settings: Settings, terms: LeagueTerms) -> tuple[str, ...]:
    """What bjack.yaml must say before this board is ranked. More entries need no change, since only the first count."""
    lines = []
    if settings.regulars and not terms.regulars:  # their marks add to a daily shoe's points
        lines.append("regulars: false")
        settings = settings._replace(regulars=False)
    if not settings.knockout.entries_a_day or not terms.entries_a_day:
        return tuple(lines)
    wanted = {key: getattr(terms, key) for key in _KNOCKOUT_KEYS}
    wanted = {key: value for key, value in wanted.items() if value != getattr(settings.knockout, key)}
    if settings.has_knockout_regulars != terms.knockout_regulars:
        wanted["regulars"] = terms.knockout_regulars
    if wanted:
        lines.append("knockout:")
        lines.extend(f"  {key}: {_as_written(value)}" for key, value in wanted.items())
    return tuple(lines)


def most_points(terms: LeagueTerms, season: LeagueSeason, day: int) -> int:
    """That one player can have by the end of that day."""
    in_a_day = terms.entries_a_day * _MOST_FOR_A_KNOCKOUT + FOR_THE_CHART
    if terms.regulars:
        in_a_day += len(CAST)
    return in_a_day * min(max(day - season.first_day + 1, 0), season.best_days)


def _as_written(value: object) -> str:
    if isinstance(value, tuple):
        return str(list(value))
    return str(value).lower()
