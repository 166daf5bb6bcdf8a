"""What the other boards last said. It is kept in a few parts, so that a screen reads only those that it needs."""

from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from door.games.league import records
from door.games.league.state import MOST_BOARDS, MOST_SERIAL, BoardState, Entrant, SeasonRows, Story, unheard
from door.store.faults import whole_number
from door.store.transaction import Transaction

Parts = dict[tuple[str, int], bytes]  # by their kind, and their season's first day or 0
_SERIAL = f"iif(typeof({{0}}) = 'integer' AND {{0}} BETWEEN 0 AND {MOST_SERIAL}, {{0}}, 0)"
_FIGURES = f"{_SERIAL.format('serial')}, {whole_number('day')}"


class HeldState(NamedTuple):
    serial: int
    day: int
    parts: Parts


def held(tx: Transaction, tag: str) -> HeldState:
    serial, day = tx.row(f"SELECT {_FIGURES} FROM league_boards WHERE tag = ?", tag) or (0, 0)
    rows = tx.rows("SELECT part, first_day, CAST(json AS BLOB) FROM league_states WHERE tag = ?", tag)
    return HeldState(serial, day, {(part, first_day): text for part, first_day, text in rows})


def serials(tx: Transaction, tag: str) -> tuple[int, int]:
    """That which our next packet to the board must go beyond, and that of its state."""
    sent, heard, _ = tx.row(f"SELECT {_SERIAL.format('sent')}, {_FIGURES} FROM league_boards WHERE tag = ?", tag)
    return sent, heard


def as_held(state: BoardState) -> HeldState:
    parts = {("entrants", rows.first_day): records.encode(rows.entrants) for rows in state.seasons}
    parts["stories", 0] = records.encode(state.stories)
    parts["rest", 0] = records.encode(state._replace(serial=0, day=0, seasons=(), stories=(), titles=(), heard_at=0))
    return HeldState(state.serial, state.day, parts)


def keep(tx: Transaction, state: BoardState, old: HeldState, heard_at: float) -> None:
    """Only what has changed is written."""
    new = as_held(state)
    tx.run(
        "UPDATE league_boards SET heard_at = CASE ?1 WHEN 0 THEN NULL WHEN serial THEN heard_at ELSE ?2 END,"
        " serial = ?1, day = ?3, name = ?4,"
        " is_ranked = ?5, has_our_terms = ?6 WHERE tag = ?7",
        state.serial,
        heard_at,
        state.day,
        state.name,
        state.is_ranked,
        state.terms is None,
        state.tag,
    )
    for key in old.parts.keys() - new.parts.keys():
        tx.run("DELETE FROM league_states WHERE tag = ? AND part = ? AND first_day = ?", state.tag, *key)
    for key, text in new.parts.items():
        if text != old.parts.get(key):
            tx.run("INSERT OR REPLACE INTO league_states VALUES (?,?,?,?)", state.tag, *key, text)


def states(tx: Transaction) -> list[BoardState]:
    """Of the other boards, by tag. One that is damaged counts as unheard until its next packet."""
    parts: dict[str, Parts] = defaultdict(dict)
    for tag, part, first_day, text in tx.rows("SELECT tag, part, first_day, CAST(json AS BLOB) FROM league_states"):
        parts[tag][part, first_day] = text
    found = []
    for tag, serial, day, heard_at in tx.rows(
        f"SELECT tag, {_FIGURES}, CAST(heard_at AS INTEGER) FROM league_boards"
        " WHERE tag != (SELECT tag FROM league) ORDER BY tag"
    ):
        state = unheard(tag)
        with suppress(*records.NOT_A_RECORD, KeyError):
            if serial and day:
                state = _state(HeldState(serial, day, parts[tag]))._replace(heard_at=in_the_past(tx, heard_at or 0))
        found.append(state)
    return found


def in_the_past(tx: Transaction, moment: int) -> int:
    """Another board's clock may be ahead, and a stored time may be damaged."""
    return min(max(moment, 0), int(tx.now))


def _state(one: HeldState) -> BoardState:
    first_days = sorted((first_day for _, first_day in one.parts if first_day), reverse=True)
    return records.decode(one.parts["rest", 0], BoardState)._replace(
        serial=one.serial,
        day=one.day,
        seasons=tuple(SeasonRows(day, _entrants(one.parts["entrants", day])) for day in first_days),
        stories=records.decode(one.parts["stories", 0], tuple[Story, ...]),
    )


@lru_cache(maxsize=2 * MOST_BOARDS)
def _entrants(text: bytes) -> tuple[Entrant, ...]:
    """A hub relays the same rows to every member."""
    return records.decode(text, tuple[Entrant, ...])
