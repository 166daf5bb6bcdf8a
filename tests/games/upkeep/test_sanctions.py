"""A restore lets no banned player and no old password back in."""

from contextlib import closing

import pytest

from door.commands import main
from door.games.upkeep import removals
from door.players import notices
from door.players.ledger import Barred
from door.players.signin import accounts
from door.store import backups
from tests.harness.casino import Casino

OLD, NEW = accounts.hash_password("sesame"), accounts.hash_password("another")


@pytest.fixture
def restore(casino, tmp_path):
    """Makes a backup now, and returns what restores it."""
    for name in ("Ann", "Bob"):
        casino.player(name)
    for name in ("Cy", "Di"):
        casino.do(accounts.sign_up, name, OLD)
    backups.back_up(casino.home, tmp_path / "copy.db")

    def restore(first=lambda: None):
        casino.close()
        first()
        assert main(["backup", "--restore", str(tmp_path / "copy.db"), "--yes", "--home", str(casino.home.path)]) == 0
        casino.open()

    return restore


def test_bans_and_passwords_since_the_backup_hold(casino, restore):
    casino.do(removals.ban, casino.player("Ann"), True)
    casino.do(removals.ban, casino.arrive("Latecomer", user_id="9").player, True)
    casino.do(removals.merge, casino.do(accounts.player_for, "Di"), cy := casino.do(accounts.player_for, "Cy"))
    casino.do(accounts.set_password, cy, NEW)
    restore()
    for name, number in (("Ann", None), ("Latecomer", "9")):
        with pytest.raises(Barred):
            casino.arrive(name, user_id=number)
    assert [casino.do(accounts.stored_password, name) for name in ("Cy", "Di")] == [NEW, NEW]
    assert casino.chips(casino.player("Bob")) == 1000 and casino.do(notices.waiting) == []


@pytest.mark.parametrize("spoil", [lambda file: file.unlink(), lambda file: file.write_bytes(b"rubbish" * 999)])
def test_the_sysop_is_told_if_the_old_database_cannot_be_read(casino, restore, capsys, spoil):
    restore(lambda: spoil(casino.home.database))
    (notice,) = casino.do(notices.waiting)
    assert "may be undone" in notice.text and "may be undone" in capsys.readouterr().out


def test_nothing_is_taken_from_another_casino(casino, restore, tmp_path):
    with closing(Casino(tmp_path / "other", "2026-03-11 12:00")) as other:
        other.player("Ann"), other.player("Bob"), other.do(accounts.sign_up, "Cy", NEW)
    restore(lambda: other.home.database.replace(casino.home.database))
    assert casino.do(accounts.stored_password, "Cy") == OLD
