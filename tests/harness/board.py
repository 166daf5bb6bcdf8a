"""A game folder, and real processes started on it."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from tests.harness import dropfiles, wires
from tests.harness.caller import Caller
from tests.harness.warm import ForkedGame

ROOT = Path(__file__).parents[2]
ROOMY_SERVER = {"connections_per_address": 100_000, "new_accounts_per_address": 100_000}
_STDERR = 2


def child_of(process):
    return int(Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text())


class Board:
    """With `rig` set, everything runs as tests/harness/rigged.py.

    With `may_fork` too, `door`, `on_pty`, `serve` and `run` skip Python's start and the imports: see warm.py.
    """

    def __init__(self, folder, rig=None, command=(sys.executable, "-m", "door"), may_fork=False):
        self.folder = folder
        self.home = folder / "home"
        self.rig = rig
        self.cwd = ROOT
        self.variables = {}
        self._command = list(command)
        self._may_fork = may_fork
        self._callers = []
        self._processes = []
        self._nodes = count(1)

    def configure(self, **settings):
        self.home.mkdir(parents=True, exist_ok=True)
        (self.home / "bjack.yaml").write_text(json.dumps(settings))

    def set_clock_ahead(self, *, days=0.0, hours=0.0):
        """For the processes that start after the first use of this, even while they run."""
        self.rig["clock"] = str(self.folder / "clock")
        (self.folder / "clock.new").write_text(str(days * 86400 + hours * 3600))
        (self.folder / "clock.new").replace(self.rig["clock"])

    def environment(self, **more):
        mine = {"BJACK_HOME": str(self.home), "XDG_CACHE_HOME": str(self.folder), "RIG": json.dumps(self.rig)}
        theirs = {name: value for name, value in os.environ.items() if name not in ("COLORTERM", "WT_SESSION", "STY")}
        return theirs | mine | {"TERM": "ansi", "CLIPPED": str(self.folder / "clipped.txt")} | self.variables | more

    def start(self, *words, env=None, **wiring):
        return self.spawn(self._command_line(words), env, **wiring)

    def _command_line(self, words):
        return [
            *(self._command if self.rig is None else [sys.executable, "-m", "tests.harness.rigged"]),
            *map(str, words),
        ]

    def spawn(self, command, env=None, **wiring):
        process = subprocess.Popen([*map(str, command)], cwd=self.cwd, env=self.environment(**env or {}), **wiring)
        self._processes.append(process)
        return process

    @property
    def _forks(self):
        """A variable such as LD_PRELOAD or PYTHONPATH is read only as a process starts."""
        return self._may_fork and self.rig is not None and not self.variables

    def _start_on(self, streams, words, env=None):
        """`streams` are the descriptors for stdin, stdout and stderr. A pty becomes the controlling terminal."""
        if not self._forks:
            return self._spawn_on(streams, self._command_line(words), env)
        process = ForkedGame(words, self.cwd, self.environment(**env or {}), streams)
        self._processes.append(process)
        return process

    def _spawn_on(self, streams, command, env):
        wiring = dict(zip(("stdin", "stdout", "stderr"), streams, strict=True))
        if os.isatty(streams[0]):
            wiring |= {"start_new_session": True, "preexec_fn": wires.take_terminal}
        return self.spawn(command, env, **wiring)

    def on_pty(self, *words, kind="syncterm", program=None, size=(80, 24), env=None):
        near, far = os.openpty()
        wires.resize(far, *size)
        env = {"TERM": "dumb" if kind == "dumb" else "ansi"} | (env or {})
        if program:
            process = self._spawn_on([far, far, far], [program, *words], env)
        else:
            process = self._start_on([far, far, far], words, env)
        os.close(far)
        return self.keep(Caller(near, kind=kind, process=process, size=size))

    def on_pipes(self, *words, kind="syncterm"):
        (door_reads, we_write), (we_read, door_writes) = os.pipe(), os.pipe()
        process = self.start(*words, stdin=door_reads, stdout=door_writes, stderr=subprocess.PIPE)
        os.close(door_reads), os.close(door_writes)
        return self.keep(Caller(we_read, we_write, kind=kind, process=process))

    def drop_file(self, alias="Night Owl", **changes):
        node = next(self._nodes)
        return dropfiles.write(
            self.folder / f"node{node}/DOOR32.SYS", dropfiles.door32(alias, **{"line5": ""} | changes)
        )

    def door(self, alias="Night Owl", kind="syncterm", **changes):
        wire_up = self.on_pipes if sys.platform == "win32" else self.on_pty
        return wire_up("door", self.drop_file(alias, line10=int(kind != "dumb"), **changes), kind=kind)

    def serve(self, *words):
        """The server's process, with `ports` by protocol."""
        (server_reads, we_write), (we_read, server_writes) = os.pipe(), os.pipe()
        server = self._start_on([server_reads, server_writes, _STDERR], ["serve", "--port", 0, *words])
        for descriptor in (server_reads, we_write, server_writes):
            os.close(descriptor)
        server.stdout = os.fdopen(we_read)
        server.ports, server.banner = {}, ""
        while "loopback" not in server.banner:
            line = server.stdout.readline()
            assert line, server.banner
            server.banner += line
        server.ports = {name: int(port) for name, port in re.findall(r"for (\w+) on .*:(\d+)", server.banner)}
        return server

    def dial(self, server, protocol="telnet", **options):
        return self.keep(Caller.dial(server.ports[protocol], **options))

    def keep(self, caller):
        self._callers.append(caller)
        return caller

    def run(self, *words, stdin=""):
        with TemporaryFile("w+") as typed, TemporaryFile("w+") as out, TemporaryFile("w+") as err:
            typed.write(stdin)
            typed.seek(0)
            process = self._start_on([typed.fileno(), out.fileno(), err.fileno()], words)
            code = process.wait()
            out.seek(0)
            err.seek(0)
            return subprocess.CompletedProcess(process.args, code, out.read(), err.read())

    def report(self, *words):
        done = self.run(*words, "--json")
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    def sql(self, statement):
        with closing(sqlite3.connect(self.home / "bjack.db")) as connection, connection:
            return connection.execute(statement).fetchall()

    def log(self):
        return (self.home / "bjack.log").read_text("utf-8")

    def close(self):
        """Ends everything that was started, and returns the faults that its terminals saw and any text that was cut."""
        for process in self._processes:
            process.kill()
            process.wait()
            for pipe in filter(None, (process.stdin, process.stdout, process.stderr)):
                pipe.close()
        for caller in self._callers:
            caller.hang_up()
        clipped = self.folder / "clipped.txt"
        cut_short = set(clipped.read_text().splitlines() if clipped.exists() else ())
        return {fault for caller in self._callers for fault in caller.terminal.faults} | cut_short
