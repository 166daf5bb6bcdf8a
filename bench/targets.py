"""Every target, and how a figure is judged against one."""

from typing import NamedTuple

from bench.bench import OLD, TODAY

MISSED = "MISSED"


class Target(NamedTuple):
    limit: float
    unit: str
    places: int = 0
    is_least: bool = False  # so more is better

    def is_met(self, figure):
        return figure >= self.limit if self.is_least else figure <= self.limit

    def judge(self, figure):
        verdict = "met" if self.is_met(figure) else MISSED
        return f"{self._words(figure)} (target {self.limit:,g}: {verdict})"

    def beside(self, figures):
        """Today's figure judged by itself, and then the baseline's."""
        words = self.judge(figures[TODAY])
        if OLD in figures:
            words += f"; the baseline takes {self._words(figures[OLD])}"
        return words

    def compare(self, figures, form):
        """Today's figure as a multiple of the baseline's."""
        if OLD not in figures:
            return f"{form.format(figures[TODAY])} (not judged without the baseline)"
        return f"{side_by_side(figures, form)}: {self.judge(figures[TODAY] / figures[OLD])}"

    def _words(self, figure):
        return f"{figure:,.{self.places}f}{self.unit}"


def side_by_side(figures, form):
    words = form.format(figures[TODAY])
    if OLD in figures:
        words += f" against the baseline's {form.format(figures[OLD])}"
    return words


DOOR_KEY = Target(1.1, " times", 2)
SERVER_CPU = Target(1.1, " times", 2)
CALLERS = Target(0.9, " times", 2, is_least=True)
COLD_ODDS = Target(1.1, " times", 2)
LAUNCH = Target(1.8, " times the floor", 2)
SCALE = Target(1.2, " times", 2)
ROUND_BYTES = Target(2400, " bytes")
LEAN_ROUND_BYTES = Target(750, " bytes")
DOOR_MEMORY = Target(38, " MB", 1)
CALLER_MEMORY = Target(90, " KB")
IDLE = Target(0.05, "% of a core", 4)
KEY_P99 = Target(50, " ms", 1)
TURNED_AWAY = Target(0, " turned away")
SAY = Target(3, " s", 2)
OTHER_NODE = Target(150, " ms")
COACH = Target(200, " ms")
HANG_UP = Target(1000, " ms")
LEAGUE_SYNC = Target(1, " s", 2)
LEAGUE_PACKET = Target(200, " KB")
UPGRADE = Target(60, " s", 1)
EXPERT_WINS = Target(50, "%", 1, is_least=True)

STRONG_OVER_CASUAL = Target(95, "%", 1, is_least=True)
SKILL_OVER_ATTENDANCE = Target(85, "%", 1, is_least=True)
CASUAL_OVER_MAXIMUM = Target(90, "%", 1, is_least=True)
LATECOMER_WINS = Target(0, "%", 1)
SCOUTING = Target(10, "%", 1)
