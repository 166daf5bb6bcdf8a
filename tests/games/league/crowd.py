"""A large league, whose names vary at least as much as real ones."""

import random
import re

from door.games.league.state import BoardState, Entrant, SeasonRows, Story
from door.home.folder import STOCK
from door.ui.widgets.portraits import OPEN_PORTRAITS

_STARTS = [*"bcdfghjklmnprstvwz", "br", "ch", "gr", "sh", "st", "th"]
_VOWELS = [*"aeiouyé", "ai", "ee", "ou"]


def crowded_boards(count, players, day, first_days):
    chance = random.Random(1)
    words = sorted(set(re.findall("[a-z]{3,9}", (STOCK / "BJACK.HLP").read_text(errors="replace"))))
    return [_board(chance, words, f"B{number}", players, day, first_days) for number in range(count)]


def _board(chance, words, tag, players, day, first_days):
    people = [
        Entrant(number * 2**20 + chance.getrandbits(20), _alias(chance, words), chance.choice(list(OPEN_PORTRAITS)), 0)
        for number in range(1, players + 1)
    ]
    seasons = []
    for first_day in first_days:
        entrants = [one._replace(points=chance.randint(1, 900)) for one in people]
        seasons.append(SeasonRows(first_day, tuple(sorted(entrants, key=lambda one: -one.points))))
    stories = [
        Story(day, one.id, one.name, f"won {chance.randint(100, 90000):,} chips in one round") for one in people[:5]
    ]
    return BoardState(tag, f"{_alias(chance, words)} BBS", 1_800_000_000, day, tuple(seasons), tuple(stories))


def _alias(chance, words):
    first, last = (_surname(chance) for _ in range(2))
    word, other = chance.sample(words, 2)
    return chance.choice([f"{first} {last}", f"{word} {other}".title(), f"{word}{chance.randint(1, 1999)}", last])


def _surname(chance):
    return "".join(chance.choice(_STARTS) + chance.choice(_VOWELS) for _ in range(chance.randint(2, 3))).title()
