"""Set, show or clear the message of the day, which callers see in the lobby and in the news."""

import argparse
import sys

from door.commands.common.tool import own_settings
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import stock_settings
from door.ui.sysop.controls import AT_A_SHELL
from door.ui.sysop.motd import clear_motd, read_motd, set_motd
from door.ui.sysop.reports import NO_MOTD


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="*", help="the new message (default: show the present one)")
    parser.add_argument("--clear", action="store_true", help="remove the message")


def run(arguments: argparse.Namespace, home: Home) -> None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    if arguments.text and arguments.clear:
        raise Refusal("give a message or --clear, not both")
    if not (home.database.exists() or home.override("bjack.yaml")):
        raise Refusal(f"{home.path} is not a game folder yet: play once, run `bjack config`, or give the right --home")
    if " ".join(arguments.text).lower() == "clear":
        raise Refusal("to remove the message, give --clear")
    if not (arguments.text or arguments.clear):
        print("\n\n".join(read_motd(home)) or NO_MOTD)
        return
    start_log(home, (own_settings(home) or stock_settings()).log_kilobytes)
    if arguments.clear:
        print(clear_motd(home, AT_A_SHELL))
    else:
        print(set_motd(home, " ".join(arguments.text), AT_A_SHELL))
