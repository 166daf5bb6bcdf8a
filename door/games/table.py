"""The one table model. Every game is a subclass that says three things:

- where its stakes come from (`open_stakes`);
- who sits, and when a bet is wanted (`holder_of`, `awaits_bet`, `after_bet`);
- what follows a settled round (`after_round`).

Staleness, views and settlement are here, and nowhere else. A table lives for one transaction. Each public
method that changes it also saves it.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Self

from door.engine import DECK, Action, IllegalMove, Move, Round, Rules, Shoe, deal, play, seed_hash
from door.engine.legal import check_bet, least_stake
from door.engine.results import SeatResult
from door.engine.round import stand_pat
from door.engine.shoe import cut_card
from door.games import decisions, fairness
from door.games.regulars.cast import regular_for
from door.games.stakes import BANKROLL_GAMES, Stakes
from door.games.tablenotices import HAND_DAMAGED, MOVED_ON, NoticeKind, TableNotice
from door.games.tablerow import COLUMNS, TableRow
from door.games.view import ShoeView, Stamp, TableView
from door.players import ledger, notices
from door.players.career import goals
from door.store.faults import DamagedRecord
from door.store.shoes import new_seed, open_shoe
from door.store.transaction import Transaction


class Table(TableRow, ABC):
    game: ClassVar[str]
    round_limit: ClassVar[int | None] = None
    counts_for_skill = False  # whether a good player would follow the chart here

    def __init__(self, tx: Transaction, row: tuple[Any, ...]) -> None:
        super().__init__(tx, row)
        self.stakes = self.open_stakes()
        if self.live_round and not set(self.holders) <= set(self.seated_holders()):
            self.is_damaged = True
            self.clear_round()

    @classmethod
    def find(cls, tx: Transaction, condition: str = "1", *values: object, mend: bool = True) -> list[Self]:
        """This game's tables that meet an SQL condition. A write mends a damaged one; a read raises DamagedRecord."""
        rows = tx.rows(f"SELECT {COLUMNS} FROM tables WHERE {condition} AND game = ?", *values, cls.game)
        tables = [cls(tx, row) for row in rows]
        for table in tables:
            if table.is_damaged and mend:
                table._mend()
        return tables

    # What a game says.

    @abstractmethod
    def open_stakes(self) -> Stakes: ...

    def holder_of(self, player: int) -> int:
        """Whose chips this player plays with."""
        return player

    def player_at(self, holder: int) -> int | None:
        """Whom to tell about this holder's chips."""
        if regular_for(holder):
            return None
        return self.owner or holder

    def awaits_bet(self, holder: int) -> bool:
        return not self.live_round

    def after_bet(self, holder: int, amount: int) -> None:
        """A table for one deals at once."""
        self.deal({holder: amount})

    def chips_before(self, holder: int, bet: int) -> int:
        """What a holder had before the bet that is about to be dealt."""
        return self.stakes.chips(holder) + bet

    def play_house_seats(self, round: Round) -> Round:
        """The round after any moves that need no player."""
        return round

    def after_move(self) -> None:
        """For a move that a player sent, not one made for them."""

    def after_round(self) -> None:
        """The next shoe is made early, so that its hash shows before anyone bets on it."""
        self.shuffle_if_due()

    def next_shoe(self) -> Shoe:
        if self.round and (last := self.round.opening_shoe).seed == self.seed and self.round.rules.decks == self.decks:
            return Shoe(self.seed, last.cards, self.dealt)  # which spares shuffling it again
        return open_shoe(self.seed, self.decks, self.dealt)

    def shoe_view(self, rules: Rules) -> ShoeView | None:
        if live := self.live_round:
            return ShoeView(len(live.shoe.cards), live.shoe.dealt, cut_card(rules))
        return ShoeView(self.decks * len(DECK), self.dealt, cut_card(rules))

    def stale_notice(self, stamp: Stamp) -> TableNotice:
        return MOVED_ON

    def seated_holders(self) -> list[int]:
        """All who are at the table, whether or not they are in the round."""
        return [self.holder_of(self.owner or 0)]

    # What a player asks.

    @property
    def stamp(self) -> Stamp:
        return Stamp(self.id, self.step)

    @property
    def holder_to_move(self) -> int | None:
        if self.round and (turn := self.round.felt.turn):
            return self.holders[turn.seat]
        return None

    def view(self, player: int, notice: TableNotice | None = None) -> TableView:
        """Raises Barred for a banned player. In a write, it also hands over any note that was left for them."""
        ledger.refuse_barred(self.tx, player)
        holder = self.holder_of(player)
        live = self.live_round
        rules = live.rules if live else self.rules
        chips, kept_bet = self.stakes.chips_and_last_bet(holder)
        seat, last_bet = None, 0
        if self.round and holder in self.holders:
            seat = self.holders.index(holder)
            last_bet = self.round.felt.seats[seat].bet
        if kept_bet is not None:
            last_bet = kept_bet
        if self.tx.writes and (note := self.notes.pop(self.owner or player, None)):
            notice = note
            self.save()
        gift, went_broke = 0, False
        if self._was_cleaned_out(holder):
            gift = self.stakes.fresh_top_up(holder)
            went_broke = bool(gift) or self.stakes.is_broke(holder, rules.min_bet)
        return TableView(
            stamp=self.stamp,
            rules=rules,
            shoe=self.shoe_view(rules),
            shoe_hash=seed_hash(self.seed) if self.seed else "",
            round_number=self.round_number,
            round_limit=self.round_limit,
            events=self.round.events if self.round else (),
            in_play=bool(live),
            seat=seat,
            legal=_affordable_actions(live, seat, chips),
            may_bet=chips >= rules.min_bet and self.awaits_bet(holder),
            chips=chips,
            last_bet=last_bet,
            notice=notice,
            went_broke=went_broke,
            gift=gift,
            house_seats=tuple(at for at, holder in enumerate(self.holders) if regular_for(holder)),
        )

    def is_current(self, stamp: Stamp) -> bool:
        """Whether the player was looking at the table as it is now."""
        return stamp == self.stamp

    def stale_view(self, player: int, stamp: Stamp, *, is_bet: bool = False) -> TableView | None:
        """The answer to a key that came too late, or None if it is in time. A second bet is always too late."""
        is_unwanted_bet = is_bet and not self.awaits_bet(self.holder_of(player))
        if is_unwanted_bet or not self.is_current(stamp):
            return self.view(player, self.stale_notice(stamp))
        return None

    def answer_bet(self, player: int, stamp: Stamp, amount: int) -> TableView:
        holder = self.holder_of(player)
        if stale := self.stale_view(player, stamp, is_bet=True):
            return stale
        self.take_bet(holder, amount)
        self.after_bet(holder, amount)
        return self.view(player)

    def answer_move(self, player: int, stamp: Stamp, move: Move) -> TableView:
        if stale := self.stale_view(player, stamp):
            return stale
        if self.holder_to_move != self.holder_of(player):
            raise IllegalMove("it is not your turn" if self.live_round else "no round is in play")
        if self.counts_for_skill and self.round:
            decisions.keep(self.tx, player, stamp, self.round, move, self.game in BANKROLL_GAMES)
        self.move(move)
        self.after_move()
        return self.view(player)

    # The course of a round.

    def take_bet(self, holder: int, amount: int) -> None:
        check_bet(self.rules, amount, self.stakes.chips(holder))
        self.stakes.take(holder, amount, is_bet=True)

    def deal(self, bets: Mapping[int, int]) -> None:
        """Start a round with each holder's bet, which `take_bet` has taken."""
        chips = [self.chips_before(holder, bet) for holder, bet in bets.items()]
        round = deal(self.rules, self.next_shoe(), list(bets.values()), chips).round
        self.holders = list(bets)
        self.round_number += 1
        self.notes = {}
        self._continue_with(round)

    def move(self, move: Move, *, tops_up: bool = True) -> None:
        """Make a move for the seat whose turn it is."""
        if self.round is None or (turn := self.round.felt.turn) is None:
            raise IllegalMove("no round is in play")
        after = play(self.round, move).round
        holder = self.holders[turn.seat]
        if extra := after.felt.seats[turn.seat].staked - self.round.felt.seats[turn.seat].staked:
            if extra > (chips := self.stakes.chips(holder)):
                raise IllegalMove(f"that takes {extra:,} chips, and you have {chips:,} in hand")
            self.stakes.take(holder, extra)
        self._continue_with(after, tops_up)

    def stand_all(self, note: TableNotice | None = None) -> None:
        """Finish the round for a day, a season or a player that is ending, so with no top-up.

        Each of its players is left `note`, if there is one, followed by how their hand came out.
        """
        was_in_play = bool(self.live_round)
        while live := self.live_round:
            self.move(stand_pat(live), tops_up=False)
        if note and was_in_play and self.round:
            for holder, seat in zip(self.holders, self.round.felt.seats, strict=True):
                self.leave_note(holder, note._replace(result=SeatResult.of(seat)))
            self.save()

    def top_up_if_broke(self, holder: int) -> None:
        """Not saved by itself. A gift that follows the holder's own last round is in their view, and needs no note."""
        if regular_for(holder) or self.stakes.chips(holder) >= self.rules.min_bet:
            return
        if (gift := self.stakes.top_up(holder)) and not self._was_cleaned_out(holder):
            self.leave_note(holder, TableNotice(NoticeKind.TOP_UP, (gift,)))

    def call_off(self, note: TableNotice) -> bool:
        """Return the stakes of any open round as if it had never been dealt, and change the shoe. Says if one was."""
        if live := self.live_round:
            for holder, seat in zip(self.holders, live.felt.seats, strict=True):
                self.stakes.refund(holder, seat.staked)
                self.leave_note(holder, note)
        if live or self.is_damaged:
            self.clear_round()
            self.deadline = None
            if self.was_in_play:
                self.round_number = max(self.round_number - 1, 0)
        self.step += 1
        self.after_call_off()
        self.save()
        return bool(live)

    def after_call_off(self) -> None:
        self.shuffle()

    def adopt(self, profile: str, rules: Rules) -> None:
        """Use these rules from the next round on."""
        self.profile, self.rules = profile, rules
        if not self.live_round:
            self.shuffle_if_due()
        self.save()

    def is_shuffle_due(self) -> bool:
        ran_out = self.round and self.round.shoe.refills and self.round.shoe.seed == self.seed
        return bool(ran_out) or not self.seed or self.decks != self.rules.decks or self.dealt >= cut_card(self.rules)

    def shuffle_if_due(self) -> None:
        if self.is_shuffle_due():
            self.shuffle()

    def shuffle(self) -> None:
        """Reveal the old shoe's seed, and take a new one. Not saved by itself."""
        if self.seed:
            fairness.retire(self.tx, self.seed, self.decks, self.id)
        self.seed = new_seed()
        self.decks = self.rules.decks
        self.dealt = 0

    def leave_note(self, holder: int, note: TableNotice) -> None:
        """Not saved by itself."""
        if player := self.player_at(holder):
            self.notes[player] = note

    def save(self) -> None:
        self.write(self.stakes.dump())

    def _continue_with(self, round: Round, tops_up: bool = True) -> None:
        self.round = self.play_house_seats(round)
        self.step += 1
        if self.round.over:
            self._settle(self.round, tops_up)
        self.save()

    def _settle(self, round: Round, tops_up: bool) -> None:
        self.stakes.settle(round, self.holders)
        self.dealt = round.shoe.dealt
        if self.game in BANKROLL_GAMES:
            self._note_goals(round)
        if tops_up:
            for holder in self.seated_holders():
                self.top_up_if_broke(holder)
        self.after_round()

    def _note_goals(self, round: Round) -> None:
        """Chips that the cards do not explain are explained at once. Only a winning hand meets a goal."""
        for holder, seat in zip(self.holders, round.felt.seats, strict=True):
            if seat.returned and not regular_for(holder) and (chips := goals.fresh_pay(self.tx, holder)):
                self.leave_note(holder, TableNotice(NoticeKind.GOAL_MET, (chips,)))

    def _was_cleaned_out(self, holder: int) -> bool:
        """Whether the latest round is over, and left them less than the least bet."""
        if self.round is None or self.live_round or holder not in self.holders:
            return False
        return self.round.felt.seats[self.holders.index(holder)].chips < self.rules.min_bet

    def _mend(self) -> None:
        if not self.tx.writes:
            raise DamagedRecord(f"table {self.id} ({self.name}) cannot be read")
        self.call_off(HAND_DAMAGED)
        for holder in self.stakes.recover():
            self.leave_note(holder, HAND_DAMAGED)
        self.is_damaged = False
        self.save()
        notices.notify(self.tx, f"Table {self.id} ({self.name}) was damaged. It has a new shoe, and stakes went back.")


def _affordable_actions(round: Round | None, seat: int | None, chips: int) -> tuple[Action, ...]:
    """The seat's legal moves, less any for chips that it has since staked at another table."""
    if round is None or round.felt.turn is None or round.felt.turn.seat != seat:
        return ()
    if chips >= (bet := round.felt.seats[round.felt.turn.seat].bet):  # no move costs more
        return round.legal
    return tuple(action for action in round.legal if least_stake(round.rules, bet, action) <= chips)
