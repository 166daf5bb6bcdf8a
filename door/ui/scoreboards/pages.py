"""The scoreboards and the news, each as coloured lines and as sentences. Screens and bulletins share them."""

import datetime
import time
from typing import NamedTuple

from door.engine.words import counted, signed
from door.games.daily import Result
from door.players.names import Name
from door.players.news import Headline
from door.players.rankings.seasons import Champion, KnockoutChampion, SeasonRace
from door.players.rankings.standings import RANKS_SHOWN, PlayerRecord
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BROWN, CYAN, GREY, WHITE, YELLOW, Span, Text, folded, length
from door.ui.widgets.screen import name_spans, name_words, titled_spans, titled_words

WIDTH = 55
PLACES, CHAMPIONS = 14, 16  # as many as a page has room for
_GRAPH_ROWS, GRAPH_POINTS = 6, 44
YOU = ". That is you."  # what a green name says on the screen
_HOW_TO_MAKE_NEWS = (
    "The front page is yours for the taking.",
    "",
    "Win a knockout, the daily shoe or five rounds running.",
    "Take the lead, earn a rank, or go broke trying.",
)
_STORY_WIDTH = WIDTH - 8  # beside the date
_SHORTEST_ENDING = 10  # letters on the last row of a folded story
_MEDALS = {1: YELLOW, 2: WHITE, 3: BROWN}


class Scoreboard(NamedTuple):
    heading: str
    lines: list[Text]
    paragraphs: list[str]
    art: str = "scores"
    header_rows: int = 1  # of `lines`

    def sheets(self, rows: int) -> list[list[Text]]:
        """The lines in parts of at most `rows`, each under the header."""
        header, body = self.lines[: self.header_rows], self.lines[self.header_rows :]
        step = rows - len(header)
        return [header + body[top : top + step] for top in range(0, max(len(body), 1), step)]


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number:,}{ending}"


def season(race: SeasonRace, me: int | None = None) -> Scoreboard:
    """Whoever has yet to qualify has no rank, and shows their rounds out of those that are needed."""
    now, needed = race.season, race.rounds_needed
    ends = f"Ends on {now.last_day.day} {now.last_day:%B %Y}." if now.last_day else "This season has no end."
    rule = f" {needed:,} rounds to qualify." if needed > 1 else ""
    page = _opened(f"Season {now.number}", ends + rule, "Chips  Rounds")
    for rank, one in enumerate(race.contenders, 1):
        worth, is_me = f"{one.chips + one.in_play:,}", one.player == me
        if one.qualified:
            page.lines.append(ranked(rank, one.name, worth, f"{one.rounds:>8,}", is_me))
            words = f"{rank}. {titled_words(one.name)}, {worth} chips, {counted(one.rounds, 'round')}"
        else:
            page.lines.append(ranked(None, one.name, worth, f" {one.rounds}/{needed}".rjust(8), is_me))
            words = f"Not yet qualified: {titled_words(one.name)}, {worth} chips, {one.rounds:,} of {needed:,} rounds"
        page.paragraphs.append(words + YOU * is_me)
    if not all(one.qualified for one in race.contenders):
        page.lines[1] = [Span("A dash marks those who have not yet qualified.", CYAN)]
    return page if race.contenders else _empty(page, "Nobody has played yet.")


def daily_shoe(day: datetime.date, results: list[Result], me: int | None = None) -> Scoreboard:
    page = _opened("The daily shoe", f"{day.day} {day:%B}: the winner is crowned at midnight.", "Stack")
    for rank, one in enumerate(results, 1):
        page.lines.append(ranked(rank, one.name, f"{one.stack:,}", "", one.player == me))
        page.paragraphs.append(f"{rank}. {titled_words(one.name)}, {one.stack:,}{YOU * (one.player == me)}")
    return page if results else _empty(page, "Nobody has finished today's shoe yet.")


def hall_of_fame(champions: list[Champion | KnockoutChampion], is_lean: bool = False) -> Scoreboard:
    page = _opened("The hall of fame", "Each season's best three, and its knockout champion.", "Chips   Season")
    if not is_lean:  # without the blank row there is room for four whole seasons, and with it a lean sheet holds two
        page = page._replace(lines=page.lines[::2], header_rows=2)
    season_before = None
    for one in champions:
        month = f"{one.started: %b %Y}"
        if one.season == season_before and not is_lean:  # a lean sheet may start in the middle of a season
            month = " " * len(month)
        season_before = one.season
        page.lines.append(honoured(one, month))
        if isinstance(one, Champion):
            page.paragraphs.append(f"{one.started:%B %Y}: {one.rank}. {titled_words(one.name)}, {one.chips:,}")
        else:
            page.paragraphs.append(f"{one.started:%B %Y}: {knockout_champion_words(one)}")
    return page if champions else _empty(page, "No season has had a champion yet.")


def honoured(one: Champion | KnockoutChampion, after: str = "", width: int = WIDTH) -> Text:
    if isinstance(one, Champion):
        return ranked(one.rank, one.name, f"{one.chips:,}", after, width=width)
    _, *rest = ranked(None, one.name, counted(one.points, "point"), after, width=width)
    return [Span("KO  ", BRIGHT_CYAN), *rest]


def knockout_champion_words(one: KnockoutChampion) -> str:
    return f"Knockout champion: {titled_words(one.name)}, {counted(one.points, 'point')}"


def own_record(record: PlayerRecord, is_lean: bool = False) -> Scoreboard:
    rank = f"No. {record.rank}" if record.rank else f"not in the top {RANKS_SHOWN}"
    if record.rounds_to_qualify:
        rank = f"{counted(record.rounds_to_qualify, 'more round')} to qualify"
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
            *_graph(points, " .#" if is_lean else " ▄█"),
        ]
        low, high = min(points), max(points)
        course = f"went from {points[0]:,} to {points[-1]:,}, as low as {low:,} and as high as {high:,}"
        paragraphs.append(f"In your latest rounds you {course if low < high else f'stayed on {low:,}'}.")
    return Scoreboard("Your record", lines, paragraphs)


def headlines(latest: list[Headline], most_rows: int | None = None) -> Scoreboard:
    """With `most_rows`, the lines stop at the last whole story that fits. The paragraphs have them all."""
    page = Scoreboard("The news", [], [], "news")
    rows, day_before = 0, ""
    for headline in latest:
        day = time.strftime("%b %d", time.localtime(headline.at))
        margin = day
        if most_rows is not None and day == day_before:  # a pager may start at any story, but one sheet does not
            margin = "∙".rjust(len(day))
        day_before = day
        first, *rest = _folded_story(headline)
        rows += 1 + len(rest)
        if most_rows is None or rows <= most_rows:
            page.lines.extend([[Span(f"{margin}  ", CYAN), *first], *([Span(" " * 8), *line] for line in rest)])
        page.paragraphs.append(f"{day}: {name_words(headline.name)} {headline.text}")
    if not page.lines:
        page.lines.extend([Span(words, GREY if at else BRIGHT_CYAN)] for at, words in enumerate(_HOW_TO_MAKE_NEWS))
        page.paragraphs.append(" ".join(filter(None, _HOW_TO_MAKE_NEWS)))
    return page


def _folded_story(headline: Headline) -> list[Text]:
    """A number or a short word is not left on a row by itself."""
    story = [*name_spans(headline.name, 44), Span(" " + headline.text, GREY)]
    rows = folded(story, _STORY_WIDTH)
    if len(rows) == 2 and length(rows[1]) < _SHORTEST_ENDING:
        return folded(story, min(length(story) - _SHORTEST_ENDING, _STORY_WIDTH))
    return rows


def _opened(heading: str, caption: str, columns: str) -> Scoreboard:
    titles = [Span("    Player" + columns.rjust(WIDTH - 10), CYAN)]
    return Scoreboard(heading, [[Span(caption, BRIGHT_CYAN)], [], titles], [caption], header_rows=3)


def _empty(page: Scoreboard, words: str) -> Scoreboard:
    return page._replace(lines=[*page.lines[:1], [], [Span(words, GREY)]], paragraphs=[*page.paragraphs, words])


def ranked(rank: int | None, name: Name, chips: str, after: str = "", is_me: bool = False, width: int = WIDTH) -> Text:
    room = width - 5 - len(chips) - len(after)
    named = titled_spans(name, room, BRIGHT_GREEN if is_me else WHITE)
    gap = Span(" " * (room - length(named) + 1))
    return [
        Span(f"{rank or '-':>2}  ", _MEDALS.get(rank or 0, GREY)),
        *named,
        gap,
        Span(chips, YELLOW),
        Span(after, GREY),
    ]


def _graph(points: list[int], glyphs: str) -> list[Text]:
    """`glyphs` draw an empty cell, a half-full one and a full one."""
    low, high = min(points), max(points)
    halves = [1 + (point - low) * (2 * _GRAPH_ROWS - 1) // max(high - low, 1) for point in points]
    wide = min(GRAPH_POINTS // len(points), 3)
    rows: list[Text] = []
    for row in reversed(range(_GRAPH_ROWS)):
        label = f"{high:,}" if row == _GRAPH_ROWS - 1 else "" if row else f"{low:,}"
        bars = "".join(glyphs[min(max(height - 2 * row, 0), 2)] * wide for height in halves)
        rows.append([Span(f"{label:>10} ", GREY), Span(bars, BRIGHT_GREEN if row >= _GRAPH_ROWS // 2 else CYAN)])
    return rows
