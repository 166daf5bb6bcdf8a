"""Reads the numbers and the claims back out of a reason. It shares no code with what wrote them."""

import re

from door.engine import Action

HIT, STAND, DOUBLE, SPLIT, SURRENDER = Action.HIT, Action.STAND, Action.DOUBLE, Action.SPLIT, Action.SURRENDER
MOVES = {"hitting": HIT, "standing": STAND, "doubling": DOUBLE, "splitting": SPLIT, "surrendering": SURRENDER}
SLOTS = {
    "%": r"((?:under |over )?\d+%)",
    "N": r"(\d+)",
    "HAND": r"((?:soft )?\d+)",
    "UP": r"(an ace|an 8|a \d+)",
    "MOVE": f"({'|'.join(MOVES)})",
    "BETS": r"(ends [1-9]\d* bets? (?:ahead|behind)|breaks even)",
    "ONLY": "(only )?",
}


def total_of(cards):
    return sum(cards) + 10 * (1 in cards and sum(cards) < 12)


def near(words, chance):
    if words in ("under 1%", "over 99%"):
        return 0 < (chance if words == "under 1%" else 1 - chance) < 0.01
    figure = int(words[:-1])
    return abs(figure - 100 * chance) <= (1e-6 if figure in (0, 100) else 0.5 + 1e-9)


def bets(words):
    return 0 if words == "breaks even" else int(words.split()[1]) * (1 if words.endswith("ahead") else -1)


class Decision:
    def __init__(self, outlook, cards, up, rules, rivals):
        """`rivals` are the moves that the reason may be arguing against."""
        self.odds, self.cards, self.up, self.rules, self.rivals = outlook, sorted(cards), up, rules, rivals
        self.value, self.result = outlook.values, outlook.results
        self.best, self.total = max(self.value, key=self.value.get), total_of(cards)
        self.is_soft, self.risk = self.total != sum(cards), outlook.busts_on_hit
        self.kept = max(self.value.get(move, -9) for move in (HIT, STAND))

    def holds(self, words):
        return words == "soft " * self.is_soft + str(self.total)

    def faces(self, words):
        return words.split()[1] == ("ace" if self.up == 1 else str(self.up))

    def wins(self, move, words):
        return near(words, self.result[MOVES.get(move, move)].win)

    def loses(self, move, words):
        return near(words, self.result[MOVES.get(move, move)].lose)

    def goes(self, move, wins, loses):
        return self.wins(move, wins) and self.loses(move, loses)

    def dot_busts(self, only, words, up):
        return near(words, self.odds.dealer[22]) and self.faces(up) and bool(only) == (self.odds.dealer[22] < 1 / 3)

    def draws_to(self, low, high):
        return sum(chance for card, chance in self.odds.draws.items() if low <= total_of([*self.cards, card]) <= high)

    def is_close(self):
        return any(self.value[self.best] - self.value[rival] < 0.02 for rival in self.rivals)

    def splits(self, pair):
        return self.best is SPLIT and self.cards == [int(pair)] * 2

    def prefers(self, best, rival):
        return self.best is MOVES.get(best, best) and MOVES.get(rival, rival) in self.rivals

    def bets_more(self, wins, loses):
        return self.best is DOUBLE and self.goes(DOUBLE, wins, loses) and self.value[DOUBLE] > 0

    def hit_loses_less(self, standing, hitting):
        shown = self.loses(STAND, standing) and self.loses(HIT, hitting) and standing != hitting
        return self.prefers(HIT, STAND) and shown and self.result[HIT].lose < self.result[STAND].lose

    def stands_on_risk(self, words):
        return self.prefers(STAND, HIT) and near(words, self.risk) and self.risk > 0

    def wins_only_by_bust(self, total, words):
        is_safe = self.risk < 1e-9 and self.prefers(HIT, STAND) and int(total) == self.total <= 17
        return is_safe and self.wins(STAND, words) and near(words, self.odds.dealer[22])


OPENINGS = {
    "a close call. ": lambda d: d.is_close(),
    "a close call with these N cards. ": lambda d, count: d.is_close() and int(count) == len(d.cards),
    "with N cards it is too late to double. ": lambda d, count: (
        int(count) == len(d.cards) > 2
        and d.rules.may_double_on(d.total, d.is_soft)
        and 2 * (d.result[DOUBLE].win - d.result[DOUBLE].lose) > d.value[d.best]
    ),
}
DOT_BUSTS = "dot busts ONLY% of the time from UP"
YOU_BUST = "you would bust % of the time by hitting."
ONLY_BY_BUST = "can bust you. standing on N wins only if dot busts: % of the time."
STANDING = {
    f"{DOT_BUSTS}(?:;|, but) {YOU_BUST}": lambda d, o, p, up, risk: d.dot_busts(o, p, up) and d.stands_on_risk(risk),
    f"your HAND wins % of the time as it is; {YOU_BUST}": lambda d, hand, p, risk: (
        d.holds(hand) and d.wins(STAND, p) and d.value[STAND] > 0 and d.stands_on_risk(risk)
    ),
    f"your HAND wins only % of the time, but {YOU_BUST}": lambda d, hand, p, risk: (
        d.holds(hand) and d.wins(STAND, p) and d.value[STAND] <= 0 and d.stands_on_risk(risk)
    ),
    "your HAND wins % of the time as it is. another card would lower it % of the time.": lambda d, hand, p, lower: (
        d.prefers(STAND, HIT) and d.holds(hand) and d.wins(STAND, p) and near(lower, d.draws_to(0, d.total - 1))
    ),
}
HITTING = {
    f"no card {ONLY_BY_BUST}": lambda d, total, p: d.total <= 11 and d.wins_only_by_bust(total, p),
    f"no card left {ONLY_BY_BUST}": lambda d, total, p: d.wins_only_by_bust(total, p),
    f"your ace can count as 1, so no card {ONLY_BY_BUST}": lambda d, n, p: d.is_soft and d.wins_only_by_bust(n, p),
    "against UP, standing on HAND loses % of the time. one card cannot bust you, and hitting loses %.": (
        lambda d, up, hand, s, h: d.faces(up) and d.holds(hand) and d.risk < 1e-9 and d.hit_loses_less(s, h)
    ),
    "only % of cards bust your HAND. standing loses % of the time; hitting loses %.": lambda d, risk, hand, s, h: (
        near(risk, d.risk) and d.risk < 0.4 and d.holds(hand) and d.hit_loses_less(s, h)
    ),
    f"{DOT_BUSTS}, so standing loses %. hitting loses %, busts and all.": lambda d, o, p, up, s, h: (
        d.dot_busts(o, p, up) and near(s, 1 - d.odds.dealer[22]) and d.hit_loses_less(s, h)
    ),
}
ONE_CARD = "with one more card you win % of the time and lose %, so bet more."
DOUBLING = {
    ONE_CARD: lambda d, w, x: d.bets_more(w, x),
    f"play two 5s as a 10. {ONE_CARD}": lambda d, w, x: d.cards == [5, 5] and d.bets_more(w, x),
    f"% of cards give you 19 to 21. {ONE_CARD}": lambda d, p, w, x: near(p, d.draws_to(19, 21)) and d.bets_more(w, x),
    f"{DOT_BUSTS}. with one more card you win % and lose %, so bet more.": lambda d, o, p, up, w, x: (
        not o and d.dot_busts(o, p, up) and d.bets_more(w, x)
    ),
    "doubling gets just one card. it wins % of the time and loses %, so do not bet more.": lambda d, w, x: (
        DOUBLE in d.rivals and d.goes(DOUBLE, w, x) and d.value[DOUBLE] < 0
    ),
    "doubling gets just one card. it loses about as often as it wins, so do not bet more.": lambda d: (
        DOUBLE in d.rivals and abs(d.value[DOUBLE]) < 0.02
    ),
    "doubling gets just one card, and wins % of the time. if you hit you can draw again, and win %.": lambda d, w, h: (
        d.prefers(HIT, DOUBLE) and d.wins(DOUBLE, w) and d.wins(HIT, h) and d.result[HIT].win > d.result[DOUBLE].win
    ),
    "your HAND wins % of the time as it is. doubling must take a card, and wins %.": lambda d, hand, s, w: (
        d.prefers(STAND, DOUBLE)
        and d.holds(hand)
        and d.wins(STAND, s)
        and d.wins(DOUBLE, w)
        and d.result[STAND].win > d.result[DOUBLE].win
    ),
}
KEPT_LOSES = "MOVE on HAND loses % of the time. two hands starting from N"
KEPT_WINS = "your HAND wins % of the time (?:as it is|by hitting|by doubling). splitting"
SPLITTING = {
    "together, two aces make only 12. apart, each makes 21 with its next card % of the time.": lambda d, p: (
        d.splits(1) and near(p, d.odds.draws[10])
    ),
    f"{KEPT_LOSES} lose fewer chips, even with two bets.": lambda d, move, hand, p, pair: (
        d.splits(pair) and d.holds(hand) and d.loses(move, p) and d.value[MOVES[move]] < d.value[SPLIT] < 0
    ),
    f"{KEPT_LOSES} come out ahead, on average.": lambda d, move, hand, p, pair: (
        d.splits(pair) and d.holds(hand) and d.loses(move, p) and d.value[MOVES[move]] < 0 <= d.value[SPLIT]
    ),
    f"{DOT_BUSTS}. splitting turns one losing HAND into two winning hands, on average.": lambda d, o, p, up, hand: (
        d.best is SPLIT and d.dot_busts(o, p, up) and d.holds(hand) and d.kept < 0 <= d.value[SPLIT]
    ),
    "MOVE on HAND wins % of the time, but two hands starting from N earn more.": lambda d, move, hand, p, pair: (
        d.splits(pair) and d.holds(hand) and d.wins(move, p) and d.value[SPLIT] >= 0
    ),
    f"{DOT_BUSTS}. splitting gives you two hands, and a chance to double each.": lambda d, o, p, up: (
        d.best is SPLIT and d.dot_busts(o, p, up) and d.rules.double_after_split and d.value[SPLIT] >= 0
    ),
    f"{DOT_BUSTS}, so two hands starting from N earn more than one HAND.": lambda d, o, p, up, pair, hand: (
        d.splits(pair) and not o and d.dot_busts(o, p, up) and d.holds(hand) and d.value[SPLIT] >= 0
    ),
    f"{KEPT_WINS} breaks it into two weaker hands.": lambda d, hand, p: (
        SPLIT in d.rivals and d.holds(hand) and d.wins(d.best, p) and d.value[SPLIT] / 2 < d.value[d.best]
    ),
    f"{KEPT_WINS} costs a second bet, and loses more chips in all.": lambda d, hand, p: (
        SPLIT in d.rivals and d.holds(hand) and d.wins(d.best, p) and d.value[SPLIT] < d.value[d.best] <= 0
    ),
}
RECORD = "MOVE wins % of the time and loses %"
OTHERS = {
    f"{RECORD}. giving up half your bet costs less.": lambda d, move, w, x: (
        d.prefers(SURRENDER, move) and d.goes(move, w, x) and d.value[MOVES[move]] < -0.5
    ),
    f"surrender costs half your bet. {RECORD}, which (comes out ahead|costs less).": lambda d, move, w, x, end: (
        d.prefers(move, SURRENDER) and d.goes(move, w, x) and (d.value[d.best] > 0) == (end == "comes out ahead")
    ),
    f"{RECORD}; MOVE wins % and loses %.": lambda d, best, w, x, rival, rival_w, rival_x: (
        d.prefers(best, rival) and d.goes(best, w, x) and d.goes(rival, rival_w, rival_x)
    ),
    "in 100 such hands, on average, MOVE BETS and MOVE BETS.": lambda d, best, more, rival, less: (
        d.prefers(best, rival)
        and bets(more) > bets(less)
        and all(abs(100 * d.value[MOVES[m]] - bets(words)) <= 0.5 for m, words in ((best, more), (rival, less)))
    ),
    "in 100 such hands, MOVE and MOVE end less than 1 bet apart.": lambda d, best, rival: (
        d.prefers(best, rival) and d.value[d.best] - d.value[MOVES[rival]] < 0.01
    ),
}
DRAWBACKS = {  # each follows a whole reason for the best move
    " a double busts % of the time.": lambda d, risk: near(risk, d.risk) and d.value[DOUBLE] < 0,
    " a double wins only % and loses %.": lambda d, w, x: d.goes(DOUBLE, w, x) and d.value[DOUBLE] < 0,
    " a double only about breaks even.": lambda d: abs(d.value[DOUBLE]) < 0.02,
}
CLAIMS = STANDING | HITTING | DOUBLING | SPLITTING | OTHERS
_PATTERNS = {
    form: re.compile(re.sub("|".join(SLOTS), lambda slot: SLOTS[slot[0]], form.replace(".", r"\.")))
    for form in OPENINGS | CLAIMS | DRAWBACKS
}


def check(reason, decision):
    """Fails unless every word is part of a known claim, and the claim is true. Returns the forms that were used."""
    rest, used = reason.lower(), set()
    for form, is_true in OPENINGS.items():
        if found := _PATTERNS[form].match(rest):
            assert is_true(decision, *found.groups()), (reason, vars(decision))
            rest, used = rest[found.end() :], {form}
    for form, is_true in DRAWBACKS.items():
        if found := _PATTERNS[form].search(rest):
            assert found.end() == len(rest) and decision.rivals == [DOUBLE], reason
            assert is_true(decision, *found.groups()), (reason, vars(decision))
            others = set(decision.value) - {DOUBLE, decision.best}
            decision = Decision(decision.odds, decision.cards, decision.up, decision.rules, others)
            rest, used = rest[: found.start()], used | {form}
    for form, is_true in CLAIMS.items():
        if found := _PATTERNS[form].fullmatch(rest):
            assert is_true(decision, *found.groups()), (reason, vars(decision))
            return used | {form}
    raise AssertionError(f"no known claim reads: {reason}")
