"""The end of a season, shown once to each who played in it."""

from door.engine.words import counted
from door.players.rankings import seasons
from door.term.cells import BRIGHT_CYAN, WHITE, YELLOW, Frame, Span, Text
from door.ui.describe.choices import Choice
from door.ui.describe.prompt import Prompt
from door.ui.display.layout import drawn_rows
from door.ui.lobby.screen import PLAY
from door.ui.scoreboards.pages import honoured, ordinal, ranking
from door.ui.session.session import Session
from door.ui.widgets.scene import Scene
from door.ui.widgets.screen import figure, name_words

_NO_CHAMPION = "Nobody qualified, so there is no champion."
_TO_THE_LOBBY = Choice("lobby", " ", "Lobby")


class SeasonScene(Scene):
    def __init__(self, session: Session, ending: seasons.SeasonEnding, chips: int) -> None:
        fresh_start = f"Every bankroll starts again on {session.settings.starting_chips:,}."
        self._on_ladder = ""  # for the status row
        if ending.ladder_rank and not ending.rounds:
            finish = _ladder_words(ending)
            after = f"The ladder is cleared. {fresh_start}"
        else:
            finish, after = _season_words(ending, fresh_start)
            self._on_ladder = _ladder_words(ending)
        facts = [Span(f"Season {ending.season} is over. {finish}", YELLOW), Span(after, WHITE)]
        super().__init__(session, "season", f"The end of season {ending.season}", facts, "scores")
        self._season = ending.season
        self._champions = ending.champions
        self._knockout_champion = ending.knockout_champion
        self._chips = chips

    def draw(self) -> Frame:
        frame = super().draw()
        place = self.art["champions"]
        champions = [honoured(one) for one in (*self._champions, self._knockout_champion) if one]
        _titles, *best = drawn_rows([ranking(champions, "", width=place.width)], place.width)
        if len(best) < place.height:  # the heading gives way to a fourth name
            frame.write(place, [Span(f"THE BEST OF SEASON {self._season}", BRIGHT_CYAN)], "^")
            place = place._replace(row=place.row + 1, height=place.height - 1)
        frame.write_lines(place, best[: place.height])
        if not best:
            frame.write(place.line(1), [Span(_NO_CHAMPION, WHITE)], "^")
        return frame

    def status(self) -> Text:
        return [*figure("Chips", self._chips), Span(self._on_ladder, YELLOW)]

    def tell(self) -> list[str]:
        best = [f"{ordinal(one.rank)}: {name_words(one.name)}, {one.chips:,} chips." for one in self._champions]
        if self._knockout_champion:
            best.append(f"{honoured(self._knockout_champion).words}.")
        heading, own_finish, new_start = super().tell()
        own_finish = f"{own_finish} {self._on_ladder}".rstrip()
        return [heading, own_finish, *(best or [_NO_CHAMPION]), new_start, f"Chips {self._chips:,}."]


def _season_words(ending: seasons.SeasonEnding, fresh_start: str) -> tuple[str, str]:
    """How the player finished, and what comes next."""
    if ending.rounds < ending.rounds_needed:
        finish = f"You did not qualify: {ending.rounds:,} of {ending.rounds_needed:,} rounds played."
        return finish, f"You had {ending.chips:,} chips. {fresh_start}"
    place = f"came {ordinal(ending.rank)} of {ending.ranked:,}" if ending.rank else "were unranked"
    return f"You {place}, with {ending.chips:,} chips.", f"{fresh_start} Your record stays."


def _ladder_words(ending: seasons.SeasonEnding) -> str:
    if not ending.ladder_rank:
        return ""
    return f"You came {ordinal(ending.ladder_rank)} on the ladder, with {counted(ending.ladder_points, 'point')}."


async def show(session: Session, chips: int, lobby_choices: tuple[Choice, ...]) -> Choice | None:
    """Any key leaves it. The lobby's own choices work here too."""
    if (ending := await session.database.write(seasons.take_ending, session.player)) is None:
        return None  # another call of this player's has just seen it
    prompt = Prompt((_TO_THE_LOBBY, PLAY), shortcuts=lobby_choices, any_key=True, quit_hangs_up=True)
    with session.showing(SeasonScene(session, ending, chips)):
        return await session.wait_for(prompt)
