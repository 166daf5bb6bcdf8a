"""The scoreboards as a public web page. It only reads, and shows nothing that the bulletins do not."""

import asyncio
import datetime
import time
from collections.abc import Sequence
from typing import Protocol
from weakref import WeakKeyDictionary

from door.games import scoreboards
from door.games.daily_score import DEALS
from door.games.league.views import BoardRow
from door.games.regulars.cast import HOUSE_MARK
from door.games.upstairs.progress import Conqueror
from door.players.names import Name
from door.players.rankings.leagues import LEAGUES
from door.players.rankings.standings import RichList
from door.store.client import DatabaseClient
from door.ui.paper import frontpage
from door.ui.paper.story import Voices
from door.ui.scoreboards import words
from door.ui.scoreboards.league import words as league_words
from door.ui.scoreboards.markup import Content, Markup, joined, table, tag
from door.ui.scoreboards.pages import honoured
from door.ui.voices.voicefile import Lines, stock_lines

FRESH_SECONDS = 5
_SIZES = 25, 24  # the places and champions to gather
_SECTIONS = {
    "ladder": "Ladder",
    "daily": "Daily shoe",
    "season": "Rich list",
    "fame": "Hall of fame",
    "news": "News",
}
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta name="color-scheme" content="dark"><meta name="theme-color" content="#aa0000">'
    '<title>BJACK: the scores</title><link rel="stylesheet" href="scores.css">'
    '<link rel="icon" href="favicon.svg">'
)


class PageSource(Protocol):
    """As much of a session's services as the page needs."""

    database: DatabaseClient
    voices: dict[str, Lines]


_latest: WeakKeyDictionary[PageSource, tuple[float, asyncio.Task[bytes]]] = WeakKeyDictionary()


async def scores_page(services: PageSource) -> bytes:
    """Everyone who asks within a few seconds shares one read, even one that is under way or has failed."""
    made_at, making = _latest.get(services, (0.0, None))
    if making is None or (making.done() and time.monotonic() - made_at >= FRESH_SECONDS):
        making = asyncio.create_task(_make(services))
        _latest[services] = time.monotonic(), making
    return await asyncio.shield(making)  # a visitor who gives up must not cancel it for the others


def render(scores: scoreboards.Scoreboards, today: datetime.date, voices: Voices = stock_lines) -> bytes:
    sections, league = dict(_SECTIONS), []
    if scores.league:
        sections["inter-bbs"] = "Inter-BBS"
        league = _league(scores.league)
    links = [tag("li", tag("a", label, href=f"#{key}")) for key, label in sections.items()]
    return _document(
        tag("nav", tag("ul", *links), aria_label="On this page"),
        tag(
            "main",
            _ladder(scores.ladder._replace(today=today)),
            _daily_shoe(scores.daily, today),
            _rich_list(scores.rich_list.race),
            _hall_of_fame(scores.hall),
            _news(frontpage.compose(scores.paper, voices)),
            *league,
        ),
    )


async def _make(services: PageSource) -> bytes:
    scores = await services.database.read(scoreboards.gather, *_SIZES)
    return render(scores, datetime.date.today(), lambda speaker: services.voices.get(speaker) or stock_lines(speaker))


def _document(*body: Content) -> bytes:
    cards = tag("span", tag("span", "A♠"), tag("span", "J♥", class_="red"), class_="cards", aria_hidden="true")
    title = tag("h1", tag("span", "BJACK", class_="logo"), " ", tag("span", "The scores"))
    header = tag("header", cards, title, tag("a", "Play now", href="./", class_="play"))
    return f"<!doctype html>\n{tag('html', tag('head', _HEAD), tag('body', header, *body), lang='en').html}\n".encode()


def _rich_list(race: RichList) -> Markup:
    caption = " ".join(words.bankroll_words(race))
    rows: list[Sequence[Content]] = []
    for rank, one in enumerate(race.contenders, 1):
        name, worth = _name(one.name), f"{one.chips + one.in_play:,}"
        if one.qualified:
            rows.append((_rank(rank), name, worth, f"{one.rounds:,}"))
        else:
            rows.append((_glyph("-", "Not yet qualified"), name, worth, _out_of(one.rounds, race.rounds_needed)))
    board = _board(caption, ("Rank", "Player", "Chips", "Rounds"), rows, words.NO_PLAYERS)
    return _section("season", "The rich list", board)


def _daily_shoe(board: scoreboards.DailyBoard, today: datetime.date) -> Markup:
    """A day is opened by its first call, so until then the latest shoe is an earlier day's."""
    day, marks = board.day, board.marks
    rows = [
        (_rank(rank), _name(one.name), str(one.points), f"{one.stack:,}")
        for rank, (one, _) in enumerate(board.finishers, 1)
    ]
    if day < today and rows:
        caption = f"The shoe of {_day(day)}. Nobody has opened today's yet."
    else:
        caption = f"{_day(max(day, today))}: the same {DEALS} deals for all. The best is crowned at midnight."
    parts = [_board(caption, ("Rank", "Player", "Points", "Stack"), rows, words.NO_FINISHERS)]
    if day >= today:
        if board.crowned:
            wearer = _name(board.crowned.name._replace(crowned=True))
            parts.insert(0, tag("p", wearer, " wears the crown.", class_="caption"))
        parts.append(tag("p", f"{words.ABOUT_THE_CHART} {words.house_best_words(board)}".rstrip(), class_="caption"))
    if marks and day >= today:
        house = tag("span", HOUSE_MARK, class_="mark")
        beaten = [(joined(mark.regular.name, " ", house), f"{mark.stack:,}") for mark in marks]
        parts.append(table(words.ABOUT_MARKS, ("Regular", "Stack"), beaten, named_by=0))
    return _section("daily", "The daily shoe", *parts)


def _ladder(ladder: scoreboards.LadderBoard) -> Markup:
    race = ladder.race
    rows = [
        (
            _rank(rank),
            _name(name),
            f"{rung.points:,}",
            tag("span", rung.league.name, class_=rung.league.name.lower()),
            _out_of(rung.wins, rung.played),
        )
        for rank, _, name, rung in race.racers
    ]
    caption = f"{words.calendar_words(ladder)} {words.title_words(race)}"
    board = _board(caption, ("Rank", "Player", "Points", "Tier", "Won"), rows, words.NO_CLIMBERS)
    leagues = [
        tag("li", words.league_words(league, race.thresholds[league.number]), class_=league.name.lower())
        for league in reversed(LEAGUES)
    ]
    return _section("ladder", f"The ladder, season {race.season.number}", board, tag("ul", *leagues, class_="leagues"))


def _hall_of_fame(hall: scoreboards.Hall) -> Markup:
    rows = []
    for one in hall.everyone:
        if isinstance(one, Conqueror):
            rank = _glyph("UP", "Beat the owner")
        elif one.rank is None:
            rank = _glyph("KO", "Knockout champion")
        else:
            rank = _rank(one.rank)
        rows.append((rank, _name(one.name), honoured(one).score, f"{one.started:%b %Y}"))
    if_empty = f"{words.NO_CHAMPIONS} {words.to_be_won_words(hall)}"
    board = _board(words.ABOUT_FAME, ("Rank", "Player", "Score", "Season"), rows, if_empty)
    return _section("fame", "The hall of fame", board)


def _league(scores: scoreboards.LeagueScores) -> list[Markup]:
    heading = scores.heading
    rows = [(_rank(row.place), _name(row.name), f"{row.points:,}") for row in scores.ladder.top]
    notes = [league_words.tie_words(scores), league_words.standing_words(scores), league_words.open_words(scores)]
    parts = [
        tag("p", tag("bdi", heading.name), class_="caption"),
        _board(league_words.calendar_words(heading), ("Rank", "Player", "Points"), rows, league_words.NO_ENTRANTS),
        *(tag("p", note, class_="caption") for note in notes if note),
    ]
    champions = [
        (_name(one.winner.name), f"{one.winner.points:,}", league_words.season_words(one.first_day, one.last_day))
        for one in scores.champions
    ]
    if champions:
        parts.append(table("The league's champions.", ("Player", "Points", "Season"), champions, named_by=0))
    boards = [(_rank(board.place), _board_name(board), f"{board.points:,}") for board in scores.boards]
    caption = league_words.table_words(scores)
    return [
        _section("inter-bbs", "The inter-BBS ladder", *parts),
        _section("boards", "The inter-BBS boards", table(caption, ("Rank", "Board", "Points"), boards)),
    ]


def _board_name(board: BoardRow) -> Markup:
    parts: list[Content] = [tag("bdi", board.name, class_="own" if board.is_own else "name")]
    if board.name != board.tag:
        parts += [" ", tag("span", f"({board.tag})", class_="mark")]
    if board.is_own:
        parts.append(tag("span", " This board.", class_="spoken"))
    if state := league_words.state_words(board):
        parts += [" ", tag("span", state, class_="amiss")]
    return joined(*parts)


def _news(page: frontpage.FrontPage) -> Markup:
    date = tag("time", page.date_words, datetime=page.day.isoformat())
    dateline = tag("p", f"{frontpage.NAME}, ", date, f". {page.season_day}. {page.ear}", class_="caption")
    stories = []
    for story in page.listed:
        paragraphs = [tag("p", *map(_in_a_story, story.parts))]
        if story.coda:
            paragraphs.append(tag("p", story.coda))
        stories.append(tag("article", tag("h3", story.head), *paragraphs))
    return _section("news", "The news", dateline, tag("div", *stories))


def _in_a_story(part: str | Name) -> Content:
    if isinstance(part, Name):
        return _name(part._replace(crowned=False, rank=0))
    return part


def _section(key: str, heading: str, *parts: Content) -> Markup:
    return tag("section", tag("h2", heading, id=f"{key}-heading"), *parts, id=key, aria_labelledby=f"{key}-heading")


def _board(caption: str, columns: Sequence[str], rows: Sequence[Sequence[Content]], if_empty: str) -> Markup:
    if rows:
        return table(caption, columns, rows)
    return joined(tag("p", caption, class_="caption"), _empty(if_empty))


def _empty(sentence: str) -> Markup:
    return tag("p", sentence, class_="empty")


def _name(name: Name) -> Markup:
    """`bdi` keeps a name that runs from right to left from reordering its neighbours."""
    parts: list[Content] = [tag("bdi", name.text, class_="house" if f"({name.mark})" == HOUSE_MARK else "name")]
    if name.crowned:
        parts[:0] = [tag("span", _glyph("♛", "Crowned:"), class_="crown"), " "]
    for label, kind in ((name.mark, "mark"), (name.title, "title")):
        if label:
            parts += [" ", tag("span", f"({label})", class_=kind)]
    return joined(*parts)


def _rank(rank: int) -> Markup:
    if rank <= 3:
        return tag("span", str(rank), class_=f"medal{rank}")
    return joined(str(rank))


def _out_of(count: int, whole: int) -> Markup:
    return joined(f"{count:,}", _glyph("/", " of "), f"{whole:,}")


def _glyph(seen: str, heard: str) -> Markup:
    return joined(tag("span", seen, aria_hidden="true"), tag("span", heard, class_="spoken"))


def _day(day: datetime.date) -> str:
    return f"{day.day} {day:%B}"
