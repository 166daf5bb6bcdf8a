"""Why one move is better than another, in a sentence or two.

Each sentence is chosen by the figures that it quotes, and never by what a chart usually says, so it is as true of a
part-dealt shoe as of a fresh one. Where no teacher's reason fits the figures, the moves' averages are given instead.
Every chance is given that Dot has no blackjack.
"""

from collections.abc import Sequence

from door.engine import Action, Rules
from door.engine.words import counted
from door.odds.chart import best_action
from door.odds.outlook import Outlook
from door.odds.shoes import best_total
from door.ui.coach.figures import DOING, MANY_HANDS, NEVER, percent

HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
CLOSE_CALL = 0.02  # of a bet
_WEAK_CARD = 1 / 3  # Dot busts from it at least this often
_SMALL_RISK = 0.35  # of busting
_GOOD_CHANCE = 0.4  # of drawing to 19 or more
_TENS_ARE_LIKELY = 0.25
_LEVEL = 0.01  # between the chances of winning and losing


def why(outlook: Outlook, cards: Sequence[int], up: int, rules: Rules) -> str:
    """The reason for the best of `outlook.values`. Cards are their points."""
    if len(outlook.values) == 1:
        return "It is the only move that this hand has."
    reasoning = _Reasoning(outlook, cards, up, rules)
    return reasoning.against(reasoning.temptation())


def why_not(outlook: Outlook, cards: Sequence[int], up: int, rules: Rules, chosen: Action) -> str:
    """Why the best move beats `chosen`. If that is the best move, this is `why`."""
    if chosen is best_action(outlook.values):
        return why(outlook, cards, up, rules)
    reasoning = _Reasoning(outlook, cards, up, rules)
    if chosen is DOUBLE and len(outlook.values) > 2 and (warning := reasoning.drawback_of_doubling()):
        # That says nothing for the best move, so it is argued too, among the moves that are left.
        others = {move: value for move, value in outlook.values.items() if move is not DOUBLE}
        rest = _Reasoning(outlook._replace(values=others), cards, up, rules)
        return f"{rest.for_the_best()} {warning}"
    return reasoning.against(chosen)


def why_exception(outlook: Outlook, cards: Sequence[int], charted: Action) -> str:
    """For cards that are best played otherwise than by `charted`, the chart's move for their total."""
    return (
        f"These exact cards are an exception. The chart says {charted.word} for most hands of {hand_name(cards)}, "
        f"but here {DOING[best_action(outlook.values)]} is a little better."
    )


def why_insurance(value: float) -> str:
    """`value` is what insurance returns for each chip staked on it."""
    chance = f"Dot has blackjack {percent((value + 1) / 3)} of the time"
    needed = "Insurance pays 2 to 1"
    if abs(value) < NEVER:
        return f"Dot has blackjack exactly 1 time in 3. {needed}, so it breaks even."
    if percent((value + 1) / 3) == percent(1 / 3):
        chance = f"Dot has blackjack just {'over' if value > 0 else 'under'} 1 time in 3"
    if value > 0:
        return f"{chance}. {needed}, so anything over 1 time in 3 makes it a good bet."
    return f"{chance}. {needed}, so it needs 1 time in 3 to break even."


def hand_name(cards: Sequence[int]) -> str:
    total, is_soft = _total(cards)
    if is_soft:
        return f"soft {total}"
    return str(total)


class _Reasoning:
    """One decision. A method that returns an empty string has found that its reason does not fit the figures."""

    def __init__(self, outlook: Outlook, cards: Sequence[int], up: int, rules: Rules) -> None:
        self.outlook = outlook
        self.cards = list(cards)
        self.rules = rules
        self.values = outlook.values
        self.results = outlook.results
        self.best = best_action(self.values)
        self.total, self.is_soft = _total(cards)
        self.hand = hand_name(cards)
        self.up = {1: "an ace", 8: "an 8"}.get(up, f"a {up}")
        self.is_weak = outlook.dealer_busts >= _WEAK_CARD
        only = "" if self.is_weak else "only "
        self.dot_busts = f"Dot busts {only}{percent(outlook.dealer_busts)} of the time from {self.up}"
        self.you_bust = f"you would bust {percent(outlook.busts_on_hit)} of the time by hitting"

    def temptation(self) -> Action:
        """The move that a student is most likely to be weighing against the best."""
        second = best_action(self.values, [move for move in self.values if move is not self.best])
        if self._is_close(second):
            return second
        if self.best not in (HIT, STAND):
            return best_action(self.values, (HIT, STAND))
        if self.best is HIT and DOUBLE in self.values and 9 <= self.total <= 11:
            return DOUBLE
        other = STAND if self.best is HIT else HIT
        if other in self.values:
            return other
        return second

    def against(self, rival: Action) -> str:
        return self._opening(rival) + (self._reason(rival) or self._averages(rival))

    def for_the_best(self) -> str:
        rival = self.temptation()
        return self._reason(rival) or self._averages(rival)

    def drawback_of_doubling(self) -> str:
        """In few words, to follow another reason."""
        doubled = self.results[DOUBLE]
        busts = self.outlook.busts_on_hit
        if busts >= _SMALL_RISK and self.values[DOUBLE] < 0 and self.best is not STAND:  # its reason gives that risk
            return f"A double busts {percent(busts)} of the time."
        if _shows_more(doubled.lose, doubled.win):
            return f"A double wins only {percent(doubled.win)} and loses {percent(doubled.lose)}."
        if abs(doubled.win - doubled.lose) < _LEVEL:
            return "A double only about breaks even."
        return ""

    def _opening(self, rival: Action) -> str:
        count = len(self.cards)
        if self._is_close(rival):
            if count == 2:
                return "A close call. "
            return f"A close call with these {count} cards. "
        if count > 2 and DOUBLE in self.results and self.rules.may_double_on(self.total, self.is_soft):
            doubled = self.results[DOUBLE]
            if 2 * (doubled.win - doubled.lose) > self.values[self.best] + NEVER:
                return f"With {count} cards it is too late to double. "
        return ""

    def _reason(self, rival: Action) -> str:
        if self.values[self.best] - self.values[rival] < NEVER:
            return ""
        if rival is DOUBLE and (reason := self._not_double()):
            return reason
        if self.best is SURRENDER:
            return self._surrender(rival)
        if rival is SURRENDER:
            return self._not_surrender()
        if self.best is SPLIT:
            return self._split(rival)
        if rival is SPLIT:
            return self._not_split()
        if self.best is DOUBLE:
            return self._double()
        if rival is DOUBLE:
            return ""
        if self.best is HIT:
            return self._hit() or self._side_by_side(rival)
        return self._stand() or self._side_by_side(rival)

    def _stand(self) -> str:
        stood = self.results[STAND]
        busts = self.outlook.busts_on_hit
        wins = f"Your {self.hand} wins {percent(stood.win)} of the time"
        if self.is_soft:
            lower, higher = self._chance_of(range(self.total)), self._chance_of(range(self.total + 1, 22))
            if self.total < 18 or lower <= higher:
                return ""
            return f"{wins} as it is. Another card would lower it {percent(lower)} of the time."
        if self.total <= 16 and self.is_weak and busts > NEVER:
            return f"{self.dot_busts}; {self.you_bust}."
        if busts < _SMALL_RISK:
            return ""
        if self.total <= 16:
            return f"{self.dot_busts}, but {self.you_bust}."
        if stood.win > stood.lose:
            return f"{wins} as it is; {self.you_bust}."
        return f"Your {self.hand} wins only {percent(stood.win)} of the time, but {self.you_bust}."

    def _hit(self) -> str:
        stood, hit = self.results[STAND], self.results[HIT]
        busts = self.outlook.busts_on_hit
        if busts < NEVER and self.total <= 17:
            if self.is_soft:
                safe = "Your ace can count as 1, so no card"
            elif self.total > 11:
                safe = "No card left"
            else:
                safe = "No card"
            chance = percent(self.outlook.dealer_busts)
            return f"{safe} can bust you. Standing on {self.total} wins only if Dot busts: {chance} of the time."
        if not _shows_more(stood.lose, hit.lose):
            return ""
        standing, hitting = percent(stood.lose), percent(hit.lose)
        if self.is_soft:
            return (
                f"Against {self.up}, standing on {self.hand} loses {standing} of the time. "
                f"One card cannot bust you, and hitting loses {hitting}."
            )
        if NEVER < busts < _SMALL_RISK:
            return (
                f"Only {percent(busts)} of cards bust your {self.hand}. "
                f"Standing loses {standing} of the time; hitting loses {hitting}."
            )
        if self.total <= 16 and not self.is_weak:
            return f"{self.dot_busts}, so standing loses {standing}. Hitting loses {hitting}, busts and all."
        return ""

    def _double(self) -> str:
        doubled = self.results[DOUBLE]
        strong = self._chance_of(range(19, 22))
        if not _shows_more(doubled.win, doubled.lose):
            return ""
        wins = f"With one more card you win {percent(doubled.win)}"
        loses = f"and lose {percent(doubled.lose)}, so bet more."
        if self.cards == [5, 5]:
            return f"Play two 5s as a 10. {wins} of the time {loses}"
        if strong >= _GOOD_CHANCE and self.total <= 11:
            return f"{percent(strong).capitalize()} of cards give you 19 to 21. {wins} of the time {loses}"
        if self.is_weak:
            return f"{self.dot_busts}. {wins} {loses}"
        return f"{wins} of the time {loses}"

    def _not_double(self) -> str:
        doubled = self.results[DOUBLE]
        if _shows_more(doubled.lose, doubled.win):
            return (
                f"Doubling gets just one card. It wins {percent(doubled.win)} of the time "
                f"and loses {percent(doubled.lose)}, so do not bet more."
            )
        if abs(doubled.win - doubled.lose) < _LEVEL:
            return "Doubling gets just one card. It loses about as often as it wins, so do not bet more."
        if self.best not in (HIT, STAND) or not _shows_more(self.results[self.best].win, doubled.win):
            return ""
        doubling, wins = percent(doubled.win), percent(self.results[self.best].win)
        if self.best is HIT:
            one_card = f"Doubling gets just one card, and wins {doubling} of the time."
            return f"{one_card} If you hit you can draw again, and win {wins}."
        return f"Your {self.hand} wins {wins} of the time as it is. Doubling must take a card, and wins {doubling}."

    def _split(self, rival: Action) -> str:
        pair = self.cards[0]
        tens = self.outlook.draws[10]
        if pair == 1:
            if tens < _TENS_ARE_LIKELY:
                return ""
            apart = f"Apart, each makes 21 with its next card {percent(tens)} of the time."
            return f"Together, two aces make only 12. {apart}"
        whole = rival if rival in (HIT, STAND) else best_action(self.values, (HIT, STAND))
        kept = self.results[whole]
        two_hands = f"two hands starting from {pair}"
        loses = f"{DOING[whole].capitalize()} on {self.hand} loses {percent(kept.lose)} of the time"
        if self.values[SPLIT] < 0:
            return f"{loses}. {two_hands.capitalize()} lose fewer chips, even with two bets."
        if self.values[whole] < 0:
            if self.is_weak and all(self.values.get(move, -1) < 0 for move in (HIT, STAND)):
                return f"{self.dot_busts}. Splitting turns one losing {self.hand} into two winning hands, on average."
            return f"{loses}. {two_hands.capitalize()} come out ahead, on average."
        if not self.is_weak:
            wins = f"{DOING[whole].capitalize()} on {self.hand} wins {percent(kept.win)} of the time"
            return f"{wins}, but {two_hands} earn more."
        if pair < 5 and self.rules.double_after_split:
            return f"{self.dot_busts}. Splitting gives you two hands, and a chance to double each."
        return f"{self.dot_busts}, so {two_hands} earn more than one {self.hand}."

    def _not_split(self) -> str:
        kept = self.results[self.best]
        how = "as it is" if self.best is STAND else f"by {DOING[self.best]}"
        wins = f"Your {self.hand} wins {percent(kept.win)} of the time {how}."
        if self.values[self.best] > 0:
            return f"{wins} Splitting breaks it into two weaker hands."
        return f"{wins} Splitting costs a second bet, and loses more chips in all."

    def _surrender(self, rival: Action) -> str:
        if rival not in (HIT, STAND):
            return ""
        return f"{self._record(rival)}. Giving up half your bet costs less."

    def _not_surrender(self) -> str:
        if self.best is SPLIT:
            return ""
        verdict = "comes out ahead" if self.values[self.best] > 0 else "costs less"
        return f"Surrender costs half your bet. {self._record(self.best)}, which {verdict}."

    def _side_by_side(self, rival: Action) -> str:
        better, worse = self.results[self.best], self.results[rival]
        if round(100 * better.win) - round(100 * better.lose) <= round(100 * worse.win) - round(100 * worse.lose):
            return ""
        return f"{self._record(self.best)}; {DOING[rival]} wins {percent(worse.win)} and loses {percent(worse.lose)}."

    def _averages(self, rival: Action) -> str:
        """This fits any figures."""
        better, worse = (_bets_up(MANY_HANDS * self.values[move]) for move in (self.best, rival))
        if better == worse:
            return f"In {MANY_HANDS} such hands, {DOING[self.best]} and {DOING[rival]} end less than 1 bet apart."
        return f"In {MANY_HANDS} such hands, on average, {DOING[self.best]} {better} and {DOING[rival]} {worse}."

    def _record(self, move: Action) -> str:
        results = self.results[move]
        return f"{DOING[move].capitalize()} wins {percent(results.win)} of the time and loses {percent(results.lose)}"

    def _is_close(self, rival: Action) -> bool:
        return self.values[self.best] - self.values[rival] < CLOSE_CALL

    def _chance_of(self, totals: range) -> float:
        """That one more card makes one of these."""
        return sum(self.outlook.draws[card] for card in range(1, 11) if _total([*self.cards, card])[0] in totals)


def _total(cards: Sequence[int]) -> tuple[int, bool]:
    return best_total(sum(cards), 1 in cards)


def _bets_up(bets: float) -> str:
    whole = round(bets)
    if whole > 0:
        return f"ends {counted(whole, 'bet')} ahead"
    if whole < 0:
        return f"ends {counted(-whole, 'bet')} behind"
    return "breaks even"


def _shows_more(larger: float, smaller: float) -> bool:
    """Whether a reader of the two percentages would see it."""
    return round(100 * larger) > round(100 * smaller)
