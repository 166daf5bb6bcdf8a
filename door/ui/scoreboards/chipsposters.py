"""The rich list drawn as a vault of deposit boxes, and a player's record as a member's card with its statement."""

from collections.abc import Sequence
from functools import partial

from door.engine.words import counted
from door.games.paper.people import Person
from door.games.scoreboards import RichBoard
from door.players.rankings.standings import PlayerRecord, Standing
from door.players.ranks import RANKS
from door.term.art import Art, Gallery
from door.term.cells import (
    BLACK,
    BLUE,
    BRIGHT_CYAN,
    BROWN,
    GREEN,
    GREY,
    WHITE,
    WIDTH,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.describe.documents import Paragraph, Poster
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.scoreboards.drawing import draw_face, name_in, write_centred, write_ends
from door.ui.scoreboards.words import (
    ABOUT_THE_RECORD,
    NO_PLAYERS,
    bankroll_words,
    qualifying_words,
    record_facts,
    standing_words,
)
from door.ui.widgets.screen import name_spans, titled_spans


def rich_poster(board: RichBoard, me: int | None) -> Poster:
    return Poster("scores_rich", [partial(_draw_vault, board, me)], _legend(board))


def rich_for_phone(board: RichBoard, me: int | None, gallery: Gallery) -> PhoneView:
    art, race = gallery["phone/scores_rich"], board.race
    vault = art.picture.copy()
    if board.richest:
        draw_face(vault, art["face"], gallery["portraits"], board.richest)
    boxes = []
    for rank, one in enumerate(race.contenders, 1):
        number, rounds = _number_and_rounds(rank, one, race.rounds_needed)
        title = [Span(f"{number} ", YELLOW), *titled_spans(one.name, WIDTH)]
        boxes.append(Tile(title, [rounds], value=f"{one.chips + one.in_play:,}", stands_out=one.player == me))
    terms = Paragraph(" ".join(bankroll_words(race)), BRIGHT_CYAN, align="^")
    return PhoneView(vault.crop(art["strip"]), [terms, Tiles(boxes), Paragraph(_legend(board), align="^")])


def _legend(board: RichBoard) -> Text:
    if not board.race.contenders:
        return [Span(NO_PLAYERS)]
    if board.race.has_unqualified:
        return [Span("A dash marks those who have not yet qualified.")]
    return []


def _number_and_rounds(rank: int, one: Standing, rounds_needed: int) -> tuple[str, str]:
    if one.qualified:
        return str(rank), counted(one.rounds, "round")
    return "-", f"{one.rounds}/{rounds_needed} rounds"


def _draw_vault(board: RichBoard, me: int | None, art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    if board.richest:
        draw_face(frame, art["face"], portraits, board.richest)
    terms = ["THE BIGGEST BANKROLLS"]
    if last_day := board.race.season.last_day:
        terms.append(f"until {last_day.day} {last_day:%B}")
    if board.race.has_unqualified:
        terms.append(qualifying_words(board.race))
    write_centred(frame, art["terms"], [[Span(sentence, BRIGHT_CYAN)] for sentence in terms])
    for rank, one in enumerate(board.race.contenders, 1):
        _draw_box(frame, art[f"box{rank}"], rank, one, board.race.rounds_needed, one.player == me)
    return frame


def _draw_box(frame: Frame, place: Place, rank: int, one: Standing, rounds_needed: int, is_own: bool) -> None:
    mark, rounds = _number_and_rounds(rank, one, rounds_needed)
    number = f" {mark:>2} "
    colour = BROWN if one.qualified else BLUE
    frame.fill(place, GREEN if is_own else colour)
    frame.write(place, [Span(number, YELLOW), *name_in(one.name, place.width - len(number), WHITE)])
    worth = [Span(f"{one.chips + one.in_play:,}", YELLOW)]
    figures = place.line(1).indented(len(number))
    played = [Span(f" {rounds} ", BLACK if is_own or one.qualified else GREY)]
    if length([*worth, *played]) > figures.width:
        played = []
    write_ends(frame, figures, worth, played)


def record_poster(member: Person, record: PlayerRecord, graph: Sequence[Text]) -> Poster:
    return Poster("scores_record", [partial(_draw_record, member, record, graph)], [Span(ABOUT_THE_RECORD)])


def with_card(member: Person, record: PlayerRecord, art: Art, portraits: Art) -> Frame:
    frame = art.picture.copy()
    draw_face(frame, art["face"], portraits, member)
    frame.write(art["name"], name_spans(member.name, art["name"].width, WHITE, GREY))
    standing: list[Text] = [
        [Span(RANKS[member.name.rank].title.upper(), YELLOW)],
        [],
        [Span("On the rich list:", GREY)],
        [Span(standing_words(record), WHITE)],
    ]
    frame.write_lines(art["standing"], standing)
    return frame


def _draw_record(member: Person, record: PlayerRecord, graph: Sequence[Text], art: Art, portraits: Art) -> Frame:
    frame = with_card(member, record, art, portraits)
    for row, (label, value) in enumerate(record_facts(record).items()):
        write_ends(frame, art["facts"].line(row), [Span(label, BLACK)], [Span(value, BLUE)])
    place = art["graph"]
    if graph:
        frame.fill(place, BLACK)
        frame.write(place, [Span("Your chips, round by round", BRIGHT_CYAN)], "^")
        frame.write_lines(place.line(1)._replace(height=place.height - 1), graph)
    else:
        frame.write(place, [Span("Play a round for chips, and your graph starts here.", BRIGHT_CYAN)], "^")
    return frame
