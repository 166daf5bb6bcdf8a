"""A request's Authorization header, by which the hub knows a member before it reads any of the body.

It is `BJACK TAG DIGEST PROOF`: the body's SHA-256, and a keyed hash that binds it to the league, tag and length.
"""

import hashlib
import hmac
import re
from typing import NamedTuple

from door.games.league.wire.keys import LeagueKeys

_FORM = re.compile(r"BJACK ([A-Z0-9]{1,8}) ([0-9a-f]{64}) ([0-9a-f]{64})")


class Sender(NamedTuple):
    tag: str
    digest: str
    is_removed: bool

    def has_sent(self, body: bytes) -> bool:
        return hashlib.sha256(body).hexdigest() == self.digest


def credentials_for(body: bytes, keys: LeagueKeys) -> str:
    digest = hashlib.sha256(body).hexdigest()
    return f"BJACK {keys.tag} {digest} {_proof(keys.secrets[keys.hub], keys.id, keys.tag, digest, len(body))}"


def proved_sender(credentials: str, length: int, keys: LeagueKeys) -> Sender | None:
    found = _FORM.fullmatch(credentials)
    if not found:
        return None
    tag, digest, proof = found.groups()
    for secrets in (keys.secrets, keys.removed):
        expected = _proof(secrets.get(tag, b""), keys.id, tag, digest, length)  # as slow for a tag that is unknown
        if hmac.compare_digest(proof, expected) and tag in secrets:
            return Sender(tag, digest, is_removed=secrets is keys.removed)
    return None


def _proof(secret: bytes, league: str, tag: str, digest: str, length: int) -> str:
    return hmac.digest(secret, f"BJACK-REQUEST {league} {tag} {digest} {length}".encode(), "sha256").hex()
