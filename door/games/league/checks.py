"""What a board may say. A packet's types and its sender have been proved before it gets here."""

import re
from datetime import date

from door.call import MAX_NAME, TAG_PATTERN
from door.errors import Refusal
from door.games.league import ranking, stories, terms
from door.games.league.membership import Membership
from door.games.league.state import (
    DAYS_APART,
    MOST_BOARDS,
    MOST_ENTRANTS,
    MOST_SERIAL,
    MOST_STORIES,
    MOST_TITLES,
    BoardState,
    Entrant,
    LeagueTerms,
    Packet,
    SeasonRows,
    unheard,
)
from door.players.rankings import interbbs

LONGEST_BOARD_NAME = 40
_MOST_SEASONS = 3
_MOST_ENTRIES = 100


def check_packet(league: Membership, packet: Packet) -> None:
    """All but the states in it."""
    sender = packet.own.tag
    _require(0 < packet.own.serial <= MOST_SERIAL and 0 <= packet.heard <= MOST_SERIAL, sender, "an impossible serial")
    if league.is_hub:
        _require(not packet.others and packet.terms is None, sender, "what only the hub may send")
        return
    tags = [league.tag, sender, *(state.tag for state in packet.others)]
    _require(len(tags) <= MOST_BOARDS, sender, f"more than {MOST_BOARDS} boards")
    _require(len(set(tags)) == len(tags), sender, "a board twice, or this board's own state")
    _require(all(map(_is_tag, tags)), sender, "a tag that no board can have")
    _require(packet.terms is not None and _are_possible(packet.terms), sender, "no terms, or impossible ones")


def check_clock(league: Membership, state: BoardState, last_day_said: int) -> None:
    """Of a packet's sender. A board whose clock has fallen back would otherwise wipe its own season."""
    _require(_is_day(state.day), state.tag, "an impossible date")
    is_ahead = state.day > league.today + DAYS_APART
    has_gone_back = state.day < min(last_day_said, league.today) - 2 * DAYS_APART
    if is_ahead or has_gone_back:
        raise Refusal(
            f"the date is {date.fromordinal(state.day)} at {state.tag}, and {date.fromordinal(league.today)} at"
            f" {league.tag}: set the clock that is wrong"
        )


def check_state(league: Membership, state: BoardState) -> None:
    tag = state.tag
    if state == unheard(tag):
        return
    _require(_is_day(state.day) and 0 < state.serial <= MOST_SERIAL, tag, "an impossible date or serial")
    _require(len(state.name) <= LONGEST_BOARD_NAME, tag, "too long a name for its board")
    _require(len(state.stories) <= MOST_STORIES and len(state.titles) <= MOST_TITLES, tag, "too many stories or titles")
    for story in state.stories:
        _require(_is_day(story.day) and story.day <= state.day + DAYS_APART, tag, "a story with an impossible date")
        _require(len(story.text) <= stories.LONGEST_TEXT, tag, "too long a story")
        _check_people(tag, (Entrant(story.player, story.name, story.portrait, 0),))
    for title in state.titles:
        is_season = _is_day(title.first_day) and _is_day(title.last_day) and title.first_day < title.last_day
        _require(is_season and _is_tag(title.board) and title.entrant.points > 0, tag, "an impossible title")
        _check_people(tag, (title.entrant,))
    first_days = {rows.first_day for rows in state.seasons}
    _require(len(first_days) == len(state.seasons) <= _MOST_SEASONS, tag, "a season twice, or too many")
    for rows in state.seasons:
        _check_season(league, state, rows)


def _check_season(league: Membership, state: BoardState, rows: SeasonRows) -> None:
    tag, entrants = state.tag, rows.entrants
    _require(_is_day(rows.first_day), tag, "a season with an impossible date")
    season = league.season_on(rows.first_day)
    _require(season.first_day == rows.first_day <= state.day, tag, "a season that the league has not had")
    _require(len(entrants) <= MOST_ENTRANTS, tag, f"more than {MOST_ENTRANTS} players")
    if not entrants:
        return
    _check_people(tag, entrants)
    _require(len({entrant.id for entrant in entrants}) == len(entrants), tag, "a player twice")
    _require(list(entrants) == sorted(entrants, key=ranking.order_on_board), tag, "its players out of order")
    _require(entrants[-1].points > 0, tag, "a player with no points")
    _require(min(entrant.days_taken for entrant in entrants) >= 0, tag, "points from before their season")
    most = terms.most_points(league.terms, season, state.day)
    _require(entrants[0].points <= most, tag, f"a player with more than the {most:,} points that can be had so far")


def _check_people(tag: str, entrants: tuple[Entrant, ...]) -> None:
    numbers, names, portraits, *_ = zip(*entrants, strict=True)
    _require(min(numbers) > 0 and all(map(str.strip, names)), tag, "a player with no number or no name")
    _require(max(map(len, names + portraits)) <= MAX_NAME, tag, "too long a name")


def _are_possible(given: LeagueTerms) -> bool:
    return given.season in interbbs.LENGTHS and 0 <= given.entries_a_day <= _MOST_ENTRIES and len(given.cuts) < 9


def _is_tag(tag: str) -> bool:
    return bool(re.fullmatch(TAG_PATTERN, tag)) and tag == tag.upper()


def _is_day(day: int) -> bool:
    return interbbs.FIRST_DAY <= day <= interbbs.LAST_DAY


def _require(holds: bool, tag: str, fault: str) -> None:
    if not holds:
        raise Refusal(f"{tag} has sent {fault}")
