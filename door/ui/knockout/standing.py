"""How a knockout stands, in words: the hand, the cut, who leads, and the gap that matters."""

from collections.abc import Callable
from enum import StrEnum

from door.engine import Felt, Hand, Outcome
from door.engine.words import counted
from door.games.knockout.tableview import Competitor
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.view import KnockoutView
from door.games.regulars.cast import CHARACTERS
from door.players.names import Name
from door.ui.widgets.portraits import worn_portrait


class Decider(StrEnum):
    """A hand that will put somebody out. Each is a sprite in knockout_calls.ans, and starts a heading for Dot."""

    NONE = ""
    CUT = "cut"
    LAST = "last"
    EXTRA = "extra"


def face_of(one: Competitor) -> str:
    return one.regular or worn_portrait(one.portrait)


def brief_name(one: Competitor) -> Name:
    if one.regular:
        return one.name._replace(text=CHARACTERS[one.regular].nickname)
    return one.name


def ranking(view: KnockoutView) -> list[int]:
    """The seats that are still in, largest stack first. Of two that are level, the safer bets later at the cut."""
    button_moves = (view.hands_to_cut or 1) - 1
    turn = {seat: (at - button_moves) % len(view.order) for at, seat in enumerate(view.order)}
    return sorted(view.order, key=lambda seat: (-view.entrants[seat].stack, -turn[seat]))


def in_danger(view: KnockoutView) -> tuple[int, ...]:
    """At a table for two, one is only ahead or behind."""
    if view.terms.seats == 2:
        return ()
    return view.in_danger


def below_the_line(view: KnockoutView) -> tuple[int, ...]:
    """The seats that would go out if the stacks stayed as they are. A cut takes only one of those that tie for last."""
    if view.hands_to_cut is None or len(view.in_danger) < 2:
        return in_danger(view)
    return (ranking(view)[-1],)


def is_level(view: KnockoutView) -> bool:
    return len({view.entrants[seat].stack for seat in view.order}) == 1


def placed(view: KnockoutView) -> dict[int, Finish]:
    """By seat, best first."""
    finishes = {seat: one.finish for seat, one in enumerate(view.entrants) if one.finish}
    return dict(sorted(finishes.items(), key=lambda pair: pair[1].place))


def leader(view: KnockoutView) -> int | None:
    """None while the lead is shared."""
    best = ranking(view)[:2]
    if len({view.entrants[seat].stack for seat in best}) < 2:
        return None
    return best[0]


def waived_cut(view: KnockoutView) -> int | None:
    """The hand, still to be played, after which there would have been a cut if nobody had gone broke."""
    due = next((cut for cut in view.terms.cuts if cut >= view.hand), None)
    if not view.order or due is None or due - view.hand + 1 == view.hands_to_cut:
        return None
    return due


def decider(view: KnockoutView) -> Decider:
    if not view.order or not view.deciding:
        return Decider.NONE
    if view.hand > view.terms.hands:
        return Decider.EXTRA
    if view.hands_left == 1:
        return Decider.LAST
    return Decider.CUT


def hand_words(view: KnockoutView) -> str:
    if view.hand > view.terms.hands:
        return "extra hand"
    return f"hand {view.hand} of {view.terms.hands}"


def cut_words(view: KnockoutView) -> str:
    if not view.order:
        return "finished"
    if view.hands_left == 1 or not view.terms.cuts:
        return "biggest stack wins"
    if view.hands_to_cut is None:
        return "no more cuts"
    if view.hands_to_cut == 1:
        return "cut after this hand"
    return f"cut in {view.hands_to_cut} hands"


def progress_words(view: KnockoutView) -> str:
    hand = hand_words(view).capitalize()
    if waived := waived_cut(view):
        return f"{hand}, {cut_words(view)}, since a player went broke and hand {waived}'s cut is waived."
    return f"{hand}, {cut_words(view)}."


def marks(view: KnockoutView, seat: int) -> dict[str, str]:
    """All that sets apart a seat that is still in: each in words, with its short form for above the seat."""
    if seat not in view.order:
        return {}
    found = {}
    below = below_the_line(view)
    if seat == view.order[0]:
        found["button"] = "Button"
    if seat == leader(view):
        found["leader"] = "Leader"
    if seat in in_danger(view) and below != view.in_danger:
        found["level in last place"] = ""
    if seat in below:
        found["in danger"] = "DANGER"
    if secrets := view.entrants[seat].secret_bets:
        found[f"{counted(secrets, 'secret bet')} left"] = f"{secrets:,} secret"
    return found


def gap_words(view: KnockoutView, seat: int, name_of: Callable[[int], str], with_bet: bool = True) -> str:
    """Against the smallest other stack while a cut is to come, and against the largest after that."""
    others = [other for other in ranking(view) if other != seat]
    if seat not in view.order or not others:
        return ""
    if is_level(view) and len(others) > 1:
        return "All the stacks are level."
    rival = others[0] if view.hands_to_cut is None else others[-1]
    gap = view.entrants[seat].stack - view.entrants[rival].stack
    whom = name_of(rival)
    if with_bet:
        whom += f", {_bet_words(view, rival)}"
    if gap > 0:
        return f"{gap:,} ahead of {whom}."
    if gap < 0:
        return f"{-gap:,} behind {whom}."
    return f"Level with {whom}."


def _bet_words(view: KnockoutView, rival: int) -> str:
    bet = view.bets.get(rival)
    if bet is None:
        return "who bets after you"
    if bet.secret:
        return "whose bet is secret"
    return f"who bet {bet.chips:,}"


def lead_words(view: KnockoutView, seat: int) -> str:
    """The gap at the top, while `gap_words` is about the cut."""
    others = [view.entrants[other].stack for other in view.order if other != seat]
    if seat not in view.order or view.hands_to_cut is None or len(set(others)) < 2:
        return ""
    gap = view.entrants[seat].stack - max(others)
    if gap > 0:
        return f"You lead by {gap:,}."
    if gap < 0:
        return f"{-gap:,} behind the leader."
    return "You share the lead."


def tie_words(view: KnockoutView, seat: int, name_of: Callable[[int], str]) -> str:
    """On a cut hand, for a seat that is in the last two or level with them."""
    if decider(view) is not Decider.CUT or seat not in view.order:
        return ""
    *_, last_but_one, last = ranking(view)
    if view.entrants[seat].stack > view.entrants[last_but_one].stack:
        return ""
    rival = last_but_one if seat == last else last
    if view.order.index(seat) < view.order.index(rival):
        return f"A tie with {name_of(rival)} cuts you."
    return f"A tie with {name_of(rival)} saves you."


def stack_words(view: KnockoutView, name_of: Callable[[int], str]) -> str:
    """Largest first, with level stacks said once."""
    holders: dict[int, list[int]] = {}
    for seat in ranking(view) or placed(view):
        holders.setdefault(view.entrants[seat].stack, []).append(seat)
    stacks = []
    for stack, seats in holders.items():
        *earlier, last = map(name_of, seats)
        if earlier and len(holders) == 1:
            stacks.append(f"all level on {stack:,}")
        elif earlier:
            stacks.append(f"{', '.join(earlier)} and {last} level on {stack:,}")
        elif seats[0] in in_danger(view):
            stacks.append(f"{last} {stack:,}, in danger")
        else:
            stacks.append(f"{last} {stack:,}")
    title = "Stacks" if view.order else "Final stacks"
    return f"{title}: {'; '.join(stacks)}."


def result_wordings(hand: int, felt: Felt, at: int) -> list[str]:
    """How a finished hand went for the felt's seat `at`, in ever fewer words."""
    seat = felt.seats[at]
    if seat.net > 0:
        brief = f"Hand {hand}: you won {seat.net:,}"
    elif seat.net < 0:
        brief = f"Hand {hand}: you lost {-seat.net:,}"
    else:
        brief = f"Hand {hand}: you broke even"
    totals = ", ".join(str(one.total.points) for one in seat.hands)
    dealers = Hand(felt.dealer, 0).total.points
    outcomes = [one.outcome for one in seat.hands]
    if outcomes == [Outcome.BUST]:
        return [f"{brief} (bust)", brief]
    if outcomes == [Outcome.WIN] and dealers > 21:
        return [f"{brief} (Dot bust)", brief]
    return [f"{brief} ({totals} to Dot's {dealers})", f"{brief} ({totals} v {dealers})", brief]


def fate_words(finish: Finish) -> str:
    return {
        Fate.WON: "Winner",
        Fate.BEATEN: f"Lost, hand {finish.hand}",
        Fate.CUT: f"Cut on hand {finish.hand}",
        Fate.BROKE: f"Broke, hand {finish.hand}",
    }[finish.fate]
