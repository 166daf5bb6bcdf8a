"""Help: BJACK.HLP, then the keys, then the rules of the table in front of the caller."""

import asyncio
import threading
from functools import lru_cache

from door.engine.words import describe_rules
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log
from door.term.cells import Span, Text, folded
from door.term.helpfile import BODY, HEADING, STOCK_HELP, TITLE, UNDERLINE, as_paragraphs, parse_help, read_help
from door.ui.session.session import Session
from door.ui.widgets.page import as_plain_lines, page_through

_KEYS = {
    "Anywhere": "? help, M sound, Q back or quit, Ctrl-L redraw.",
    "Betting": "Enter deals. + and - step the bet, or type a number and Enter. V shows how to verify the shoe.",
    "A hand": "H hit, S stand, D double, P split, R surrender, C coach. Y or N answers insurance.",
    "Tables": "A digit takes a seat. / starts a line of talk, and U mutes or unmutes a player.",
    "Handheld": "N player, K deck, B bet, Enter deal, H, S, D, P, R, I insurance, O on and off, V verify.",
    "Long text": "Space pages on and B back. Arrows, PgUp and PgDn scroll.",
}
_MARGIN = 5
_LABEL = 11
_LAYING_OUT = threading.Lock()  # callers who ask together share one layout


async def show_help(session: Session) -> None:
    width = session.gallery["page"]["body"].width
    charset = None if session.terminal.plain else session.terminal.encoding.charset
    file, plain_file = await asyncio.to_thread(_help_file, session.services.home, width, charset)
    rules = describe_rules(session.rules_on_screen())
    lines = [*file, *_title("THE KEYS", width)]
    for place, words in _KEYS.items():
        lines += _hanging(Span(f"{place:<{_LABEL}}", HEADING), words, width)
    lines += _title("THIS TABLE'S RULES", width)
    for rule in rules:
        lines += _hanging(Span("■ ", HEADING), rule, width)
    keys = [f"{place}: {words}" for place, words in _KEYS.items()]
    session.help_is_open = True
    try:
        await page_through(
            session, "Help", lines, [*plain_file, "", "THE KEYS", *keys, "", "THIS TABLE'S RULES", *rules]
        )
    finally:
        session.help_is_open = False


def _help_file(home: Home, width: int, charset: str | None) -> tuple[list[Text], list[str]]:
    """This runs in a thread, since a large file takes long enough to hold up other callers."""
    try:
        data = read_help(home)
    except Refusal as error:
        log.warning("showing the stock help instead of %s", error)
        data = STOCK_HELP.read_bytes()
    with _LAYING_OUT:
        return _laid_out(data, width, charset)


@lru_cache(maxsize=4)
def _laid_out(data: bytes, width: int, charset: str | None) -> tuple[list[Text], list[str]]:
    """Coloured lines for a terminal with `charset`, or plain lines if that is None."""
    lines = parse_help(data, width, charset or "ascii")
    return (lines, []) if charset else ([], as_plain_lines(as_paragraphs(lines)))


def _title(words: str, width: int) -> list[Text]:
    return [[], [Span(words.center(width), TITLE)], [Span(("-" * len(words)).center(width), UNDERLINE)]]


def _hanging(label: Span, words: str, width: int) -> list[Text]:
    indent = _MARGIN + len(label.text)
    first, *rest = folded([Span(words, BODY)], width - indent - 2)
    return [[Span(" " * _MARGIN), label, *first], *([Span(" " * indent), *line] for line in rest)]
