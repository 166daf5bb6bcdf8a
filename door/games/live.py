"""What a game that several callers sit at offers to its screen."""

from typing import Protocol, TypeVar

from door.engine import Move
from door.games.view import Stamp
from door.store.transaction import Transaction

_Caller_contra = TypeVar("_Caller_contra", contravariant=True)
_State_co = TypeVar("_State_co", covariant=True)


class LiveActions(Protocol[_Caller_contra, _State_co]):
    """A game's module of transactions."""

    def move(self, tx: Transaction, caller: _Caller_contra, stamp: Stamp, move: Move, /) -> _State_co: ...

    def look(self, tx: Transaction, caller: _Caller_contra, /) -> _State_co | None:
        """A read. None asks for a `nudge` instead."""

    def nudge(self, tx: Transaction, caller: _Caller_contra, /) -> _State_co:
        """Do whatever is overdue."""
