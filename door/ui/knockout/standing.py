"""How a knockout stands, in words: the hand, the cut, who leads, and the gap that matters."""

from collections.abc import Callable

from door.engine.words import counted
from door.games.knockout.sights import Competitor
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.view import KnockoutView, SeenBet
from door.games.regulars.cast import REGULARS
from door.players.names import Name
from door.ui.widgets.portraits import worn_portrait

HIDDEN = "???"


def face_of(one: Competitor) -> str:
    return one.regular or worn_portrait(one.portrait, one.player or 0)


def brief_name(one: Competitor) -> Name:
    return one.name._replace(text=REGULARS[one.regular].nickname) if one.regular else one.name


def bet_figure(bet: SeenBet) -> str:
    return HIDDEN if bet.chips is None else f"{bet.chips:,}"


def ranking(view: KnockoutView) -> list[int]:
    """The seats that are still in, largest stack first. Of two that are level, the later to bet is the safer."""
    return sorted(view.order, key=lambda seat: (-view.entrants[seat].stack, -view.order.index(seat)))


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
    true = {
        "button": view.order[:1] == (seat,),
        "leader": leader(view) == seat,
        "in danger": seat in view.in_danger,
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


def fate_words(finish: Finish) -> str:
    return {
        Fate.WON: "Winner",
        Fate.BEATEN: f"Lost on hand {finish.hand}",
        Fate.CUT: f"Cut on hand {finish.hand}",
        Fate.BROKE: f"Broke, hand {finish.hand}",
    }[finish.fate]
