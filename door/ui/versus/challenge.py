"""Making a challenge, and answering one."""

from door.call import plain_text
from door.engine import Rules
from door.engine.words import counted
from door.games.duels import actions, terms
from door.games.duels.views import DuelTableView, DuelView, Prospect
from door.games.season import race
from door.players import days
from door.players.rankings import calendar
from door.term.cells import BRIGHT_CYAN, GREY, WHITE, YELLOW
from door.term.keys import ENTER
from door.ui.describe.choices import GO_ON, NO, QUIT, YES, Choice
from door.ui.describe.forms import Field, Form, Kind
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import hint
from door.ui.display.filling import fill
from door.ui.session.session import Session
from door.ui.table.amount import Amount
from door.ui.versus import words
from door.ui.versus.faces import FacesScreen, Fact, fact, own_words, rivals_words

BEGIN = Choice("begin", ENTER, "Begin the duel", spends=True)
ACCEPT = Choice("accept", "a", "Accept", "Take one up", spends=True)
DECLINE = Choice("decline duel", "d", "Decline", "Turn one down")
MUTE = Choice("mute", "u", "Mute", "Decline and mute")
_SET_STAKE = Choice("set stake", ENTER, "Go on")
_OK = Choice("ok", ENTER, "OK")

_HOW_TO_TAUNT = hint(f"A taunt of up to {terms.LONGEST_LINE} characters, or just {{}} for none.", _OK)
_SAME_DEALS = f"The same {terms.DEALS} deals for both, the last {terms.BLIND_DEALS} blind. The larger stack wins."


async def make(session: Session, prospect: Prospect, offered: int = 0) -> DuelTableView | None:
    """None if the caller thinks better of it. No chip moves before the last key."""
    rival = prospect.rival
    assert rival.id is not None
    screen = FacesScreen(session, "Your challenge", rival, [])
    can_taunt = session.settings.talk and not rival.regular
    with session.showing(screen):
        stake: int | None = 0
        if not rival.is_far:
            stake = await _ask_stake(screen, prospect, offered, _SET_STAKE if can_taunt else BEGIN)
        if stake is None:
            return None
        taunt = ""
        if can_taunt:
            screen.facts = [fact(f"What do you say to {words.called(rival)}?", YELLOW)]
            if rival.is_far:
                screen.facts += [
                    fact(words.record_words(rival.record), BRIGHT_CYAN),
                    fact(_SAME_DEALS),
                    fact(words.ACROSS),
                ]
            screen.note = _HOW_TO_TAUNT
            session.say(_HOW_TO_TAUNT)
            texts = await fill(session.wait_for, Form((Field(Kind.TEXT, "Taunt:", terms.LONGEST_LINE),)))
            if texts is None:
                return None
            taunt = plain_text(texts[0])[: terms.LONGEST_LINE]
        if can_taunt or rival.is_far:
            screen.note = ""
            screen.facts = [
                fact(f"You challenge {words.called(rival)} {words.stake_words(stake)}.", YELLOW),
                *own_words(taunt),
                fact("You play now. Once you begin, there is no taking it back."),
            ]
            session.retell()
            if await session.wait_for(Prompt((BEGIN,))) != BEGIN:
                return None
    return await session.database.write(actions.challenge, session.player, rival.id, stake, taunt)


async def _ask_stake(screen: FacesScreen, prospect: Prospect, offered: int, accept: Choice) -> int | None:
    session, rival = screen.session, prospect.rival
    most, cap = prospect.limit
    limit_words = f"Stake from 0 to {most:,} chips each." if most else "This one can only be for the record."
    screen.facts = [
        fact(f"What will you stake against {words.called(rival)}?", YELLOW),
        fact(words.record_words(rival.record), BRIGHT_CYAN),
        fact(_SAME_DEALS),
        fact(f"{limit_words} {words.cap_words(cap, session.settings)}".rstrip(), WHITE),
    ]
    if most and not rival.regular:
        screen.facts = [*screen.facts, fact(await _season_words(session, terms.DAYS_TO_ANSWER))]
    amount = Amount(offered)
    amount.limit(0, most, Rules(bet_step=terms.scaled(terms.STAKE_STEP, session.settings)))
    while True:
        screen.captions = _stake_captions(amount.value)
        choice = await session.wait_for(amount.prompt(accept, "Stake", Prompt(lead=f"Stake {amount.value:,}.")))
        screen.note = ""
        if choice == QUIT:
            return None
        if choice != accept:
            amount.press(choice)
        elif amount.value <= most:
            return amount.value
        else:
            screen.note = f"A stake of {amount.value:,} is over the limit, {most:,}."
            session.say(screen.note)
            amount.settle(accepted=False)


async def answer(session: Session, duel: DuelView) -> DuelTableView | Choice:
    """The table if the caller accepts, and else DECLINE, MUTE or QUIT."""
    screen = FacesScreen(session, "A challenge", duel.rival, _challenge_facts(session, duel))
    screen.captions = _stake_captions(duel.stake)
    choices: tuple[Choice, ...] = (ACCEPT, DECLINE)
    if session.settings.talk and not duel.rival.regular:  # a mute is undone on the wall
        choices += (MUTE,)
    with session.showing(screen):
        choice = await session.wait_for(Prompt(choices, main=ACCEPT))
        while choice == MUTE and not await _confirm_mute(session):
            choice = await session.wait_for(Prompt(choices, main=ACCEPT))
    if choice == ACCEPT:
        return await session.database.write(actions.accept, session.player, duel.id, duel.stake)
    if choice != QUIT:
        await session.database.write(actions.decline, session.player, duel.id, choice == MUTE)
    return choice


async def show_waiting(session: Session, duel: DuelView) -> None:
    """A challenge that the caller has played, and the rival has yet to finish."""
    name = words.called(duel.rival)
    wait = f"{name} has {counted(duel.days_left, 'day')} to play your ghost"
    if duel.rival.is_far:
        wait = f"{name} has {terms.DAYS_TO_ANSWER} days to play, once it reaches their board"
    facts = [
        fact(f"Your challenge is out, {words.stake_words(duel.stake)}.", YELLOW),
        *own_words(duel.taunt),
        fact(f"You finished on {duel.own_stack:,}, which stays secret for now.", WHITE),
        fact(f"{wait}.", BRIGHT_CYAN),
    ]
    if duel.stake:
        facts.append(fact("Your stake comes back if they decline, or never answer."))
        facts.append(fact(await _season_words(session, duel.days_left)))
    screen = FacesScreen(session, "Your challenge", duel.rival, facts)
    screen.captions = f"{duel.own_stack:,}", "?"
    with session.showing(screen):
        await session.wait_for(Prompt((GO_ON,)))


async def _season_words(session: Session, days_to_answer: int) -> str:
    """Empty unless the season may end first."""
    if await session.database.read(race.is_overtime):
        return "The season is about to end. After that, it is for the record."
    season = await session.database.read(calendar.current)
    days_left = season.days_left(await session.database.read(days.today_date))
    if days_left is None or days_left > days_to_answer:
        return ""
    when = "tonight" if days_left == 1 else f"in {days_left} days"
    return f"The season ends {when}. After that, it is for the record."


async def _confirm_mute(session: Session) -> bool:
    return await session.wait_for(Prompt((YES, NO), "Decline, and hear no more from them?", corner=())) == YES


def _challenge_facts(session: Session, duel: DuelView) -> list[Fact]:
    facts = [
        fact(f"{words.called(duel.rival)} challenges you {words.stake_words(duel.asked_stake)}.", YELLOW),
        *rivals_words(duel.rival, words.taunt_of(session, duel)),
        fact(_SAME_DEALS, is_spare=True),
        fact(words.record_words(duel.rival.record), BRIGHT_CYAN, is_spare=True),
    ]
    if duel.rival.is_far and duel.rules != session.settings.rules:
        facts.append(fact("It is played by their board's rules. The table's help lists them.", WHITE))
    if duel.cap:
        reason = words.cap_words(duel.cap, session.settings)
        facts.append(fact(f"It would be {words.stake_words(duel.stake)}. {reason}".rstrip(), WHITE))
    return [*facts, fact(f"You have {counted(duel.days_left, 'day')} to answer. Declining costs nothing.", GREY)]


def _stake_captions(stake: int) -> tuple[str, str]:
    caption = f"Stakes {stake:,}" if stake else "No stake"
    return caption, caption
