"""The record's page on how much of the player's result was luck, and how much was play."""

import math

from door.engine.words import counted, signed
from door.games.review.luck import ResultBreakdown
from door.term.cells import BLUE, BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, CYAN, GREY, WHITE, YELLOW, Span, Text
from door.ui.school.review.sheets import WIDTH, Form, Sheet, column_glyph, empty, prose, spoken

COUNTED = "This counts rounds played for your own chips."
_FEWEST_TO_JUDGE = 10  # rounds. Fewer are nothing like a bell curve
_CURVE_ROWS, _COLUMNS_PER_SWING, _SWINGS_SHOWN = 4, 10, 3
_MIDDLE = _COLUMNS_PER_SWING * _SWINGS_SHOWN
_MARGIN = (WIDTH - 2 * _MIDDLE) // 2
_RAREST_TOLD = 1000
_TINY_EDGE = "under 1"  # an edge that rounds to 0 is still there


def sheets(split: ResultBreakdown, form: Form) -> list[Sheet]:
    if not split.rounds:
        return empty(
            form,
            "No rounds for chips yet.",
            "Play a few, and this page will show how much of what you won or lost",
            "was luck, and how much was the way that you played.",
        )
    result = f"{'won' if split.result > 0 else 'lost'} {abs(split.result):,}" if split.result else "broke even"
    bets = f"{counted(split.bets, 'chip')}, plus any doubles, splits and insurance"
    headline = f"In {counted(split.rounds, 'round')} you bet {bets}, and {result}."
    edge = "what these rules give perfect play" if split.edge > 0 else "what even perfect play loses, on average"
    parts = [
        ("The house's edge", split.edge, edge),
        ("Your mistakes", split.mistakes, "what better moves would save, on average"),
        ("Luck", split.luck, "the rest: how the cards fell"),
    ]
    if form is Form.PLAIN:
        told = [f"{name} {_effect(chips)}. That is {meaning}." for name, chips, meaning in parts]
        return [spoken([headline, *told, how_usual(split), COUNTED])]
    digits = max(len(signed(chips)) for chips in (split.edge, split.mistakes, split.luck, split.result))
    digits = digits if split.edge else max(digits, len(_TINY_EDGE))
    sums = [_part(*parts[0], digits, _TINY_EDGE), *(_part(*part, digits) for part in parts[1:])]
    sums += [[Span(" " * 20 + "-" * digits, GREY)], _part("Your result", split.result, "", digits)]
    curve = _curve(split, form) if split.rounds >= _FEWEST_TO_JUDGE else []
    return [[*prose(headline, BRIGHT_CYAN), [], *sums, [], *curve, *prose(how_usual(split), WHITE)]]


def how_usual(split: ResultBreakdown) -> str:
    if split.rounds < _FEWEST_TO_JUDGE:
        return f"A few rounds are nearly all luck. After {_FEWEST_TO_JUDGE}, you will see how usual yours is."
    swings, kind = abs(split.luck) / split.usual_luck, "good" if split.luck > 0 else "bad"
    reach = counted(round(split.usual_luck), "chip")
    usual = f"With your bets, luck stays within {reach}, up or down, about 2 times in 3."
    if swings <= 1:
        return f"Your luck has been ordinary. {usual}"
    chance = math.erfc(swings / math.sqrt(2)) / 2
    if chance < 1 / _RAREST_TOLD:
        return f"Luck this {kind} comes less than 1 time in {_RAREST_TOLD:,}. {usual}"
    return f"Luck this {kind} comes about 1 time in {round(1 / chance, -1 if chance < 0.05 else 0):,.0f}. {usual}"


def _effect(chips: int) -> str:
    if not chips:
        return "came to less than a chip"
    return f"{'gave' if chips > 0 else 'cost'} you {counted(abs(chips), 'chip')}"


def _part(name: str, chips: int, meaning: str, digits: int, zero: str = "0") -> Text:
    colour = BRIGHT_GREEN if chips > 0 else BRIGHT_RED if chips else WHITE
    return [
        Span(f"  {name:<18}", WHITE),
        Span((signed(chips) if chips else zero).rjust(digits), colour),
        Span(f"  {meaning}", GREY),
    ]


def _curve(split: ResultBreakdown, form: Form) -> Sheet:
    """How often each amount of luck comes, with the player's own marked."""
    you = _MIDDLE + min(max(round(_COLUMNS_PER_SWING * split.luck / split.usual_luck), -_MIDDLE), _MIDDLE)
    margin, columns = Span(" " * _MARGIN), range(2 * _MIDDLE + 1)
    lines: Sheet = [[Span(" " * (_MARGIN + you - 1) + "You", YELLOW)]]
    if form is Form.LEAN:
        scale = ("V" if at == you else "=" if abs(at - _MIDDLE) <= _COLUMNS_PER_SWING else "-" for at in columns)
        lines.append([margin, Span("".join(scale))])
    else:
        lines += [[margin, *(_curve_cell(at, row, you) for at in columns)] for row in reversed(range(_CURVE_ROWS))]
    third = len(columns) // 3
    return [*lines, [margin, Span(f"{'Bad luck':<{third}}{'Ordinary':^{third + 1}}{'Good luck':>{third}}", CYAN)], []]


def _curve_cell(column: int, row: int, you: int) -> Span:
    swings = (column - _MIDDLE) / _COLUMNS_PER_SWING
    glyph = column_glyph(1 + round((2 * _CURVE_ROWS - 1) * math.exp(-(swings**2) / 2)), row)
    if column == you:
        return Span("█", YELLOW)
    return Span(glyph, CYAN if abs(swings) <= 1 else BLUE)
