"""The scores: five boards, a key for each, and three more in a league between boards."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from door.engine import Rules
from door.engine.words import counted
from door.games import scoreboards
from door.games.league import views
from door.home.settings import Settings
from door.players.rankings.leagues import LEAGUES
from door.term.art import Gallery
from door.term.keys import ENTER
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Document, Paragraph
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import MORE, Pager, Sheets
from door.ui.help.page import HelpPage, KeyHelp
from door.ui.scoreboards import pages
from door.ui.scoreboards.chipsposters import rich_for_phone
from door.ui.scoreboards.dailyposter import daily_for_phone
from door.ui.scoreboards.fameposter import fame_for_phone
from door.ui.scoreboards.ladder import ladder_page
from door.ui.scoreboards.league import documents, phone
from door.ui.scoreboards.marks import todays_marks, with_marks
from door.ui.scoreboards.phoneladder import ladder_for_phone
from door.ui.session.session import Session

SEASON = Choice("season", "s", "Season", "The season's ladder", other_keys=("k",))
DAILY = Choice("daily", "d", "Daily shoe", "The daily shoe")
RICH_LIST = Choice("rich list", "c", "Chips", "The rich list")
FAME = Choice("fame", "h", "Hall of fame", "Hall of fame")
RECORD = Choice("record", "y", "Your record", "Your record")
YOUR_PLAY = Choice("your play", "r", "Your play", "From there, your play", key_apart=True)
_BOARDS = (SEASON, DAILY, RICH_LIST, FAME, RECORD)
_GO_ON = Choice("go on", " ", "Go on", other_keys=(ENTER,))
_RECORD_PROMPT = Prompt((SEASON, DAILY, RICH_LIST, FAME, YOUR_PLAY), unlisted=(RECORD,), button_order=_BOARDS)

LEAGUE = Choice("league", "l", "League", "The inter-BBS ladder", button="Inter-BBS")
LEAGUE_BOARDS = Choice("league boards", "b", "Boards", "The table of boards")
LEAGUE_WINNERS = Choice("league winners", "w", "Winners", "The league's champions")
_THIS_BOARD = SEASON._replace(label="Scores here", help="This board's own scores")
_LEAGUE_PAGES = {
    LEAGUE: (documents.ladder_page, phone.ladder_view),
    LEAGUE_BOARDS: (documents.boards_page, phone.boards_view),
    LEAGUE_WINNERS: (documents.champions_page, phone.champions_view),
}
_LEAGUE_PROMPT = Prompt((*_LEAGUE_PAGES, _THIS_BOARD), shortcuts=_BOARDS[1:])


class BoardSheets(Sheets):
    """A board whose poster has a layout of its own on a phone."""

    strip_art = "phone/scores_record"

    def __init__(self, session: Session, document: Document, lay_out: Callable[[Gallery], PhoneView]) -> None:
        super().__init__(session, document)
        self._lay_out = lay_out
        self._phone_view: PhoneView | None = None
        self.keys: Sequence[Choice] | None = None  # for the help, if not those of its topic

    def help_keys(self) -> Sequence[Choice] | None:
        return self.keys

    def follow_reload(self) -> None:
        self._phone_view = None

    def for_phone(self) -> PhoneView:
        if self._phone_view is None:
            self._phone_view = self._lay_out(self._session.gallery)
        return self._phone_view


async def enter(session: Session) -> None:
    await browse(session, SEASON)


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    told = [
        "Points decide the season. Ranked knockouts and the daily shoe earn them, and your best two thirds of the"
        " days count. Guests are not ranked.",
        f"In a knockout, 1st to 5th earn {_pay_words()}.",
        "When it ends, its best three callers enter the hall of fame, and points and bankrolls start again.",
        f"The rich list needs a place on the ladder, or {counted(settings.season_min_rounds or 1, 'round')}.",
        "Yesterday's best score in the daily shoe wears a crown.",
        "A mark after a name, such as (net), says where that player calls from.",
    ]
    if settings.regulars:
        told.insert(3, "The regulars set the pace. They cannot win a season, but they can keep the crown.")
    return HelpPage([*_BOARDS, YOUR_PLAY, KeyHelp(MORE.key_name, "Next of those")], told)


def league_help(settings: Settings, rules: Rules | None) -> HelpPage:
    told = [
        "The same ranked knockouts and daily shoes earn points here, with nothing to join. Guests and regulars are"
        " not in it, and it has nothing to do with Bronze, Silver, Gold or Diamond.",
        "It has its own season, and every board counts on the same terms, so your points may differ from those on"
        " this board's ladder.",
        "A tag after a name, such as (OWL), is that player's board. A board scores its best three players' points.",
        "Of two players with level points, the one who had them on an earlier day is ahead. After that, their boards'"
        " tags decide, from A to Z.",
        "News can take a day to arrive, so a season's result stays open for a few days. A quiet board has sent"
        " nothing for a week or more.",
    ]
    return HelpPage([*_LEAGUE_PAGES, _THIS_BOARD, KeyHelp(MORE.key_name, "Next of those")], told)


def _pay_words() -> str:
    phrases = []
    for points, leagues in groupby(LEAGUES, lambda league: league.points):
        names = " and ".join(league.name for league in leagues)
        phrases.append(f"{', '.join(map(str, points))} in {names}")
    return "; ".join(phrases)


async def browse(session: Session, board: Choice) -> None:
    """Space and Enter turn to the next board, and leave after the last."""
    has_league = await session.database.read(views.heading) is not None
    while board != QUIT:
        prompt = _RECORD_PROMPT if board == RECORD else Prompt(_BOARDS)
        if board in _LEAGUE_PAGES:
            prompt, sheets = _LEAGUE_PROMPT, await _league_sheets(session, board)
        else:
            sheets = await _sheets(session, board)
        if sheets is None:  # the sysop has just left the league
            board, has_league = SEASON, False
            continue
        order = [*_BOARDS, QUIT]
        if has_league:
            order[-1:-1] = _LEAGUE_PAGES
            if board in _BOARDS:
                prompt, sheets.keys = _with_league(prompt), (*_BOARDS, YOUR_PLAY, LEAGUE)
        choice = await sheets.read(prompt._replace(current=board))
        if choice == MORE:
            board = order[order.index(board) + 1]
        elif choice == YOUR_PLAY:
            await _show_play(session)
        elif choice == _THIS_BOARD:
            board = SEASON
        else:
            board = choice


def _with_league(prompt: Prompt) -> Prompt:
    """The prompt row has room for it only with a shorter label for the daily shoe."""
    listed = (*prompt.listed, LEAGUE)
    abridged = tuple(DAILY._replace(label="Daily") if choice == DAILY else choice for choice in listed)
    return prompt._replace(listed=listed, abridged=abridged, button_order=(*_BOARDS, LEAGUE))


async def show_ladder(session: Session) -> None:
    """That board alone, for the knockout's own room."""
    sheets = await _sheets(session, SEASON)
    await sheets.read(Prompt((_GO_ON,)), onward=_GO_ON)


async def _show_play(session: Session) -> None:
    from door.ui.school.review import record  # a room loads when it is used

    if trouble := await record.enter(session, session.settings.rules):
        await Pager(session, Document("Your play", [Paragraph(trouble)])).read()


async def _league_sheets(session: Session, board: Choice) -> BoardSheets | None:
    scores = await session.database.read(scoreboards.league_scores, pages.PLACES, session.player)
    if scores is None:
        return None
    page, view = _LEAGUE_PAGES[board]
    return BoardSheets(session, page(scores, session.gallery["scores"]["body"].height), partial(view, scores))


async def _sheets(session: Session, board: Choice) -> BoardSheets:
    read, me = session.database.read, session.player
    rows = session.gallery["scores"]["body"].height
    if board == SEASON:
        ladder = await read(scoreboards.ladder_board, pages.PLACES, me)
        return BoardSheets(session, ladder_page(ladder, rows, me), partial(ladder_for_phone, ladder, me))
    if board == DAILY:
        marks = await todays_marks(session.database, session.settings)
        daily = await read(scoreboards.daily_board, pages.PLACES)
        return BoardSheets(session, with_marks(pages.daily_shoe(daily, me), marks), partial(daily_for_phone, daily, me))
    if board == RICH_LIST:
        rich = await read(scoreboards.rich_board, pages.PLACES)
        return BoardSheets(session, pages.rich_list(rich, me), partial(rich_for_phone, rich, me))
    if board == FAME:
        hall = await read(scoreboards.hall_of_fame, pages.CHAMPIONS)
        return BoardSheets(session, pages.hall_of_fame(hall, rows), partial(fame_for_phone, hall))
    member, record = await read(scoreboards.own_record, me, pages.GRAPH_POINTS)
    return BoardSheets(session, pages.own_record(member, record), partial(pages.record_for_phone, member, record))
