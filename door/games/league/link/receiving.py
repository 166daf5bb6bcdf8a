"""Taking a packet that has been unsealed, and keeping in the keys what it shows of its link."""

from dataclasses import replace

from door.errors import Refusal
from door.games.league import exchange
from door.games.league.link.following import follow_keys
from door.games.league.state import Packet
from door.games.league.wire.keys import LeagueKeys, save_keys
from door.home.log import log
from door.store.transaction import Transaction


class SecondFolder(Refusal):
    """Two game folders have joined with one invitation. The words suit either sysop."""

    def __init__(self, tag: str) -> None:
        super().__init__(
            f"two folders have joined as {tag}, and the hub keeps to the first. Another board needs its own tag; to"
            f" move {tag}, the hub's sysop runs `bjack league invite {tag} --replace`"
        )


def receive(tx: Transaction, packet: Packet, unsealed_with: LeagueKeys, *, is_direct: bool) -> bool:
    """Says whether it was news."""
    sender = packet.own.tag
    keys = follow_keys(tx)
    if keys is None or keys.secrets.get(sender) != unsealed_with.secrets[sender]:
        raise Refusal(f"the link to {sender} was changed meanwhile")
    if packet.is_removal and not keys.is_hub:
        exchange.follow(tx, None)
        save_keys(tx.home, replace(keys, is_removed=True))
        log.warning("league: %s has removed this board from %r", keys.hub, keys.name)
        return True
    member = keys.member_on_link(sender)
    if packet.folder and keys.folders.get(member, packet.folder) != packet.folder:
        raise SecondFolder(member)
    is_news = exchange.take(tx, packet)
    if keys.is_hub and is_news:
        heard = keys.having_heard(sender, packet.folder, is_direct=is_direct)
        if heard != keys:
            save_keys(tx.home, heard)
    return is_news
