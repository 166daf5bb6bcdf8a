"""The daily shoe: the same deals and the same stack for everyone, once. It moves no chips."""

import hashlib
from typing import NamedTuple

from door.casino import days, fairness, news, players
from door.casino.bank import Books
from door.casino.days import Day
from door.casino.names import Name, name_of
from door.casino.saved import dump_round, load_round, open_shoe
from door.casino.view import MOVED_ON, ShoeView, Stamp, TableView, affordable_actions
from door.engine import Move, Round, Rules, deal, play, seed_hash
from door.engine.round import stand_pat

DEALS = 20
_STACK_IN_LEAST_BETS = 100


class Result(NamedTuple):
    player: int
    name: Name
    stack: int


class _Attempt(NamedTuple):
    day: Day
    deals: int = 0
    round: Round | None = None

    @property
    def stack(self) -> int:
        return self.round.felt.seats[0].chips if self.round else opening_stack(self.day.rules)

    @property
    def in_play(self) -> bool:
        return bool(self.round and not self.round.over)

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.day.id * (DEALS + 1) + self.deals, len(self.round.moves) if self.round else 0)


def opening_stack(rules: Rules) -> int:
    return rules.min_bet * _STACK_IN_LEAST_BETS


def deal_seed(day_seed: bytes, number: int) -> bytes:
    """Each deal, from 1, has its own shoe, so one player's choices change no later cards."""
    return hashlib.sha256(day_seed + b"deal" + bytes([number])).digest()


def is_finished(view: TableView) -> bool:
    """Whether an attempt has had all its deals, or can bet no more."""
    return not view.in_play and (view.shoe.dealt == DEALS or view.chips < view.rules.min_bet)


def sit(books: Books, player: int) -> TableView:
    return _view(_load(books, player))


def bet(books: Books, player: int, stamp: Stamp, amount: int) -> TableView:
    attempt = _load(books, player)
    if stamp != attempt.stamp or attempt.in_play or is_finished(_view(attempt)):
        return _stale(attempt, stamp)
    day, number = attempt.day, attempt.deals + 1
    shoe = open_shoe(deal_seed(day.seed, number), day.rules.decks)
    return _save(books, player, _Attempt(day, number, deal(day.rules, shoe, [amount], [attempt.stack]).round))


def move(books: Books, player: int, stamp: Stamp, choice: Move) -> TableView:
    attempt = _load(books, player)
    if stamp != attempt.stamp or attempt.round is None:
        return _stale(attempt, stamp)
    return _save(books, player, attempt._replace(round=play(attempt.round, choice).round))


def ranking(books: Books, most: int, day: Day | None = None) -> list[Result]:
    """Finished attempts; of two equal stacks, the earlier is ahead."""
    rows = books.rows(
        "SELECT player_id, stack FROM daily_entries CROSS JOIN players ON players.id = player_id"
        " WHERE day_id = ? AND finished IS NOT NULL AND NOT banned ORDER BY stack DESC, finished LIMIT ?",
        *((day or days.today(books)).id, most),
    )
    return [Result(player, name_of(books, player), stack) for player, stack in rows]


def close(books: Books, day: Day) -> int | None:
    """Stand any last deal that was left open, reveal the seed, and name the winner."""
    unfinished = "SELECT player_id, round FROM daily_entries WHERE day_id = ? AND deals = ? AND finished IS NULL"
    for player, saved in books.rows(unfinished, day.id, DEALS):
        round = load_round(saved)
        while not round.over:
            round = play(round, stand_pat(round)).round
        _save(books, player, _Attempt(day, DEALS, round))
    fairness.retire(books, day.seed, day.rules.decks)
    for winner in ranking(books, 1, day):
        story = f"wins the daily shoe of {day.date:%b} {day.date.day} with {winner.stack:,}."
        news.report(books, winner.player, f"daily {day.id}", story)
        return winner.player
    return None


def _load(books: Books, player: int) -> _Attempt:
    players.purse(books, player)
    day = days.today(books)
    row = books.row("SELECT deals, round FROM daily_entries WHERE day_id = ? AND player_id = ?", day.id, player)
    return _Attempt(day, row["deals"], load_round(row["round"])) if row else _Attempt(day)


def _save(books: Books, player: int, attempt: _Attempt) -> TableView:
    view = _view(attempt)
    books.run(
        "INSERT OR REPLACE INTO daily_entries VALUES (?,?,?,?,?,?)",
        *(attempt.day.id, player, attempt.deals, attempt.stack, attempt.round and dump_round(attempt.round)),
        books.now if is_finished(view) else None,
    )
    return view


def _stale(attempt: _Attempt, stamp: Stamp) -> TableView:
    same_day = stamp.round // (DEALS + 1) == attempt.day.id
    return _view(attempt)._replace(notice=MOVED_ON if same_day else "Midnight has passed. This is a new day's shoe.")


def _view(attempt: _Attempt) -> TableView:
    round = attempt.round
    return TableView(
        stamp=attempt.stamp,
        rules=attempt.day.rules,
        shoe=ShoeView(DEALS, attempt.deals, DEALS, seed_hash(attempt.day.seed)),
        events=round.events if round else (),
        in_play=attempt.in_play,
        seat=0,
        legal=affordable_actions(round, 0, attempt.stack),
        chips=attempt.stack,
        last_bet=round.felt.seats[0].bet if round else 0,
    )
