"""Reading the help. It opens at the room that the caller is in, and Space pages on from there into BJACK.HLP."""

import asyncio
import threading
from collections.abc import Sequence
from functools import lru_cache

from door.engine.words import describe_rules
from door.errors import Refusal
from door.home.log import log
from door.term.cells import Place, Text
from door.term.helpfile import STOCK_HELP, as_paragraphs, parse_help, read_help
from door.ui.help import layout
from door.ui.help.topics import EVERYWHERE, TOPICS, Key
from door.ui.session.services import Services
from door.ui.session.session import Session
from door.ui.widgets.page import Pager, as_plain_lines

_FILE, _ROOMS = "Help [F]ile", "[R]ooms"
_LAYING_OUT = threading.Lock()  # callers who ask together share one layout


async def show_help(session: Session) -> None:
    here = session.topic_on_screen()
    by_key = {topic.key: name for name, topic in TOPICS.items()} | {"r": "lobby"}
    key = TOPICS.get(here, TOPICS["lobby"]).key
    session.help_is_open = True
    try:
        while key != "q":
            if key not in by_key:
                key = await _read_file(session)
            elif by_key[key] == "lobby":
                key = await _read_rooms(session)
            else:
                key = await _read_topic(session, by_key[key], here)
    finally:
        session.help_is_open = False


async def _read_rooms(session: Session) -> str:
    """The lobby's own keys are the rooms, so its help is the list of them."""
    rules, has_buttons = TOPICS["lobby"].rules(session.settings), session.terminal.is_browser
    lines = layout.room_lines(rules, _body(session).width, lean=session.is_lean, has_buttons=has_buttons)
    anywhere = _keys_anywhere(session)
    tell = layout.room_words_for_browser if has_buttons else layout.room_words
    words, footer = tell(rules, anywhere), layout.everywhere_line(anywhere)
    pager = Pager(session, "Help: The rooms", lines, words, footer=footer)
    pager.menu_columns = 2
    return await pager.read((_FILE,), tuple(topic.label for topic in TOPICS.values()), goes_on=True)


async def _read_topic(session: Session, name: str, here: str) -> str:
    topic, settings = TOPICS[name], session.settings
    keys = [key for key in _for_this_caller(session, topic.keys) if key.works(settings)]
    rules = [*map(session.hint, topic.rules(settings)), *topic.terminal_advice * (not session.terminal.is_browser)]
    if topic.deals_cards and name in (here, "table"):
        in_force = session.rules_on_screen() if name == here else settings.rules
        keys = [key for key in keys if key.is_allowed(in_force)]
        rules += describe_rules(in_force)
    elif topic.deals_cards:
        rules.append("Ask for help there to read the rules of play.")
    lines = layout.topic_lines(topic, keys, rules, _body(session), lean=session.is_lean)
    anywhere = _keys_anywhere(session)
    tell = layout.topic_words_for_browser if session.terminal.is_browser else layout.topic_words
    words = tell(topic, keys, rules, anywhere)
    pager = Pager(session, f"Help: {topic.title}", lines, words, footer=layout.everywhere_line(anywhere))
    return await pager.read((_FILE, _ROOMS), goes_on=True)


async def _read_file(session: Session) -> str:
    form = _body(session).width, session.terminal.encoding.charset, not session.terminal.is_browser
    lines, plain_lines = await asyncio.to_thread(_help_file, session.services, *form)
    return "r" if await Pager(session, "Help", lines, plain_lines).read((_ROOMS,)) == "r" else "q"


def _keys_anywhere(session: Session) -> list[Key]:
    return _for_this_caller(session, EVERYWHERE)


def _for_this_caller(session: Session, keys: Sequence[Key]) -> list[Key]:
    return [key for key in keys if not (key.is_for_terminals and session.terminal.is_browser)]


def _body(session: Session) -> Place:
    return session.gallery["page"]["body"]


def _help_file(services: Services, width: int, charset: str, wraps: bool) -> tuple[list[Text], list[str]]:
    """This runs in a thread, since a large file takes long enough to hold up other callers."""
    try:
        data = services.help or read_help(services.home)
    except Refusal as error:
        log.warning("showing the stock help instead of %s", error)
        data = STOCK_HELP.read_bytes()
    with _LAYING_OUT:
        return _laid_out(data, width, charset, wraps)


@lru_cache(maxsize=5)
def _laid_out(data: bytes, width: int, charset: str, wraps: bool) -> tuple[list[Text], list[str]]:
    """Coloured lines for a terminal with `charset`, and plain lines. A resize may change which is shown."""
    paragraphs = as_paragraphs(parse_help(data, width, "ascii"))
    return parse_help(data, width, charset), as_plain_lines(paragraphs) if wraps else paragraphs
