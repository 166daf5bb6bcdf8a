"""Starts the rigged game by forking a process that has already imported it, since imports are most of a launch.

The result is a real process, with its own pid, signals and exit code.
"""

import multiprocessing
import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import Connection

from tests.harness import rigged, wires

CAN_FORK = sys.platform == "linux"
if CAN_FORK:
    multiprocessing.set_forkserver_preload([__name__, "tests.harness.warmparent"])


class ForkedGame:
    """As much of `subprocess.Popen` as the tests use. `streams` are the descriptors for stdin, stdout and stderr."""

    stdin = stdout = stderr = None

    def __init__(self, words, cwd, environment, streams):
        self.args = [str(word) for word in words]
        carriers = [Connection(os.dup(stream)) for stream in streams]  # multiprocessing can send these to a process
        context = multiprocessing.get_context("forkserver")
        self._process = context.Process(target=_run, args=(self.args, cwd, environment, carriers))
        self._process.start()
        self.pid = self._process.pid
        for carrier in carriers:
            carrier.close()

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.returncode is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(words, cwd, environment, carriers):
    """In the new process."""
    for number, carrier in enumerate(carriers):
        os.dup2(carrier.fileno(), number)
        carrier.close()
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, closefd=False)
    if os.isatty(0):
        os.setsid()
        wires.take_terminal()
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = [rigged.__file__, *words]
    sys.exit(rigged.main())
