"""Today's ration, and what is left of it: a few words beside each of its rooms, and a sentence for plain text."""

from typing import NamedTuple

from door.engine.words import counted
from door.games.daily import Attempt
from door.games.daily_score import DEALS
from door.games.duels.records import DuelsGlance
from door.games.lobby import Knockouts, LobbyView
from door.games.regulars.cast import CAST
from door.games.upstairs.floors import TOP
from door.games.upstairs.progress import ClimbSummary
from door.players.names import Name
from door.term.cells import BRIGHT_GREEN, CYAN, GREY, YELLOW
from door.ui.widgets.screen import name_words

WIDTH = 20  # beside a room's label
_TO_DO, _URGENT, _DONE, _IDLE = BRIGHT_GREEN, YELLOW, GREY, CYAN
_NICKNAMES = {regular.seat_name: regular.nickname for regular in CAST}


class Helping(NamedTuple):
    """How one part of the ration stands."""

    brief: str
    colour: int
    sentence: str  # it may be empty

    @property
    def is_urgent(self) -> bool:
        return self.colour == _URGENT


def helpings(view: LobbyView) -> dict[str, Helping]:
    """By room. One that has nothing to tell is left out."""
    found = {"daily": _daily_shoe(view.attempt)}
    if knockout := _knockouts(view.knockouts, is_ranked=view.own is not None):
        found["knockout"] = knockout
    if view.climb:
        found["upstairs"] = _climb(view.climb)
    if view.duels:
        found["versus"] = _duels(view.duels)
    return found


def is_spent(view: LobbyView) -> bool:
    """Nothing is left today that earns points."""
    knockouts = view.knockouts
    has_knockouts = knockouts.is_in_progress or (knockouts.entries_left and knockouts.can_play_alone)
    return bool(view.attempt and view.attempt.is_finished and not has_knockouts)


def is_challenged_by_caller(duels: DuelsGlance) -> bool:
    """A regular asks most days, so that is no news."""
    return any(name not in _NICKNAMES for name in duels.to_answer)


def _knockouts(knockouts: Knockouts, is_ranked: bool) -> Helping | None:
    if knockouts.is_placed:
        return Helping("Your result is in", _URGENT, "Your knockout's result is waiting.")
    if knockouts.is_in_progress:
        return Helping("One to go back to", _URGENT, "You have a knockout to go back to.")
    if callers := knockouts.waiting:
        brief = _naming(callers, "{} is waiting", f"{counted(len(callers), 'caller')} waiting")
        verb = "is" if len(callers) == 1 else "are"
        return Helping(brief, _URGENT, f"{listed(callers)} {verb} waiting to start a knockout now.")
    if left := knockouts.entries_left:
        entries = "1 entry left" if left == 1 else f"{left} entries left"
        sentence = f"Knockout: {entries} today."
        if knockouts.special:
            sentence += f" The last is the special, {knockouts.special.name}."
        if not knockouts.can_play_alone:
            return Helping(entries, _IDLE, sentence)
        return Helping(entries, _TO_DO, sentence)
    if knockouts.next_special and is_ranked:
        sentence = f"Knockout: no entries left today. Tomorrow's special is {knockouts.next_special.name}."
        return Helping("Friendlies only now", _DONE, sentence)
    if is_ranked:
        return Helping("Friendlies only now", _DONE, "Knockout: no entries left today.")
    return None


def _daily_shoe(attempt: Attempt | None) -> Helping:
    if attempt is None or not attempt.deals:
        return Helping(f"{DEALS} deals to play", _TO_DO, "Today's daily shoe is unplayed.")
    if attempt.is_finished:
        points = counted(attempt.points, "point")
        return Helping(f"Done: {points}", _DONE, f"Daily shoe played: {points}.")
    dealt = f"{attempt.deals} of {DEALS} deals dealt"
    return Helping(dealt, _TO_DO, f"Daily shoe: {dealt}.")


def _climb(climb: ClimbSummary) -> Helping:
    floor = climb.floor
    which = f"floor {floor.number}, {floor.host.marked_name}"
    if climb.is_open:
        return Helping("Your match is open", _URGENT, f"Upstairs: your match is open on {which}.")
    if climb.floors_won == TOP:
        return _rematch(climb)
    if climb.is_spent:
        return Helping(f"Floor {floor.number} tomorrow", _DONE, f"Upstairs: done for today. Next is {which}.")
    if climb.chips_short:
        short = f"{climb.chips_short:,} short"
        brief = f"Floor {floor.number}: {short}"
        if len(brief) > WIDTH:
            brief = f"Floor {floor.number}: chips short"
        return Helping(brief, _IDLE, f"Upstairs: {which}. You are {short} of the buy-in.")
    brief = f"Floor {floor.number}: {floor.host.name}"
    if len(brief) > WIDTH:
        brief = f"Floor {floor.number}: {floor.host.name.split()[-1]}"
    return Helping(brief, _TO_DO, f"Upstairs: {which}, for {counted(floor.buy_in, 'chip')}.")


def _rematch(climb: ClimbSummary) -> Helping:
    """It is dear, and wins no floor, so it is not shown as something still to do."""
    won = "Upstairs: you have won every floor."
    if climb.is_spent:
        return Helping("All nine floors won", _DONE, won)
    return Helping("Won. Rematch open", _IDLE, f"{won} A rematch costs {counted(climb.floor.buy_in, 'chip')}.")


def _duels(duels: DuelsGlance) -> Helping:
    clauses = []
    briefs = []
    if rivals := duels.to_finish:
        briefs.append(f"{counted(len(rivals), 'duel')} to finish")
        clauses.append(f"you have yet to finish against {listed(rivals)}")
    if rivals := duels.to_answer:
        briefs.append(_challenge(rivals))
        clauses.append(f"you are challenged by {listed(rivals)}")
    if rivals := duels.unseen:
        briefs.append(f"{counted(len(rivals), 'result')} to see")
        clauses.append(f"you have {counted(len(rivals), 'result')} to see")
    if not briefs:
        return Helping("Challenge somebody", _IDLE, "")
    is_urgent = duels.to_finish or duels.unseen or is_challenged_by_caller(duels)
    return Helping(briefs[0], _URGENT if is_urgent else _TO_DO, f"Versus: {'; '.join(clauses)}.")


def _challenge(rivals: tuple[Name, ...]) -> str:
    otherwise = f"{counted(len(rivals), 'duel')} to answer"
    if len(rivals) == 1 and (nickname := _NICKNAMES.get(rivals[0])):
        return _naming((rivals[0]._replace(text=nickname),), "Duel {}?", otherwise)
    return _naming(rivals, "{} dares you", otherwise)


def _naming(names: tuple[Name, ...], template: str, otherwise: str) -> str:
    """A name is given whole, with its mark, or not at all."""
    words = template.format(names[0])
    return words if len(names) == 1 and len(words) <= WIDTH else otherwise


def listed(names: tuple[Name, ...], in_all: int = 0) -> str:
    words = [name_words(name) for name in dict.fromkeys(names)]
    if in_all > len(names):
        words.append(counted(in_all - len(names), "other"))
    if len(words) == 1:
        return words[0]
    return f"{', '.join(words[:-1])} and {words[-1]}"
