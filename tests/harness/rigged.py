"""The real game, but with the cards that RIG names on top of every shoe, and with quick animation."""

import hashlib
import json
import math
import os
import pickle
import random
import sqlite3
import sys
import threading
import time
import warnings
from functools import partial
from importlib import import_module
from pathlib import Path

from door.engine import Card, new_shoe, parse_cards
from door.store import shoes

SHARED_INDICES = "SHARED_INDICES"  # the variable that names their folder
_CONSTANTS = {
    "off_after": ("door.ui.handheld.buttons", "OFF_AFTER_SECONDS"),
    "trial": ("door.ui.options.trial", "TRIAL_SECONDS"),
    "patience": ("door.store.database", "PATIENCE_SECONDS"),
    "settled": ("door.ui.sysop.whereabouts", "_SETTLED_SECONDS"),
    "reading": ("door.ui.sysop.banner", "_LEAST_SECONDS"),
    "motd": ("door.ui.lobby.room", "_MOTD_SECONDS"),
    "rest": ("door.ui.shared.sitting", "REST_SECONDS"),
    "heartbeat": ("door.worker.process", "_TICK_SECONDS"),
    "stopping": ("door.commands.serving.stopping", "_WORKER_SECONDS"),
    "last_resort": ("door.commands.serving.stopping", "_LAST_RESORT_SECONDS"),
    "overrun": ("door.commands.common.parting", "OVERRUN_SECONDS"),
}
_BROKEN = {
    "broken_start": ("door.commands.common.onecall", "Process"),
    "broken_scores": ("door.ui.scores", "enter"),
}


def stacked(cards):
    top = tuple(Card(card.rank, card.suit or "SHCD"[at % 4]) for at, card in enumerate(parse_cards(cards)))

    def rigged_shoe(seed, decks):
        shoe = new_shoe(seed, decks)
        return shoe._replace(cards=top + shoe.cards[len(top) :])

    return rigged_shoe


def note_clipped(text):
    with open(os.environ["CLIPPED"], "a") as file:
        print(f"clipped {text.strip()!r}", file=file)


def run_worker(rig):
    from door.worker import __main__ as worker

    worker.HEARTBEAT_SECONDS = rig.get("heartbeat", worker.HEARTBEAT_SECONDS)
    if rig.get("endless_odds"):
        from door.odds.analyser import questions

        questions.analyse = lambda *_: threading.Event().wait(60)
    if folder := os.environ.get(SHARED_INDICES):
        from door.odds import asking

        asking.ask = partial(ask_once, asking.ask, Path(folder))
    worker.main()


def ask_once(ask, folder, question, *arguments):
    """Indices take seconds, and any mistake at a table may need them, so the tests of a run share the answers."""
    if question != "indices.chart_at":
        return ask(question, *arguments)
    kept = folder / hashlib.sha256(repr(arguments).encode()).hexdigest()
    if not kept.exists():
        draft = kept.with_suffix(f".{os.getpid()}")
        draft.write_bytes(pickle.dumps(ask(question, *arguments)))
        draft.replace(kept)
    return pickle.loads(kept.read_bytes())


def rig_calls(rig):
    from door.commands.common import parting
    from door.home import orders
    from door.term import cells
    from door.ui.session import session

    random.seed(1)
    if not rig.get("backups"):  # each board's first call would start a process for it
        from door.games.upkeep.housekeeper import Housekeeper

        Housekeeper._start_nightwork = lambda *_: None
    cells.report_clipped = note_clipped
    session.SPEEDS["normal"] = rig.get("speed", 0.01)
    session._LATE_SECONDS = math.inf  # a busy machine must not drop the frames that a test looks for
    orders.POLL_SECONDS = rig.get("orders", 0.2)
    parting.APOLOGY_SECONDS = parting.LAST_WORDS_SECONDS = rig.get("hold", 0)


def run_game(rig):
    """Imports are most of a launch, so a module is loaded only if it has something to be rigged."""
    from door import commands
    from door.worker import process

    process.COMMAND = (sys.executable, "-m", "tests.harness.rigged", "--worker")
    if not (sys.argv[1:] and sys.argv[1] in commands.COMMANDS.keys() - {"door", "play", "serve"}):
        rig_calls(rig)
    if rig.get("cards"):  # on a slow machine, the regulars would play those cards by themselves
        rig.setdefault("rest", 600)
    for key in rig.keys() & _CONSTANTS.keys():
        setattr(import_module(_CONSTANTS[key][0]), _CONSTANTS[key][1], rig[key])
    for key in filter(rig.get, _BROKEN):
        setattr(import_module(_BROKEN[key][0]), _BROKEN[key][1], None)
    return commands.main()


def main():
    for category in (DeprecationWarning, PendingDeprecationWarning):
        warnings.filterwarnings("error", category=category, module=r"door\b")
    rig = json.loads(os.environ["RIG"])
    if clock := rig.get("clock"):  # a file that holds the seconds to add
        true_time = time.time
        time.time = lambda: true_time() + float(Path(clock).read_text())
    if version := rig.get("sqlite"):
        sqlite3.sqlite_version, sqlite3.sqlite_version_info = version, tuple(map(int, version.split(".")))
    shoes.new_shoe = stacked(rig.get("cards", ""))
    if sys.argv[1:] == ["--worker"]:
        return run_worker(rig)
    return run_game(rig)


if __name__ == "__main__":
    sys.exit(main())
