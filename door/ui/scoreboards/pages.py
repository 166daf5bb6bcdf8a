"""The rich list, the daily shoe, the hall of fame and a player's record. Screens and bulletins share them."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine.words import counted
from door.games.paper.people import Person
from door.games.scoreboards import DailyBoard, Hall, RichBoard
from door.games.upstairs.progress import Conqueror
from door.players.names import Name
from door.players.rankings.seasons import Champion
from door.players.rankings.standings import PlayerRecord
from door.term.art import Gallery
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BROWN, CYAN, GREY, PINK, WHITE, YELLOW, Frame, Span, Text, length
from door.ui.describe.documents import (
    Block,
    Column,
    Document,
    Figure,
    Gap,
    Grid,
    Heading,
    Paragraph,
    Poster,
    Row,
    Spoken,
)
from door.ui.describe.phone import Part, PhoneView, Picture
from door.ui.scoreboards.chipsposters import record_poster, rich_poster, with_card
from door.ui.scoreboards.dailyposter import daily_poster
from door.ui.scoreboards.fameposter import fame_poster
from door.ui.scoreboards.words import (
    ABOUT_FAME,
    ABOUT_THE_CHART,
    ABOUT_THE_RECORD,
    NO_CHAMPIONS,
    NO_FINISHERS,
    NO_PLAYERS,
    bankroll_words,
    crown_words,
    house_best_words,
    record_facts,
    standing_words,
    to_be_won_words,
)
from door.ui.widgets.screen import name_spans, titled_spans, titled_words

WIDTH = 55
PLACES, CHAMPIONS = 14, 16  # as many as a page has room for
HEADER_ROWS = 3  # a caption, a note and the columns' titles
GRAPH_POINTS = 44
_GRAPH_ROWS = 6
_RANK_WIDTH = 4
_GRAPH_HEADING = Heading("Your chips, round by round", words="")
_MEDALS = {1: YELLOW, 2: WHITE, 3: BROWN}


class RankedPlayer(NamedTuple):
    rank: Span
    name: Name
    score: str
    words: str
    details: Sequence[Text] = ()  # for the columns after the score
    is_me: bool = False
    is_regular: bool = False


def rank_mark(rank: int | None) -> Span:
    return Span(f"{rank or '-':>2}", _MEDALS.get(rank or 0, GREY))


def ranking(
    players: Sequence[RankedPlayer], score_title: str, details: Sequence[Column] = (), width: int = WIDTH
) -> Grid:
    """No figure is cut: a column widens for its longest, and each name has the room that its score leaves."""
    widened = []
    for at, column in enumerate(details):
        if column.align == ">":
            longest = max(length(one.details[at]) for one in players)
            column = column._replace(width=max(column.width, longest + 1))
        widened.append(column)
    shared_width = width - _RANK_WIDTH - sum(column.width for column in widened)
    rows = []
    for one in players:
        colour, words = WHITE, one.words
        if one.is_me:
            colour, words = BRIGHT_GREEN, f"{words}. That is you."
        elif one.is_regular:
            colour = GREY
        name = titled_spans(one.name, shared_width - len(one.score) - 1, colour)
        rows.append(Row([[one.rank], name, one.score, *one.details], words))
    columns = [Column("", _RANK_WIDTH), Column("Player", 0), Column(score_title, shared_width, ">", YELLOW), *widened]
    return Grid(columns, rows, CYAN)


def page(title: str, blocks: Sequence[Block], poster: Poster, header_rows: int = HEADER_ROWS) -> Document:
    return Document(title, blocks, art="scores", help_topic="scores", header_rows=header_rows, poster=poster)


def rich_list(board: RichBoard, me: int | None = None) -> Document:
    """Whoever has yet to qualify has no rank, and shows their rounds out of those that are needed."""
    race = board.race
    needed = race.rounds_needed
    players = []
    for rank, one in enumerate(race.contenders, 1):
        worth = f"{one.chips + one.in_play:,}"
        if one.qualified:
            mark, rounds = rank_mark(rank), f"{one.rounds:,}"
            words = f"{rank}. {titled_words(one.name)}, {worth} chips, {counted(one.rounds, 'round')}"
        else:
            mark, rounds = rank_mark(None), f"{one.rounds}/{needed}"
            words = f"Not yet qualified: {titled_words(one.name)}, {worth} chips, {one.rounds:,} of {needed:,} rounds"
        players.append(RankedPlayer(mark, one.name, worth, words, [[Span(rounds, GREY)]], one.player == me))
    note: Block = Gap()
    if race.has_unqualified:
        note = Paragraph("A dash marks those who have not yet qualified.", CYAN, words="")
    table: Block = Paragraph(NO_PLAYERS)
    if players:
        table = ranking(players, "Chips", [Column("Rounds", 8, ">")])
    return page("The rich list", [Heading(" ".join(bankroll_words(race))), note, table], rich_poster(board, me))


def daily_shoe(board: DailyBoard, me: int | None = None) -> Document:
    players = []
    for rank, (one, beaten) in enumerate(board.finishers, 1):
        words = f"{rank}. {titled_words(one.name)}, {counted(one.points, 'point')}, stack {one.stack:,}"
        if board.marks:
            words += f", {counted(beaten, 'mark')} beaten"
        stack = [[Span(f"{one.stack:,}", GREY)]]
        players.append(RankedPlayer(rank_mark(rank), one.name, str(one.points), words, stack, one.player == me))
    caption = Heading(f"{board.day.day} {board.day:%B}: the best score is crowned at midnight.")
    crown = Paragraph(crown_words(board), CYAN)
    if board.crowned:
        label = Span("The crown: ", CYAN)
        name = name_spans(board.crowned.name._replace(crowned=False), WIDTH - len(label.text))
        crown = Paragraph([label, *name], words=crown_words(board), lean_colour=CYAN)
    table: Block = Paragraph(NO_FINISHERS)
    if players:
        table = ranking(players, "Points", [Column("Stack", 9, ">")])
    blocks: list[Block] = [caption, crown, table, Spoken(ABOUT_THE_CHART)]
    if house_best := house_best_words(board):
        blocks.append(Spoken(house_best))
    return page("The daily shoe", blocks, daily_poster(board, me))


def hall_of_fame(hall: Hall, rows: int) -> Document:
    """A frame with the `rows` for all of it names each season once. A shorter one may start in mid-season."""
    title, caption, poster = "The hall of fame", Heading(ABOUT_FAME), fame_poster(hall)
    champions = hall.everyone
    if not champions:
        return page(title, [caption, Gap(), Paragraph(NO_CHAMPIONS), Paragraph(to_be_won_words(hall))], poster)
    is_one_sheet = rows >= max(len(champions), CHAMPIONS) + 2
    players = []
    season_before = None
    for one in champions:
        month = f"{one.started:%b %Y}"
        if is_one_sheet and one.season == season_before:
            month = ""
        season_before = one.season
        player = honoured(one)
        players.append(player._replace(words=f"{one.started:%B %Y}: {player.words}", details=[[Span(month, GREY)]]))
    table = ranking(players, "Score", [Column("Season", 9, ">")])
    if is_one_sheet:
        return page(title, [caption, table], poster)
    return page(title, [caption, Gap(), table], poster)


def honoured(one: Champion | Conqueror) -> RankedPlayer:
    if isinstance(one, Conqueror):
        words = f"{titled_words(one.name)} beat the owner, after {one.tries:,} matches"
        return RankedPlayer(Span("UP", PINK), one.name, "The roof", words)
    score = counted(one.score, one.unit)
    if one.rank is None:
        words = f"Knockout champion: {titled_words(one.name)}, {score}"
        return RankedPlayer(Span("KO", BRIGHT_CYAN), one.name, score, words)
    return RankedPlayer(rank_mark(one.rank), one.name, score, f"{one.rank}. {titled_words(one.name)}, {score}")


def own_record(member: Person, record: PlayerRecord) -> Document:
    blocks: list[Block] = [Heading(f"On the rich list: {standing_words(record)}."), _statement(record)]
    bars: list[Text] = []
    if points := record.bankroll:
        bars = _graph(points, " ▄█")
        graph = Figure(bars, [_course(points)], lean_lines=_graph(points, " .#"))
        blocks += [Gap(), _GRAPH_HEADING, graph]
    else:
        blocks += [Gap(), Paragraph(ABOUT_THE_RECORD)]
    return page("Your record", blocks, record_poster(member, record, bars), header_rows=1)


def record_for_phone(member: Person, record: PlayerRecord, gallery: Gallery) -> PhoneView:
    art = gallery["phone/scores_record"]
    parts: list[Part] = [
        Picture(with_card(member, record, art, gallery["portraits"]).crop(art["card"])),
        _statement(record),
    ]
    if points := record.bankroll:
        bars = [[row] for _, row in _graph(points, " ▄█")]  # the sentence has their scale
        chart = Frame(length(bars[0]), len(bars))
        chart.write_lines(chart.whole, bars)
        parts += [_GRAPH_HEADING, Picture(chart), Paragraph(_course(points))]
    return PhoneView(art.sprite("strip"), [*parts, Paragraph(ABOUT_THE_RECORD, CYAN)])


def _statement(record: PlayerRecord) -> Grid:
    rows = [Row([label, value], f"{label}: {value}") for label, value in record_facts(record).items()]
    return Grid([Column("", 22), Column("", 14, ">", WHITE)], rows)


def _course(points: list[int]) -> str:
    low, high = min(points), max(points)
    if low == high:
        return f"In your latest rounds you stayed on {low:,}."
    extremes = f"as low as {low:,} and as high as {high:,}"
    return f"In your latest rounds you went from {points[0]:,} to {points[-1]:,}, {extremes}."


def _graph(points: list[int], glyphs: str) -> list[Text]:
    """`glyphs` draw an empty cell, a half-full one and a full one."""
    low, high = min(points), max(points)
    halves = [1 + (point - low) * (2 * _GRAPH_ROWS - 1) // max(high - low, 1) for point in points]
    wide = min(GRAPH_POINTS // len(points), 3)
    labels = {0: f"{low:,}", _GRAPH_ROWS - 1: f"{high:,}"}
    rows: list[Text] = []
    for row in reversed(range(_GRAPH_ROWS)):
        bars = "".join(glyphs[min(max(height - 2 * row, 0), 2)] * wide for height in halves)
        colour = BRIGHT_GREEN if row >= _GRAPH_ROWS // 2 else CYAN
        rows.append([Span(f"{labels.get(row, ''):>10} ", GREY), Span(bars, colour)])
    return rows
