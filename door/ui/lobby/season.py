"""The end of a season, shown once to each who played in it."""

from door.engine.words import counted, ordinal
from door.players.rankings import seasons
from door.term.cells import BRIGHT_CYAN, WHITE, YELLOW, Frame, Span, Text
from door.ui.describe.choices import Choice
from door.ui.describe.documents import Heading, Paragraph
from door.ui.describe.phone import WIDTH, Part, PhoneView, Tile, Tiles
from door.ui.display.layout import drawn_rows
from door.ui.lobby.screen import on_the_way_in
from door.ui.scoreboards.pages import RankedPlayer, honoured, ranking
from door.ui.session.session import Session
from door.ui.widgets.scene import Scene
from door.ui.widgets.screen import figure, name_spans

_NO_CHAMPION = "The season had no champion."


class SeasonScene(Scene):
    def __init__(self, session: Session, ending: seasons.SeasonEnding, chips: int) -> None:
        fresh_start = f"All start afresh: no points, and {session.settings.starting_chips:,} chips."
        facts = [
            Span(f"Season {ending.season} is over. {_own_finish(ending)}", YELLOW),
            Span(f"{_regulars_words(ending)} {fresh_start}".lstrip(), WHITE),
        ]
        self._other_finish = _ladder_words(ending) if ending.was_won_by_chips else _chips_words(ending)
        if self._other_finish == _own_finish(ending):
            self._other_finish = ""
        super().__init__(session, "season", f"The end of season {ending.season}", facts, "scores")
        self._season = ending.season
        self._champions = ending.champions
        self._chips = chips

    def draw(self) -> Frame:
        frame = super().draw()
        place = self.art["champions"]
        champions = [honoured(one) for one in self._champions]
        _titles, *best = drawn_rows([ranking(champions, "", width=place.width)], place.width)
        if len(best) < place.height:  # the heading gives way to a fourth name
            frame.write(place, [Span(f"THE BEST OF SEASON {self._season}", BRIGHT_CYAN)], "^")
            place = place._replace(row=place.row + 1, height=place.height - 1)
        frame.write_lines(place, best[: place.height])
        if not best:
            frame.write(place.line(1), [Span(_NO_CHAMPION, WHITE)], "^")
        return frame

    def for_phone(self) -> PhoneView:
        best: Part = Paragraph(_NO_CHAMPION, WHITE, align="^")
        if self._champions:
            best = Tiles([_honour_tile(honoured(one)) for one in self._champions])
        parts = [*self.phone_facts(), Heading(f"The best of season {self._season}"), best]
        return PhoneView(self.phone_painting(), parts)

    def status(self) -> Text:
        return [*figure("Chips", self._chips), Span(self._other_finish, YELLOW)]

    def tell(self) -> list[str]:
        best = [f"{honoured(one).words}." for one in self._champions]
        heading, own_finish, new_start = super().tell()
        own_finish = f"{own_finish} {self._other_finish}".rstrip()
        return [heading, own_finish, *(best or [_NO_CHAMPION]), new_start, f"Chips {self._chips:,}."]


def _honour_tile(one: RankedPlayer) -> Tile:
    mark = one.rank._replace(text=one.rank.text.strip())
    return Tile([mark, Span(" "), *name_spans(one.name, WIDTH)], value=one.score)


def _own_finish(ending: seasons.SeasonEnding) -> str:
    """In the ranking that decided the season, if the player had a place in it."""
    if ending.ladder_rank and not (ending.was_won_by_chips and ending.rank):
        return _ladder_words(ending)
    return _chips_words(ending)


def _chips_words(ending: seasons.SeasonEnding) -> str:
    if ending.rank:
        return f"You came {ordinal(ending.rank)} of {ending.ranked:,} by chips, with {ending.chips:,}."
    return f"You finished with {counted(ending.chips, 'chip')}."


def _ladder_words(ending: seasons.SeasonEnding) -> str:
    """The regulars had places on the ladder, but have none in this rank."""
    if not ending.ladder_rank:
        return ""
    points = counted(ending.ladder_points, "point")
    if ending.ladder_rank == 1 and ending.ladder_points and not ending.was_won_by_chips:
        return f"You are the champion, with {points}!"
    if ending.regulars_ahead:
        return f"You came {ordinal(ending.ladder_rank)} of the callers, with {points}."
    return f"You came {ordinal(ending.ladder_rank)} on the ladder, with {points}."


def _regulars_words(ending: seasons.SeasonEnding) -> str:
    if ending.regulars_ahead is None:
        return ""
    if ending.regulars_ahead:
        return f"{counted(ending.regulars_ahead, 'regular')} did better."
    return "You beat every regular."


async def show(session: Session, chips: int, lobby_choices: tuple[Choice, ...]) -> Choice | None:
    if (ending := await session.database.write(seasons.take_ending, session.player)) is None:
        return None  # another call of this player's has just seen it
    with session.showing(SeasonScene(session, ending, chips)):
        return await session.wait_for(on_the_way_in(lobby_choices))
