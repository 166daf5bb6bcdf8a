"""The most callers that each version's server answers within the target, found by trying crowds in turn."""

from typing import NamedTuple

from bench import targets
from bench.house import House

_GROWTH = 1.5


class Plan(NamedTuple):
    unloaded: int  # so few callers that no frame is dropped
    first: int
    most: int
    seconds: int  # for each crowd
    precision: float


FULL, QUICK = Plan(300, 1000, 6000, 12, 0.05), Plan(100, 400, 2000, 3, 0.5)


class Search:
    """Grows the crowd until it is too many, and then halves the difference."""

    def __init__(self, board, plan):
        self._house, self._plan = House(board, plan.most), plan
        self.most_held, self._fewest_failed = 0, None
        self._unloaded, self._best = self._play(plan.unloaded), None

    def next_crowd(self):
        """None when the search is over."""
        held, failed, plan = self.most_held, self._fewest_failed, self._plan
        if failed is None:
            return None if held == plan.most else min(int(round(held * _GROWTH, -1)), plan.most) or plan.first
        is_close = failed - held <= max(held, plan.first) * plan.precision
        return None if is_close else int(round((held + failed) / 2, -1))

    def try_crowd(self, callers):
        spell = self._play(callers)
        if targets.KEY_P99.is_met(spell.wait_ms(0.99)):
            self.most_held, self._best = callers, spell
        else:
            self._fewest_failed = callers
        return f"{callers:,} callers: {self._describe(spell)}"

    def finding(self):
        if not self._best:
            return f"does not hold even {self._fewest_failed:,} callers"
        at_least = "" if self._fewest_failed else "at least "
        return f"holds {at_least}{self.most_held:,} callers: {self._describe(self._best)}"

    def _play(self, callers):
        return self._house.crowd.play(self._plan.seconds, self._house.solo_players(callers))

    def _describe(self, spell):
        frames, all_frames = (each.frames / each.keys for each in (spell, self._unloaded))
        return (
            f"p99 {spell.wait_ms(0.99):.0f} ms; {frames:.2f} frames for a key against {all_frames:.2f} unloaded,"
            f" so {max(1 - frames / all_frames, 0):.0%} dropped; {spell.keys / spell.keys_due:.0%} of keys pressed;"
            f" {spell.shares()}"
        )


def capacity(bench):
    searches = {version: Search(board, bench.size(FULL, QUICK)) for version, board in bench.versions().items()}
    while crowds := {version: size for version, search in searches.items() if (size := search.next_crowd())}:
        for version, callers in crowds.items():
            yield f"{version}, {searches[version].try_crowd(callers)}"
    for version, search in searches.items():
        yield f"{version} {search.finding()}"
    held = {version: search.most_held for version, search in searches.items()}
    if all(held.values()):
        yield f"callers at p99 {targets.KEY_P99.limit} ms: {targets.CALLERS.compare(held, '{:,}')}"
    else:
        yield f"no ratio, since a server held no crowd at all: {targets.MISSED}"
