"""Show a message to everyone who is on, within three seconds."""

import argparse

from door.call import MAX_MESSAGE
from door.commands.common.tool import open_database, own_settings
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import start_log
from door.home.settings import stock_settings
from door.players.sysop.callers import hearers
from door.store.processes import any_running
from door.ui.sysop.controls import message, said_to, say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help=f"up to {MAX_MESSAGE} characters")


def run(arguments: argparse.Namespace, home: Home) -> None:
    text = message(" ".join(arguments.text))
    settings = own_settings(home) or stock_settings()
    if home.database.exists():
        start_log(home, settings.log_kilobytes)
    say(home, text)
    try:
        with open_database(home, settings) as database, database.reading() as tx:
            count = hearers(tx)
    except Refusal as refusal:
        if not any_running(home):
            raise
        print(f"Said to everyone on, but they cannot be counted: {refusal}")
        return
    if count:
        print(said_to(count))
    else:
        print("Nobody is on. `bjack motd` leaves a message.")
