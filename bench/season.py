"""Whole 30-day seasons, played through the real game by scripted kinds of player, on a board with the defaults."""

import math
import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import product
from statistics import fmean, median, quantiles
from typing import NamedTuple

from bench import targets
from bench.scripted import CASUAL, HOPELESS, PERFECT, PLUNGER, STRONG, Scout, ScriptedPlayer, SteadyBettor
from door.games.season import pacesetters
from door.games.upkeep import overnight
from door.games.upstairs import progress
from door.players.rankings import calendar, ladder
from door.players.rankings.leagues import LEAGUES
from tests.harness.casino import Casino

DAYS = 30
EACH = 2  # players of each schedule, in each season
LATECOMER = "perfect, last 3 days"
WORST = "maximum, and off the chart in knockouts too, 30 days"
SCHEDULES = {
    "strong, 26 days": (STRONG, 26),
    "strong, 20 days": (STRONG, 20),
    "casual, 26 days": (CASUAL, 26),
    "casual, 30 days": (CASUAL, 30),
    "maximum, 30 days": (PLUNGER, 30),
    LATECOMER: (PERFECT, 3),
    WORST: (HOPELESS, 30),
}
RACES = (
    ("strong, 26 days", "casual, 26 days", targets.STRONG_OVER_CASUAL),
    ("strong, 20 days", "casual, 30 days", targets.SKILL_OVER_ATTENDANCE),
    ("casual, 26 days", "maximum, 30 days", targets.CASUAL_OVER_MAXIMUM),
)


class Finish(NamedTuple):
    points: int
    with_scouting: int  # the same days and knockouts, with a scout's daily shoes
    with_steady_bets: int
    days_to_diamond: int | None
    days_to_climb: int | None
    floors: int
    days_short: int  # of the next floor's buy-in
    chips: int
    regulars_ahead: int


def season(bench):
    count = bench.size(12, 1)
    with ProcessPoolExecutor() as pool:
        seasons = list(pool.map(play_season, (bench.folder / str(number) for number in range(count))))
    yield f"{count} seasons, each with {EACH} players of each kind"
    for better, worse, target in RACES:
        yield f"{better} above {worse}: {target.judge(share_above(seasons, better, worse))}"
    late = max(share_above(seasons, LATECOMER, other) for other in SCHEDULES if other not in (LATECOMER, WORST))
    yield f"{LATECOMER} above any of those: {targets.LATECOMER_WINS.judge(late)}"
    yield f"{LATECOMER} above {WORST}: {share_above(seasons, LATECOMER, WORST):.1f}%"
    strong = [one for finishes, _ in seasons for name in list(SCHEDULES)[:2] for one in finishes[name]]
    scouted = fmean(one.with_scouting for one in strong)
    gain = scouted / fmean(one.points for one in strong) - 1
    yield f"scouting the daily shoe adds to a strong player's points: {targets.SCOUTING.judge(100 * gain)}"
    yield f"and to one who never changes the shoe's bet: {scouted / fmean(o.with_steady_bets for o in strong) - 1:.1%}"
    for name in SCHEDULES:
        yield f"{name}: {_summary([one for finishes, _ in seasons for one in finishes[name]])}"
    pace = {key: fmean(regulars[key] for _, regulars in seasons) for key in seasons[0][1]}
    yield "the regulars: " + ", ".join(f"{key} {pace[key]:.0f}" for key in sorted(pace, key=pace.get, reverse=True))


def share_above(seasons, better, worse):
    """Players do not affect each other's points, so those of different seasons are compared too."""
    pairs = product(*([one for finishes, _ in seasons for one in finishes[name]] for name in (better, worse)))
    return 100 * fmean(one.points > other.points for one, other in pairs)


def play_season(folder):
    chance = random.Random()
    with closing(Casino(folder, "2026-04-01 12:00")) as casino:
        casino.database.connection.execute("PRAGMA synchronous = OFF")
        stand_ins = Scout(casino, "Scout", STRONG, chance), SteadyBettor(casino, "Steady", STRONG, chance)
        players, diamond_on = {}, {}
        for (schedule, (kind, calls)), copy in product(SCHEDULES.items(), range(EACH)):
            on = range(DAYS - calls, DAYS) if schedule == LATECOMER else chance.sample(range(DAYS), calls)
            players[ScriptedPlayer(casino, f"{schedule} {copy}", kind, chance)] = schedule, set(on)
        for day in range(DAYS):
            casino.pass_days_until(f"2026-04-{day + 1:02} 12:00")
            overnight.catch_up(casino.database, math.inf)
            for stand_in in stand_ins:
                stand_in.play_day()
            for player in (one for one, (_, on) in players.items() if day in on):
                player.play_day()
                if casino.do(ladder.rung_of, player.id).league == LEAGUES[-1]:
                    diamond_on.setdefault(player, player.days_played)
        assert not casino.faults()
        pace = {regular.key: rung.points for regular, rung in casino.do(pacesetters.rungs).items()}
        finishes = defaultdict(list)
        for player, (schedule, _) in players.items():
            finishes[schedule].append(_finish(casino, player, stand_ins, diamond_on.get(player), pace))
        return finishes, pace


def _finish(casino, player, stand_ins, days_to_diamond, pace):
    points = casino.do(ladder.rung_of, player.id).points
    return Finish(
        points=points,
        with_scouting=_with_shoes_of(casino, player, stand_ins[0]),
        with_steady_bets=_with_shoes_of(casino, player, stand_ins[1]),
        days_to_diamond=days_to_diamond,
        days_to_climb=player.days_to_climb,
        floors=casino.do(progress.floors_won, player.id),
        days_short=player.days_short,
        chips=casino.chips(player.id),
        regulars_ahead=sum(theirs > points for theirs in pace.values()),
    )


def _with_shoes_of(casino, player, other):
    by_day = casino.sql(
        "SELECT own.knockouts + others.shoe FROM ladder_days AS own JOIN ladder_days AS others USING (day)"
        " WHERE own.player_id = ? AND others.player_id = ?",
        player.id,
        other.id,
    )
    return casino.do(calendar.counted_days).total([earned for (earned,) in by_day])


def _summary(finishes):
    *_, richest = quantiles([one.chips for one in finishes], n=10, method="inclusive")
    return (
        f"{fmean(one.points for one in finishes):.0f} points, behind"
        f" {fmean(one.regulars_ahead for one in finishes):.1f} regulars;"
        f" Diamond {_reached([one.days_to_diamond for one in finishes])};"
        f" the owner {_reached([one.days_to_climb for one in finishes])};"
        f" {fmean(one.floors for one in finishes):.1f} floors;"
        f" short of a buy-in on {fmean(one.days_short for one in finishes):.1f} days;"
        f" ends with {median(one.chips for one in finishes):,.0f} chips (a tenth over {richest:,.0f})"
    )


def _reached(days):
    if not (taken := [count for count in days if count]):
        return "never"
    return f"for {len(taken) / len(days):.0%}, in {median(taken):.0f} days of play"
