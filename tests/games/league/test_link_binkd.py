"""Two real mailers on loopback, with the manual's own lines for binkd and its own commands."""

import re
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from tests.harness.board import ROOT
from tests.harness.league import RealLeague, earn, ladder, succeed, wait_until
from tests.harness.nginx import reserved_port

BINKD = shutil.which("binkd") or shutil.which("binkd", path="/usr/sbin")
# What any working mailer has already.
USUAL = """
domain fsxnet {folder}/ftn/outb 21
address {address}
sysname "A board"
location "Here"
sysop "A sysop"
nodeinfo 115200,TCP,BINKP
inbound {folder}/ftn/inb
temp-inbound {folder}/ftn/temp
log {folder}/binkd.log
loglevel 4
listen 127.0.0.1:{port}
bindaddr 127.0.0.1
rescan-delay 1
call-delay 1
"""


class Mailer:
    def __init__(self, board, address, port, node_line, others_port, command):
        self.board = board
        self.folder = board.folder / "spool"
        self.port = port
        node_line = re.sub(r"\w+\.example\.org", f"127.0.0.1:{others_port}", self.moved(node_line))
        self.outbox, self.inbox = (self.folder / path for path in node_line.split()[-2:])
        for folder in (self.outbox, self.inbox, self.folder / "ftn/outb", self.folder / "ftn/temp"):
            folder.mkdir(parents=True, exist_ok=True)
        self.configuration = self.folder / "binkd.cfg"
        self.configuration.write_text(USUAL.format(folder=self.folder, address=address, port=port) + node_line)
        self.words = shlex.split(self.moved(command))[1:]

    def moved(self, text):
        return text.replace("/var/spool", str(self.folder))

    def listen(self):
        self.board.spawn([BINKD, "-s", "-q", self.configuration])
        wait_until(lambda: "listen on" in self.log())

    def call(self):
        """It calls whoever it has files for, and ends."""
        subprocess.run([BINKD, "-p", "-q", self.configuration], check=True, timeout=60)
        assert not list(self.outbox.iterdir()), self.log()

    def sync(self):
        succeed(self.board, *self.words)

    def log(self):
        path = self.folder / "binkd.log"
        return path.read_text() if path.exists() else ""


@pytest.mark.skipif(not BINKD, reason="binkd is not installed")
def test_two_mailers_carry_a_league_and_others_files_are_left_alone(board):
    manual = (ROOT / "docs/league.md").read_text().partition("## With binkd")[2]
    hubs_line, members_line = re.findall(r"(?s)```binkd\n(.*?)```", manual)
    hubs_command, members_command = re.search(r"(?s)```sh\n(.*?)```", manual)[1].splitlines()
    league = RealLeague(board)
    league.create()
    owl = league.join("OWL")
    earn(board, "Ann", 10)
    earn(owl, "Bo", 6)
    with ExitStack() as stack:
        stack.callback(league.close)
        hubs_port, owls_port = (stack.enter_context(reserved_port()) for _ in range(2))
        hub = Mailer(board, members_line.split()[1], hubs_port, hubs_line, owls_port, hubs_command)
        member = Mailer(owl, hubs_line.split()[1], owls_port, members_line, hubs_port, members_command)
        hub.listen()
        member.listen()
        (member.outbox / "0000abcd.pkt").write_bytes(b"echomail")
        for mailer in (member, hub):
            mailer.sync()
            mailer.call()
        member.sync()
        assert ladder(board) == ladder(owl) == [("Ann", "HUB", 10), ("Bo", "OWL", 6)]
        assert [path.read_bytes() for path in hub.inbox.iterdir()] == [b"echomail"]
        assert not list(member.inbox.iterdir())
        assert "pwd protected session (MD5)" in hub.log()
