"""How a player has done in knockouts, upstairs and in duels, over every season."""

from collections.abc import Mapping
from typing import NamedTuple

from door.engine.words import counted
from door.games.upstairs.floors import TOP
from door.home.settings import Settings
from door.players.career.deeds import Deed
from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, DARK_GREY, GREY, WHITE, YELLOW, Span, Text
from door.ui.describe.documents import Block, Document, Figure, Gap, Heading
from door.ui.describe.phone import Part, Tile, Tiles

_BAR_WIDTH = 44


class _Count(NamedTuple):
    label: str
    figure: int
    bar: Text = ()


class _Game(NamedTuple):
    name: str
    room: str
    rows: list[_Count]
    words: str


def results(totals: Mapping[Deed, int], settings: Settings) -> Document:
    return Document("Your games", [block for game in _games(totals, settings) for block in _section(game)])


def result_tiles(totals: Mapping[Deed, int], settings: Settings, icons: Art) -> list[Part]:
    tiles = []
    for game in _games(totals, settings):
        lines = [[Span(f"{row.label}: ", GREY), Span(f"{row.figure:,}", YELLOW)] for row in game.rows]
        tiles.append(Tile(game.name, lines, icons.sprite(game.room)))
    return [Tiles(tiles)]


def _games(totals: Mapping[Deed, int], settings: Settings) -> list[_Game]:
    """A game that is switched off is shown only to those who have played it."""
    games = [_knockouts(totals)]
    if settings.has_upstairs or totals[Deed.MATCH]:
        games.append(_upstairs(totals))
    if settings.duels or totals[Deed.DUEL]:
        games.append(_duels(totals))
    return games


def _knockouts(totals: Mapping[Deed, int]) -> _Game:
    played, finals, wins = totals[Deed.KNOCKOUT], totals[Deed.KNOCKOUT_FINAL], totals[Deed.KNOCKOUT_WIN]
    rows = [
        _Count("Played", played, _share(played, played, GREY)),
        _Count("Ranked finals", finals, _share(finals, played, BRIGHT_CYAN)),
        _Count("Ranked wins", wins, _share(wins, played, BRIGHT_GREEN)),
    ]
    words = f"{played:,} played, {counted(finals, 'ranked final')}, {counted(wins, 'ranked win')}."
    return _Game("Knockouts", "knockout", rows, words)


def _upstairs(totals: Mapping[Deed, int]) -> _Game:
    matches, won = totals[Deed.MATCH], totals[Deed.FLOOR_WON]
    best, owners = totals[Deed.BEST_FLOOR], totals[Deed.OWNER_BEATEN]
    rows = [
        _Count("Matches played", matches, _share(matches, matches, GREY)),
        _Count("Floors won", won, _share(won, matches, BRIGHT_GREEN)),
        _Count("Best floor", best, _stairs(best)),
        _Count("Owner beaten", owners),
    ]
    words = f"{counted(won, 'floor')} won, of {matches:,} tried."
    if best:
        words += f" Your best is floor {best:,}."
    if owners:
        words += f" You have beaten the owner {counted(owners, 'time')}."
    return _Game("Upstairs", "upstairs", rows, words)


def _duels(totals: Mapping[Deed, int]) -> _Game:
    played, won = totals[Deed.DUEL], totals[Deed.DUEL_WON]
    rows = [
        _Count("Played", played, _share(played, played, GREY)),
        _Count("Won", won, _share(won, played, BRIGHT_GREEN)),
    ]
    return _Game("Duels", "versus", rows, f"{won:,} won, of {played:,} played.")


def _section(game: _Game) -> list[Block]:
    """A slow line has no bars."""
    name, _, rows, words = game
    lines = [[Span(f"    {row.label:<15}", WHITE), Span(f"{row.figure:>6,}  ", YELLOW), *row.bar] for row in rows]
    lean_lines = [[Span(f"    {row.label:<15}{row.figure:>6,}", GREY)] for row in rows]
    return [Gap(), Heading(f"  {name.upper()}", words=""), Figure(lines, [f"{name}: {words}"], lean_lines)]


def _share(part: int, whole: int, colour: int) -> Text:
    filled = min(round(_BAR_WIDTH * part / max(whole, 1)), _BAR_WIDTH)
    return [Span("■" * filled, colour), Span("·" * (_BAR_WIDTH - filled), DARK_GREY)]


def _stairs(best: int) -> Text:
    """A step for each floor."""
    won = min(best, TOP)
    return [Span("■■■■ " * won, YELLOW), Span("···· " * (TOP - won), DARK_GREY)]
