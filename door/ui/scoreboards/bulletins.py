"""The scoreboards as files for the BBS to display."""

import asyncio
import re
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from door.errors import Refusal, cause
from door.games.scoreboards import Scoreboards, gather
from door.home.folder import Home, read_limited, replace_file
from door.home.settings import Settings
from door.term.art import Art, Gallery
from door.term.cells import RED, WIDTH, YELLOW, Frame, Place, Span, parts
from door.term.charset import Encoding, to_ascii
from door.term.painter import transcribe
from door.term.terminal import wrapped
from door.ui.describe.documents import Document
from door.ui.display.layout import first_sheet, sentences_of
from door.ui.display.pager import framed, poster_of, poster_sheet
from door.ui.paper import frontpage
from door.ui.paper.frontpage import FrontPage
from door.ui.paper.printing import printed
from door.ui.paper.story import Story, Voices
from door.ui.scoreboards import pages
from door.ui.scoreboards.ladder import ladder_page
from door.ui.scoreboards.league import documents as league
from door.ui.scoreboards.marks import marks_panel, todays_marks, with_marks
from door.ui.session.services import Services
from door.ui.voices.voicefile import Lines, load_lines, stock_lines
from door.ui.widgets.screen import CROWN

# Each of these starts a colour or command code on some BBS: |07, @HANGUP@, %UN, ^1, `2, {RED}, $X, ~SP, &R.
_CODE_MARKS = re.compile(r"[|@%^`{}$~&\\]")
TITLES = {
    "SCORES": "The rich list",
    "DAILY": "The daily shoe",
    "LADDER": "The season's ladder",
    "FAME": "The hall of fame",
    "NEWS": "The news",
}
FILE_NAMES = [f"{name}.{kind}" for name in TITLES for kind in ("ANS", "ASC")]
LEAGUE, LEAGUE_TITLE = "LEAGUE", league.LADDER_TITLE  # written only in a league between boards
LEAGUE_FILE_NAMES = [f"{LEAGUE}.ANS", f"{LEAGUE}.ASC"]
SIZES = pages.PLACES, pages.CHAMPIONS  # the places and champions to gather
_FRAMED_ROWS = Place(0, 1, WIDTH, 21)  # without the rows that the game keeps for its bars
_LARGEST = 64 * 1024  # bytes that one of ours could have
_HALF_BLOCKS = "▌▐"  # their 7-bit form is a mark, but pictures are made of them
_EMBLEMS = ("scene", "logo", "skyline")  # the sprites of ansi/bulletin.ans, the largest first


def folder(home: Home, settings: Settings) -> Path:
    return home.path / settings.bulletin_folder


async def publish(services: Services) -> None:
    """After a call. Raises Refusal."""

    def voices(speaker: str) -> Lines:
        return services.voices.get(speaker) or load_lines(services.home, speaker)

    await todays_marks(services.database, services.settings)  # so that the day's first bulletin has them
    scores = await services.database.read(gather, *SIZES)
    await asyncio.to_thread(write, scores, services.gallery, folder(services.home, services.settings), voices=voices)


def write(
    scores: Scoreboards,
    gallery: Gallery,
    into: Path,
    names: Collection[str] | None = None,
    voices: Voices = stock_lines,
) -> None:
    """Without `names`, all of them, and those of a league that the board has left are removed."""
    paper = frontpage.compose(scores.paper, voices)
    rows = gallery["scores"]["body"].height
    daily = scores.daily
    told = {
        "SCORES": pages.rich_list(scores.rich_list),
        "DAILY": with_marks(pages.daily_shoe(daily), daily.marks),
        "LADDER": ladder_page(scores.ladder, rows),
        "FAME": pages.hall_of_fame(scores.hall, rows),
        "NEWS": frontpage.as_document(paper),
    }
    drawn = dict(told)
    if daily.marks:  # a frame is one sheet, so the lowest places give way to them
        places = max(rows - pages.HEADER_ROWS - len(marks_panel(daily.marks)), 1)
        drawn["DAILY"] = with_marks(pages.daily_shoe(daily._replace(finishers=daily.finishers[:places])), daily.marks)
    files = {}
    for name in TITLES:
        files[f"{name}.ANS"] = _in_colour(drawn[name], gallery)
        files[f"{name}.ASC"] = _in_plain_text(told[name])
    if gallery["paper"].is_own or not gallery["news"].is_own:  # else the sysop's own frame has the news
        files["NEWS.ANS"] = _paper_in_colour(paper, gallery)
    if names is not None:
        files = {name: files[name] for name in names}
    elif scores.league:
        files[f"{LEAGUE}.ANS"] = _in_colour(league.ladder_page(scores.league, rows), gallery)
        files[f"{LEAGUE}.ASC"] = _in_plain_text(league.whole_league(scores.league, rows))
    else:
        _remove_league(into)
    _replace_each(files, into)


def _remove_league(folder: Path) -> None:
    """Only our own, since another door may keep files of that name there. One that is in use goes next time."""
    heading = _heading(Document(LEAGUE_TITLE, ())).upper().encode()
    for path in (folder / name for name in LEAGUE_FILE_NAMES):
        with suppress(OSError, Refusal):
            if heading in read_limited(path, _LARGEST).upper():
                path.unlink()


def _heading(page: Document) -> str:
    """A bulletin is read outside the game, among those of other doors."""
    return f"BJACK: {page.title}"


def _in_colour(page: Document, gallery: Gallery) -> bytes:
    art, emblems = gallery[page.art], gallery["bulletin"]
    poster = poster_of(page, gallery)
    if poster and (gallery[poster.art].is_own or not emblems.is_own):  # a sysop's own emblems need the frame
        return _poster_in_colour(_heading(page), poster_sheet(poster, 0, gallery))
    body = art["body"]
    sheet = first_sheet(page.blocks, body)
    lines = [[_inert_span(span) for span in line] for line in sheet]
    picture = framed(art, _heading(page), lines)
    if emblems.is_own or not art.is_own:  # ours could cover part of a sysop's own picture
        _add_emblem(picture, emblems, body, len(lines))
    return transcribe(picture.crop(_FRAMED_ROWS), Encoding())


def _poster_in_colour(heading: str, picture: Frame) -> bytes:
    for row in range(picture.height):
        for col, (glyph, fg, bg) in enumerate(map(parts, picture.row(row))):
            if glyph not in _HALF_BLOCKS and _inert(glyph) != glyph:
                picture.put(col, row, _inert(glyph), fg, bg)
    top_row = Place(0, 0, WIDTH)
    picture.fill(top_row, RED)
    picture.write(top_row, [Span(heading.upper(), YELLOW)], "^")
    return transcribe(picture.crop(top_row._replace(height=1 + _FRAMED_ROWS.height)), Encoding())


def _paper_in_colour(page: FrontPage, gallery: Gallery) -> bytes:
    def made_inert(story: Story) -> Story:
        return story._replace(parts=(_inert(story.body),), coda=_inert(story.coda))

    page = page._replace(
        ear=page.ear._replace(label=f"BJACK: {page.ear.label}"),
        lead=made_inert(page.lead),
        stories=[*map(made_inert, page.stories)],
    )
    return transcribe(printed(page, gallery["paper"], gallery["portraits"]).crop(_FRAMED_ROWS), Encoding())


def _add_emblem(picture: Frame, emblems: Art, body: Place, used_rows: int) -> None:
    """The largest that fits goes at the foot of a short page, with a blank row above it."""
    for name in _EMBLEMS:
        sprite = emblems.sprite(name)
        if used_rows + sprite.height < body.height and sprite.width <= body.width:
            picture.paste(sprite, body.col + (body.width - sprite.width) // 2, body.row + body.height - sprite.height)
            return


def _in_plain_text(page: Document) -> bytes:
    paragraphs = [_heading(page), "", *sentences_of(page.blocks)]
    return "".join(line + "\r\n" for paragraph in paragraphs for line in wrapped(_inert(paragraph), WIDTH)).encode()


def _replace_each(files: dict[str, bytes], into: Path) -> None:
    """Raises Refusal only when all have been tried: on Windows, one that the BBS is showing cannot be replaced."""
    try:
        into.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot write the bulletins in {into}: {cause(error)}") from None
    failed = {}
    for name, data in files.items():
        try:
            replace_file(into / name, data)
        except OSError as error:
            failed[name] = cause(error)
    if failed:
        which = "the bulletins" if len(failed) == len(files) else ", ".join(failed)
        raise Refusal(f"cannot write {which} in {into}: {'; '.join(dict.fromkeys(failed.values()))}")


def _inert_span(span: Span) -> Span:
    """The crown's half blocks would be bars in ASCII, but it goes only into files in CP437."""
    return span if span.text == CROWN else span._replace(text=_inert(span.text))


@lru_cache(maxsize=1024)
def _inert(text: str) -> str:
    """Also catches what only becomes a mark when it is encoded, such as a full-width @."""
    return "".join(
        "_" if _CODE_MARKS.match(plain) else glyph for glyph, plain in zip(text, to_ascii(text), strict=True)
    )
