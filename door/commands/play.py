"""Play on this console.

The game folder's owner also has the sysop's office here: press F in the lobby.
`bjack player office NAME` lets another player in.
"""

import argparse
import asyncio
import os
import sys

from door.call import Call, Caller, claims_rgb, plain_text
from door.commands.common.arguments import add_display_arguments, player_name
from door.commands.common.onecall import open_services, take_call
from door.home.folder import Home
from door.home.owner import is_owner
from door.line.door.stdio import stdio
from door.line.door.stream import StreamLine
from door.ui.session.services import Services

# Set by a BBS for its doors, and by sshd for a command that it forces.
_SIGNS_OF_A_CALLER = ("SBBSNNUM", "WWIV_INSTANCE", "BBSDEV_DRP", "SSH_ORIGINAL_COMMAND")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--name",
        type=player_name,
        help="who is playing (default: your login name); this leaves out the office, unless that player was let in",
    )
    parser.add_argument("-L", "--local", action="store_true", help="play on this console, which is the default")
    add_display_arguments(parser)


def run(arguments: argparse.Namespace, home: Home) -> int:
    logins = (plain_text(os.environ.get(variable, "")) for variable in ("LOGNAME", "USER", "USERNAME"))
    caller = Caller(arguments.name or next(filter(None, logins), "Sysop"))

    def prepare(line: StreamLine) -> tuple[Services, Call]:
        ansi = False if line.terminal_type() == "dumb" or not os.isatty(1) else None
        call = Call(line, caller, ansi=ansi, local=True, display=arguments.display, rgb=claims_rgb(os.environ))
        services = open_services(home)  # which makes the folder
        return services, call._replace(via="console", is_owner=_is_own_console(arguments) and is_owner(home.path))

    ending = asyncio.run(take_call(stdio(console=True), prepare))
    if ending.last_words:
        prefix = "bjack: " if ending.code else ""
        print(prefix + ending.last_words, file=sys.stderr)
    return ending.code


def _is_own_console(arguments: argparse.Namespace) -> bool:
    """A BBS may run this for its callers, as the folder's owner. It then has to give each one's name."""
    if arguments.name or any(variable in os.environ for variable in _SIGNS_OF_A_CALLER):
        return False
    return os.isatty(0) and os.isatty(1)
