"""Every badge and every rank, with what each takes, and the players who hold a title."""

from door.engine.words import counted
from door.players.career.progress import Career, TitledPlayer
from door.players.ranks import RANKS, Rank
from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, GREY, WHITE, YELLOW, Span, Text
from door.ui.career import words
from door.ui.describe.documents import Block, Column, Document, Gap, Grid, Paragraph, Row, Spoken
from door.ui.describe.phone import Part, Tile, Tiles
from door.ui.widgets.screen import TITLE_COLOUR, name_spans, name_words

TITLES_SHOWN = 15
_HOW_SKILL_GROWS = f"{words.SKILL_RULE} {words.SKILL_DETAIL}"
_NAME_WIDTH = 41
_BADGE_COLUMNS = (Column("", 17), Column("", 38), Column("", 13, ">"))
_RANK_COLUMNS = (
    Column("", 6),
    Column("", 11),
    Column("Skill", 6, ">"),
    Column("Daily shoes", 13, ">"),
    Column("Badges", 8, ">"),
    Column("", 2),
    Column("Unlocks", 0),
)
_TITLE_COLUMNS = (Column("", _NAME_WIDTH), Column("Title", 12), Column("Badges", 7, ">"), Column("Skill", 9, ">"))


def badges(career: Career) -> Document:
    rows = []
    for badge, progress in career.badges.items():
        name_colour, task_colour = WHITE, GREY
        if progress.is_complete:
            name_colour, task_colour = YELLOW, BRIGHT_GREEN
        cells = [[Span(badge.name, name_colour)], *_in_colour(task_colour, badge.task, words.how_far(progress, "won"))]
        rows.append(Row(cells, words.badge_words(badge, progress)))
    return Document("Badges", [Grid(_BADGE_COLUMNS, rows)])


def ranks(career: Career, has_dyes: bool) -> Document:
    blocks: list[Block] = [
        Spoken(f"Your rank is {career.title}."),
        Grid(_RANK_COLUMNS, [_rank_row(number, career.rank, has_dyes) for number in range(len(RANKS))]),
        Gap(),
        Paragraph(_HOW_SKILL_GROWS),
    ]
    return Document("Ranks", blocks)


def titles(roll: list[TitledPlayer], me: int) -> Document:
    if not roll:
        nobody = f"Nobody has a title yet. The first to become {RANKS[1].title} goes here."
        return Document("Titles", [Paragraph(nobody, WHITE)])
    rows = []
    for one in roll:
        colour = YELLOW if one.player == me else WHITE
        name = name_spans(one.name, _NAME_WIDTH - 1, colour)
        told = f"{name_words(one.name)}: {one.title}, {one.badges} badges, skill {one.skill:,}."
        rows.append(Row([name, *_in_colour(colour, one.title, str(one.badges), f"{one.skill:,}")], told))
    return Document("Titles", [Grid(_TITLE_COLUMNS, rows)])


def rank_tiles(career: Career, has_dyes: bool, emblems: Art) -> list[Part]:
    tiles = []
    for number, rank in enumerate(RANKS):
        tile = Tile(rank.title, picture=emblems.sprite(f"rank{number}"))
        if number:
            rewards = Span(f"Unlocks {words.rewards(number, has_dyes)}.", BRIGHT_CYAN)
            tile = tile._replace(lines=[f"Needs {_needs(rank)}.", [rewards]])
        if number == career.rank:
            tile = tile._replace(value="You", stands_out=True)
        tiles.append(tile)
    return [Tiles(tiles, style="icons"), Paragraph(_HOW_SKILL_GROWS)]


def title_tiles(roll: list[TitledPlayer], me: int, emblems: Art) -> list[Part]:
    """None if nobody has a title."""
    numbers = {rank.title: number for number, rank in enumerate(RANKS)}
    tiles = [
        Tile(
            name_spans(one.name, _NAME_WIDTH),
            [[Span(one.title, TITLE_COLOUR)], f"{counted(one.badges, 'badge')}, skill {one.skill:,}"],
            emblems.sprite(f"rank{numbers[one.title]}"),
            stands_out=one.player == me,
        )
        for one in roll
    ]
    return [Tiles(tiles, style="icons")] if tiles else []


def _rank_row(number: int, own_rank: int, has_dyes: bool) -> Row:
    rank = RANKS[number]
    marker, colour = "", WHITE
    if number == own_rank:
        marker, colour = "You »", YELLOW
    elif number < own_rank:
        colour = BRIGHT_GREEN
    brief = told = ""
    if number:  # the first rank needs nothing, and unlocks nothing
        rewards = words.rewards(number, has_dyes)
        brief = rewards.removeprefix("the ").replace(" portrait and", ",").capitalize()
        told = f"{rank.title} needs {_needs(rank)}. It unlocks {rewards}."
    needs = [f"{need:,}" for need in (rank.skill, rank.daily_shoes, rank.badges)]
    return Row(_in_colour(colour, marker, rank.title, *needs, "", brief), told)


def _needs(rank: Rank) -> str:
    needs = f"skill {rank.skill:,}"
    if rank.daily_shoes:
        needs += f", {counted(rank.daily_shoes, 'daily shoe')}"
    return f"{needs} and {rank.badges} badges"


def _in_colour(colour: int, *cells: str) -> list[Text]:
    return [[Span(cell, colour)] for cell in cells]
