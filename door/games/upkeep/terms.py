"""The settings by which seasons end and records go. When they change, or their file vanishes, those steps wait."""

import json
from contextlib import suppress
from typing import NamedTuple

from door.home.settings import SEASON_LENGTHS, Settings
from door.players import days
from door.players.notices import notify, withdraw
from door.store.faults import UNREADABLE
from door.store.transaction import Transaction

_CHANGED = (
    "The settings have changed: {} from {} to {}. That may end the season or remove records sooner."
    f" If it is a mistake, mend bjack.yaml within {days.DOUBT_WORDS}."
)


class UpkeepTerms(NamedTuple):
    season: str
    season_min_rounds: int
    starting_chips: int
    keep_days: int
    daily_backups: int


def given_by(settings: Settings) -> UpkeepTerms:
    return UpkeepTerms._make(getattr(settings, key) for key in UpkeepTerms._fields)


def note(tx: Transaction) -> None:
    """Whenever the settings have just been read from the game folder."""
    present = given_by(tx.settings)
    noted = _noted(tx)
    if present == noted:
        return
    is_new_casino = not tx.value("SELECT 1 FROM days LIMIT 1")
    tx.run(
        "UPDATE house SET terms = ?, terms_at = ?, archived_at = 0",
        json.dumps(present._asdict()),
        0 if is_new_casino else tx.now,
    )
    if noted is None:
        return
    for key in _harsher(present, noted):
        withdraw(tx, _CHANGED.format(key, getattr(present, key), getattr(noted, key)))
    for key in _harsher(noted, present):
        notify(tx, _CHANGED.format(key, getattr(noted, key), getattr(present, key)))


def settled(tx: Transaction) -> UpkeepTerms | None:
    """None while they are too new to act on."""
    changed_at = _changed_at(tx)
    # Terms that are dated in the future were noted under a wrong clock, which must not hold them up for ever.
    if days.trusted_now(tx) - days.DOUBT_SECONDS < changed_at <= tx.now + days.DOUBT_SECONDS:
        return None
    return _noted(tx)


def _changed_at(tx: Transaction) -> float:
    return float(tx.value("SELECT CAST(terms_at AS REAL) FROM house") or 0)


def _noted(tx: Transaction) -> UpkeepTerms | None:
    """Damaged ones count as none, and are noted afresh."""
    with suppress(*UNREADABLE):
        season, *figures = UpkeepTerms(**json.loads(tx.value("SELECT terms FROM house")))
        if season in SEASON_LENGTHS:
            return UpkeepTerms._make([season, *map(int, figures)])
    return None


def _harsher(old: UpkeepTerms, new: UpkeepTerms) -> list[str]:
    """The keys whose change would end a season or remove something sooner."""
    keys = [key for key in ("keep_days", "daily_backups") if getattr(new, key) < getattr(old, key)]
    if SEASON_LENGTHS.index(new.season) < SEASON_LENGTHS.index(old.season):
        keys.insert(0, "season")
    return keys
