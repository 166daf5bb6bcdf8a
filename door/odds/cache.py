"""The chart and the indices that have been worked out for one set of rules and a fresh shoe."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from door.engine import Action, Rules
from door.home.folder import Home, replace_file
from door.odds.chart import ALL_CELLS, Analysis
from door.odds.counting import Index, Indices

KEPT = 100  # files of each kind
_METHOD = 4  # raise this when the analyser's numbers change
_NO_EFFECT_ON_ODDS = ("penetration", "peek", "insurance", "min_bet", "max_bet", "bet_step")


def odds_rules(rules: Rules) -> Rules:
    """One stand-in for all the rules that have the same odds."""
    return rules._replace(**{key: Rules._field_defaults[key] for key in _NO_EFFECT_ON_ODDS})


class OddsCache:
    """One that cannot be read or written is only slower."""

    def __init__(self, home: Home, rules: Rules) -> None:
        self._home = home
        self._rules = odds_rules(rules)

    def analysis(self) -> Analysis | None:
        with suppress(OSError, ValueError):
            edge, rows = self._read("odds")
            cells = [{Action(key): value for key, value in values.items()} for values in rows]
            return Analysis(edge, dict(zip(ALL_CELLS, cells, strict=True)))
        return None

    def keep_analysis(self, analysis: Analysis) -> None:
        cells = [{action.value: value for action, value in analysis.cells[cell].items()} for cell in ALL_CELLS]
        self._write("odds", [analysis.edge, cells])

    def indices(self) -> Indices | None:
        with suppress(OSError, ValueError):
            insurance, rows, *edges = self._read("indices")
            plays = [Index(row, up, Action(play), at, Action(below), *rest) for row, up, play, at, below, *rest in rows]
            return Indices(insurance, plays, *edges)
        return None

    def keep_indices(self, indices: Indices) -> None:
        rows = [(row, up, play.value, at, below.value, *rest) for row, up, play, at, below, *rest in indices.plays]
        self._write("indices", [indices.insurance, rows, indices.edge_at_zero, indices.edge_per_count])

    def _read(self, kind: str) -> Any:
        """A checksum comes first, since a digit that has changed would still parse."""
        checksum, body = self._path(kind).read_bytes().split(b" ", 1)
        if checksum != _checksum(body):
            raise ValueError("the file is damaged")
        return json.loads(body)

    def _write(self, kind: str, figures: object) -> None:
        body = json.dumps(figures).encode()
        with suppress(OSError):
            replace_file(self._path(kind), _checksum(body) + b" " + body)
            newest_first = sorted(self._home.cache().glob(f"{kind}-*"), key=lambda file: -file.stat().st_mtime)
            for old in newest_first[KEPT:]:
                old.unlink()

    def _path(self, kind: str) -> Path:
        return self._home.cache() / f"{kind}-{_checksum(json.dumps([_METHOD, self._rules]).encode()).decode()}"


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:16].encode()
