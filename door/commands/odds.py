"""Work out the player's expectation and the strategy chart, what each move is worth, or the Hi-Lo indices."""

import argparse
import json
import os
import re
import sys

from door.commands.common.arguments import add_json, add_profile
from door.engine import Hand, Rules, parse_cards
from door.engine.words import counted
from door.errors import Refusal
from door.home.folder import Home
from door.home.settings import chosen_rules
from door.home.values import within
from door.odds.asking import ask
from door.odds.cache import OddsCache
from door.odds.chart import RANK_OF, ROWS, UP_CARDS, Analysis, Cell, cell_code, first_actions
from door.odds.counting import TAGS, TRUE_COUNTS, Index, Indices
from door.odds.outlook import insurance_value
from door.term.painter import coloured
from door.ui.school.chart import COLOURS

_KEY = "H hit, S stand, P split, D double, R surrender; a small letter is the play where the first is not allowed."
_NOT_DEALT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    parser.add_argument("--hand", metavar="CARDS", help="the player's cards, such as T,6")
    parser.add_argument("--up", metavar="CARD", help="the dealer's up card")
    parser.add_argument(
        "--seen",
        metavar="CARDS",
        action="append",
        default=[],
        help="the cards that have left the shoe, such as 5,5,T or 5x2,T, besides the hand and the up card",
    )
    parser.add_argument("--indices", action="store_true", help="derive the Hi-Lo true counts at which plays change")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    name, rules = chosen_rules(home, arguments.profile)
    with within("--seen"):
        seen = _points_of(",".join(arguments.seen))
    is_one_hand = arguments.hand is not None or arguments.up is not None
    if arguments.indices and (is_one_hand or arguments.seen):
        raise Refusal("indices are for every shoe and every hand; leave out --seen, --hand and --up")
    if arguments.indices:
        _report_indices(name, rules, _indices(OddsCache(home, rules), rules), arguments.json)
    elif is_one_hand:
        _report_hand(rules, seen, arguments)
    elif seen:
        _report_round(name, ask("questions.analyse", rules, seen), _shoe_words(rules, seen), arguments.json)
        if not arguments.json:
            print(_count_words(rules, seen))
    else:
        analysis = _fresh(OddsCache(home, rules), rules)
        _report_round(name, analysis, _shoe_words(rules, seen), arguments.json)
        if analysis.edge > 0:
            print("Warning: these rules favour the player.", file=sys.stderr if arguments.json else sys.stdout)


def _points_of(cards: str) -> list[int]:
    """`5x4` is four fives."""
    spelled_out = re.sub(r"(?i)(\w{1,3})[x*](\d{1,3})\b", lambda many: f"{many[1]}," * int(many[2]), cards)
    return [card.points for card in parse_cards(spelled_out.replace("-", ","))]


def _count_words(rules: Rules, gone: list[int]) -> str:
    running = sum(TAGS[points] for points in gone)
    decks_left = rules.decks - len(gone) / 52
    return f"The Hi-Lo running count is {running:+}, and the true count {running / decks_left:+.1f}."


def _fresh(cache: OddsCache, rules: Rules) -> Analysis:
    if (analysis := cache.analysis()) is None:
        _progress("Working out the odds:")
        analysis = ask("questions.analyse", rules)
        _end_progress()
        cache.keep_analysis(analysis)
    return analysis


def _indices(cache: OddsCache, rules: Rules) -> Indices:
    if (indices := cache.indices()) is None:
        _progress("Working out the indices:")
        charts = []
        for true_count in TRUE_COUNTS:
            charts.append(ask("indices.chart_at", rules, true_count))
            _progress(f" {len(charts) / (len(TRUE_COUNTS) + 1):.0%}")
        indices = ask("indices.derive", rules, charts)
        _end_progress()
        cache.keep_indices(indices)
    return indices


def _progress(words: str) -> None:
    print(words, end="", file=sys.stderr, flush=True)


def _end_progress() -> None:
    _progress("\r\x1b[K" if sys.stderr.isatty() else " 100%\n")


def _shoe_words(rules: Rules, seen: list[int]) -> str:
    if not seen:
        return "a fresh shoe"
    return f"a shoe with {counted(52 * rules.decks - len(seen), 'card')} left"


def _report_round(name: str, analysis: Analysis, shoe: str, as_json: bool) -> None:
    percent = 100 * analysis.edge
    assumes = f"{shoe}, no insurance, and the best play for the cards held"
    codes = {cell: cell_code(values) for cell, values in analysis.cells.items()}
    chart = {row: [codes.get(Cell(row, up), _NOT_DEALT) for up in UP_CARDS] for row in ROWS}
    if as_json:
        rows = {row: " ".join(codes) for row, codes in chart.items()}
        print(json.dumps({"player_edge_percent": round(percent, 4), "assumes": assumes, "chart": rows}, indent=2))
        return
    print(f"Under {name}, the player expects {percent:+.4f}% of the first bet.\nThat assumes {assumes}.\n")
    _print_chart(chart)
    if len(codes) < len(ROWS) * len(UP_CARDS):
        print("A dash is a decision that these cards cannot deal.")


def _report_indices(name: str, rules: Rules, indices: Indices, as_json: bool) -> None:
    if as_json:
        plays = [_index_as_json(one) for one in indices.plays]
        print(json.dumps({"insurance": indices.insurance if rules.insurance else None, "indices": plays}, indent=2))
        return
    print(f"Hi-Lo indices for {name}, the most valuable first. Round the true count down.\n")
    if rules.insurance:
        print(f"Take insurance at {indices.insurance:+} or more.")
    else:
        print("These rules have no insurance.")
    print(f"\n{'Hand':<9}{'Up':<4}{'Play':<10}{'From':>4}  Below that")
    for one in indices.plays:
        hand = f"{one.row[:4]} {one.row[4:]}"
        count = f"{one.index:+}" if one.index else "0"
        line = f"{hand:<9}{RANK_OF[one.up]:<4}{one.play.word:<10}{count:>4}  {one.otherwise.word}"
        if one.without_surrender:
            line += "  (when it is too late to surrender)"
        print(line)


def _index_as_json(one: Index) -> dict[str, object]:
    fields: dict[str, object] = {
        "row": one.row,
        "up": RANK_OF[one.up],
        "play": one.play.word,
        "index": one.index,
        "otherwise": one.otherwise.word,
    }
    if one.without_surrender:
        fields["without_surrender"] = True
    return fields


def _print_chart(chart: dict[str, list[str]]) -> None:
    in_colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    print(" " * 8 + "".join(f" {RANK_OF[up]:<3}" for up in UP_CARDS).rstrip())
    for row, codes in chart.items():
        squares = (_square(code, in_colour) for code in codes)
        print(f"{row[:4]} {row[4:]:<3}{''.join(squares)}".rstrip())
    print(f"\n{_KEY}")


def _square(code: str, in_colour: bool) -> str:
    square = f" {code:<3}"
    if in_colour and code != _NOT_DEALT:
        return coloured(square, *COLOURS[code[0]])
    return square


def _report_hand(rules: Rules, seen: list[int], arguments: argparse.Namespace) -> None:
    cards = parse_cards((arguments.hand or "").replace("-", ","))
    up = parse_cards(arguments.up or "")
    if len(cards) < 2 or len(up) != 1:
        raise Refusal("give two cards or more and one up card, such as: --hand T,6 --up T")
    hand = Hand(cards, 0)
    if hand.bust:
        raise Refusal(f"that hand is bust, at {hand.total}")
    points = [card.points for card in cards]
    values = ask("questions.outlook", rules, points, up[0].points, first_actions(rules, cards), 1, seen).values
    if hand.blackjack:
        values = dict.fromkeys(values, rules.blackjack_pays.won / rules.blackjack_pays.staked)
    if arguments.json:
        print(json.dumps({action.word: value for action, value in values.items()}, indent=2))
        return
    shoe = _shoe_words(rules, seen and [*seen, *points, up[0].points])
    print(f"{hand.total} against {up[0].label}, per first bet, from {shoe}, if the dealer has no blackjack:")
    for at, action in enumerate(sorted(values, key=values.__getitem__, reverse=True)):
        line = f"  {action.word:<10}{values[action]:+.6f}"
        if at == 0:
            line += "  best"
        print(line)
    if up[0].points == 1 and len(cards) == 2 and rules.insurance:
        print(
            f"Before she checks, insurance is worth {insurance_value(rules.decks, points, seen):+.6f} per chip on it."
        )
    if seen:
        print(_count_words(rules, [*seen, *points, up[0].points]))
