"""A league of real game folders in this process, whose packets are sealed and unsealed as a transport would."""

from door.games.league import exchange, views
from door.games.league.wire.keys import new_league
from door.games.league.wire.packets import seal, unseal
from door.home.settings import load_settings
from door.store import backups
from tests.harness.casino import Casino

HUB = "HUB"


class Boards(dict):
    """Each board's Casino, by its tag."""

    def __init__(self, folder, members=("OWL", "FOX"), moment="2026-03-10 12:00"):
        self.folder = folder
        self.hub_keys = new_league("Night Owls", HUB)
        self.member_keys = {}
        self._open(HUB, moment)
        self.follow(HUB)
        for tag in members:
            self._open(tag, moment)
            self.invite(tag)

    def _open(self, tag, moment):
        (self.folder / tag).mkdir()
        self[tag] = Casino(self.folder / tag, moment)
        self[tag].database.connection.execute("PRAGMA synchronous = OFF")

    def keys_of(self, tag):
        return self.hub_keys if tag == HUB else self.member_keys[tag]

    def follow(self, tag):
        self[tag].do(exchange.follow, self.keys_of(tag).roster)

    def invite(self, tag):
        self.hub_keys = self.hub_keys.with_member(tag)
        self.member_keys[tag] = self.hub_keys.for_member(tag)
        self.follow(HUB), self.follow(tag)

    def remove(self, tag):
        self.hub_keys = self.hub_keys.without_member(tag)
        self.follow(HUB)

    def write(self, sender, addressee):
        return seal(self[sender].do(exchange.packet_for, addressee), self.keys_of(sender), addressee)

    def read(self, addressee, data):
        return self[addressee].do(exchange.take, unseal(data, self.keys_of(addressee)))

    def sync(self, *members):
        for tag in members:
            self.read(HUB, self.write(tag, HUB))
            self.read(tag, self.write(HUB, tag))

    def sync_all(self):
        """Twice, so that each member hears what the later ones said."""
        self.sync(*self.hub_keys.secrets, *self.hub_keys.secrets)

    def back_up(self, tag):
        backups.back_up(self[tag].home, self.folder / f"{tag}.db")

    def restore(self, tag):
        self[tag].restore(self.folder / f"{tag}.db")
        self[tag].database.connection.execute("PRAGMA synchronous = OFF")
        self.follow(tag)

    def configure(self, tag, text):
        (self[tag].home.path / "bjack.yaml").write_text(text)
        self[tag].change(**load_settings(self[tag].home)._asdict())

    def pass_days_until(self, moment):
        for casino in self.values():
            casino.pass_days_until(moment)

    def earn(self, tag, name, *points):
        player = self[tag].player(name)
        self[tag].earn(player, *points)
        return player

    def ladder(self, tag):
        return [(row.name.text, row.board, row.points) for row in self[tag].do(views.ladder, 1000).top]

    def champions(self, tag):
        return [(one.winner.name.text, one.winner.board, one.winner.points) for one in self[tag].do(views.champions)]

    def close(self):
        for casino in self.values():
            casino.close()
