"""A promotion: the new rank's emblem and title, and what it unlocks."""

from door.players.ranks import RANKS
from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Span, Text
from door.ui.career import words
from door.ui.career.unlocks import has_dyes
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Gap
from door.ui.describe.phone import PhoneView, Tile, Tiles
from door.ui.describe.prompt import Prompt
from door.ui.register import ROOMS
from door.ui.session.session import Session
from door.ui.widgets.portraits import portrait
from door.ui.widgets.scene import Scene
from door.ui.widgets.sounds import Tune

_TO_THE_LOBBY = Choice("lobby", " ", "Lobby")
_GO_ON = Choice("go on", " ", "Go on")
_PLAY = ROOMS["solo"].choice


class PromotionScene(Scene):
    def __init__(self, session: Session, rank: int) -> None:
        facts = [
            Span(f"Your rank is now {RANKS[rank].title}!", YELLOW),
            Span(f"It unlocks {words.rewards(rank, has_dyes(session))}.", WHITE),
            Span("See Unlocks, in your Career.", BRIGHT_CYAN),
        ]
        super().__init__(session, "promotion", "A promotion", facts, "career")
        self._session = session
        self._rank = rank

    def draw(self) -> Frame:
        frame = super().draw()
        self._draw_prizes(frame, self.art)
        frame.write(self.art["rank"], [Span(RANKS[self._rank].title.upper(), YELLOW)], "^")
        return frame

    def for_phone(self) -> PhoneView:
        next_rank = Tile(self._next_rank())
        if self._rank + 1 < len(RANKS):
            next_rank = next_rank._replace(picture=self._session.gallery["trophies"].sprite(f"rank{self._rank + 1}"))
        return PhoneView(self.phone_painting(), [*self.phone_facts(), Gap(), Tiles([next_rank])], status=())

    def phone_painting(self) -> Frame:
        frame = super().phone_painting()
        self._draw_prizes(frame, self._session.gallery["phone/promotion"])
        return frame

    def status(self) -> Text:
        return [Span(self._next_rank(), GREY)]

    def tell(self) -> list[str]:
        return [*super().tell(), self._next_rank()]

    def _draw_prizes(self, frame: Frame, art: Art) -> None:
        gallery = self._session.gallery
        if place := art.places.get("emblem"):
            frame.paste(gallery["trophies"].sprite(f"rank{self._rank}"), place.col, place.row)
        if place := art.places.get("face"):
            frame.paste(portrait(gallery["portraits"], RANKS[self._rank].portrait), place.col, place.row)

    def _next_rank(self) -> str:
        if self._rank + 1 == len(RANKS):
            return "There is no higher rank."
        above = RANKS[self._rank + 1]
        return f"The next rank is {above.title}, at skill {above.skill:,}."


async def show(session: Session, rank: int, lobby_choices: tuple[Choice, ...]) -> Choice | None:
    """Any key leaves it. The lobby's own choices work here too."""
    prompt = Prompt((_TO_THE_LOBBY, _PLAY), shortcuts=lobby_choices, any_key=True, quit_hangs_up=True)
    return await _show(session, rank, prompt)


async def show_in_a_room(session: Session, rank: int) -> Choice:
    return await _show(session, rank, Prompt((_GO_ON,), any_key=True))


async def _show(session: Session, rank: int, prompt: Prompt) -> Choice:
    with session.showing(PromotionScene(session, rank)):
        session.cue(Tune.CHAMPION)
        return await session.wait_for(prompt)
