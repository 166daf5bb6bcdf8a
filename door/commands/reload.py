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
    request, deadline, is_whole = answers.ask(home), time.monotonic() + _PATIENCE_SECONDS, True
    for number, server in enumerate(servers, 1):
        outcome = _await_answer(home, request, server, deadline)
        print(*[f"Server {number} of {len(servers)}:"] * (len(servers) > 1), *outcome.lines, sep="\n")
        is_whole &= outcome.is_whole
    return 0 if is_whole else 1


def _await_answer(home: Home, request: str, server: str, deadline: float) -> answers.Outcome:
    while (outcome := answers.take(home, request, server)) is None:
        if not is_running(home, server):
            return answers.Outcome(False, ["The server stopped before it answered."])
        if time.monotonic() > deadline:
            return answers.Outcome(
                False, [f"The server has not answered in {_PATIENCE_SECONDS} seconds. See {home.log}"]
            )
        time.sleep(0.05)
    return outcome
