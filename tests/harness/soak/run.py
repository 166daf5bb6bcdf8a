"""The course of a soak: who plays, what is killed when, and what must be true at the end."""

import os
import random
import re
import signal
import subprocess
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from tests.harness.disk import CAN_SIMULATE, Disk
from tests.harness.soak import settings
from tests.harness.soak.books import Books
from tests.harness.soak.duels import Duellist
from tests.harness.soak.players import DoorPlayer, ServerPlayer, WebPlayer
from tests.harness.soak.server import Server

LEAST_KILLS = 7  # by when every kind of kill and command has had a turn
_TICK_SECONDS, _AIMING_SECONDS, _PATIENCE_SECONDS = 0.01, 0.008, 90
_MOST_AIMS = 6
_SYNC_SECONDS = 0.002  # added to each, so that a kill or a power cut often comes in the middle of one
_LEAST_MOVES = 5  # in a door's life, and for each of the server's callers on average
_COUNTED = (
    *("doors killed", "servers killed", "database processes killed", "kills aimed at a held write lock"),
    *("bets and moves", "browser returns", "good reloads", "bad reloads", "says", "kicks", "checks"),
    *("clock leaps", "lost settings"),
)
_COME_WITH_CLOSING = {"knockouts finished", "ladder points"}
_COME_LAST = {"clock leaps", "lost settings"}
_OF_LOST_SETTINGS = re.compile("The settings have changed|bjack.yml is never read")
_COMPLAINT = re.compile(r"^\S+ \S+ \[(\d+)\] (?:WARNING|ERROR|CRITICAL) (.*(?:\n    .*)*)", re.MULTILINE)
_REFUSED = "Not reloaded. Nothing has changed."
_OF_A_DEAD_DATABASE = re.compile("its process died; restart the server$|database process has died")


class _Failed(Exception):
    pass


class Soak:
    """After `run`, it has passed if `faults` is empty, and `counts` says what happened."""

    def __init__(self, board, seed):
        self.board, self.chance = board, random.Random(seed)
        self.faults, self.counts = [], Counter(dict.fromkeys(_COUNTED, 0))
        self.is_closing = self.holds_launches = False
        self.clock_has_leapt = False  # by more than a browser's token lasts, so from then on one may be refused
        self._doors = [
            DoorPlayer(self, "Ada", "pttu", kind="syncterm"),
            DoorPlayer(self, "Bea", "udut"),
            DoorPlayer(self, "Cal", "kkpd"),
            DoorPlayer(self, "Dee", "wwwt"),
            DoorPlayer(self, "Eli", "wpwp"),
            Duellist(self, "Gil", rival="Hal"),
            Duellist(self, "Hal", rival="Gil"),
        ]
        self._remote = [
            ServerPlayer(self, "Tel", "ttwkpd"),
            WebPlayer(self, "Web", "wwwt"),
            WebPlayer(self, "Wyn", "uttkpd"),
        ]
        self._players = self._doors + self._remote
        self._commands, self._versions = [], 0
        self._bereaved = set()  # the pids of the servers whose database process was killed
        self._disk = None
        if CAN_SIMULATE:
            self._disk = Disk(board, _SYNC_SECONDS)
            self.counts["power cuts"] = 0

    def run(self, kills):
        # It is six in the morning in the game, so that no midnight renews the entries that are being counted.
        self.board.variables["TZ"] = f"SOAK{time.gmtime().tm_hour - 6:+}"
        self.board.rig = {"patience": 30}
        self.board.set_clock_ahead(days=0)
        settings.write_good(self.board, self.chance, 0)
        self.server = Server(self.board)
        self.server.wait_until_up()  # it makes the database
        with closing(Books(self.board.home / "bjack.db")) as self.books:
            with suppress(_Failed):
                for number in range(kills):
                    self._be_sysop(number)
                    self._kill(number)
                self._play_what_is_missing()
                self._close()
                self.faults += self.books.ladder_faults()  # before a leap of the clock renews the day's entries
                self.faults += self.books.climb_faults()
                self._suffer_accidents(max(kills // 100, 1))
                self._close()
                self.faults += (f"there were no {kind}" for kind in sorted(self._missing()))
                for player in self._players:
                    if player.line:
                        player.hang_up()
            self.faults += [*self.board.close(), *self._log_faults()]
            self.counts = self.books.play() | self.counts

    def _play_until(self, condition, what):
        """`condition` is given whoever has just sent a move, or None between turns."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not self.faults:
            for player in self.chance.sample(self._players, len(self._players)):
                if player.attend() and condition(player):
                    return player
            self._watch_server()
            self._collect_commands()
            if condition(None):
                return None
            if time.monotonic() > deadline:
                self.faults += [f"waited {_PATIENCE_SECONDS} s for {what}", *self.books.left_open() * self.is_closing]
            time.sleep(_TICK_SECONDS)
        raise _Failed

    def _kill(self, number):
        if number % 40 == 6 and self._disk:
            self._cut_power()
            return
        if number % 20 != 1 and number % 60 != 4:
            self._kill_door()
            return
        self._catch_server_in_mid_move()
        if number % 20 == 1:
            self.server.kill()
            self.counts["servers killed"] += 1
        else:
            self._bereaved.add(self.server.process.pid)
            self.server.kill_database()
            self.counts["database processes killed"] += 1

    def _cut_power(self):
        """Callers are shown only what has been committed, and the books still read all of that after the cut."""
        self._play_until(lambda _: not self._commands, "the sysop's commands")
        self._catch_server_in_mid_move()
        time.sleep(self.chance.uniform(0, 2 * _SYNC_SECONDS))
        doors = [door.line.process for door in self._doors if door.line]
        self.server.was_killed = True
        self._disk.cut_power([self.server.process, *doors])
        committed = self.books.progress()
        self.books.close()
        self._disk.restore_power()
        check = self.board.run("check")
        if check.returncode != 0:
            self.faults.append(f"after a power cut, the check exited {check.returncode}:\n{check.stdout}{check.stderr}")
        self.books.open()
        self.faults += self.books.lost_since(committed)
        self.counts["power cuts"] += 1

    def _catch_server_in_mid_move(self):
        least = _LEAST_MOVES * len(self._remote)

        def is_due(mover):
            return mover in self._remote and self.server.is_up and sum(one.moves for one in self._remote) >= least

        self._catch_in_mid_move(is_due, lambda _: self.server.database_pid())

    def _kill_door(self):
        victim = self._catch_in_mid_move(
            lambda mover: mover in self._doors and mover.moves >= _LEAST_MOVES, lambda mover: mover.line.process.pid
        )
        victim.line.process.kill()
        victim.moves = 0
        self.counts["doors killed"] += 1

    def _catch_in_mid_move(self, is_due, writer_of):
        """Returns a player whose move is in its transaction now. One time in four, any moment near a move will do."""
        for _ in range(_MOST_AIMS if self.chance.random() < 0.75 else 0):
            mover = self._play_until(is_due, "a move to kill")
            if _await_write_lock(writer_of(mover), self.board.home / "bjack.lock"):
                self.counts["kills aimed at a held write lock"] += 1
                return mover
        mover = self._play_until(is_due, "a move to kill")
        time.sleep(self.chance.uniform(0, 0.003))
        return mover

    def _watch_server(self):
        server = self.server
        has_ended = server.process.poll() is not None
        server.listen()
        if not has_ended:
            return
        if not server.was_killed or "Traceback" in server.said:
            self.faults.append(f"the server exited {server.process.returncode}:\n{server.said}")
        if not self.holds_launches:
            server.process.stdout.close()
            self.server = Server(self.board)
            for player in self._remote:
                player.moves = 0

    def _be_sysop(self, number):
        if number % 40 == 1:
            self._reload_a_mistake()
        if number % 10 == 4:
            self._reload_a_change()
        if number % 40 == 2:
            self._command("says", "say", f"This is the sysop, after {number} kills.")
        if number % 40 == 3:
            self._kick()
        if number % 100 == 5:
            self._command("checks", "check")

    def _reload_a_change(self):
        self._play_until(lambda _: self.server.is_up, "the server to start")
        self._versions += 1
        settings.write_good(self.board, self.chance, self._versions)
        self._reload("good reloads", "Reloaded. Changed: ")

    def _reload_a_mistake(self):
        """Nothing starts meanwhile, since a door or a command would rightly refuse the file."""
        self._play_until(lambda _: self.server.is_up, "the server to start")
        self.holds_launches = True
        self._play_until(
            lambda _: not self._commands and not any(door.is_launching for door in self._doors), "launches to finish"
        )
        name, mistake = settings.MISTAKES[self.counts["bad reloads"] % len(settings.MISTAKES)]
        good = (self.board.home / name).read_text()
        settings.write(self.board, name, mistake)
        self._reload("bad reloads", _REFUSED)
        settings.write(self.board, name, good)
        self.holds_launches = False

    def _reload(self, kind, expected):
        server, before = self.server, len(self.server.reloads)
        server.process.send_signal(signal.SIGHUP)
        self._play_until(lambda _: len(server.reloads) > before, "a reload")
        if not server.reloads[-1].startswith(expected):
            self.faults.append(f"one of the {kind} was answered with:\n{server.said[-600:]}")
        self.counts[kind] += 1

    def _kick(self):
        player = self._play_until(bool, "somebody to kick")
        self._command("kicks", "kick", player.name)

    def _command(self, kind, *words):
        process = self.board.start(*words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self._commands.append((kind, process))

    def _collect_commands(self):
        for kind, process in [command for command in self._commands if command[1].poll() is not None]:
            self._commands.remove((kind, process))
            said = process.communicate()[0]
            if process.returncode == 0:
                self.counts[kind] += 1
            elif not (kind == "kicks" and "nobody called" in said):  # a kill got there first
                self.faults.append(f"one of the {kind} exited {process.returncode}:\n{said}")

    def _play_what_is_missing(self):
        """A short soak goes on until there has been some of everything."""
        self._play_until(lambda _: not self._commands, "the sysop's commands")
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while (missing := self._missing() - _COME_WITH_CLOSING - _COME_LAST) and time.monotonic() < deadline:
            if "kicks" in missing and not self._commands:
                self._kick()
            if "kills aimed at a held write lock" in missing:
                self._kill_door()
            self._play_for(0.2)

    def _missing(self):
        return {kind for kind, count in (self.books.play() | self.counts).items() if not count}

    def _play_for(self, seconds):
        until = time.monotonic() + seconds
        self._play_until(lambda _: time.monotonic() > until, "the clock")

    def _close(self):
        """Everybody finishes what they have begun, which they could not at a table that was stuck."""
        self.is_closing = True
        self._play_until(
            lambda _: all(player.is_done for player in self._players) and not self.books.left_open(),
            "every table to finish",
        )
        self._command("checks", "check")
        self._play_until(lambda _: not self._commands, "the last check")

    def _suffer_accidents(self, times):
        """With everybody playing, and kills among them. The season must go on, with all of its history."""
        self.is_closing = False
        for player in self._players:
            player.is_done = False
        for _ in range(times):
            history = self.books.history()
            self.clock_has_leapt = True
            self.board.set_clock_ahead(days=self.chance.choice((40, 365, 3650, -365)))
            self._kill_door()
            self._command("clock leaps", "maint")
            self._lose_settings()
            self.board.set_clock_ahead(days=0)
            self._kill_door()
            self.faults += self.books.forgotten_since(history)

    def _lose_settings(self):
        """For one call and the upkeep. No other door starts meanwhile, since its player could not follow the change."""
        self.holds_launches = True
        self._play_until(
            lambda _: not self._commands and not any(door.is_launching for door in self._doors), "launches to finish"
        )
        misnamed = (self.board.home / settings.SETTINGS).replace(self.board.home / "bjack.yml")
        self.board.door("Fay").enter_lobby().hang_up()
        self._command("lost settings", "maint")
        self._play_until(lambda _: not self._commands, "the upkeep")
        misnamed.replace(self.board.home / settings.SETTINGS)
        self.holds_launches = False
        self._reload_a_change()

    def _log_faults(self):
        refused_reloads = 0
        for pid, words in _COMPLAINT.findall(self.board.log()):
            if words.startswith(_REFUSED) and refused_reloads < self.counts["bad reloads"]:
                refused_reloads += 1
            elif _OF_LOST_SETTINGS.search(words):
                continue
            elif not (int(pid) in self._bereaved and _OF_A_DEAD_DATABASE.search(words)):
                yield f"the log says: {words}"


def _await_write_lock(pid, lock):
    """Says whether the process was seen to hold it."""
    held = re.compile(rf"FLOCK.*:{lock.stat().st_ino} ".encode())
    deadline = time.monotonic() + _AIMING_SECONDS
    while time.monotonic() < deadline:
        with suppress(OSError):
            for descriptor in os.listdir(f"/proc/{pid}/fdinfo"):
                if held.search(Path(f"/proc/{pid}/fdinfo/{descriptor}").read_bytes()):
                    return True
        time.sleep(0.0001)
    return False
