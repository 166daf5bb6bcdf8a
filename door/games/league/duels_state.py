"""What a board tells the others of the duels that it has with them."""

from typing import NamedTuple


class Duellist(NamedTuple):
    """One side of a duel."""

    number: int  # as an Entrant's id
    play: tuple[tuple[int, str], ...] = ()  # each deal's bet and moves
    seal: str = ""  # by which the side's own board knows this play again, should a restore make it forget


class DuelDispatch(NamedTuple):
    """A duel as the sender has it. It is repeated until the addressee gives a receipt for it."""

    to: str  # the addressee's tag
    key: str  # which names the duel on both boards
    is_challengers: bool  # whether the sender is the challenger's board
    stage: str
    era: int  # of the opponent's board, when the challenge was made
    challenger: Duellist
    opponent: Duellist
    seed: str = ""  # in hex. It and the rules go only with a challenge that is ready, or with a result
    rules: tuple[tuple[str, str], ...] = ()  # those that are not the stock ones, as a profile spells them
    # The rest is of the sender's own player, and is empty for one who is banned or deleted.
    name: str = ""
    portrait: str = ""
    taunt: str = ""
    line: str = ""


class DuelReceipt(NamedTuple):
    to: str
    key: str
    digest: str  # of the dispatch
    is_refused: bool = False


class DuelPost(NamedTuple):
    era: int = 0  # changes when the board is restored or reset
    takes_challenges: bool = False
    dispatches: tuple[DuelDispatch, ...] = ()
    receipts: tuple[DuelReceipt, ...] = ()
