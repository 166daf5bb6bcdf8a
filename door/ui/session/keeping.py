"""A guest keeps their chips by making an account: from the lobby, or on the way out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from door.call import shown_name
from door.engine.words import counted
from door.home.log import log
from door.players.names import name_of
from door.players.signin import guests
from door.players.signin.guests import Holding
from door.term.cells import WHITE, YELLOW, Frame, Span, parts
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Block, Document, Figure, Gap, Pane, Panes, Paragraph
from door.ui.describe.forms import Form
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.display.filling import fill
from door.ui.display.pager import Page
from door.ui.session.guests import KEEP, may_make_account
from door.ui.session.newaccount import NAME, NAME_RULE, fault_in_name, fill_in_account, make_account
from door.ui.session.passwords import Cancelled, PasswordFields
from door.ui.session.session import Session

_LEAVE = Choice("leave", "l", "Leave", button="Leave without them")
_STAY = Choice("stay", "s", "Stay")
_PRIZES = ("chips", "scores", "career")
_HOW = Wording(f"Pick a name. {NAME_RULE} An empty line cancels.", with_buttons="")


@dataclass
class _Offer:
    is_open: bool = False


async def enter(session: Session) -> str:
    """Returns a note for the lobby."""
    held = await session.database.read(guests.holding, session.player)
    if held.staked > held.most_kept:
        return "Finish your hand first: its stake is more than a new account may hold."
    with _showing(session, "Keep your chips", _terms(held)) as page:
        if session.ticket:
            name = await fill_in_account(session, partial(_wait_unhurried, session), guest=session.player)
        else:
            name = await _OnATerminal(session, page).run()
    if not name:
        return ""
    shown = await session.database.read(name_of, session.player)
    log.info("%r made the account %r", str(session.arrival.name), str(shown))
    session.arrival = session.arrival._replace(name=shown, sign_in_name=name)
    if session.ticket:
        await session.ticket.issue(session.arrival)
    return "Your account is made."


async def may_leave(session: Session) -> bool:
    """A guest with something to lose is offered an account first."""
    if not may_make_account(session) or session.memory(_Offer).is_open:
        return True
    held = await session.database.read(guests.holding, session.player)
    if not (held.is_ahead or held.staked):
        return True
    warning = Paragraph("A guest who leaves loses everything.", WHITE, align="^")
    with _showing(session, "Before you go", [Gap(), warning, *_terms(held)]):
        choice = await _wait_unhurried(session, Prompt((KEEP, _LEAVE, _STAY), corner=(), main=KEEP))
    if choice == KEEP and (note := await enter(session)):
        with _showing(session, "Keep your chips", [Gap(), Paragraph(note, YELLOW, align="^")]):
            choice = await _wait_unhurried(session, Prompt((_STAY, _LEAVE._replace(button="")), corner=()))
    return choice.id == _LEAVE.id


async def _wait_unhurried(session: Session, prompt: Prompt) -> Choice:
    """A shared table's turn does not close these pages, or the rest of a password would be played as moves."""
    was_wanted = False
    while not (choice := await session.ask(prompt, heed_news=False)):
        was_wanted = was_wanted or session.wanted_back
        session.wanted_back = False
    session.wanted_back = session.wanted_back or was_wanted
    return choice


@contextmanager
def _showing(session: Session, title: str, blocks: list[Block]) -> Iterator[Page]:
    page, offer = _OfferPage(session, title, blocks), session.memory(_Offer)
    offer.is_open = True
    try:
        with session.showing(page):
            yield page
    finally:
        offer.is_open = False


class _OfferPage(Page):
    """Its words are under a picture of chips, the ladder and a cup."""

    def __init__(self, session: Session, title: str, blocks: list[Block]) -> None:
        sprites = [session.gallery["phone/icons"].sprite(name) for name in _PRIZES]
        width, height = sprites[0].width, sprites[0].height
        picture = Frame(width * len(sprites), height)
        for at, sprite in enumerate(sprites):
            picture.paste(sprite, at * width, 0)
        figure = Figure([[Span(*parts(packed)) for packed in picture.row(row)] for row in range(height)], lean_lines=[])
        margin = (session.gallery["page"]["body"].width - picture.width) // 2
        super().__init__(session, Document(title, [Gap(), Panes([Pane(margin, picture.width, [figure])]), *blocks]))
        self._phone_view = PhoneView(picture, blocks)

    def for_phone(self) -> PhoneView:
        return self._phone_view


def _terms(held: Holding) -> list[Block]:
    kept = f"An account keeps your {counted(held.worth, 'chip')}"
    if held.kept < held.worth:
        kept = f"An account keeps {held.kept:,} of your {held.worth:,} chips, the most that a guest may bring"
    if held.staked:
        kept += ", and the hand that you are playing"
    more = "It also opens the ladder and a career."
    return [Gap(), Paragraph(f"{kept}.", YELLOW, align="^"), Gap(), Paragraph(more, align="^")]


class _OnATerminal:
    """One field at a time, so the name is checked before a password is asked for."""

    def __init__(self, session: Session, page: Page) -> None:
        self._session, self._page = session, page
        self._fields = PasswordFields(session, session.wait_for)

    async def run(self) -> str | None:
        session = self._session
        try:
            self._tell(session.word(_HOW))
            while name := shown_name("".join(await fill(session.wait_for, Form((NAME,))) or ())):
                if not (fault := await fault_in_name(session, name)):
                    password = await self._fields.choose_new("Password:", self._tell)
                    self._fields.drop_repeat(password)
                    if not (fault := await make_account(session, name, password, session.player)):
                        return name
                self._tell(fault)
                await self._fields.wait_until_ready()
                session.call.hide_typing(False)
                self._tell(session.word(_HOW))
        except Cancelled:
            session.terminal.keys.clear()  # they were typed for the fields that would have followed
        finally:
            session.call.hide_typing(False)
        return None

    def _tell(self, words: str) -> None:
        self._page.note = words
        self._session.say(words)
