"""What each benchmark is given: a board for today's code, and the means to compare it with the baseline."""

from tests.harness.board import ROOT, Board

TODAY, OLD = "today", "baseline"


class Bench(Board):
    def __init__(self, folder, old_source, quick):
        super().__init__(folder)
        self.quick, self._old_source, self._others = quick, old_source, []

    def size(self, full, quick):
        return quick if self.quick else full

    def another(self, name, source=ROOT):
        board = Board(self.folder / name)
        board.folder.mkdir()
        board.cwd = source
        self._others.append(board)
        return board

    def versions(self):
        """A new board for each version. The baseline is left out if the history lacks it."""
        sources = {TODAY: ROOT, OLD: self._old_source}
        return {version: self.another(version, source) for version, source in sources.items() if source}

    def close(self):
        for board in self._others:
            board.close()
        return super().close()


def in_turn(times, measures):
    """Each measure's samples. They take turns, and turns at going first, so that a slow spell falls on them all."""
    samples = {name: [] for name in measures}
    for turn in range(times):
        for name in reversed(measures) if turn % 2 else measures:
            samples[name].append(measures[name]())
    return samples
