"""Choosing whom to challenge: the latest callers, the regulars, callers of other boards, or anybody by name."""

from collections.abc import Mapping, Sequence
from string import ascii_lowercase

from door.call import MAX_NAME, plain_text
from door.engine.words import counted
from door.games.duels import rivals
from door.games.duels.limits import Obstacle
from door.games.duels.views import Prospect
from door.games.regulars.cast import REGULARS
from door.players.names import disarmed
from door.term.cells import BRIGHT_CYAN, CYAN, GREY, WHITE, YELLOW, Place, Span, Text, length, parts
from door.ui.describe.choices import Choice, Group
from door.ui.describe.documents import Block, Column, Document, Figure, Gap, Grid, Heading, Paragraph, Row, Spoken
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.phone import Part, PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording
from door.ui.display.filling import fill
from door.ui.display.pager import Page
from door.ui.scoreboards.drawing import FACES_ACROSS
from door.ui.session.session import Session
from door.ui.versus import words
from door.ui.widgets.portraits import PORTRAIT_HEIGHT, PORTRAIT_WIDTH, portrait
from door.ui.widgets.screen import Spot, name_words, short_name, titled_spans

FIND = Choice("find", "n", "Name", "Find a caller by name", button="By name")
OTHER_BOARDS = Choice("other boards", "o", "Other boards", "Callers of the league's other boards")
_FIND_ABROAD = FIND._replace(label="Name or board", button="By name or board")
_MORE = Choice("more rivals", " ", "More", "More callers", repeats=True)
_CALLERS_LISTED = 6
_FAR_LISTED = 9
_NAME_WIDTH = 36
_BUTTON_WIDTH = 16
_PITCH = PORTRAIT_WIDTH + 1
_LINEUP_ROW = _CALLERS_LISTED + 4  # under the callers, their titles, a gap and a heading
_LINEUP_INDENT = 2
_BUSY: dict[Obstacle | None, str] = {Obstacle.ALREADY_OPEN: "duel open", Obstacle.DECLINED_TODAY: "declined"}
_BY_POST = "Your challenge and their answer travel whenever the boards next link up."
_REGULARS_HEADING = Heading("The house's regulars, who answer at once")

Offers = Mapping[Choice, Prospect]


class PickerScreen(Page):
    strip_art = "versus"

    def __init__(
        self, session: Session, callers: Sequence[Prospect], regulars: Sequence[Prospect], others: Sequence[Choice]
    ) -> None:
        self._others = others
        self.callers = _offers("123456789", callers)
        self.regulars = _offers(ascii_lowercase, regulars)
        blocks = _callers_blocks(self.callers)
        if _FIND_ABROAD in others:
            blocks += [Gap(), Paragraph(words.ACROSS), Paragraph(_BY_POST)]
        if regulars:
            blocks += [Gap(_LINEUP_ROW - 2 - max(len(callers), 1)), _REGULARS_HEADING]
            blocks.append(_lineup(session, self.regulars))
        super().__init__(session, Document("Choose a rival", blocks, help_topic="versus"))

    def prompt(self) -> Prompt:
        groups = [_group("Caller", self.callers), _group("Regular", self.regulars)]
        return Prompt((*(group for group in groups if group), *self._others))

    def for_phone(self) -> PhoneView:
        parts: list[Part] = [*_callers_blocks({})]
        if self.callers:
            parts = [Heading(_title(self.callers)), Tiles([_callers_tile(*offer) for offer in self.callers.items()])]
        if self.regulars:
            portraits = self._session.gallery["portraits"]
            faces = [
                Tile(choice.button_label, [_score(one)], portrait(portraits, words.face_of(one.rival)), choice)
                for choice, one in self.regulars.items()
            ]
            parts += [_REGULARS_HEADING, Tiles(faces, FACES_ACROSS)]
        return PhoneView(parts=parts)

    def spots(self) -> Sequence[Spot]:
        body = self._session.gallery["page"]["body"]
        first = Place(body.col + _LINEUP_INDENT, body.row + _LINEUP_ROW, PORTRAIT_WIDTH, PORTRAIT_HEIGHT + 2)
        faces = (Spot(one.key, first._replace(col=first.col + at * _PITCH)) for at, one in enumerate(self.regulars))
        return [*super().spots(), *faces]


async def choose(session: Session) -> Prospect | None:
    """Somebody who can be challenged now."""
    read, player = session.database.read, session.player
    callers = await read(rivals.callers, player, _CALLERS_LISTED)
    regulars = await read(rivals.regulars, player)
    others = [FIND, OTHER_BOARDS] if await read(rivals.far_callers, player, 1) else [FIND]
    note = ""
    while True:
        screen = PickerScreen(session, callers, regulars, others)
        screen.note = note
        with session.showing(screen):
            choice = await _ask(session, screen)
            if choice not in others:
                return {**screen.callers, **screen.regulars}.get(choice)
            spelling = await _ask_spelling(session, screen, "A name, or any part of one.") if choice == FIND else ""
        if choice == OTHER_BOARDS and (prospect := await _choose_abroad(session)):
            return prospect
        found = await read(rivals.callers, player, _CALLERS_LISTED, spelling)
        if spelling:
            found += await read(rivals.far_callers, player, _CALLERS_LISTED - len(found), spelling)
        note = "No other caller has a name like that." if spelling and not found else ""
        callers = found or callers


async def _choose_abroad(session: Session) -> Prospect | None:
    spelling, skipped, note = "", 0, ""
    while found := await session.database.read(rivals.far_callers, session.player, _FAR_LISTED + 1, spelling, skipped):
        has_more = len(found) > _FAR_LISTED
        others = [_FIND_ABROAD, _MORE] if has_more or skipped else [_FIND_ABROAD]
        screen = PickerScreen(session, found[:_FAR_LISTED], [], others)
        screen.note, note = note, ""
        with session.showing(screen):
            choice = await _ask(session, screen)
            if choice == _MORE:
                skipped = skipped + _FAR_LISTED if has_more else 0
                continue
            if choice != _FIND_ABROAD:
                return screen.callers.get(choice)
            wanted = await _ask_spelling(session, screen, "A caller's name, or a board's name or tag.")
        if await session.database.read(rivals.far_callers, session.player, 1, wanted):
            spelling, skipped = wanted, 0
        else:
            note = "No caller or board has a name like that."
    return None


async def _ask_spelling(session: Session, screen: PickerScreen, note: str) -> str:
    screen.note = note
    session.say(note)
    form = Form((Field(Kind.TEXT, "Find:", MAX_NAME),))
    return plain_text("".join(await fill(session.wait_for, form) or ()))[:MAX_NAME]


async def _ask(session: Session, screen: PickerScreen) -> Choice:
    offers = {**screen.callers, **screen.regulars}
    while True:
        session.say(screen.note)
        choice = await session.wait_for(screen.prompt())
        prospect = offers.get(choice)
        if prospect is None or prospect.obstacle is None:
            return choice
        screen.note = words.obstacle_words(prospect.obstacle, prospect.rival)


def _offers(keys: str, prospects: Sequence[Prospect]) -> Offers:
    return {
        Choice(f"rival {key}", key, words.called(one.rival), key_apart=True, button=_button_label(one)): one
        for key, one in zip(keys, prospects, strict=False)
    }


def _button_label(prospect: Prospect) -> str:
    """Short, since a phone must find room for them all."""
    if regular := prospect.rival.regular:
        return REGULARS[regular].nickname
    return short_name(prospect.rival.name, _BUTTON_WIDTH)


def _group(label: str, offers: Offers) -> Group | None:
    if not (choices := tuple(offers)):
        return None
    ends = dict.fromkeys((choices[0].key_name, choices[-1].key_name))
    return Group("-".join(ends), label, choices)


def _are_all_far(offers: Offers) -> bool:
    return all(prospect.rival.is_far for prospect in offers.values())


def _title(offers: Offers) -> str:
    return "Callers of other boards" if _are_all_far(offers) else "Callers"


def _callers_blocks(offers: Offers) -> list[Block]:
    if not offers:
        return [Heading("Callers"), Paragraph("Nobody else has called yet. Bring a friend.")]
    columns = [
        Column(_title(offers), _NAME_WIDTH + 6, lean_colour=WHITE),
        Column("This season" if _are_all_far(offers) else "Last on", 14),
        Column("Won-lost", 18, colour=BRIGHT_CYAN, lean_colour=GREY),
    ]
    rows = []
    for choice, prospect in offers.items():
        rival = prospect.rival
        cell, about = _whereabouts(prospect)
        name = [Span(f"  [{choice.key}] ", YELLOW), *titled_spans(rival.name, _NAME_WIDTH - 1)]
        board = Span(f"  {_board_name(prospect)}", GREY)
        if length([*name, board]) < _NAME_WIDTH + 6:
            name.append(board)
        said = _said(choice, f"{name_words(rival.name)}, {about}", prospect)
        standing = f"{_score(prospect):<6} {_BUSY.get(prospect.obstacle, '')}".rstrip()
        rows.append(Row([name, cell, standing], said, choice))
    return [Spoken(_title(offers)), Grid(columns, rows)]


def _callers_tile(choice: Choice, prospect: Prospect) -> Tile:
    about = _whereabouts(prospect)[1].capitalize()
    if busy := _BUSY.get(prospect.obstacle):
        about += f" ({busy})"
    lines = [line for line in (_board_name(prospect), about) if line]
    return Tile(titled_spans(prospect.rival.name, _NAME_WIDTH), lines, choice=choice, value=_score(prospect))


def _board_name(prospect: Prospect) -> str:
    """Empty for a board that goes by its tag."""
    return disarmed(prospect.board_name) if prospect.board_name != prospect.rival.name.mark else ""


def _whereabouts(prospect: Prospect) -> tuple[str, str]:
    """For a column, and for a sentence. Another board does not say when its callers were on."""
    if not prospect.rival.is_far:
        last_on = _last_on(prospect.days_away)
        return last_on, f"last on {last_on}"
    points = counted(prospect.points, "point") if prospect.points else "no points"
    return points, f"{points} this season"


def _last_on(days_away: int | None) -> str:
    return f"{counted(days_away, 'day')} ago" if days_away else "within a day"


def _lineup(session: Session, offers: Offers) -> Figure:
    """A face over each key."""
    lines: list[list[Span]] = [[Span(" " * _LINEUP_INDENT)] for _ in range(PORTRAIT_HEIGHT + 2)]
    listed: list[Text] = []
    sentences = []
    for choice, prospect in offers.items():
        regular = REGULARS[prospect.rival.regular or ""]
        face = portrait(session.services.gallery["portraits"], regular.key)
        for row in range(PORTRAIT_HEIGHT):
            lines[row] += [*(Span(*parts(cell)) for cell in face.row(row)), Span(" ")]
        lines[-2] += [Span(f"[{choice.key_name}]", YELLOW), Span(regular.nickname.ljust(_PITCH - 3), WHITE)]
        lines[-1].append(Span(f"{_score(prospect):^{PORTRAIT_WIDTH}} "[:_PITCH], CYAN))
        listed.append([Span(f"  [{choice.key_name}] {regular.name:<17}{_score(prospect):<14}")])
        sentences.append(_said(choice, f"{regular.name}, who {regular.knack}", prospect))
    in_pairs = [[*left, *right] for left, right in zip(listed[::2], listed[1::2], strict=True)]
    return Figure(lines, sentences, lean_lines=in_pairs)


def _score(prospect: Prospect) -> str:
    record = prospect.rival.record
    return f"{record.won}-{record.lost}" if record.met else ""


def _said(choice: Choice, about: str, prospect: Prospect) -> Wording:
    if prospect.rival.record.met:
        about += f": {words.tally_words(prospect.rival.record)}"
    if busy := _BUSY.get(prospect.obstacle):
        about += f" ({busy})"
    key = f"{choice.key_name}: "
    return Wording(f"{key}{about}.", terse=f"{key}{choice.label}.", with_buttons=f"{about}.")
