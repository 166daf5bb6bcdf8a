"""The scoreboards and the news, each as coloured lines and as sentences. Screens and bulletins share them."""

import time
from typing import NamedTuple

from door.casino import daily, days, news, seasons, standings
from door.casino.bank import Books
from door.casino.names import Name
from door.engine.words import counted, signed
from door.screens.screen import name_spans, name_words
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BROWN, CYAN, GREY, WHITE, YELLOW, Span, Text, folded, length

WIDTH = 55
_PLACES = 14
_GRAPH_ROWS, _GRAPH_POINTS = 6, 44
_MEDALS = {1: YELLOW, 2: WHITE, 3: BROWN}


class Board(NamedTuple):
    heading: str
    lines: list[Text]
    paragraphs: list[str]
    art: str = "scores"


def season(books: Books, me: int | None = None) -> Board:
    now = seasons.current(books)
    ends = f"Ends on {now.last_day.day} {now.last_day:%B %Y}." if now.last_day else "This season has no end."
    board = _opened(f"Season {now.number}", ends, "Chips  Rounds")
    leaders = standings.leaders(books, _PLACES)
    for rank, one in enumerate(leaders, 1):
        worth = one.chips + one.in_play
        board.lines.append(_ranked(rank, one.name, f"{worth:,}", f"{one.rounds:>8,}", one.player == me))
        board.paragraphs.append(f"{rank}. {name_words(one.name)}, {worth:,} chips, {counted(one.rounds, 'round')}")
    return board if leaders else _empty(board, "Nobody has played yet.")


def daily_shoe(books: Books, me: int | None = None) -> Board:
    day = days.today(books).date
    board = _opened("The daily shoe", f"{day.day} {day:%B}: the winner is crowned at midnight.", "Stack")
    results = daily.ranking(books, _PLACES)
    for rank, one in enumerate(results, 1):
        board.lines.append(_ranked(rank, one.name, f"{one.stack:,}", "", one.player == me))
        board.paragraphs.append(f"{rank}. {name_words(one.name)}, {one.stack:,}")
    return board if results else _empty(board, "Nobody has finished today's shoe yet.")


def hall_of_fame(books: Books, me: int | None = None) -> Board:
    board = _opened("The hall of fame", "The best three of each season.", "Chips   Season")
    champions = seasons.hall_of_fame(books, 15)
    for one in champions:
        board.lines.append(_ranked(one.rank, one.name, f"{one.chips:,}", f"{one.started: %b %Y}", False))
        board.paragraphs.append(f"{one.started:%B %Y}: {one.rank}. {name_words(one.name)}, {one.chips:,}")
    return board if champions else _empty(board, "No season has had a champion yet.")


def own_record(books: Books, me: int) -> Board:
    record = standings.record_of(books, me, _GRAPH_POINTS)
    rank = f"No. {record.rank}" if record.rank else f"not in the top {standings.RANKS_SHOWN}"
    rank = rank if record.season_rounds else "no rounds played yet"
    facts = {
        "Chips": f"{record.worth:,}",
        "Rounds this season": f"{record.season_rounds:,}",
        "Rounds in all": f"{record.rounds:,}",
        "Rounds won": f"{record.wins:,}",
        "Blackjacks": f"{record.blackjacks:,}",
        "Net in all": signed(record.net),
        "Best round": signed(record.best_win),
        "Longest streak": f"{record.best_streak:,}",
        "Most chips": f"{max(record.peak, record.worth):,}",
    }
    standing = f"This season: {rank}."
    lines: list[Text] = [[Span(standing, BRIGHT_CYAN)]]
    lines += [[Span(f"{label:<22}", GREY), Span(f"{value:>14}", WHITE)] for label, value in facts.items()]
    paragraphs = [standing, *(f"{label}: {value}" for label, value in facts.items())]
    if points := record.bankroll:
        lines += [
            [],
            [Span("Your chips, round by round", BRIGHT_CYAN)],
            *_graph(points),
        ]
        paragraphs.append(
            f"In your latest rounds you went from {points[0]:,} to {points[-1]:,},"
            f" as low as {min(points):,} and as high as {max(points):,}."
        )
    return Board("Your record", lines, paragraphs)


def headlines(books: Books, most: int = 40) -> Board:
    board = Board("The news", [], [], "news")
    for headline in news.latest(books, most):
        day = time.strftime("%b %d", time.localtime(headline.at))
        first, *rest = folded([*name_spans(headline.name, 44), Span(" " + headline.text, GREY)], WIDTH - 8)
        board.lines.extend([[Span(f"{day}  ", CYAN), *first], *([Span(" " * 8), *line] for line in rest)])
        board.paragraphs.append(f"{day}: {name_words(headline.name)} {headline.text}")
    return board if board.lines else _empty(board, "No news yet. Go and make some.")


def _opened(heading: str, caption: str, columns: str) -> Board:
    titles = [Span("    Player" + columns.rjust(WIDTH - 10), CYAN)]
    return Board(heading, [[Span(caption, BRIGHT_CYAN)], [], titles], [caption])


def _empty(board: Board, words: str) -> Board:
    return board._replace(lines=[*board.lines[:1], [], [Span(words, GREY)]], paragraphs=[*board.paragraphs, words])


def _ranked(rank: int, name: Name, chips: str, after: str, is_me: bool) -> Text:
    room = WIDTH - 5 - len(chips) - len(after)
    named = name_spans(name, room, BRIGHT_GREEN if is_me else WHITE)
    gap = Span(" " * (room - length(named) + 1))
    return [Span(f"{rank:>2}  ", _MEDALS.get(rank, GREY)), *named, gap, Span(chips, YELLOW), Span(after, GREY)]


def _graph(points: list[int]) -> list[Text]:
    low, high = min(points), max(points)
    halves = [1 + (point - low) * (2 * _GRAPH_ROWS - 1) // max(high - low, 1) for point in points]
    wide = min(_GRAPH_POINTS // len(points), 3)
    rows: list[Text] = []
    for row in reversed(range(_GRAPH_ROWS)):
        label = f"{high:,}" if row == _GRAPH_ROWS - 1 else "" if row else f"{low:,}"
        bars = "".join(" ▄█"[min(max(height - 2 * row, 0), 2)] * wide for height in halves)
        rows.append([Span(f"{label:>10} ", GREY), Span(bars, BRIGHT_GREEN if row >= _GRAPH_ROWS // 2 else CYAN)])
    return rows
