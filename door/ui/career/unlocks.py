"""Choosing among the felts, card backs and portraits that a rank has unlocked."""

from door.players.ranks import RANKS
from door.term.cells import BLACK, BRIGHT_CYAN, DARK_GREY, WHITE, YELLOW, Frame, Place, Span, Text
from door.term.keys import ENTER
from door.ui import portrait
from door.ui.session.session import Session
from door.ui.widgets.dyes import BACKS, FELTS, Dye
from door.ui.widgets.furnishings import furnish
from door.ui.widgets.page import Page
from door.ui.widgets.prompt import Prompt

_KINDS = {"felt": ("Felt", FELTS), "back": ("Card back", BACKS)}  # by the name of the option
_OPTIONS = {"f": "felt", "c": "back"}
_PROMPT = Prompt(("[F]elt", "[C]ard back", "[P]ortrait"), unlisted=(ENTER,))
_WHERE = "Colours need the full ANSI display. A shared table keeps its own felt."
_SAMPLE_WIDTH, _SAMPLE_HEIGHT = 26, 11


def has_dyes(session: Session) -> bool:
    """Not where the sysop's own pictures have taken the place of those that are dyed."""
    gallery = session.services.gallery
    return not any(gallery[name].is_own for name in ("table", "bigcards"))


async def choose(session: Session, rank: int) -> None:
    """Each key steps to the next that is unlocked, and saves it."""
    if not has_dyes(session):
        await portrait.pick(session, from_earned=True)
        return
    page = _UnlocksPage(session, rank)
    with session.showing(page):
        while (key := await session.choose(_PROMPT)) in (*_OPTIONS, "p"):
            if not (option := _OPTIONS.get(key)):
                await portrait.pick(session, from_earned=True)
                continue
            label, dyes = _KINDS[option]
            names = [name for name, dye in dyes.items() if dye.rank <= rank]
            chosen = page.chosen(option)
            name = names[(names.index(chosen) + 1) % len(names)] if chosen in names else names[0]
            options = session.options
            await session.change_options(
                options._replace(felt=name) if option == "felt" else options._replace(back=name)
            )
            page.note = f"{label}: {name}."
            if len(names) == 1:
                page.note += f" The next comes with the rank of {RANKS[list(dyes.values())[1].rank].title}."
            session.say(page.note)


class _UnlocksPage(Page):
    def __init__(self, session: Session, rank: int) -> None:
        super().__init__(session, "Unlocks")
        self._session, self._rank = session, rank
        self.note = _WHERE

    def chosen(self, option: str) -> str:
        dyes, name = _KINDS[option][1], getattr(self._session.options, option)
        return name if name in dyes else next(iter(dyes))

    def draw(self) -> Frame:
        lines: list[Text] = []
        for option, (label, dyes) in _KINDS.items():
            lines += [[], [Span(f"  {label.upper()}", BRIGHT_CYAN)]]
            for name, dye in dyes.items():
                colour = YELLOW if name == self.chosen(option) else WHITE if dye.rank <= self._rank else DARK_GREY
                lines.append([Span(f"  {name.capitalize():<11}{self._state(option, name, dye)}", colour)])
        self.lines = [*lines, [], [Span("  PORTRAITS", BRIGHT_CYAN)], [Span(f"  {self._portraits()}", WHITE)]]
        frame, body = super().draw(), self.art["body"]
        if not self._session.is_lean:
            self._draw_sample(frame, body.col + body.width - _SAMPLE_WIDTH - 4, body.row + 2)
        return frame

    def tell(self) -> list[str]:
        states = [
            f"{label}, {name}: {self._state(option, name, dye)}."
            for option, (label, dyes) in _KINDS.items()
            for name, dye in dyes.items()
        ]
        return [self.heading.upper(), _WHERE, *states, f"Portraits: {self._portraits()}"]

    def _portraits(self) -> str:
        return f"{self._rank} of {len(RANKS) - 1} won. Each promotion brings one."

    def _state(self, option: str, name: str, dye: Dye) -> str:
        if name == self.chosen(option):
            return "in use"
        return "unlocked" if dye.rank <= self._rank else f"needs the rank of {RANKS[dye.rank].title}"

    def _draw_sample(self, frame: Frame, col: int, row: int) -> None:
        for line in range(_SAMPLE_HEIGHT):
            frame.put(col, row + line, "▒" * _SAMPLE_WIDTH, BLACK, FELTS[self.chosen("felt")].colour)
        cards = Place(col + 3, row + 2, _SAMPLE_WIDTH - 6, _SAMPLE_HEIGHT - 4)
        furnish(self._session, "table").deck.fan(frame, cards, [None, None])
