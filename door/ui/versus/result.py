"""How a duel ended."""

from collections.abc import Sequence

from door.engine import Felt
from door.engine.words import counted
from door.games.deals import starting_stack
from door.games.duels import actions, terms
from door.games.duels.stages import Stage
from door.games.duels.views import DuelResult, DuelView
from door.term.cells import BRIGHT_CYAN, WHITE, YELLOW
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import hint
from door.ui.display.filling import fill
from door.ui.display.pacing import drop_skipping_key
from door.ui.session.session import Session
from door.ui.versus import hands, words
from door.ui.versus.faces import FacesScreen, Fact, fact, own_words, rivals_words
from door.ui.widgets.sounds import Tune

HANDS = Choice("hands", "h", "Hands", "Compare hands")
REPLY = Choice("reply", "l", "Leave a line", "Leave a line")
REMATCH = Choice("rematch", "r", "Rematch", "Rematch")
_OK = Choice("ok", ENTER, "OK")

_HOW_TO_REPLY = hint(f"One line of up to {terms.LONGEST_LINE} characters, or just {{}} for none.", _OK)
_REVEAL_SECONDS = 1.1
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
                return result.duel if choice == REMATCH else None


def _choices(session: Session, result: DuelResult) -> tuple[Choice, ...]:
    duel = result.duel
    choices = [GO_ON]
    if result.own_deals:
        choices.append(HANDS)
    if duel.rival.id is None or duel.stage is not Stage.PLAYED:
        return tuple(choices)
    if session.settings.talk and not duel.rival.regular and not duel.own_line:
        choices.append(REPLY)
    return *choices, REMATCH


async def _reveal(session: Session, result: DuelResult) -> None:
    """The blind deals are turned over one by one."""
    if session.animated:
        screen = FacesScreen(session, "The blind deals", result.duel.rival, [])
        with session.showing(screen):
            for deals in range(terms.OPEN_DEALS, terms.DEALS):
                own, theirs = _stacks_after(result, deals)
                screen.captions = f"{own:,}", f"{theirs:,}"
                standing = f"After deal {deals} of {terms.DEALS}, {_standing(own - theirs)}..."
                screen.facts = [fact(standing, WHITE)]
                if deals > terms.OPEN_DEALS:  # the first is told with the screen
                    session.say(standing)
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
    form = Form((Field(Kind.TEXT, "Line:", terms.LONGEST_LINE),), QUIT._replace(label="Back"))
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
        *_turning_point(result),
        fact(words.record_words(duel.rival.record) if duel.rival.id else "", BRIGHT_CYAN, is_spare=True),
        *rivals_words(duel.rival, duel.rivals_line or words.regulars_line(screen.session, duel, heading)),
        *own_words(duel.own_line),
    ]


def _turning_point(result: DuelResult) -> list[Fact]:
    """The deal that did most for the winner."""
    lead = result.duel.lead
    if not lead or not result.own_deals:
        return []
    leads = [own - theirs for own, theirs in (_stacks_after(result, deals) for deals in range(terms.DEALS + 1))]
    swings = {deal: leads[deal] - leads[deal - 1] for deal in range(1, terms.DEALS + 1)}
    deal = max(swings, key=lambda deal: swings[deal] * lead)
    whose = "your" if lead > 0 else "their"
    return [fact(f"Deal {deal} did the most: a swing of {abs(swings[deal]):,} {whose} way.", is_spare=True)]


def _stacks_after(result: DuelResult, deals: int) -> tuple[int, int]:
    def stack(played: Sequence[Felt]) -> int:
        if not played:
            return starting_stack(result.duel.rules)
        return played[-1].seats[0].chips

    return stack(result.own_deals[:deals]), stack(result.rivals_deals[:deals])


def _standing(lead: int) -> str:
    if lead > 0:
        return f"you lead by {lead:,}"
    if lead < 0:
        return f"you trail by {-lead:,}"
    return "you are level"
