"""How a knockout stands, in words: the hand, the cut, who leads, and the gap that matters."""

from collections.abc import Callable

from door.engine import Felt, Hand
from door.engine.words import counted
from door.games.knockout.tableview import Competitor
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.view import KnockoutView, SeenBet
from door.games.regulars.cast import REGULARS
from door.players.names import Name
from door.ui.widgets.portraits import worn_portrait


def face_of(one: Competitor) -> str:
    return one.regular or worn_portrait(one.portrait, one.player or 0)


def brief_name(one: Competitor) -> Name:
    return one.name._replace(text=REGULARS[one.regular].nickname) if one.regular else one.name


def bet_figure(bet: SeenBet) -> str:
    return "secret" if bet.chips is None else f"{bet.chips:,}"


def ranking(view: KnockoutView) -> list[int]:
    """The seats that are still in, largest stack first. Of two that are level, the safer bets later at the cut."""
    button_moves = (view.hands_to_cut or 1) - 1
    turn = {seat: (at - button_moves) % len(view.order) for at, seat in enumerate(view.order)}
    return sorted(view.order, key=lambda seat: (-view.entrants[seat].stack, -turn[seat]))


def below_the_line(view: KnockoutView) -> tuple[int, ...]:
    """The seats that would go out if the stacks stayed as they are. A cut takes only one of those that tie for last."""
    if view.hands_to_cut is None or len(view.in_danger) < 2:
        return view.in_danger
    return (ranking(view)[-1],)


def placed(view: KnockoutView) -> dict[int, Finish]:
    """By seat, best first."""
    finishes = {seat: one.finish for seat, one in enumerate(view.entrants) if one.finish}
    return dict(sorted(finishes.items(), key=lambda pair: pair[1].place))


def leader(view: KnockoutView) -> int | None:
    """None while the lead is shared."""
    best = ranking(view)[:2]
    return best[0] if len({view.entrants[seat].stack for seat in best}) == 2 else None


def is_cut_waived(view: KnockoutView) -> bool:
    due = next((cut - view.hand + 1 for cut in view.terms.cuts if cut >= view.hand), None)
    return bool(view.order) and due != view.hands_to_cut


def decider(view: KnockoutView) -> str:
    """`cut`, `last` or `extra` for a hand that will put somebody out, and otherwise empty."""
    if not view.order or not view.deciding:
        return ""
    return "extra" if view.hand > view.terms.hands else "last" if view.hands_left == 1 else "cut"


def hand_words(view: KnockoutView) -> str:
    return "extra hand" if view.hand > view.terms.hands else f"hand {view.hand} of {view.terms.hands}"


def cut_words(view: KnockoutView) -> str:
    if not view.order:
        return "finished"
    if view.hands_left == 1:
        return "biggest stack wins"
    if view.hands_to_cut is None:
        return "no more cuts"
    return "cut after this hand" if view.hands_to_cut == 1 else f"cut in {view.hands_to_cut} hands"


def progress_words(view: KnockoutView) -> str:
    waived = " The next cut is waived, since a player has gone broke." * is_cut_waived(view)
    return f"{hand_words(view).capitalize()}, {cut_words(view)}.{waived}"


def marks(view: KnockoutView, seat: int) -> list[str]:
    """All that sets apart a seat that is still in."""
    secrets = view.entrants[seat].secret_bets
    below = below_the_line(view)
    true = {
        "button": view.order[:1] == (seat,),
        "leader": leader(view) == seat,
        "level in last place": seat in view.in_danger and below != view.in_danger,
        "in danger": seat in below,
        f"{counted(secrets, 'secret bet')} left": secrets > 0,
    }
    return [mark for mark, is_true in true.items() if is_true and seat in view.order]


def gap_words(view: KnockoutView, seat: int, name_of: Callable[[int], str]) -> str:
    """Against the smallest other stack while a cut is to come, and against the largest after that."""
    others = [other for other in ranking(view) if other != seat]
    if seat not in view.order or not others:
        return ""
    rival = others[0 if view.hands_to_cut is None else -1]
    gap = view.entrants[seat].stack - view.entrants[rival].stack
    if len({view.entrants[other].stack for other in view.order}) == 1 and len(others) > 1:
        return "All the stacks are level."
    how = f"{gap:,} ahead of" if gap > 0 else f"{-gap:,} behind" if gap else "Level with"
    bet = view.bets.get(rival)
    theirs = "who bets after you" if bet is None else "whose bet is secret" if bet.secret else f"who bet {bet.chips:,}"
    return f"{how} {name_of(rival)}, {theirs}."


def lead_words(view: KnockoutView, seat: int) -> str:
    """The gap at the top, while `gap_words` is about the cut."""
    others = [view.entrants[other].stack for other in view.order if other != seat]
    if seat not in view.order or view.hands_to_cut is None or len(set(others)) < 2:
        return ""
    gap = view.entrants[seat].stack - max(others)
    return f"You lead by {gap:,}." if gap > 0 else f"{-gap:,} behind the leader." if gap else "You share the lead."


def tie_words(view: KnockoutView, seat: int, name_of: Callable[[int], str]) -> str:
    """On a cut hand, for a seat that is in the last two or level with them."""
    ranked = ranking(view)
    if decider(view) != "cut" or seat not in ranked or view.entrants[seat].stack > view.entrants[ranked[-2]].stack:
        return ""
    rival = ranked[-2] if ranked[-1] == seat else ranked[-1]
    is_earlier = view.order.index(seat) < view.order.index(rival)
    return f"A tie with {name_of(rival)} {'cuts you' if is_earlier else 'saves you'}."


def stack_words(view: KnockoutView, name_of: Callable[[int], str]) -> str:
    """Largest first, with level stacks said once."""
    holders: dict[int, list[int]] = {}
    for seat in ranking(view) or placed(view):
        holders.setdefault(view.entrants[seat].stack, []).append(seat)
    stacks = []
    for stack, seats in holders.items():
        *earlier, last = map(name_of, seats)
        if not earlier:
            stacks.append(f"{last} {stack:,}" + ", in danger" * (seats[0] in view.in_danger))
        else:
            who = "all" if len(holders) == 1 else f"{', '.join(earlier)} and {last}"
            stacks.append(f"{who} level on {stack:,}")
    return f"{'Stacks' if view.order else 'Final stacks'}: {'; '.join(stacks)}."


def result_wordings(hand: int, felt: Felt, at: int) -> list[str]:
    """How a finished hand went for the felt's seat `at`, in ever fewer words."""
    seat, dealers = felt.seats[at], Hand(felt.dealer, 0).total.points
    outcome = f"won {seat.net:,}" if seat.net > 0 else f"lost {-seat.net:,}" if seat.net else "broke even"
    totals = ", ".join(str(one.total.points) for one in seat.hands)
    brief = f"Hand {hand}: you {outcome}"
    return [f"{brief} ({totals} to Dot's {dealers})", f"{brief} ({totals} v {dealers})", brief]


def fate_words(finish: Finish) -> str:
    return {
        Fate.WON: "Winner",
        Fate.BEATEN: f"Lost on hand {finish.hand}",
        Fate.CUT: f"Cut on hand {finish.hand}",
        Fate.BROKE: f"Broke, hand {finish.hand}",
    }[finish.fate]
