"""Have the running server read its settings, rules, art, help, voices and certificate again, as SIGHUP does.

Calls stay up. Exits 0 if nothing was refused.
"""

import argparse
import time

from door.commands.serving import answers
from door.errors import Refusal
from door.home.folder import Home
from door.store.processes import is_running, running_servers

_PATIENCE_SECONDS = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none of its own."""


def run(arguments: argparse.Namespace, home: Home) -> int:
    if not (servers := running_servers(home)):
        raise Refusal(
            f"no server is running on {home.path}; a door needs no reload, since it reads the files for each call"
        )
    request = answers.ask(home)
    deadline = time.monotonic() + _PATIENCE_SECONDS
    is_whole = True
    for number, server in enumerate(servers, 1):
        report = _await_answer(home, request, server, deadline)
        if len(servers) > 1:
            print(f"Server {number} of {len(servers)}:")
        print(*report.lines, sep="\n")
        is_whole &= report.is_whole
    return 0 if is_whole else 1


def _await_answer(home: Home, request: str, server: str, deadline: float) -> answers.ReloadReport:
    while (report := answers.take(home, request, server)) is None:
        if not is_running(home, server):
            return answers.ReloadReport(False, ["The server stopped before it answered."])
        if time.monotonic() > deadline:
            return answers.ReloadReport(
                False, [f"The server has not answered in {_PATIENCE_SECONDS} seconds. See {home.log}"]
            )
        time.sleep(0.05)
    return report
