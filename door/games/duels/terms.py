"""The terms of every duel. Sums of chips are for the usual starting chips, and `scaled` fits them to a casino's own."""

from door.engine import Rules
from door.engine.rules import MAX_BET
from door.home.settings import Settings

# Whoever plays second sees the other's bets, and could take a small lead and then copy them. So the deals that the
# ghost shows have a low limit, and the last ones, which have a high limit, are blind. `bench/duels.py` measures this.
DEALS = 10
OPEN_DEALS = 7
BLIND_DEALS = DEALS - OPEN_DEALS
_OPEN_LIMIT, _BLIND_LIMIT = 10, 50  # in least bets

DAYS_TO_ANSWER = 7
DAYS_TO_FINISH = 2  # deals that have been begun
DAYS_KEPT = 30  # after a duel's end
DAYS_TO_HEAR = 14  # from another board, before it is asked to call a challenge off
DAYS_KEPT_UNSETTLED = 180  # while another board has yet to hear how it ended, or may yet send a result
LONGEST_LINE = 60

MOST_SENT_OPEN = 3
MOST_RECEIVED_OPEN = 5
MOST_SENT_A_DAY = 5
MOST_RECEIVED_FROM_A_BOARD = 3  # and still open, so that no board takes all of a player's places
MOST_FROM_A_BOARD_A_DAY = 100

MOST_STAKE = 100
MOST_FROM_ONE_A_WEEK = 200
MOST_FROM_CALLERS_A_WEEK = 400
MOST_FROM_HOUSE_A_WEEK = 300
MOST_STAKED_WITH_HOUSE_A_DAY = 100
REGULARS_STAKE = 50  # what a regular's challenge is for
STAKE_STEP = 10
_USUAL_STARTING_CHIPS = 1000


def scaled(chips: int, settings: Settings) -> int:
    return max(chips * settings.starting_chips // _USUAL_STARTING_CHIPS, 1)


def rules_for(rules: Rules, deal: int) -> Rules:
    """With the limit of that deal, which counts from 1."""
    least_bets = _OPEN_LIMIT if deal <= OPEN_DEALS else _BLIND_LIMIT
    return rules._replace(max_bet=min(least_bets * rules.min_bet, MAX_BET - MAX_BET % rules.bet_step))
