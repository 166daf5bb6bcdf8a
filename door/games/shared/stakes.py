"""The chips at a shared table: callers' bankrolls, and beside them the regulars' own, which no book holds."""

from door.engine import Round
from door.games.regulars import rivalries
from door.games.regulars.cast import regular_for
from door.games.regulars.company import Company
from door.games.stakes import Bankrolls
from door.store.transaction import Transaction


class SharedStakes(Bankrolls):
    def __init__(self, tx: Transaction, place: str, company: Company) -> None:
        super().__init__(tx, place)
        self._company = company

    def refund(self, holder: int, amount: int) -> None:
        if not regular_for(holder):
            super().refund(holder, amount)

    def settle(self, round: Round, holders: list[int]) -> None:
        seats = round.felt.seats
        callers = {holder: at for at, holder in enumerate(holders) if not regular_for(holder)}
        self._pay(round, callers)
        self._company.settle(round, holders)
        for holder, seat in zip(holders, seats, strict=True):
            if regular := regular_for(holder):
                for player, at in callers.items():
                    rivalries.enter_round(self._tx, player, seats[at], regular.key, seat)

    def dump(self) -> str:
        return self._company.dump()
