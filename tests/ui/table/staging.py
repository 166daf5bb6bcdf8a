"""Brings a caller to a chosen moment at the solo table."""

import json
import shutil
from itertools import groupby

from door.term.art import STOCK_ART
from door.term.cells import BROWN, YELLOW, parts
from tests.harness.caller import BETTING, DECIDING

PROMPT = f"{BETTING}|{DECIDING}"


def deal(board, cards, kind="syncterm", then=DECIDING):
    board.rig["cards"] = cards
    caller = board.door(kind=kind).sit()
    caller.press("\r", then)
    return caller


def play(caller, keys):
    for key in keys:
        caller.press(key, PROMPT)
    return caller


def set_options(board, **options):
    board.door().enter_lobby().hang_up()
    board.sql(f"UPDATE players SET options = '{json.dumps(options)}'")


def set_rules(board, rules, **settings):
    board.configure(profile="ours", **settings)
    (board.home / "rules").mkdir()
    (board.home / "rules/ours.yaml").write_text(rules)


def own_art(board, *names):
    """Gives the sysop copies of stock pictures, such as `cards` or `table`."""
    (board.home / "ansi").mkdir(parents=True, exist_ok=True)
    for name in names:
        shutil.copy(STOCK_ART / f"{name}.ans", board.home / "ansi")


def on_brass(caller):
    """The names that are shown as a house player's are."""
    names = []
    for row in caller.terminal.cells():
        for ground, run in groupby(map(parts, row), key=lambda cell: cell[2]):
            letters = "".join(glyph for glyph, ink, _ in run if ink == YELLOW and glyph.isalpha())
            if ground == BROWN and letters:
                names.append(letters)
    return names
