"""What a finished daily shoe's bets would have left, had every hand been played by the chart."""

from collections.abc import Mapping
from typing import NamedTuple

from door.engine import Action, Move, Phase, Round, Rules, deal, play
from door.engine.shoe import SEED_BYTES
from door.games.daily import DailyTable
from door.games.regulars.book import book_play
from door.odds.chart import Cell, Values, best_action, cell_for
from door.store.shoes import open_shoe
from door.store.transaction import Transaction


class ChartsPlay(NamedTuple):
    stack: int
    first_deal: int  # past 1 if the earlier bets were not kept. It then starts from the player's own stack
    last_deal: int  # the player's
    short_deals: int  # on which it could not afford the whole bet, or a double or split that it wanted
    broke_on: int | None  # the deal that took its last chips, if the player had more to come
    unknown: frozenset[Cell]  # cells that it needed and was not given, and so played by rule of thumb


class _Bet(NamedTuple):
    deal: int
    seed: bytes
    chips: int
    amount: int


def replay(tx: Transaction, player: int, chart: Mapping[Cell, Values]) -> ChartsPlay | None:
    """None until the attempt is finished, and for one whose last bet was not kept."""
    table = next(iter(DailyTable.find(tx, "owner_id = ?", player, mend=False)), None)
    if not table or table.is_damaged or not table.is_finished() or not (bets := _kept_bets(table)):
        return None
    rules = table.rules
    chips = bets[0].chips
    player_of_chart = _ChartPlayer(rules, chart)
    short_deals, broke_on = 0, None
    for bet in bets:
        if chips < rules.min_bet:
            broke_on = bet.deal - 1
            break
        amount = min(bet.amount, rules.highest_bet(chips))
        round, was_short = player_of_chart.finish(
            deal(rules, open_shoe(bet.seed, rules.decks), [amount], [chips]).round
        )
        short_deals += was_short or amount < bet.amount
        chips = round.felt.seats[0].chips
    return ChartsPlay(chips, bets[0].deal, bets[-1].deal, short_deals, broke_on, frozenset(player_of_chart.unknown))


def _kept_bets(table: DailyTable) -> list[_Bet]:
    """The unbroken run of sound bets that ends with the last deal."""
    rows = table.tx.rows(
        "SELECT deal, seed, chips, bet FROM daily_bets WHERE table_id = ?"
        " AND typeof(deal) || typeof(seed) || typeof(chips) || typeof(bet) = 'integerblobintegerinteger'",
        table.id,
    )
    by_deal = {row[0]: _Bet(*row) for row in rows}
    rules = table.rules
    bets: list[_Bet] = []
    while bet := by_deal.get(table.round_number - len(bets)):
        is_legal = rules.min_bet <= bet.amount <= rules.highest_bet(bet.chips) and not bet.amount % rules.bet_step
        if not is_legal or len(bet.seed) != SEED_BYTES:
            break
        bets.insert(0, bet)
    return bets


class _ChartPlayer:
    def __init__(self, rules: Rules, chart: Mapping[Cell, Values]) -> None:
        self._rules, self._chart = rules, chart
        self.unknown: set[Cell] = set()

    def finish(self, round: Round) -> tuple[Round, bool]:
        """Also says whether more chips would have changed a move. It doubles for less where the rules allow."""
        was_short = False
        while not round.over:
            seat = round.felt.seats[0]
            action = self._best(round)
            amount = None
            if seat.chips < seat.bet:
                richer = round.felt._replace(seats=(seat._replace(bankroll=seat.bankroll + seat.bet),))
                was_short |= self._best(round._replace(felt=richer)) in (Action.DOUBLE, Action.SPLIT)
                if action is Action.DOUBLE:
                    amount = self._rules.highest_bet(seat.chips)
            round = play(round, Move(action, amount)).round
        return round, was_short

    def _best(self, round: Round) -> Action:
        felt, legal = round.felt, round.legal
        assert felt.turn
        if felt.phase is Phase.INSURANCE:
            return Action.DECLINE
        cards = felt.hand(*felt.turn).cards
        up = felt.dealer[0]
        cell = cell_for([card.points for card in cards], up.points, legal)
        if cell in self._chart:
            return best_action(self._chart[cell], legal)
        self.unknown.add(cell)
        return book_play(self._rules, cards, up, legal)
