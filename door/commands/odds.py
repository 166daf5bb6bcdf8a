"""Work out the player's expectation and the basic strategy chart, or with --hand what each move is worth."""

import argparse
import asyncio
import json
import math
import os
import sys
from functools import partial

from door.commands.common.arguments import add_json, add_profile
from door.engine import Hand, Rules, parse_cards
from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import chosen_rules
from door.odds.cache import KnownOdds
from door.odds.chart import (
    ALL_CELLS,
    RANK_OF,
    ROWS,
    UP_CARDS,
    Cell,
    analyse_column,
    cell_code,
    first_actions,
)
from door.odds.hands import hand_values
from door.term.painter import coloured
from door.ui.school.chart import COLOURS
from door.worker.messages import WorkerDied
from door.worker.process import WorkerProcess

_MOST_WORKERS = 4
_ASSUMES = "a fresh shoe, no insurance, and the best play for the cards held"
_KEY = "H hit, S stand, P split, D double, R surrender; a small letter is the play where the first is not allowed."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    parser.add_argument("--hand", metavar="CARDS", help="the player's cards, such as T,6")
    parser.add_argument("--up", metavar="CARD", help="the dealer's up card")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    name, rules = chosen_rules(home, arguments.profile)
    if arguments.hand is not None or arguments.up is not None:
        _report_hand(rules, arguments)
        return
    known = KnownOdds(home, rules)
    percent = 100 * _complete(known, rules)
    chart = {row: [cell_code(known.cells[Cell(row, up)]) for up in UP_CARDS] for row in ROWS}
    if arguments.json:
        rows = {row: " ".join(codes) for row, codes in chart.items()}
        print(json.dumps({"player_edge_percent": round(percent, 4), "assumes": _ASSUMES, "chart": rows}, indent=2))
    else:
        print(f"Under {name}, the player expects {percent:+.4f}% of the first bet.\nThat assumes {_ASSUMES}.\n")
        _print_chart(chart)
    if percent > 0:
        print("Warning: these rules favour the player.", file=sys.stderr if arguments.json else sys.stdout)


def _complete(known: KnownOdds, rules: Rules) -> float:
    if known.edge is None or not known.cells.keys() >= set(ALL_CELLS):
        _progress("Working out the odds:")
        known.edge = asyncio.run(_analyse(known, rules))
        _progress("\r\x1b[K" if sys.stderr.isatty() else "\n")
        known.save()
    return known.edge


async def _analyse(known: KnownOdds, rules: Rules) -> float:
    """Fills in every cell, and returns the edge. Each worker takes the next up card as it falls free."""
    up_cards, shares = iter(UP_CARDS), []

    async def work_through(worker: WorkerProcess) -> None:
        for up in up_cards:
            share, cells = await worker.ask(partial(analyse_column, rules, up))
            shares.append(share)
            known.cells |= cells
            _progress(f" {len(shares) * 10}%")

    workers = [await WorkerProcess.start() for _ in range(min(os.cpu_count() or 1, _MOST_WORKERS))]
    try:
        await asyncio.gather(*map(work_through, workers))
    except WorkerDied:
        raise Refusal("a process that was working out the odds has died, perhaps for want of memory") from None
    finally:
        for worker in workers:
            worker.kill()
        await asyncio.wait([worker.gone for worker in workers])
    return math.fsum(shares)


def _progress(words: str) -> None:
    print(words, end="", file=sys.stderr, flush=True)


def _print_chart(chart: dict[str, list[str]]) -> None:
    in_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    print(" " * 8 + "".join(f" {RANK_OF[up]:<3}" for up in UP_CARDS).rstrip())
    for row, codes in chart.items():
        squares = (coloured(f" {code:<3}", *COLOURS[code[0]]) if in_colour else f" {code:<3}" for code in codes)
        print(f"{row[:4]} {row[4:]:<3}{''.join(squares)}".rstrip())
    print(f"\n{_KEY}")


def _report_hand(rules: Rules, arguments: argparse.Namespace) -> None:
    cards, up = parse_cards((arguments.hand or "").replace("-", ",")), parse_cards(arguments.up or "")
    if len(cards) < 2 or len(up) != 1:
        raise Refusal("give two cards or more and one up card, such as: --hand T,6 --up T")
    hand = Hand(cards, 0)
    if hand.bust:
        raise Refusal(f"that hand is bust, at {hand.total}")
    values = hand_values(rules, [card.points for card in cards], up[0].points, first_actions(rules, cards))
    if hand.blackjack:
        values = dict.fromkeys(values, rules.blackjack_pays.won / rules.blackjack_pays.staked)
    if arguments.json:
        print(json.dumps({action.word: value for action, value in values.items()}, indent=2))
        return
    print(f"{hand.total} against {up[0].label}, per first bet, from a fresh shoe, if the dealer has no blackjack:")
    for at, action in enumerate(sorted(values, key=values.__getitem__, reverse=True)):
        print(f"  {action.word:<10}{values[action]:+.6f}{'' if at else '  best'}")
