"""What boards tell each other. A day is a date's ordinal, by the calendar of the board that gives it."""

from typing import NamedTuple


class Entrant(NamedTuple):
    """A board's player, by alias alone."""

    id: int  # on their own board
    name: str
    portrait: str
    points: int


class SeasonRows(NamedTuple):
    first_day: int  # which names the league's season
    entrants: tuple[Entrant, ...]  # the best first


class Story(NamedTuple):
    day: int
    player: int
    name: str
    text: str  # what follows the name


class Title(NamedTuple):
    """Who won a league's season."""

    first_day: int
    board: str
    entrant: Entrant


class BoardState(NamedTuple):
    """All that one board says of itself. A higher serial replaces a lower one whole."""

    tag: str
    name: str
    serial: int
    day: int  # on which it was written
    seasons: tuple[SeasonRows, ...] = ()  # the present one, and the last until its result has closed
    stories: tuple[Story, ...] = ()
    titles: tuple[Title, ...] = ()


class LeagueTerms(NamedTuple):
    """The hub's terms for ranked play."""

    season: str
    entries_a_day: int


class Packet(NamedTuple):
    own: BoardState
    heard: int  # the serial that the sender holds for the addressee, which a restored board must go beyond
    others: tuple[BoardState, ...] = ()  # only from the hub
    terms: LeagueTerms | None = None  # likewise
