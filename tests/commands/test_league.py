"""`bjack league`, on folders that nobody has played, and with packets carried as files."""

import base64
import io
import json
import os
import re
import shutil
import sys
from contextlib import closing
from datetime import datetime

import pytest

from door.commands import main
from door.commands.leagues.address import known_address
from door.games.league import views
from door.games.league.wire import boxes, leftkeys
from door.games.league.wire.keys import keys_path, load_keys, new_league
from door.games.league.wire.packets import MAX_PACKET, seal_body
from door.home.folder import Home
from door.home.settings import stock_settings
from tests.harness.casino import Casino


class Sysops:
    """Of a hub and its member OWL, who share one box."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        self.box = folder / "box"
        self.box.mkdir()
        self.run("hub", "create", "Night Owls", "--tag", "hub")
        self.run("owl", "join", self.invite("owl"))

    def bjack(self, board, *words, code=0):
        outcome = main([*map(str, words), "--home", str(self.folder / board)])
        self.out, self.err = self._capsys.readouterr()
        assert outcome == code, self.out + self.err
        return self.out + self.err

    def run(self, board, *words, code=0):
        return self.bjack(board, "league", *words, code=code)

    def report(self, board, *words):
        self.run(board, *words, "--json")
        return json.loads(self.out)

    def invite(self, tag, *words):
        return self.report("hub", "invite", tag, *words)["invitation"]

    def sync(self, board, code=0):
        return self.run(board, "sync", "--inbox", self.box, "--outbox", self.box, code=code)

    def owls_packet(self):
        self.run("owl", "sync", "--outbox", self.box)
        return self.box / boxes.packet_name(self.keys("hub").id, "OWL", "HUB")

    def owl_at_hub(self):
        return next(one for one in self.report("hub", "status")["boards"] if one["tag"] == "OWL")

    def keys(self, board):
        return load_keys(Home(self.folder / board))


@pytest.fixture
def sysops(tmp_path, capsys):
    return Sysops(tmp_path, capsys)


def age(path):
    os.utime(path, (1e9, 1e9))


def test_two_boards_hear_each_other_by_files(sysops):
    assert "never heard from" in sysops.run("hub", "status")
    sysops.run("owl", "sync", "--outbox", sysops.box, "--board-name", "The Nest")
    assert "Took a packet from OWL" in sysops.sync("hub")
    assert "Took a packet from HUB" in sysops.sync("owl")
    assert re.search(r"OWL +The Nest +last heard from 2", sysops.run("hub", "status"))
    assert "HUB was last heard from 2" in sysops.bjack("owl", "check")


def test_a_board_in_no_league_is_told_so_and_gets_no_folder(sysops):
    assert sysops.report("new", "status")["league"] is None
    for words in (["sync"], ["invite", "CAT"], ["remove", "CAT"], ["leave"], ["hide", "Ace"]):
        assert "in no league" in sysops.run("new", *words, code=1)
    assert "copy the whole line" in sysops.run("new", "join", sysops.invite("CAT")[:-3], code=1)
    assert "1 to 8 letters" in sysops.run("new", "create", "Owls", "--tag", "../x", code=1)
    assert not (sysops.folder / "new").exists()


@pytest.mark.parametrize(
    ("board", "words", "message"),
    [
        ("hub", "create Other --tag X", "already HUB in Night Owls"),
        ("hub", "invite HUB", "own tag"),
        ("hub", "invite net", "marks other players"),
        ("hub", "invite CAT --address ftp://x", "address is that of its web page"),
        ("hub", "remove CAT", "has no board CAT"),
        ("hub", "remove HUB", "ends the league"),
        ("owl", "invite CAT", "only the hub"),
        ("owl", "sync", "no address for the hub"),
    ],
)
def test_a_mistake_changes_no_keys(sysops, board, words, message):
    before = sysops.keys(board)
    assert message in sysops.run(board, *words.split(), code=1)
    assert sysops.keys(board) == before


def test_inviting_again_keeps_the_secret_and_brings_a_new_address(sysops, monkeypatch):
    secrets = sysops.keys("owl").secrets
    line = sysops.invite("OWL", "--address", "bbs.example.org:8080")
    pasted = f"Hello,\n\n> {line[:50]}\n> {line[50:]}\n".encode()
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(pasted)))
    sysops.run("owl", "join")
    assert (sysops.keys("owl").secrets, sysops.keys("owl").address) == (secrets, "http://bbs.example.org:8080")
    assert "already HUB" in sysops.run("hub", "join", line, code=1)


@pytest.mark.parametrize(
    ("server", "address"),
    [
        ({}, ""),
        ({"web_port": 8080}, "http://127.0.0.1:8080"),
        ({"web_port": 443, "host": "::1, 2001:db8::7", "web_certificate": "x.pem"}, "https://[2001:db8::7]:443"),
        ({"web_port": 8080, "host": "0.0.0.0"}, ""),
        ({"web_port": 8080, "trusted_proxies": ("127.0.0.1",)}, ""),
    ],
)
def test_the_hubs_address_is_worked_out_only_where_it_is_known(server, address, home, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "raspberrypi")
    assert known_address(new_league("Owls", "HUB"), home, stock_settings().server._replace(**server)) == address


def test_no_secret_is_printed_logged_or_backed_up(board):
    shown = [board.run("league", "create", "Owls", "--tag", "HUB")]
    line = board.report("league", "invite", "OWL")["invitation"]
    for words in (["league", "status", "--json"], ["check"], ["backup"], ["league", "sync", "--outbox", board.home]):
        shown.append(board.run(*words))
    assert [done.returncode for done in shown] == [0] * 5
    keys, secret = keys_path(Home(board.home)), load_keys(Home(board.home)).secrets["OWL"]
    written = [path.read_bytes() for path in board.home.rglob("*") if path.is_file() and path != keys]
    everything = b"".join(written) + "".join(done.stdout + done.stderr for done in shown).encode()
    for form in (secret, base64.b64encode(secret), secret.hex().encode(), line[20:40].encode()):
        assert form not in everything
    assert sys.platform == "win32" or keys.stat().st_mode & 0o777 == 0o600


def test_an_unsent_packet_is_replaced_even_if_its_name_has_changed_case(sysops):
    first = sysops.owls_packet()
    assert re.fullmatch(r"[A-Z2-7]{8}\.BJL", first.name)
    before = first.read_bytes()
    first.rename(first.with_name(first.name.lower()))
    sysops.owls_packet()
    (only,) = sysops.box.iterdir()
    assert only.read_bytes() != before


@pytest.mark.parametrize("name", ["{stem}.bjl", "{stem}.bjm", "{stem}.BJL.1", "00000001.bjl"])
def test_a_packet_that_a_mailer_renamed_and_padded_is_taken(sysops, name):
    path = sysops.owls_packet()
    data = path.read_bytes()
    path.unlink()
    (sysops.box / name.format(stem=path.stem.lower())).write_bytes(data + b"\x1a" * 90)
    assert "Took a packet" in sysops.run("hub", "sync", "--inbox", sysops.box)
    assert not list(sysops.box.iterdir())


DAMAGE = {
    "cut short": lambda data: data[:-5],
    "altered or forged": lambda data: data[:-40] + bytes(40),
    "header is damaged": lambda _: b"",
    "too large": lambda data: data + bytes(MAX_PACKET),
    "upgrade BJACK": lambda data: data.replace(b"LEAGUE 1", b"LEAGUE 2"),
}


@pytest.mark.parametrize("reason", DAMAGE)
def test_a_bad_file_waits_while_young_and_is_then_a_fault_once(sysops, reason):
    path = sysops.owls_packet()
    bad = DAMAGE[reason](path.read_bytes())
    path.write_bytes(bad)
    assert "may still be arriving" in sysops.sync("hub")
    assert path.read_bytes() == bad
    for code in (1, 0):
        path.write_bytes(bad)
        age(path)
        assert reason in sysops.sync("hub", code)
        assert not path.exists()
    assert (sysops.folder / "hub" / boxes.REFUSED_FOLDER / "from-OWL.bad").read_bytes() == bad[: MAX_PACKET + 1]
    assert sysops.owl_at_hub()["last_heard"] is None
    assert reason in sysops.bjack("hub", "check", code=1)
    sysops.owls_packet()
    sysops.sync("hub")
    assert sysops.owl_at_hub()["trouble"] is None


def test_a_sealed_packet_of_nonsense_is_refused_at_once(sysops):
    sysops.owls_packet().write_bytes(seal_body(b"nonsense", sysops.keys("owl"), "HUB"))
    assert "not in the league's format" in sysops.sync("hub", code=1)


def test_the_files_set_aside_are_bounded(sysops):
    for number in range(boxes.REFUSED_KEPT + 5):
        path = sysops.box / f"{number}.BJL"
        path.write_bytes(f"BJACK-LEAGUE 1 {sysops.keys('hub').id} X{number} HUB 0\n".encode())
        age(path)
    sysops.run("hub", "sync", "--inbox", sysops.box, code=1)
    assert len(list((sysops.folder / "hub" / boxes.REFUSED_FOLDER).iterdir())) == boxes.REFUSED_KEPT
    assert not list(sysops.box.iterdir())


def test_a_removed_board_is_refused_and_may_be_invited_afresh(sysops):
    sysops.run("hub", "remove", "owl")
    for code in (1, 0):
        sysops.owls_packet()
        assert "OWL, which was removed" in sysops.sync("hub", code)
    assert [one["tag"] for one in sysops.report("hub", "status")["boards"]] == ["HUB"]
    sysops.run("owl", "join", sysops.invite("OWL"))
    sysops.owls_packet()
    assert "Took a packet" in sysops.sync("hub")


def callers_see(sysops, board):
    with closing(Casino(sysops.folder / board, datetime.now().isoformat())) as casino:
        return [one.tag for one in casino.do(views.table_of_boards)]


def test_a_removed_board_is_told_by_file_and_stops(sysops):
    sysops.run("hub", "remove", "OWL")
    sysops.owls_packet()
    sysops.run("hub", "sync", "--inbox", sysops.box, code=1)
    assert "tells OWL" in sysops.run("hub", "sync", "--outbox", sysops.box)
    assert "tells OWL" not in sysops.sync("hub")
    (notice,) = sysops.box.iterdir()
    data = notice.read_bytes()
    assert "has removed this board" in sysops.sync("owl", code=1)
    assert "Not synced" in sysops.sync("owl")
    assert callers_see(sysops, "owl") == [] and not list(sysops.box.iterdir())
    assert "new invitation" in sysops.run("owl", "status")
    assert "has removed this board" in sysops.bjack("owl", "check")
    sysops.run("owl", "join", sysops.invite("OWL"))
    notice.write_bytes(data)
    assert "earlier invitation" in sysops.sync("owl")
    assert "Took a packet" in sysops.sync("hub")
    assert callers_see(sysops, "owl") == ["HUB", "OWL"]


def test_a_second_folder_with_one_invitation_is_refused_until_it_is_given_the_tag(sysops):
    sysops.run("twin", "join", sysops.invite("OWL"), "--board-name", "Twin")
    sysops.sync("owl")
    sysops.sync("hub")
    assert "invite OWL --replace" in sysops.sync("twin", code=1)
    assert "two folders have joined as OWL" in sysops.sync("hub", code=1)
    assert sysops.owl_at_hub()["name"] == "OWL"
    sysops.sync("owl")
    assert "Took a packet" in sysops.sync("hub")
    sysops.run("twin", "join", sysops.invite("OWL", "--replace"))
    for board in ("twin", "hub", "twin", "hub"):
        sysops.sync(board)
    assert sysops.owl_at_hub()["name"] == "Twin"


def test_a_folder_is_still_known_after_a_restore_or_after_leaving_and_joining_again(sysops):
    line = sysops.invite("OWL")
    sysops.bjack("owl", "backup", copy := sysops.folder / "copy.db")
    sysops.sync("owl")
    sysops.sync("hub")
    sysops.bjack("owl", "backup", "--restore", copy, "--yes")
    sysops.run("owl", "join", line)
    assert "`bjack league remove OWL`" in sysops.run("owl", "leave")
    sysops.run("owl", "join", line)
    assert "Took a packet" in sysops.sync("owl")
    assert "Took a packet" in sysops.sync("hub")


def test_a_hub_is_warned_of_leaving_and_can_undo_it(sysops):
    assert "would end Night Owls for every board" in sysops.run("hub", "create", "X", "--tag", "X", code=1)
    said = sysops.run("hub", "leave")
    kept = sysops.folder / "hub" / "league.keys.left-1"
    assert "ended for its members too: OWL" in said and str(kept) in said
    assert sys.platform == "win32" or kept.stat().st_mode & 0o777 == 0o600
    kept.rename(kept.with_name("league.keys"))
    sysops.sync("owl")
    assert "Took a packet" in sysops.sync("hub")
    assert "Took a packet" in sysops.sync("owl")


def test_only_the_latest_keys_that_were_left_are_kept(sysops):
    home = Home(sysops.folder / "hub")
    for _ in range(leftkeys.LEFT_KEPT + 2):
        keys_path(home).write_text("{")
        last = leftkeys.put_away(home)
    assert last.exists() and len(list(home.path.glob("league.keys*"))) == leftkeys.LEFT_KEPT


def test_an_empty_inbox_is_reported_and_each_members_outbox_is_made(sysops):
    said = sysops.run("hub", "sync", "--inbox", sysops.box, "--outbox", sysops.folder / "out" / "{tag}")
    assert "No packets for HUB" in said
    assert len(list((sysops.folder / "out" / "OWL").iterdir())) == 1


def test_other_leagues_and_other_boards_files_are_never_touched(sysops):
    sysops.run("other", "create", "Other", "--tag", "HUB")
    sysops.run("other", "invite", "OWL")
    sysops.invite("CAT")
    sysops.sync("other")
    sysops.sync("hub")
    (sysops.box / boxes.packet_name(sysops.keys("hub").id, "HUB", "OWL")).unlink()
    for name in ("0001ABCD.PKT", "NOTES.BJL"):
        (sysops.box / name).write_bytes(b"mail")
    for path in sysops.box.iterdir():
        age(path)
    before = {path: path.read_bytes() for path in sysops.box.iterdir()}
    sysops.run("owl", "sync", "--inbox", sysops.box)
    assert len(before) == 4
    assert {path: path.read_bytes() for path in sysops.box.iterdir()} == before


@pytest.mark.unix
@pytest.mark.parametrize("kind", ["link", "folder", "fifo"])
def test_only_a_plain_file_is_read_or_replaced(sysops, kind):
    path = sysops.owls_packet()
    moved = shutil.move(path, sysops.folder / "elsewhere")
    {"link": lambda at: at.symlink_to(moved), "folder": os.mkdir, "fifo": os.mkfifo}[kind](path)
    before = path.lstat()
    sysops.sync("hub")
    assert sysops.owl_at_hub()["last_heard"] is None
    assert "in its way" in sysops.sync("owl", code=1)
    assert (path.lstat().st_ino, path.lstat().st_mode) == (before.st_ino, before.st_mode)


def test_a_hub_may_have_an_outbox_for_each_member(sysops):
    sysops.invite("CAT")
    (sysops.box / "cat").mkdir()
    sysops.run("hub", "sync", "--outbox", sysops.box / "{tag}")
    headers = {path.parent.name: path.read_bytes().split()[4] for path in sysops.box.glob("*/*")}
    assert {folder.upper(): tag for folder, tag in headers.items()} == {"CAT": b"CAT", "OWL": b"OWL"}


def test_a_wrong_folder_is_a_fault_once_and_until_it_is_mended(sysops):
    for code in (1, 0):
        said = sysops.run("owl", "sync", "--inbox", sysops.folder / "typo", "--outbox", sysops.box, code=code)
        assert "cannot use" in said and "Wrote" in said
    assert "typo" in sysops.run("owl", "status")
    sysops.sync("owl")
    assert "typo" not in sysops.run("owl", "status")


def test_leaving_forgets_the_league_even_with_damaged_keys(sysops):
    keys_path(Home(sysops.folder / "owl")).write_text("{")
    assert "league.keys is damaged" in sysops.bjack("owl", "check", code=1)
    sysops.run("owl", "leave")
    assert sysops.keys("owl") is None
    assert "League" not in sysops.bjack("owl", "check")


def test_leaving_works_when_the_keys_are_lost(sysops):
    keys_path(Home(sysops.folder / "owl")).unlink()
    sysops.run("owl", "leave")
    assert "in no league" in sysops.run("owl", "leave", code=1)


def test_a_restore_brings_back_neither_a_removed_board_nor_a_league_that_was_left(sysops):
    def boards_after_restoring():
        sysops.bjack("hub", "backup", "--restore", copy, "--yes")
        with closing(Casino(sysops.folder / "hub", datetime.now().isoformat())) as hub:
            return [board.tag for board in hub.do(views.table_of_boards)]

    copy = sysops.folder / "copy.db"
    sysops.bjack("hub", "backup", copy)
    assert boards_after_restoring() == ["HUB", "OWL"]
    sysops.run("hub", "remove", "OWL")
    assert boards_after_restoring() == ["HUB"]
    sysops.run("hub", "leave")
    assert boards_after_restoring() == []
    assert "Night Owls, is left out" in sysops.out


def test_a_player_who_was_hidden_since_a_backup_stays_hidden(sysops):
    with closing(Casino(sysops.folder / "owl", datetime.now().isoformat())) as owl:
        owl.earn(owl.player("Rude"), 5)
    sysops.sync("owl")
    sysops.sync("hub")
    sysops.bjack("hub", "backup", copy := sysops.folder / "copy.db")
    sysops.run("hub", "hide", "Rude")
    sysops.bjack("hub", "backup", "--restore", copy, "--yes")
    assert sysops.report("hub", "status")["hidden"] == ["Rude (OWL)"]


def test_a_remote_player_is_hidden_and_shown_again(sysops):
    owl, hub = (Casino(sysops.folder / board, datetime.now().isoformat()) for board in ("owl", "hub"))
    owl.earn(owl.player("Ace High"), 5)
    sysops.sync("owl")
    sysops.sync("hub")
    assert "Ace High (OWL) is hidden" in sysops.run("hub", "hide", "ace", "high")
    assert sysops.report("hub", "status")["hidden"] == ["Ace High (OWL)"]
    assert not hub.do(views.ladder, 10).top
    sysops.run("hub", "show", "Ace High (OWL)")
    assert [str(row.name) for row in hub.do(views.ladder, 10).top] == ["Ace High (OWL)"]
    owl.close(), hub.close()
