"""Each host's game: the twist of their room, and how they bet and play in it.

Every room starts from the same terms and the stock rules, whatever the sysop has chosen downstairs, so that each floor
is as hard as it was tuned to be. Run `make bench ARGS=upstairs` after changing anything here.
"""

import random
from collections.abc import Callable
from typing import NamedTuple

from door.engine import Move, Ratio, Rules
from door.games.knockout import tournament as course
from door.games.knockout.bettors import betting, playing
from door.games.knockout.bettors.betting import Strength
from door.games.knockout.bettors.chances import likely_bets
from door.games.knockout.bettors.showdown import legal_bet
from door.games.knockout.terms import KnockoutTerms, table_rules
from door.games.knockout.tournament import Entrant, KnockoutBet, Tournament
from door.games.knockout.twists import Twist
from door.games.knockout.view import KnockoutView

CLIMBER, HOST = 0, 1  # the seats
_TERMS = KnockoutTerms(seats=2, hands=10, cuts=(), stack=1000, largest_bet=500, secret_bets=1)

Habit = Callable[[KnockoutView, random.Random], float]


class HostsGame(NamedTuple):
    twist: Twist
    manner: str  # how they bet and play, as the caller is told it
    strength: Strength
    habit: Habit | None = None  # how they bet until they start to think
    thinks_for: int = 0  # the last so many hands
    has_own_style: bool = False  # they play their cards as at the shared tables
    head_start: int = 0  # theirs, or the climber's if it is negative
    always_first: int | None = None  # the seat that opens every hand's betting
    hides_every_bet: bool = False

    @property
    def stacks(self) -> tuple[int, int]:
        """At the start, by seat."""
        return _TERMS.stack + max(-self.head_start, 0), _TERMS.stack + max(self.head_start, 0)

    def terms_and_rules(self) -> tuple[KnockoutTerms, Rules]:
        terms, rules = self.twist.applied(_TERMS, Rules())
        return terms._replace(button_moves=self.always_first is None), table_rules(terms, rules)


def _always(chips: int) -> Habit:
    return lambda view, rng: chips


def _hunch(view: KnockoutView, rng: random.Random) -> float:
    return rng.choice((30, 70, 70, 130, 130, 210))


def _mirror(view: KnockoutView, rng: random.Random) -> float:
    return min(max(likely_bets(view, CLIMBER)[0], 50), 150)


def _chase(view: KnockoutView, rng: random.Random) -> float:
    return max(view.entrants[CLIMBER].stack - view.entrants[HOST].stack, 0) + 50


def _ride(view: KnockoutView, rng: random.Random) -> float:
    return view.rules.min_bet + max(view.entrants[HOST].stack - view.terms.stack, 0) / 2


_TWO_TO_ONE = (("blackjack_pays", Ratio(2, 1)),)
_ONE_DECK = (("decks", 1), ("surrender", "late"))

GAMES = {
    "skip": HostsGame(
        Twist("Short Fuse", "Just eight hands, and no secret bets.", hands=8, secret_bets=0),
        "Skip always bets 120, and plays his cards as the dealer would.",
        Strength.NOVICE,
        habit=_always(120),
        has_own_style=True,
    ),
    "gus": HostsGame(
        Twist("Slow Burn", "Twelve hands, and no bet over 200.", hands=12, largest_bet_percent=20),
        "Gus always bets 80, and never takes a card that could bust him.",
        Strength.NOVICE,
        habit=_always(80),
        has_own_style=True,
    ),
    "mae": HostsGame(
        Twist("Crystal Ball", "You always see Mae's bet first.", secret_bets=0),
        "Mae bets and plays on hunches, but does her sums for the last hand.",
        Strength.SEASONED,
        habit=_hunch,
        thinks_for=1,
        has_own_style=True,
        always_first=HOST,
    ),
    "baron": HostsGame(
        Twist("All in Pairs", "Two secret bets, and blackjack pays 2:1.", secret_bets=2, rules=_TWO_TO_ONE),
        "The Baron mirrors your bet, from 50 to 150, until the last hand.",
        Strength.SEASONED,
        habit=_mirror,
        thinks_for=1,
        has_own_style=True,
    ),
    "duke": HostsGame(
        Twist("The Handicap", "Either of you may bet up to 2,000.", largest_bet_percent=200),
        "Until the last three hands, Duke bets what he trails by, and 50 more.",
        Strength.EXPERT,
        habit=_chase,
        thinks_for=3,
        head_start=-100,
    ),
    "vera": HostsGame(
        Twist("High Rollers", "Bets run from 100 to 1,000.", least_bet_percent=10, largest_bet_percent=100),
        "Vera lets her wins ride for four hands, and then bets like an expert.",
        Strength.EXPERT,
        habit=_ride,
        thinks_for=6,
        head_start=100,
    ),
    "prof": HostsGame(
        Twist("The Exam", "You bet first. One deck, with surrender.", rules=_ONE_DECK),
        "The Professor works out the odds of every bet.",
        Strength.EXPERT,
        head_start=100,
        always_first=CLIMBER,
    ),
    "ivy": HostsGame(
        Twist("Closed Books", "Her bets are secret, and yours are not.", secret_bets=0),
        "Ivy is an expert. Her stack is your only clue to her bet.",
        Strength.EXPERT,
        head_start=100,
        hides_every_bet=True,
    ),
    "owner": HostsGame(
        Twist("The House Edge", "She sees your bet before making hers."),
        "Augusta Sterling guards a lead. Your secret bet is your way past.",
        Strength.EXPERT,
        head_start=200,
        always_first=CLIMBER,
    ),
}


def start(host: str, rng: random.Random) -> Tournament:
    game = GAMES[host]
    terms, rules = game.terms_and_rules()
    button = game.always_first
    if button is None:
        button = rng.choice((CLIMBER, HOST))
    tournament = course.start(terms, rules, button)
    climbers, hosts = (Entrant(stack, terms.secret_bets) for stack in game.stacks)
    if game.hides_every_bet:
        hosts = hosts._replace(secret_bets=terms.hands)
    return tournament._replace(entrants=(climbers, hosts))


def choose_bet(host: str, view: KnockoutView, rng: random.Random) -> KnockoutBet:
    game = GAMES[host]
    if game.habit and view.hands_left > game.thinks_for:
        return KnockoutBet(legal_bet(view.rules, view.entrants[HOST].stack, game.habit(view, rng)))
    return betting.choose_bet(view, game.strength, rng)


def choose_move(host: str, view: KnockoutView, rng: random.Random) -> Move:
    game = GAMES[host]
    if game.has_own_style:
        return playing.move_in_style(view, host, rng)
    return playing.choose_move(view, game.strength)
