"""What boards tell each other. A day is a date's ordinal, by the calendar of the board that gives it."""

from typing import NamedTuple

from door.games.league.duels_state import DuelPost

MOST_BOARDS = 120  # with the hub
MOST_ENTRANTS = 100  # of one board in one season
MOST_STORIES = 5
MOST_TITLES = 60
DAYS_APART = 2  # the most that the dates of two right clocks can differ by
MOST_SERIAL = 2**52  # which leaves room to go on counting within what a packet can carry


class Entrant(NamedTuple):
    """A board's player, by alias alone."""

    id: int  # their number on their own board, from duels/numbers.py
    name: str
    portrait: str
    points: int
    days_taken: int = 0  # from the season's start to the last day that counts, which settles a tie


class SeasonRows(NamedTuple):
    first_day: int  # which names the league's season
    entrants: tuple[Entrant, ...]  # the best first


class Story(NamedTuple):
    day: int
    player: int
    name: str
    text: str  # what follows the name
    portrait: str = ""


class Title(NamedTuple):
    """Who won a league's season."""

    first_day: int
    board: str
    entrant: Entrant
    last_day: int = 0
    proof: str = ""  # by which a restored hub knows its own decision when a member hands it back


class LeagueTerms(NamedTuple):
    """The hub's terms for ranked play."""

    season: str
    entries_a_day: int
    regulars: bool = True
    knockout_regulars: bool = True
    seats: int = 5
    hands: int = 15
    cuts: tuple[int, ...] = (6, 9, 12)
    stack_in_bets: int = 100
    largest_bet_percent: int = 50
    secret_bets: int = 1


class BoardState(NamedTuple):
    """All that one board says of itself. A higher serial replaces a lower one whole."""

    tag: str
    name: str
    serial: int
    day: int  # on which it was written
    seasons: tuple[SeasonRows, ...] = ()  # the present one, and any whose result is still open
    stories: tuple[Story, ...] = ()
    titles: tuple[Title, ...] = ()  # the league's, which the hub decides and its members keep
    terms: LeagueTerms | None = None  # on which its points were counted, if they may not be the league's
    is_ranked: bool = True
    duels: DuelPost = DuelPost()
    heard_at: int = 0  # when the hub heard this, in a state that it relays


def unheard(tag: str) -> BoardState:
    """What the hub relays of a board that is in the league, but of which it holds nothing."""
    return BoardState(tag, tag, 0, 0)


class Packet(NamedTuple):
    own: BoardState
    heard: int  # the serial that the sender holds for the addressee, which a restored board must go beyond
    others: tuple[BoardState, ...] = ()  # only from the hub
    terms: LeagueTerms | None = None  # likewise
    folder: str = ""  # the id of the member's game folder, once the sender knows it
    is_removal: bool = False  # the hub says only that the addressee is out of the league
