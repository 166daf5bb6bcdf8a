"""The league's keys: one private file, which is the truth about who is linked. No backup holds it."""

import json
import os
import re
import secrets
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from urllib.parse import urlsplit

from door.call import BBS_REALM, GUEST_REALM, MAX_NAME, SERVER_REALM, TAG_PATTERN, plain_text
from door.errors import Refusal, cause
from door.games.league.roster import Roster
from door.home.folder import Home, read_limited, replace_file
from door.store.faults import UNREADABLE
from door.store.files import sync_folder

KEYS_FILE = "league.keys"
SECRET_BYTES = 20
ID_PATTERN = "[0-9A-F]{12}"
_MAX_FILE = 256 * 1024
_MAX_ADDRESS = 200
_REMOVED_KEPT = 100
_HOUSE_MARKS = (BBS_REALM, GUEST_REALM, SERVER_REALM, "house", "crowned")
_ADDRESS = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class LeagueKeys:
    id: str
    name: str
    tag: str  # this board's
    hub: str  # the hub's tag
    address: str  # of the hub's web port, or empty
    secrets: dict[str, bytes] = field(repr=False)  # by the other board's tag
    removed: dict[str, bytes] = field(repr=False, default_factory=dict)  # old secrets, by which a board is told so
    board_name: str = ""  # without one, this board goes by its tag
    folders: dict[str, str] = field(default_factory=dict)  # by a member's tag, the id of the one folder that has it
    direct: list[str] = field(default_factory=list)  # the members whose latest packet came by the direct link
    to_tell: list[str] = field(default_factory=list)  # removed boards that still send files, and are owed a notice
    is_removed: bool = False  # this board, by the hub's sealed word

    @property
    def is_hub(self) -> bool:
        return self.tag == self.hub

    @property
    def roster(self) -> Roster | None:
        if self.is_removed:
            return None
        return Roster(self.id, self.name, self.tag, self.hub, tuple(sorted(self.secrets)), self.board_name)

    def member_on_link(self, other: str) -> str:
        if self.is_hub:
            return other
        return self.tag

    def having_heard(self, tag: str, folder: str, *, is_direct: bool) -> "LeagueKeys":
        direct = set(self.direct) - {tag}
        if is_direct:
            direct.add(tag)
        folders = dict(self.folders)
        if folder:
            folders[tag] = folder
        return replace(self, folders=folders, direct=sorted(direct))

    def with_member(self, tag: str) -> "LeagueKeys":
        return replace(self, secrets={**self.secrets, tag: secrets.token_bytes(SECRET_BYTES)})

    def without_member(self, tag: str) -> "LeagueKeys":
        linked = dict(self.secrets)
        removed = [(other, secret) for other, secret in self.removed.items() if other != tag]
        removed.append((tag, linked.pop(tag)))
        folders = {other: folder for other, folder in self.folders.items() if other != tag}
        direct = [other for other in self.direct if other != tag]
        return replace(self, secrets=linked, removed=dict(removed[-_REMOVED_KEPT:]), folders=folders, direct=direct)

    def for_member(self, tag: str) -> "LeagueKeys":
        """What the hub gives a member: the secret of their own link, and no other."""
        return LeagueKeys(self.id, self.name, tag, self.hub, self.address, {self.hub: self.secrets[tag]})


def new_league(name: str, tag: str, address: str = "") -> LeagueKeys:
    return LeagueKeys(new_id(), name, tag, tag, address, {})


def new_id() -> str:
    """For a league, or a member's folder."""
    return secrets.token_hex(6).upper()


def keys_path(home: Home) -> Path:
    return home.path / KEYS_FILE


def load_keys(home: Home) -> LeagueKeys | None:
    """None for a board that is in no league."""
    path = keys_path(home)
    if not os.path.lexists(path):
        return None
    return read_keys(path)


def read_keys(path: Path) -> LeagueKeys:
    data = read_limited(path, _MAX_FILE)
    try:
        fields = json.loads(data)
        for links in ("secrets", "removed"):
            fields[links] = {tag: bytes.fromhex(secret) for tag, secret in fields[links].items()}
        return checked(LeagueKeys(**fields))
    except UNREADABLE:  # their words could quote a secret
        remedy = "put your own copy back, or run `bjack league leave` and start again"
        raise Refusal(f"{path} is damaged; {remedy}") from None


def save_keys(home: Home, keys: LeagueKeys) -> None:
    """Hold the database's write lock from the loading to the saving, so that no other change is lost."""
    path = keys_path(home)
    try:
        replace_file(path, json.dumps(asdict(keys), indent=2, default=bytes.hex).encode() + b"\n", mode=0o600)
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    except OSError as error:
        raise Refusal(f"cannot write {path}: {cause(error)}") from None
    sync_folder(home.path)


def checked(keys: LeagueKeys) -> LeagueKeys:
    """For keys that were read from a file or an invitation. A name may have characters that this Python lacks."""
    is_sound = (
        re.fullmatch(ID_PATTERN, keys.id)
        and all(tag == board_tag(tag) for tag in (keys.tag, keys.hub, *keys.secrets))
        and all(len(secret) == SECRET_BYTES for secret in keys.secrets.values())
        and keys.tag not in keys.secrets
        and isinstance(keys.board_name, str)
        and all(re.fullmatch(ID_PATTERN, folder) for folder in keys.folders.values())
        and all(tag == board_tag(tag) for tag in (*keys.direct, *keys.to_tell))
        and (keys.is_hub or list(keys.secrets) == [keys.hub])
    )
    if not is_sound:
        raise Refusal("it does not describe a league")
    return replace(keys, name=public_name(keys.name), address=hub_address(keys.address))


def board_tag(word: str) -> str:
    if not re.fullmatch(TAG_PATTERN, word):
        raise Refusal("a board's tag is 1 to 8 letters and digits, such as OWL")
    if word.lower() in _HOUSE_MARKS:
        raise Refusal(f"the tag {word.upper()} marks other players; use another")
    return word.upper()


def public_name(words: str) -> str:
    """A league's or a board's."""
    name = plain_text(words)
    if not 0 < len(name) <= MAX_NAME:
        raise Refusal(f"the name of a league or a board is 1 to {MAX_NAME} characters")
    return name


def hub_address(word: str) -> str:
    """A URL with no slash at its end. HOST:PORT is taken as plain HTTP, and nothing or `none` as no address."""
    address = word.strip()
    if address.lower() in ("", "none"):
        return ""
    if "://" not in address:
        address = f"http://{address}"
    try:
        parts = urlsplit(address)
        if _ADDRESS.fullmatch(address) and len(address) <= _MAX_ADDRESS and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.lower()}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise Refusal("the hub's address is that of its web page, such as https://bbs.example.org or bbs.example.org:8080")
