"""A mailer's file boxes. They hold other people's files too, so only a plain file that is surely ours is touched."""

import base64
import hashlib
import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from door.errors import Refusal
from door.games.league.wire.keys import LeagueKeys
from door.games.league.wire.packets import MAX_HEADER, MAX_PACKET, read_header
from door.home.folder import Home, find_any_case, replace_file

REFUSED_FOLDER = "league-refused"
REFUSED_KEPT = 20
ARRIVING_SECONDS = 300
TAG_PLACE = "{tag}"
_ENDING = ".BJL"
# In case a plain file gives way to a link or a FIFO just before it is opened.
_CAREFULLY = getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0)


class Arrival(NamedTuple):
    path: Path
    sender: str  # as its header or its name claims
    data: bytes
    seen: os.stat_result

    @property
    def is_young(self) -> bool:
        return abs(time.time() - self.seen.st_mtime) < ARRIVING_SECONDS


def packet_name(league: str, sender: str, addressee: str) -> str:
    """An 8.3 name that is the same for every packet on one link, so that each replaces the last."""
    digest = hashlib.sha256(f"{league} {sender} {addressee}".encode()).digest()
    return base64.b32encode(digest[:5]).decode() + _ENDING


def arrivals(inbox: Path, keys: LeagueKeys) -> Iterator[Arrival]:
    """The files that are addressed to this board. A mailer may change a name's case, or its ending if it is taken."""
    senders = {_stem(packet_name(keys.id, tag, keys.tag)): tag for tag in (*keys.secrets, *keys.removed)}
    for path in sorted(inbox.iterdir()):
        named_for = senders.get(_stem(path.name))
        if not named_for and path.suffix.upper() != _ENDING:
            continue
        try:
            arrival = _arrival(path, keys, named_for)
        except FileNotFoundError:  # another sync was first
            continue
        except OSError:
            if named_for:
                raise
            continue
        if arrival:
            yield arrival


def _arrival(path: Path, keys: LeagueKeys, named_for: str | None) -> Arrival | None:
    seen = path.lstat()
    if not stat.S_ISREG(seen.st_mode):
        return None
    header = read_header(_read(path, MAX_HEADER))
    if header and header.is_for(keys):
        return Arrival(path, header.sender, _read(path, MAX_PACKET + 1), seen)
    if named_for and not header:
        return Arrival(path, named_for, _read(path, MAX_PACKET + 1), seen)
    return None


def discard(arrival: Arrival) -> None:
    """Unless a later packet has taken its name since it was read."""
    with suppress(FileNotFoundError):
        if _version(arrival.path.lstat()) == _version(arrival.seen):
            arrival.path.unlink()


def set_aside(arrival: Arrival, home: Home) -> bool:
    """Keep the latest bad file from each of a few senders. Returns whether it is the first from its sender."""
    folder = home.subfolder(REFUSED_FOLDER)
    copy = folder / f"from-{arrival.sender}.bad"  # Windows has no file called CON.bad
    is_first = not copy.exists()
    replace_file(copy, arrival.data)
    others = sorted(set(folder.glob("from-*.bad")) - {copy}, key=os.path.getmtime, reverse=True)
    for old in others[REFUSED_KEPT - 1 :]:
        old.unlink(missing_ok=True)
    discard(arrival)
    return is_first


def removal_name(keys: LeagueKeys, addressee: str) -> str:
    """Unlike a packet's, since the tag may have been given again."""
    return packet_name(keys.id, keys.tag, f"{addressee} removed")


def made_outbox(outbox: Path, tag: str) -> Path:
    """A path with {tag} in it names an outbox for each board, whose tag may be in either case."""
    lower = Path(str(outbox).replace(TAG_PLACE, tag.lower()))
    if lower.is_dir():
        return lower
    folder = Path(str(outbox).replace(TAG_PLACE, tag))
    folder.mkdir(parents=folder != outbox, exist_ok=True)  # a mailer may remove a box that it has emptied
    return folder


def post(data: bytes, outbox: Path, keys: LeagueKeys, addressee: str, name: str) -> Path:
    """Write a packet whole, in place of any on the same link that has not gone yet."""
    path = find_any_case(outbox, name) or outbox / name
    with suppress(FileNotFoundError):
        if not _may_replace(path, (keys.id, keys.tag, addressee)):
            raise Refusal(f"{path} is not this league's packet, and is in its way; move it")
    replace_file(path, data)
    return path


def _may_replace(path: Path, link: tuple[str, str, str]) -> bool:
    if not stat.S_ISREG(path.lstat().st_mode):
        return False
    header = read_header(_read(path, MAX_HEADER))
    return header is None or (header.league, header.sender, header.addressee) == link


def _read(path: Path, most: int) -> bytes:
    with open(path, "rb", opener=lambda name, flags: os.open(name, flags | _CAREFULLY)) as file:
        return file.read(most)


def _stem(name: str) -> str:
    return name.upper().partition(".")[0]


def _version(seen: os.stat_result) -> tuple[int, int, int]:
    return seen.st_ino, seen.st_size, seen.st_mtime_ns
