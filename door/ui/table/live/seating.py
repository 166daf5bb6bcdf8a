"""What a game hands to the live table: who sits where, with their hands and stakes, and the layout that places them."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from door.engine import Hand, Seat
from door.engine.results import result_parts
from door.engine.words import counted, hand_words, signed
from door.games.regulars.cast import HOUSE_MARK
from door.players.names import Name
from door.term.cells import Span
from door.ui.widgets.portraits import PORTRAITS, REGULARS_PORTRAITS
from door.ui.widgets.screen import titled_words

CENTRE_PLACE = "hands"
_SIDE_PLACES = {"seat1": -2, "seat2": -1, "seat3": 1, "seat4": 2}  # by how many seats each is right of the centre
_FACES = PORTRAITS | REGULARS_PORTRAITS


def is_house(name: Name) -> bool:
    """No caller can have this mark."""
    return f"({name.mark})" == HOUSE_MARK


class SeatState(Enum):
    WAITING = auto()
    ON_TURN = auto()
    GONE = auto()  # but their cards are still on the felt
    OUT = auto()


class Occupant(NamedTuple):
    name: Name
    portrait: str  # a place in portraits.ans
    chips: int
    bet: int = 0  # placed for a round that is yet to be dealt
    dealt: Seat | None = None  # their hands and stakes on the felt
    tag: str = ""  # a few words to follow the name
    state: SeatState = SeatState.WAITING
    active_hand: int | None = None
    is_secret: bool = False  # their stake, which is then 0
    has_button: bool = False
    shows_chips: bool = True  # not where a board or the status row has them
    shows_stake: bool = True  # likewise
    stack_label: tuple[Span, ...] = ()  # in place of the chips, on a phone, which has no board
    notes: tuple[str, ...] = ()  # what else that board would say, for the plate

    @property
    def hands(self) -> tuple[Hand, ...]:
        return self.dealt.hands if self.dealt else ()

    @property
    def net(self) -> int | None:
        """Of a finished round, with any insurance."""
        if self.dealt and all(hand.outcome for hand in self.hands):
            return self.dealt.net
        return None

    @property
    def stake(self) -> int:
        if self.net is not None:
            return self.bet
        return sum(hand.stake for hand in self.hands) or self.bet

    @property
    def totals(self) -> str:
        return " and ".join(str(hand.total) for hand in self.hands if hand.cards)

    @property
    def face_words(self) -> str:
        return _FACES[self.portrait]


class Seating(NamedTuple):
    """The table as one caller sees it."""

    size: int  # its seats are numbered from 0, left to right
    occupants: dict[int, Occupant]  # by seat; any other seat is open
    centre: int  # the seat whose cards are large
    own: int | None  # the caller's seat
    own_on_felt: int | None  # which of the felt's seats has the caller's cards


class SideSeat(NamedTuple):
    seat: int
    place: str  # of the table's picture
    on_right: bool


@lru_cache(maxsize=32)
def side_seats(size: int, centre: int) -> tuple[SideSeat, ...]:
    """The layout. The seats keep their order around the centre, and a small table leaves the outer places empty."""
    leftmost = -(size // 2)
    return tuple(
        SideSeat((centre + offset) % size, place, on_right=offset > 0)
        for place, offset in _SIDE_PLACES.items()
        if leftmost <= offset < leftmost + size
    )


def seat_words(occupant: Occupant, is_own: bool, face: str, terse: bool) -> str:
    """All that a seat shows."""
    facts = [titled_words(occupant.name)]
    if is_own:
        facts.append("you")
    facts += [face, occupant.tag, counted(occupant.chips, "chip")]
    if occupant.stake:
        facts.append(f"bet {occupant.stake:,}")
    sentences = [", ".join(filter(None, facts)) + "."]
    if occupant.dealt:
        sentences += _dealt_words(occupant.dealt, terse)
        if occupant.net is not None:
            sentences.append(_result_words(occupant.dealt))
    if occupant.state is SeatState.ON_TURN:
        sentences.append("It is your turn." if is_own else f"It is {occupant.name}'s turn.")
    return " ".join(sentences)


def _dealt_words(dealt: Seat, terse: bool) -> list[str]:
    if len(dealt.hands) == 1:
        sentences = [f"Hand: {hand_words(dealt.hands[0], terse)}"]
    else:
        sentences = [f"Hand {number}: {hand_words(hand, terse)}" for number, hand in enumerate(dealt.hands, 1)]
    if dealt.insurance:
        sentences.append(f"Insured for {dealt.insurance:,}.")
    return sentences


def _result_words(dealt: Seat) -> str:
    parts = [f"{name.lower()} {signed(net)}" for name, net in result_parts(dealt)]
    if len(parts) > 1:
        return f"Result: {', '.join(parts)}, net {signed(dealt.net)}."
    return f"Result: net {signed(dealt.net)}."
