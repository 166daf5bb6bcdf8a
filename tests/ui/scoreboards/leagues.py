"""Puts a board in a league, by handing it a hub's packet."""

from dataclasses import replace
from datetime import timedelta

from door.games.league import exchange
from door.games.league.membership import membership
from door.games.league.state import BoardState, Entrant, Packet, SeasonRows, Story, Title
from door.games.league.wire.keys import new_league, save_keys
from door.ui.widgets.portraits import OPEN_PORTRAITS

_BOARDS = {"HUB": "The Night Exchange", "FOX": "Foxhole BBS", "ATTIC": "The Attic", "ZAP": "Static Cling"}
_NAMES = ("Carrier Lost", "Byte Bandit", "Lady Luck", "Rusty Nail", "Snake Eyes", "Mad Hatter", "Pixel", "Dial Tone")


def join(casino, name="Night Wire"):
    keys = replace(new_league(name, "HUB").with_member("OWL").for_member("OWL"), board_name="The Owl's Nest")
    save_keys(casino.home, keys)
    casino.do(exchange.follow, keys.roster)


def hear(casino, boards=2, players=4, *, name="", quiet=(), champions=0, is_open=False, best=50, story=""):
    """Of so many other boards, numbered from the hub's 0. With a `name`, every board and player has it."""
    league = casino.do(membership)
    past = [league.season]
    for _ in range(champions + 1):
        past.append(league.season_on(past[-1].first_day - 1))
    states = []
    for number in range(boards):
        tag, board_name = [*_BOARDS.items()][number] if number < len(_BOARDS) else (f"BOARD{number:03}", "Elsewhere")
        entrants = [
            Entrant(
                place + 1,
                name or _NAMES[(number * 3 + place) % len(_NAMES)],
                OPEN_PORTRAITS[(number + place) % len(OPEN_PORTRAITS)],
                max(best * (100 - number * 17 % 60 - place * 13) // 100, 1),
            )
            for place in range(players)
        ]
        day = league.today - timedelta(days=9).days if number in quiet else league.today
        seasons = [SeasonRows(league.season.first_day, tuple(entrants))] if day >= league.season.first_day else []
        if is_open:
            seasons.append(SeasonRows(past[1].first_day, tuple(entrants)))
        told = Story(day, 1, name or _NAMES[number * 3 % len(_NAMES)], story or "wins 1,250 chips in one round.")
        states.append(BoardState(tag, name or board_name, int(casino.now), day, tuple(seasons), (told,)))
    titles = [
        Title(season.first_day, "FOX", Entrant(9, name or _NAMES[number % 8], "wizard", 480 - number), season.last_day)
        for number, season in enumerate(past[2:] if is_open else past[1:-1])
    ]
    casino.do(exchange.take, Packet(states[0]._replace(titles=tuple(titles)), 0, tuple(states[1:]), league.terms))
