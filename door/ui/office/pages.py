"""The office's kinds of page: a list to pick from, a question, and a line to type."""

from collections.abc import Awaitable, Sequence
from typing import NamedTuple

from door.call import plain_text
from door.errors import Refusal, cause, printable
from door.players.sysop.admitted import AdmittedClient
from door.players.sysop.office import NotAdmitted
from door.term.cells import CYAN, GREY, WHITE, YELLOW, Span, Text, folded, shortened
from door.term.keys import ENTER
from door.ui.describe.choices import HELP, NO, QUIT, YES, Choice, Group
from door.ui.describe.documents import Block, Column, Document, Figure, Gap, Grid, Paragraph, Row
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.display.filling import fill
from door.ui.display.pager import BACK, MORE, Page, Pager
from door.ui.lobby.credentials import credentials_of
from door.ui.session.session import Session
from door.ui.sysop.controls import Controls

ART = "office_page"
WIDTH = 71  # of its body
FIND = Choice("find", "f", "Find")
_A_PAGE = 8
_VALUE_WIDTH = 20
_YES = YES._replace(spends=True)
_NO = NO._replace(other_keys=(ENTER,))
_HOW_TO_CANCEL = Wording("To cancel, press the up arrow, or Enter on an empty line.", with_buttons="")
_HOW_TO_CANCEL_OPTIONAL = Wording("To cancel, press the up arrow, or answer No to the next question.", with_buttons="")
_HELP = (
    "Each thing here does what its bjack command does, and the log says who did it.",
    "Who is on lists the calls. Pick a caller to kick them.",
    "Say puts a line across the top of every caller's screen. The message of the day waits for them in the lobby.",
    "Players lists the latest to call, and finds any by a part of their name. Pick one to ban, unban, rename or merge "
    "them, or to grant them chips.",
    "Wall removes a caller's line. League shows how each board is linked, and hides another board's player.",
    "Nothing is destroyed until you have answered Yes.",
    "Deleting a player, restoring a backup and letting somebody into the office take a shell.",
)


class Item(NamedTuple):
    title: str
    value: str = ""
    detail: str = ""


class OfficePage(Page):
    def __init__(self, session: Session, title: str, blocks: Sequence[Block], note: str = "") -> None:
        super().__init__(session, Document(title, blocks, ART))
        self._note = note

    def status(self) -> Text:
        return [Span(self._note, YELLOW)]

    def tell(self) -> list[str]:
        return [*super().tell(), *filter(None, [self._note])]


class _ListPage(OfficePage):
    def __init__(self, session: Session, title: str, lead: str, items: Sequence[Item], note: str) -> None:
        self.choices = tuple(
            Choice(f"item {number}", str(number), shortened(item.title, 30)) for number, item in enumerate(items, 1)
        )
        columns = [Column("", 4, colour=YELLOW), Column("", WIDTH - 4 - _VALUE_WIDTH, colour=WHITE)]
        columns.append(Column("", _VALUE_WIDTH, ">", CYAN))
        rows, tiles = [], []
        for choice, item in zip(self.choices, items, strict=True):
            words = f"{choice.key}: {'. '.join(part.rstrip('.') for part in item if part)}."
            name = shortened(item.title, columns[1].width - 1)
            rows.append(Row([f"[{choice.key}]", name, shortened(item.value, _VALUE_WIDTH)], words, choice))
            rows.append(Row(["", [Span(shortened(item.detail, WIDTH - 4), GREY)]], "", choice))
            tiles.append(Tile(item.title, [item.detail], choice=choice, value=item.value))
        super().__init__(session, title, [Paragraph(lead, CYAN), Gap(), Grid(columns, rows)], note)
        self._parts: list[Part] = [Paragraph(lead, CYAN), Tiles(tiles)]

    def for_phone(self) -> PhoneView:
        return PhoneView(parts=self._parts)


class Office:
    """One stay in it. Every read and write raises NotAdmitted once the caller's right has gone."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.home = session.services.home
        self.database = AdmittedClient(session.database, credentials_of(session))
        self._note = ""

    @property
    def by(self) -> str:
        """For the log."""
        return f"{str(self.session.arrival.name)!r} in the office"

    @property
    def controls(self) -> Controls:
        return Controls(self.home, self.database, self.by, may_end_rights=False)

    def take_note(self) -> str:
        """What came of the last thing that was done. The next page to be shown tells it."""
        note, self._note = self._note, ""
        return note

    async def attempt(self, work: Awaitable[str | None]) -> None:
        """Its words, or the reason why it was refused, become the note."""
        try:
            words = await work or ""
        except NotAdmitted:
            raise
        except Refusal as refusal:
            words = f"Not done: {str(refusal).rstrip('.')}."
        except OSError as error:
            words = f"Not done: {error.filename or self.home.path}: {cause(error)}."
        self._note = printable(plain_text(words))

    async def choose(self, prompt: Prompt) -> Choice:
        """On the screen that is up. The help is the office's own, since the game's must show no sign of it."""
        while True:
            choice = await self.session.wait_for(prompt._replace(shortcuts=(*prompt.shortcuts, HELP)))
            await self.database.check()
            if choice != HELP:
                return choice
            await self._show_help()

    async def ask(self, title: str, blocks: Sequence[Block], choices: Sequence[Choice]) -> Choice:
        with self.session.showing(OfficePage(self.session, title, blocks, self.take_note())):
            return await self.choose(Prompt(tuple(choices)))

    async def read(self, title: str, blocks: Sequence[Block], choices: Sequence[Choice] = ()) -> Choice:
        """A page of any length."""
        note = self.take_note()
        if note:
            blocks = [Paragraph(note, YELLOW), Gap(), *blocks]
        pager = Pager(self.session, Document(title, blocks, ART))
        await pager.prepare()
        with self.session.showing(pager):
            while True:
                _, pages = pager.position()
                paging = (MORE,) if pages > 1 else ()
                if (choice := await self.choose(Prompt((*paging, *choices)))) != MORE:
                    return choice
                pager.turn()
                self.session.retell()

    async def confirm(self, title: str, question: str, *more: str) -> bool:
        blocks: list[Block] = [Gap(), Paragraph(question, WHITE)]
        for words in more:
            blocks += [Gap(), Paragraph(words)]
        with self.session.showing(OfficePage(self.session, title, blocks)):
            return await self.choose(Prompt((_YES, _NO), "Are you sure?")) == _YES

    async def type_line(self, title: str, about: str, label: str, limit: int, may_be_empty: bool = False) -> str | None:
        """None if the caller cancels. The prompt's row shows only the end of a long line, and the page all of it."""
        blocks: list[Block] = [Gap(), Paragraph(about, WHITE), Gap()]
        way_out = _HOW_TO_CANCEL_OPTIONAL if may_be_empty else _HOW_TO_CANCEL
        page = OfficePage(self.session, title, blocks, self.session.word(way_out))

        async def ask(prompt: Prompt) -> Choice:
            so_far = Figure(folded([Span(prompt.typed or "", YELLOW)], WIDTH))
            page.document = page.document._replace(blocks=[*blocks, so_far])
            return await self.session.wait_for(prompt)

        with self.session.showing(page):
            texts = await fill(ask, Form((Field(Kind.TEXT, label, limit),)))
        await self.database.check()
        if texts is None or not (may_be_empty or plain_text(texts[0])):
            return None
        return plain_text(texts[0])

    async def pick(self, title: str, lead: str, items: Sequence[Item], verb: str, *others: Choice) -> int | Choice:
        """The index of an item, QUIT, or one of the `others`."""
        first = 0
        while True:
            shown = items[first : first + _A_PAGE]
            heading = lead
            if len(items) > _A_PAGE:
                heading += f" Page {first // _A_PAGE + 1} of {(len(items) - 1) // _A_PAGE + 1}."
            page = _ListPage(self.session, title, heading, shown, self.take_note())
            listed: list[Choice | Group] = [*others]
            if shown:
                listed.insert(0, Group(f"1-{len(shown)}".removesuffix("-1"), verb, page.choices))
            if first + _A_PAGE < len(items):
                listed.append(MORE)
            if first:
                listed.append(BACK)
            with self.session.showing(page):
                choice = await self.choose(Prompt(tuple(listed)))
            if choice == MORE:
                first += _A_PAGE
            elif choice == BACK:
                first -= _A_PAGE
            elif choice in page.choices:
                return first + page.choices.index(choice)
            else:
                return choice

    async def _show_help(self) -> None:
        blocks: list[Block] = [Paragraph(words, marker=(Span("- ", CYAN),)) for words in _HELP]
        with self.session.showing(OfficePage(self.session, "The office's help", blocks)):
            await self.session.wait_for(Prompt(corner=(QUIT,), any_key=True))
