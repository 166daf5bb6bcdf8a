"""What the practice coach says. Each sentence is chosen by the figures that it quotes."""

from door.engine import Action, Rules
from door.odds.chart import Values, best_action
from door.odds.outlook import Outlook
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BRIGHT_RED, GREY, WHITE, YELLOW, Span, Text
from door.ui.coach.figures import DOING, NEVER, cost_words, percent
from door.ui.school.counting.ramp import EDGE_PER_UNIT, MOST_UNITS
from door.ui.school.practice.seen import Situation

HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
_DOING = {**DOING, Action.INSURE: "taking insurance", Action.DECLINE: "saying no to insurance"}
_BOLDNESS = {SURRENDER: 0, HIT: 1, STAND: 2, SPLIT: 3, DOUBLE: 3}  # how much a move gains when Dot busts


def is_worse(values: Values, action: Action) -> bool:
    return max(values.values()) - values[action] > NEVER


def best_words(values: Values) -> str:
    return _DOING[best_action(values)]


def insurance_departure(value: float) -> str:
    if value > NEVER:
        return "The chart never insures, but over a third of the cards left are tens."
    return ""


def departure(situation: Situation, now: Outlook, fresh: Outlook, charted: Action) -> str:
    """Why the best move is not the chart's. `fresh` is for the same hand from a new shoe."""
    best = best_action(now.values)
    if best_action(fresh.values) is best:
        return f"The chart says {charted.word} on {situation.hand.total}, but with these very cards, {best.word}."
    reason = _greatest_change(now, fresh, best, charted) or "The cards left just tip the balance"
    return f"The chart says {charted.word}, but this shoe says {best.word}. {reason}."


def better_move(situation: Situation, values: Values, chosen: Action) -> str:
    if not is_worse(values, chosen):
        return ""
    best = best_action(values)
    cost = cost_words(values[best] - values[chosen], situation.bet)
    move = _DOING[best]
    if best is SPLIT:
        move += " the pair"
    elif not situation.is_insurance:
        move += f" on {situation.hand.total}"
    return f"For this shoe, {move} was better, by {cost} on average."


def edge_board(rules: Rules, edge: float, fresh_edge: float | None, chips: int) -> list[Text]:
    """An edge is the player's, for each chip bet. A shoe that is new has no `fresh_edge` to be compared with."""
    bet = bet_for(rules, edge, chips)
    gain = round(1000 * edge)
    if gain > 0:
        outcome = f"win about {gain:,}"
    elif gain < 0:
        outcome = f"lose about {-gain:,}"
    else:
        outcome = "about break even"
    verdict = Span(f"{_edge_words(edge, 'You have', 'Dot has')}: ", BRIGHT_GREEN if edge > 0 else BRIGHT_RED)
    lines: list[Text] = [
        [Span("COACH: the next round", YELLOW)],
        [verdict, Span(f"for every 1,000 chips bet, you {outcome}.", WHITE)],
    ]
    if fresh_edge is not None:
        lines.append([Span(f"With a new shoe, {_edge_words(fresh_edge, 'you have', 'Dot has')}.", GREY)])
    if edge <= 0:
        reason = "Bet the least until the edge is yours."
    elif bet == rules.highest_bet(chips):
        reason = "That is the most that you can bet."
    elif bet == rules.min_bet:
        reason = f"Bet more once your edge reaches {2 * EDGE_PER_UNIT:.1%}."
    elif bet == MOST_UNITS * rules.min_bet:
        reason = f"Stop at {MOST_UNITS} times the least bet, to outlast bad luck."
    else:
        reason = f"That is {rules.min_bet:,} for each quarter of a percent of your edge."
    basis = [Span("Best play, from the cards left", BRIGHT_CYAN)]
    return [*lines, [], [Span(f"Bet {bet:,}. ", BRIGHT_GREEN), Span(reason, WHITE)], basis]


def bet_for(rules: Rules, edge: float, chips: int) -> int:
    least_bets = min(max(int(round(edge, 4) / EDGE_PER_UNIT + NEVER), 1), MOST_UNITS)
    return min(rules.min_bet * least_bets, rules.highest_bet(chips))


def _edge_words(edge: float, ours: str, hers: str) -> str:
    size = f"{abs(edge):.2%}" if round(edge, 4) else "under 0.01%"
    return f"{ours if edge > 0 else hers} an edge of {size}"


def _greatest_change(now: Outlook, fresh: Outlook, best: Action, charted: Action) -> str:
    """Of the chances that have moved the way that favours `best`, the one that has moved most."""
    draws = (HIT, DOUBLE)
    chances = [
        ("Dot busts", now.dealer_busts, fresh.dealer_busts, _BOLDNESS[best] - _BOLDNESS[charted]),
        ("A hit busts", now.busts_on_hit, fresh.busts_on_hit, (charted in draws) - (best in draws)),
    ]
    for move, favours in ((best, 1), (charted, -1)):
        if move in now.results and (move is DOUBLE or DOUBLE not in (best, charted)):
            chances.append(
                (f"{DOING[move].capitalize()} wins", now.results[move].win, fresh.results[move].win, favours)
            )
    changes = [(0.0, "")]
    for what, chance, usual, favours in chances:
        if (chance - usual) * favours > 0 and percent(chance) != percent(usual):
            way = "up" if chance > usual else "down"
            changes.append((abs(chance - usual), f"{what} {percent(chance)} of the time, {way} from {percent(usual)}"))
    return max(changes)[1]
