"""One life of the soak's server, which is listened to without waiting."""

import os
import re
import signal
import subprocess
from pathlib import Path

from tests.harness import wires


class Server:
    def __init__(self, board):
        self.process = board.start(
            "serve", "--port", 0, "--web-port", 0, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        self.ports, self.said, self.reloads = {}, "", []
        self.was_killed = self.lost_its_database = False

    @property
    def is_up(self):
        return bool(self.ports) and not self.was_killed

    def listen(self):
        pipe = self.process.stdout.fileno()
        while wires.is_readable(pipe, 0) and (data := wires.read(pipe)):
            self.said += data.decode()
            self.reloads = re.findall(r"^((?:Not r|R)eloaded.*)\n", self.said, re.MULTILINE)
            if "loopback" in self.said:
                self.ports = {name: int(port) for name, port in re.findall(r"for (\w+) on .*:(\d+)", self.said)}

    def wait_until_up(self):
        while not self.is_up:
            assert wires.is_readable(self.process.stdout.fileno(), 60) and self.process.poll() is None, self.said
            self.listen()

    def database_pid(self):
        """Its eldest child. Any other works out odds."""
        pid = self.process.pid
        return int(Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[0])

    def kill(self):
        self.was_killed = True
        self.process.kill()

    def kill_database(self):
        self.was_killed = self.lost_its_database = True
        os.kill(self.database_pid(), signal.SIGKILL)
