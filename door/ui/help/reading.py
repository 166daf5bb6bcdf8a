"""Reading the help. It opens at the room that the caller is in, and Space pages on from there into BJACK.HLP."""

import asyncio
import pkgutil
import threading
from functools import lru_cache
from itertools import zip_longest

from door.engine import Rules
from door.errors import Refusal
from door.home.log import log
from door.term.cells import Text, unstyled
from door.term.helpfile import STOCK_HELP, as_paragraphs, parse_help, read_help
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Document, Figure, Spoken
from door.ui.describe.phone import Part
from door.ui.display.pager import DONE
from door.ui.help import phone
from door.ui.help.layout import HelpLayout
from door.ui.help.page import HelpPage
from door.ui.help.phone import HelpPager
from door.ui.register import LEAGUE_TOPIC, LOBBY_TOPIC, TOPICS, Topic
from door.ui.session.services import Services
from door.ui.session.session import Session

_FILE = Choice("help file", "f", "Help file")
_ROOMS = Choice(LOBBY_TOPIC.name, "r", "Rooms")
_ALL_TOPICS = TOPICS | {LEAGUE_TOPIC.name: LEAGUE_TOPIC}
_PARSING = threading.Lock()  # callers who ask together share the work


async def show_help(session: Session) -> None:
    here = _ALL_TOPICS.get(session.topic_on_screen(), LOBBY_TOPIC)
    choice: Choice | None = here.choice
    session.help_is_open = True
    try:
        while choice and choice != QUIT:
            if choice in (_FILE, DONE):
                choice = await _read_file(session)
            elif choice.id == LOBBY_TOPIC.name:
                choice = await _read_rooms(session)
            else:
                choice = await _read_topic(session, _ALL_TOPICS[choice.id], here)
    finally:
        session.help_is_open = False


async def _read_rooms(session: Session) -> Choice | None:
    """The lobby's own keys are the rooms, so its help is the list of the others."""
    layout = _layout(session)
    topics = [topic for topic in TOPICS.values() if topic != LOBBY_TOPIC]
    page = _page(session, LOBBY_TOPIC, None)
    parts = phone.rooms(topics, page, session.word)
    pager = HelpPager(session, layout.rooms(topics, page), parts, layout.footer())
    return await pager.read((_FILE,), tuple(topic.choice for topic in topics), goes_on=True)


async def _read_topic(session: Session, topic: Topic, here: Topic) -> Choice | None:
    layout = _layout(session)
    if topic == here:
        page = _page(session, topic, session.rules_on_screen())
        if (keys := session.keys_on_screen()) is not None:
            page = page._replace(keys=keys)
    else:
        page = _page(session, topic, None)
    pager = HelpPager(session, layout.topic(topic, page), phone.topic(topic, page, session.word), layout.footer())
    return await pager.read((_FILE, _ROOMS), goes_on=True)


async def _read_file(session: Session) -> Choice:
    width, charset = session.gallery["page"]["body"].width, session.terminal.encoding.charset
    document, parts = await asyncio.to_thread(_help_file, session.services, width, charset)
    pager = HelpPager(session, document, parts)
    await pager.prepare()
    if await pager.read((_ROOMS,)) == _ROOMS:
        return _ROOMS
    return QUIT


def _page(session: Session, topic: Topic, rules: Rules | None) -> HelpPage:
    """A room is loaded when its help is asked for."""
    page: HelpPage = pkgutil.resolve_name(f"door.ui.{topic.page}")(session.settings, rules)
    return page


def _layout(session: Session) -> HelpLayout:
    return HelpLayout(session.gallery["page"]["body"], session.word)


def _help_file(services: Services, width: int, charset: str) -> tuple[Document, list[Part]]:
    """This runs in a thread, since a large file takes long enough to hold up other callers."""
    try:
        data = services.help or read_help(services.home)
    except Refusal as error:
        log.warning("showing the stock help instead of %s", error)
        data = STOCK_HELP.read_bytes()
    with _PARSING:
        return _as_document(data, width, charset)


@lru_cache(maxsize=5)
def _as_document(data: bytes, width: int, charset: str) -> tuple[Document, list[Part]]:
    """The sysop has laid it out, so it is drawn as it stands, for a terminal with `charset`. Its words are in ASCII."""
    coloured = parse_help(data, width, charset)
    drawn = _stanzas(coloured)
    spelled_out = _stanzas(parse_help(data, width, "ascii"))
    blocks: list[Block] = [Spoken("")]
    for lines, told in zip_longest(drawn, spelled_out, fillvalue=list[Text]()):
        _, *paragraphs = as_paragraphs(told)
        blocks.append(Figure(lines, paragraphs))
    return Document("Help", blocks), phone.help_file(coloured)


def _stanzas(lines: list[Text]) -> list[list[Text]]:
    """Each run of lines, with the blank ones that follow it."""
    stanzas: list[list[Text]] = []
    follows_a_blank = True
    for line in lines:
        is_blank = not unstyled(line).strip()
        if not stanzas or (follows_a_blank and not is_blank):
            stanzas.append([])
        stanzas[-1].append(line)
        follows_a_blank = is_blank
    return stanzas
