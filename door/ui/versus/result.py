"""How a duel ended."""

from door.engine.words import counted
from door.games.duels import actions, terms
from door.games.duels.stages import Stage
from door.games.duels.views import DuelResult, DuelView
from door.term.cells import BRIGHT_CYAN, WHITE, YELLOW
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, Choice
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import hint
from door.ui.display.filling import fill
from door.ui.display.pacing import drop_skipping_key
from door.ui.session.session import Session
from door.ui.versus import hands, story, words
from door.ui.versus.faces import FacesScreen, Fact, fact, own_words, rivals_words
from door.ui.widgets.sounds import Tune

HANDS = Choice("hands", "h", "Hands", "Compare hands")
REPLY = Choice("reply", "l", "Leave a line", "Leave a line")
REMATCH = Choice("rematch", "r", "Rematch", "Rematch")
_AGAIN = Choice("challenge again", "c", "Challenge again")
_OK = Choice("ok", ENTER, "OK")

_HOW_TO_REPLY = hint(f"One line of up to {terms.LONGEST_LINE} characters, or just {{}} for none.", _OK)
_REVEAL_SECONDS = 1.8
_UNPLAYED = {
    Stage.DECLINED: "{name} declined your challenge.",
    Stage.LAPSED: "{name} did not answer your challenge in time.",
    Stage.CALLED_OFF: "The house has called off your duel with {name}.",
}


async def show(session: Session, number: int, is_fresh: bool) -> DuelView | None:
    """The duel, if the caller wants a rematch."""
    result = await session.database.write(actions.read_result, session.player, number)
    if is_fresh and result.own_deals and not result.duel.own_line:
        await _reveal(session, result)
    screen = FacesScreen(session, "The result", result.duel.rival, [])
    with session.showing(screen):
        while True:
            _dress(screen, result)
            choice = await session.wait_for(Prompt(_choices(session, result)))
            if choice == HANDS:
                await hands.show(session, result)
            elif choice == REPLY:
                result = await _reply(screen, result)
            else:
                return result.duel if choice in (REMATCH, _AGAIN) else None


def _choices(session: Session, result: DuelResult) -> tuple[Choice, ...]:
    duel = result.duel
    choices = [GO_ON]
    if result.own_deals:
        choices.append(HANDS)
    if duel.rival.id is None:
        return tuple(choices)
    if duel.stage is not Stage.PLAYED:
        return *choices, _AGAIN
    if session.settings.talk and not duel.rival.regular and not duel.own_line:
        choices.append(REPLY)
    return *choices, REMATCH


async def _reveal(session: Session, result: DuelResult) -> None:
    """The blind deals are turned over one by one."""
    if session.animated:
        screen = FacesScreen(session, "The blind deals", result.duel.rival, [])
        screen.is_filling = True
        with session.showing(screen):
            for deal in range(terms.OPEN_DEALS, terms.DEALS + 1):
                own, theirs = story.stacks_after(result, deal)
                screen.captions = f"{own:,}", f"{theirs:,}"
                if deal == terms.OPEN_DEALS:
                    screen.facts = [fact(story.standing_words(result, deal), BRIGHT_CYAN, is_spare=True)]
                else:
                    told = story.deal_words(result, deal)
                    screen.facts = [*screen.facts, fact(told, WHITE)]
                    session.say(told)
                await session.beat(_REVEAL_SECONDS)
        drop_skipping_key(session)
    if result.duel.lead > 0:
        session.cue(Tune.CHAMPION)
    elif result.duel.lead < 0:
        session.cue(Tune.KNOCKED_OUT)


async def _reply(screen: FacesScreen, result: DuelResult) -> DuelResult:
    session, number = screen.session, result.duel.id
    screen.note = _HOW_TO_REPLY
    session.say(_HOW_TO_REPLY)
    form = Form((Field(Kind.TEXT, "Line:", terms.LONGEST_LINE),))
    texts = await fill(session.wait_for, form)
    screen.note = ""
    if texts:
        await session.database.write(actions.reply, session.player, number, texts[0])
    session.retell()
    return await session.database.write(actions.read_result, session.player, number)


def _dress(screen: FacesScreen, result: DuelResult) -> None:
    duel = result.duel
    name = words.called(duel.rival)
    if duel.stacks is None:
        screen.facts = [fact(_UNPLAYED[duel.stage].format(name=name), YELLOW)]
        if duel.rival.is_far and duel.stage is Stage.CALLED_OFF:
            screen.facts.append(fact("They could not take it just then, or word did not get through."))
        if duel.stake:
            screen.facts.append(fact(f"Your stake of {duel.stake:,} is back.", WHITE))
        return
    own, theirs = duel.stacks
    if own > theirs:
        screen.picture, heading = "versus_won", "duel lost"
        news = f"You beat {name}, {own:,} to {theirs:,}"
        chips = f", and win {counted(duel.stake, 'chip')}"
    elif own < theirs:
        screen.picture, heading = "versus_lost", "duel won"
        news = f"{name} beats you, {theirs:,} to {own:,}"
        chips = f", and wins {counted(duel.stake, 'chip')}"
    else:
        screen.picture, heading = "versus_tied", "duel tied"
        news = f"You and {name} tie on {own:,}"
        chips = ", so the stakes go back"
    if duel.stake:
        news += chips
    screen.captions = f"{own:,}", f"{theirs:,}"
    screen.facts = [
        fact(f"{news}.", YELLOW),
        fact(story.turning_point(result), is_spare=True),
        fact(words.record_words(duel.rival.record) if duel.rival.id else "", BRIGHT_CYAN, is_spare=True),
        *_exchange(duel, duel.rivals_line or words.regulars_line(screen.session, duel, heading)),
    ]


def _exchange(duel: DuelView, rivals_line: str) -> list[Fact]:
    """The taunt, and then the lines. Whoever answered the challenge saw the result first, so theirs comes first."""
    own, theirs = own_words(duel.own_line), rivals_words(duel.rival, rivals_line)
    if duel.is_challenger:
        taunt, lines = own_words(duel.taunt), theirs + own
    else:
        taunt, lines = rivals_words(duel.rival, duel.taunt), own + theirs
    return [*(one._replace(is_spare=True) for one in taunt), *lines]
