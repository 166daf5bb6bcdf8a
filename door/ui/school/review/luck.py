"""The record's page on how much of the player's result was luck, and how much was play."""

import math

from door.engine.words import counted, signed
from door.games.review.luck import ResultBreakdown
from door.term.cells import BLUE, BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, CYAN, WHITE, YELLOW, Span, Text
from door.ui.describe.documents import Block, Column, Document, Figure, Gap, Grid, Paragraph, Row, Spoken
from door.ui.describe.phone import Part, Tile, Tiles
from door.ui.school.review.pages import WIDTH, column_glyph, empty

TITLE = "Luck and play"
COUNTED = "This counts rounds played for your own chips."
_FEWEST_TO_JUDGE = 10  # rounds. Fewer are nothing like a bell curve
_CURVE_ROWS = 4
_COLUMNS_PER_SWING = 10
_SWINGS_SHOWN = 3
_MARGIN = WIDTH // 2 - _COLUMNS_PER_SWING * _SWINGS_SHOWN
_PHONE_COLUMNS_PER_SWING, _PHONE_MARGIN = 6, 1
_NAME_WIDTH = 20
_RAREST_TOLD = 1000
_RESULT = "Your result"
_TINY_EDGE = "under 1"  # an edge that rounds to 0 is still there


def document(split: ResultBreakdown) -> Document:
    if not split.rounds:
        return empty(
            TITLE,
            "No rounds for chips yet.",
            "Play a few, and this page will show how much of what you won or lost",
            "was luck, and how much was the way that you played.",
        )
    blocks: list[Block] = [_headline(split), Gap(), _sums(split), Gap()]
    if split.rounds >= _FEWEST_TO_JUDGE:
        blocks += [_curve(split, _COLUMNS_PER_SWING, _MARGIN), Gap()]
    return Document(TITLE, [*blocks, Paragraph(how_usual(split), WHITE), Spoken(COUNTED)])


def phone_parts(split: ResultBreakdown) -> list[Part]:
    if not split.rounds:
        return []
    parts: list[Part] = [_headline(split)]
    if split.rounds >= _FEWEST_TO_JUDGE:
        parts.append(_curve(split, _PHONE_COLUMNS_PER_SWING, _PHONE_MARGIN))
    tiles = [Tile(name, [meaning], value=[amount]) for name, _, amount, meaning in _shares(split)]
    tiles.append(Tile(_RESULT, value=[_amount(split.result)]))
    return [*parts, Paragraph(how_usual(split), WHITE), Tiles(tiles)]


def _headline(split: ResultBreakdown) -> Paragraph:
    bets = f"{counted(split.bets, 'chip')}, plus any doubles, splits and insurance"
    words = f"In {counted(split.rounds, 'round')} you bet {bets}, and {_result_words(split.result)}."
    return Paragraph(words, BRIGHT_CYAN)


def how_usual(split: ResultBreakdown) -> str:
    if split.rounds < _FEWEST_TO_JUDGE:
        return f"A few rounds are nearly all luck. After {_FEWEST_TO_JUDGE}, you will see how usual yours is."
    reach = counted(round(split.usual_luck), "chip")
    usual = f"With your bets, luck stays within {reach}, up or down, about 2 times in 3."
    swings = abs(split.luck) / split.usual_luck
    if swings <= 1:
        return f"Your luck has been ordinary. {usual}"
    kind = "good" if split.luck > 0 else "bad"
    chance = math.erfc(swings / math.sqrt(2)) / 2
    if chance < 1 / _RAREST_TOLD:
        return f"Luck this {kind} comes less than 1 time in {_RAREST_TOLD:,}. {usual}"
    times = round(1 / chance)
    if chance < 0.05:
        times = 10 * round(1 / chance / 10)
    return f"Luck this {kind} comes about 1 time in {times:,}. {usual}"


def _result_words(chips: int) -> str:
    if chips > 0:
        return f"won {chips:,}"
    if chips < 0:
        return f"lost {-chips:,}"
    return "broke even"


def _effect(chips: int) -> str:
    if chips > 0:
        return f"gave you {counted(chips, 'chip')}"
    if chips < 0:
        return f"cost you {counted(-chips, 'chip')}"
    return "came to less than a chip"


def _shares(split: ResultBreakdown) -> list[tuple[str, int, Span, str]]:
    """Each with its name, its chips, those as they are shown, and its meaning."""
    edge = "what even perfect play loses, on average"
    if split.edge > 0:
        edge = "what these rules give perfect play"
    return [
        ("The house's edge", split.edge, _amount(split.edge, zero=_TINY_EDGE), edge),
        ("Your mistakes", split.mistakes, _amount(split.mistakes), "what better moves would save, on average"),
        ("Luck", split.luck, _amount(split.luck), "the rest: how the cards fell"),
    ]


def _sums(split: ResultBreakdown) -> Grid:
    parts = _shares(split)
    result = _amount(split.result)
    digits = max(len(result.text), *(len(amount.text) for _, _, amount, _ in parts))
    rows = [
        Row([f"  {name}", [amount], f"  {meaning}"], f"{name} {_effect(chips)}. That is {meaning}.")
        for name, chips, amount, meaning in parts
    ]
    rows += [Row(["", "-" * digits], words=""), Row([f"  {_RESULT}", [result]], words="")]
    columns = Column("", _NAME_WIDTH, colour=WHITE), Column("", digits, ">"), Column("", WIDTH - _NAME_WIDTH - digits)
    return Grid(columns, rows)


def _amount(chips: int, zero: str = "0") -> Span:
    if chips > 0:
        return Span(signed(chips), BRIGHT_GREEN)
    if chips < 0:
        return Span(signed(chips), BRIGHT_RED)
    return Span(zero, WHITE)


def _curve(split: ResultBreakdown, per_swing: int, indent: int) -> Figure:
    """How often each amount of luck comes, with the player's own marked."""
    reach = per_swing * _SWINGS_SHOWN
    you = min(max(round(per_swing * split.luck / split.usual_luck), -reach), reach)
    margin = Span(" " * indent)
    columns = range(-reach, reach + 1)
    third = len(columns) // 3
    label = [Span(" " * (indent + reach + you - 1) + "You", YELLOW)]
    axis = [margin, Span(f"{'Bad luck':<{third}}{'Ordinary':^{third + 1}}{'Good luck':>{third}}", CYAN)]
    bell: list[Text] = [
        [margin, *(_curve_cell(column, row, you, per_swing) for column in columns)]
        for row in reversed(range(_CURVE_ROWS))
    ]
    scale = [margin, Span("".join(_scale_mark(column, you, per_swing) for column in columns))]
    return Figure([label, *bell, axis], lean_lines=[label, scale, axis])


def _curve_cell(column: int, row: int, you: int, per_swing: int) -> Span:
    if column == you:
        return Span("█", YELLOW)
    swings = column / per_swing
    glyph = column_glyph(1 + round((2 * _CURVE_ROWS - 1) * math.exp(-(swings**2) / 2)), row)
    return Span(glyph, CYAN if abs(swings) <= 1 else BLUE)


def _scale_mark(column: int, you: int, per_swing: int) -> str:
    if column == you:
        return "V"
    if abs(column) <= per_swing:
        return "="
    return "-"
