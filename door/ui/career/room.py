"""The career room: the trophy case, and the lists of badges, ranks, results and titles."""

from door.engine import Rules
from door.engine.words import counted
from door.home.settings import Settings
from door.players.career.goals import pay_for_one
from door.players.career.progress import NO_NEWS, most_skilled, review
from door.term import keys
from door.ui.career import lists, phone, promotion, unlocks
from door.ui.career.case import CareerScreen
from door.ui.career.results import result_tiles, results
from door.ui.career.shelves import NEXT, PREVIOUS, SHELF
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Document
from door.ui.describe.phone import Part, PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.display.pager import Pager
from door.ui.help.page import HelpPage
from door.ui.session.session import Session
from door.ui.table.checking import mark_decisions
from door.ui.widgets.sounds import Tune

BADGES = Choice("badges", "b", "Badges", "Every badge")
RANKS = Choice("ranks", "r", "Ranks", "The ranks")
GAMES = Choice("games", "g", "Games", "Your knockouts, floors and duels")
TITLES = Choice("titles", "t", "Titles", "Who has a title")
UNLOCKS = Choice("unlocks", "u", "Unlocks", "Felts, card backs and portraits")
_PREVIOUS_SHELF = Choice("previous shelf", keys.UP, "Previous shelf", repeats=True)
_LEAVE = QUIT._replace(key=keys.ENTER)
_LISTS = (BADGES, RANKS, GAMES, TITLES, UNLOCKS)
_STEPS = {NEXT: 1, PREVIOUS: -1}
_TURNS = {SHELF: 1, _PREVIOUS_SHELF: -1}


class _ListPager(Pager):
    def __init__(self, session: Session, document: Document, tiles: list[Part]) -> None:
        super().__init__(session, document)
        self._tiles = tiles

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._tiles or self.document.blocks)


async def enter(session: Session) -> str | None:
    await mark_decisions(session)
    if (career := await session.database.write(review, session.player)) is None:
        return "Guests have no career."
    if career.news.rank:
        await promotion.show_in_a_room(session, career.rank)
    elif career.news != NO_NEWS:
        session.cue(Tune.WIN)
    screen = CareerScreen(session, career)
    with session.showing(screen):
        while (choice := await session.wait_for(prompt_for(screen))) not in (QUIT, _LEAVE):
            if choice in _STEPS:
                screen.point_along(_STEPS[choice])
                session.say(screen.pointed_words())
            elif choice in _TURNS:
                screen.turn_shelf(_TURNS[choice])
                session.say(screen.pointed_words())
            elif choice == BADGES:
                tiles: list[Part] = [phone.trophy_case(career, session.gallery["badges"])]
                await _ListPager(session, lists.badges(career), tiles).read()
            elif choice == RANKS:
                has_dyes = unlocks.has_dyes(session)
                tiles = lists.rank_tiles(career, has_dyes, session.gallery["trophies"])
                await _ListPager(session, lists.ranks(career, has_dyes), tiles).read()
            elif choice == GAMES:
                tiles = result_tiles(career.totals, session.settings, session.gallery["phone/icons"])
                await _ListPager(session, results(career.totals, session.settings), tiles).read()
            elif choice == TITLES:
                roll = await session.database.read(most_skilled, lists.TITLES_SHOWN)
                tiles = lists.title_tiles(roll, session.player, session.gallery["trophies"])
                await _ListPager(session, lists.titles(roll, session.player), tiles).read()
            else:
                await unlocks.choose(session, career.rank)
    return None


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [NEXT, SHELF, *_LISTS],
        [
            "Ranks come from skill and achievement, and outlast a season.",
            "Skill grows when a decision matches the chart, and falls when one does not.",
            "It counts at the tables, in the daily shoe and in duels.",
            f"There are three new goals each day, and each pays {counted(pay_for_one(settings), 'chip')}.",
            "The counting course in Learn adds a fourth, which pays nothing.",
            "Calling on days in a row builds a streak. Guests have no career.",
        ],
    )


def prompt_for(screen: CareerScreen) -> Prompt:
    if not screen.has_shelves:
        return Prompt(_LISTS, shortcuts=(_LEAVE,))
    return Prompt(
        (*_LISTS, NEXT, PREVIOUS, SHELF),
        abridged=(*_LISTS, NEXT),
        for_picture=(NEXT, PREVIOUS, SHELF),
        shortcuts=(_LEAVE, _PREVIOUS_SHELF),
    )
