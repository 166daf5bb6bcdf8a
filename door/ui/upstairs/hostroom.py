"""A host in their room: their greeting and terms before a match, and their words after it."""

from collections.abc import Sequence

from door.engine.words import counted
from door.games.knockout.tournament import Fate
from door.games.knockout.view import KnockoutView
from door.games.regulars.rivalries import Meetings
from door.games.upstairs.actions import TowerView
from door.games.upstairs.floors import FLOORS, Floor
from door.games.upstairs.hosts import CLIMBER, GAMES, HOST
from door.games.upstairs.progress import Attempt, ClimbSummary, Outcome
from door.term.art import Art
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, GREY, PINK, WHITE, YELLOW, Frame, Span, Text, folded
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, Choice
from door.ui.describe.documents import Paragraph
from door.ui.describe.phone import PhoneView
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words, aside
from door.ui.session.session import Session
from door.ui.upstairs import words
from door.ui.voices.occasions import Occasion
from door.ui.voices.remarks import is_muted
from door.ui.voices.voice import voice
from door.ui.widgets.screen import Screen, figure
from door.ui.widgets.sounds import Tune

BUY_IN = Choice("buy in", "b", "Buy in", "Pay the buy-in", spends=True)
_HEAR_TERMS = Choice("terms", ENTER, "The terms", other_keys=(" ",))
_BACK_DOWN = Choice("back down", ENTER, "Back to the tower", other_keys=(" ",))


class HostScreen(Screen):
    """What the host says, over a few facts. Where there is no room for both, the speech gives way."""

    help_topic = "upstairs"

    def __init__(self, session: Session, floor: Floor, chips: int, speech: str, facts: Sequence[Span]) -> None:
        self.heading = words.floor_heading(floor)
        self.strip_art = f"upstairs_{floor.key}"
        _, self.rules = GAMES[floor.key].terms_and_rules()
        self._session = session
        self._floor = floor
        self._chips = chips
        self._speech = speech
        self._facts = facts
        self.is_first_page = True  # so that it says where the caller is
        self.way_on = GO_ON

    def help_keys(self) -> list[Choice]:
        return [self.way_on]

    def draw(self) -> Frame:
        return self._drawn_on(self._session.gallery[self.strip_art])

    def draw_lean(self) -> Frame:
        return self._drawn_on(self._session.gallery["upstairs_room"])

    def for_phone(self) -> PhoneView:
        parts = [Paragraph(self._floor.host.name, YELLOW, align="^")]
        if self._speech:
            parts.append(Paragraph(f'"{self._speech}"', WHITE, align="^"))
        parts += [Paragraph([fact], align="^") for fact in self._facts]
        return PhoneView(parts=parts, status=figure("Chips", self._chips))

    def status(self) -> Text:
        floor = self._floor
        sums = [*figure("Chips", self._chips), *figure("Buy-in", floor.buy_in), *figure("Purse", floor.purse)]
        return [*sums, Span(floor.host.name, YELLOW)]

    def tell(self) -> list[Words]:
        told: list[Words] = []
        if self.is_first_page:
            told.append(self.heading.replace(" ·", ":").upper())
        if self._speech:
            told.append(aside(f'{self._floor.host.marked_name}: "{self._speech}"'))
        return told + [fact.text for fact in self._facts]

    def _drawn_on(self, art: Art) -> Frame:
        frame, place = art.picture.copy(), art["words"]
        lines = [row for fact in self._facts for row in folded([fact], place.width)]
        speech = folded([Span(f'"{self._speech}"', WHITE)], place.width, whole_words=True)
        spare = place.height - len(lines) - len(speech)
        if self._speech and spare > 0 and lines:
            lines = [*speech, [], *lines]
        elif self._speech and spare >= 0:
            lines = [*speech, *lines]
        margin: list[Text] = [[] for _ in range((place.height - len(lines)) // 2)]
        frame.write_lines(place, margin + lines)
        return frame


async def agrees_to_play(session: Session, view: TowerView, climb: ClimbSummary) -> bool:
    """One who cannot play today is shown only the terms."""
    floor = climb.floor
    game = GAMES[floor.key]
    twist = [Span(f"The twist: {game.twist.name}.", PINK), Span(words.twist_words(floor), GREY)]
    stakes = Span(words.stakes_words(floor), YELLOW)
    manner = Span(game.manner, BRIGHT_CYAN)
    if not climb.can_start:
        facts = [*twist, manner, stakes, Span(words.obstacle_words(climb), WHITE)]
        await _ask(session, HostScreen(session, floor, view.chips, "", facts), _BACK_DOWN)
        return False
    record = Span(words.record_words(view.records.get(floor.key, Meetings())), GREY)
    greeting = HostScreen(session, floor, view.chips, _line(session, floor, _greeting(view, climb)), [manner, record])
    if not await _ask(session, greeting, _HEAR_TERMS):
        return False
    terms = HostScreen(session, floor, view.chips, _line(session, floor, Occasion("floor terms")), [*twist, stakes])
    terms.is_first_page = False
    return await _ask(session, terms, BUY_IN._replace(label=f"Buy in for {floor.buy_in:,}"))


async def show_result(session: Session, view: TowerView, attempt: Attempt, final: KnockoutView) -> None:
    floor, has_won = attempt.floor, attempt.outcome is Outcome.WON
    if has_won:
        occasion, tune = Occasion("floor beaten"), Tune.CHAMPION
        facts = [Span(_margin_words(final, floor, has_won), BRIGHT_GREEN)]
        facts.append(Span(f"The purse is {counted(floor.purse, 'chip')}.", YELLOW))
    else:
        occasion, tune = Occasion("floor held"), Tune.KNOCKED_OUT
        facts = [Span(_margin_words(final, floor, has_won), BRIGHT_RED)]
    if view.climb and not (has_won and floor.is_top):
        facts.append(Span(_next_words(view.climb, floor, has_won), BRIGHT_CYAN))
    session.cue(tune)
    await _ask(session, HostScreen(session, floor, view.chips, _line(session, floor, occasion), facts), GO_ON)


async def hear_out(session: Session, floor: Floor, chips: int, speeches: Sequence[str]) -> None:
    """A page for each, in order. Q skips the rest."""
    for speech in speeches:
        screen = HostScreen(session, floor, chips, speech, [])
        screen.is_first_page = False
        if session.word(aside(speech)) and not await _ask(session, screen, GO_ON):
            return


async def _ask(session: Session, screen: HostScreen, way_on: Choice) -> bool:
    screen.way_on = way_on
    with session.showing(screen):
        return await session.wait_for(Prompt((way_on,))) == way_on


def _greeting(view: TowerView, climb: ClimbSummary) -> Occasion:
    if words.is_rematch(climb):
        return Occasion("floor rematch")
    if tries := view.tries.get(climb.floor.number):
        return Occasion("floor again", {"count": tries})
    return Occasion("floor greeting")


def _line(session: Session, floor: Floor, occasion: Occasion) -> str:
    if is_muted(session, floor.key):
        return ""
    return voice(session, floor.key).line([occasion])


def _margin_words(final: KnockoutView, floor: Floor, has_won: bool) -> str:
    mine, theirs = final.entrants[CLIMBER], final.entrants[HOST]
    loser = theirs if has_won else mine
    if loser.finish and loser.finish.fate is Fate.BROKE:
        if has_won:
            return f"You win! {floor.host.nickname} is broke."
        return f"You went broke on hand {loser.finish.hand}."
    if not loser.finish:  # its table was damaged after the end
        return "You win!" if has_won else "You lose."
    if has_won:
        return f"You win, {mine.stack:,} to {theirs.stack:,}!"
    return f"You lose, {mine.stack:,} to {theirs.stack:,}."


def _next_words(climb: ClimbSummary, floor: Floor, has_won: bool) -> str:
    when = "tomorrow" if climb.is_spent else "today"
    if has_won:
        above = FLOORS[floor.number]
        return f"The stairs are open. {above.host.name} will see you {when}."
    return f"You may try again {when}."
