"""The chart cells and the edge that have been worked out for one set of rules."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from door.engine import Action, Rules
from door.home.folder import Home, replace_file
from door.odds.chart import Cell

_METHOD = 1  # raise this when the coach's numbers change
_NO_EFFECT_ON_ODDS = ("penetration", "peek", "insurance", "min_bet", "max_bet", "bet_step")


def odds_rules(rules: Rules) -> Rules:
    """One stand-in for all the rules that have the same odds."""
    return rules._replace(**{key: Rules._field_defaults[key] for key in _NO_EFFECT_ON_ODDS})


class KnownOdds:
    """A cache that cannot be read or written is only slower."""

    def __init__(self, home: Home, rules: Rules) -> None:
        self._home, self._rules = home, odds_rules(rules)
        self.cells: dict[Cell, dict[Action, float]] = {}
        self.edge: float | None = None
        self._merge_file()

    def save(self) -> None:
        self._merge_file()
        cells = [[*cell, {a.value: value for a, value in values.items()}] for cell, values in list(self.cells.items())]
        with suppress(OSError):
            replace_file(self._path(), json.dumps({"edge": self.edge, "cells": cells}).encode())

    def _path(self) -> Path:
        key = hashlib.sha256(json.dumps([_METHOD, self._rules]).encode()).hexdigest()[:16]
        return self._home.cache() / f"odds-{key}.json"

    def _merge_file(self) -> None:
        with suppress(OSError, ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(self._path().read_bytes())
            for row, up, values in saved["cells"]:
                self.cells.setdefault(Cell(row, up), {Action(key): float(value) for key, value in values.items()})
            if self.edge is None and saved["edge"] is not None:
                self.edge = float(saved["edge"])
