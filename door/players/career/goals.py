"""Each day's three goals, and a fourth for a student of counting. None depends on the rules or takes long."""

from typing import NamedTuple

from door.players.career.deeds import Deed


class Goal(NamedTuple):
    task: str
    deed: Deed
    target: int


# One is taken from each group, and one from the other games. No two sizes share a factor, so a set seldom returns.
_GROUPS = (
    (
        Goal("Play 10 rounds", Deed.ROUND, 10),
        Goal("Win 2 rounds on a dealer bust", Deed.DEALER_BUST, 2),
        Goal("Win 5 rounds", Deed.WIN, 5),
        Goal("Make 20 or 21 in 3 rounds", Deed.STRONG_HAND, 3),
        Goal("Win 7 rounds", Deed.WIN, 7),
    ),
    (
        Goal("Match the chart 10 times", Deed.CHART_MATCH, 10),
        Goal("Get 8 drill hands right", Deed.DRILL_ANSWER, 8),
        Goal("Match the chart 15 times", Deed.CHART_MATCH, 15),
        Goal("Get 12 drill hands right", Deed.DRILL_ANSWER, 12),
    ),
)
_OTHER_GAMES = (
    Goal("Finish the daily shoe", Deed.DAILY_SHOE, 1),
    Goal("Play 5 rounds on the handheld", Deed.HANDHELD_ROUND, 5),
    Goal("Win 3 rounds on the handheld", Deed.HANDHELD_WIN, 3),
)
_KNOCKOUT = Goal("Finish a knockout", Deed.KNOCKOUT, 1)
_TOP_THREE = Goal("Come top three in a knockout", Deed.KNOCKOUT_TOP_THREE, 1)
_WITH_KNOCKOUTS = (_KNOCKOUT, *_OTHER_GAMES[:2], _TOP_THREE, _OTHER_GAMES[0], _KNOCKOUT, _OTHER_GAMES[2])
_COUNTING = Goal("Get 20 counting answers right", Deed.COUNTING_ANSWER, 20)


def goals_for(player: int, day: int, has_knockouts: bool = False, counts_cards: bool = False) -> list[Goal]:
    """A knockout is asked for only where a caller can start one alone. A friendly will do."""
    groups = (*_GROUPS, _WITH_KNOCKOUTS if has_knockouts else _OTHER_GAMES)
    goals = [group[(player + day) % len(group)] for group in groups]
    if counts_cards:
        goals.append(_COUNTING)
    return goals
