"""Show a message to everyone who is on, within three seconds."""

import argparse

from door.call import MAX_MESSAGE
from door.commands.common.arguments import message
from door.commands.common.tool import open_database, own_settings
from door.engine.words import counted
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log
from door.home.orders import Order, post
from door.home.settings import stock_settings
from door.players.sysop.callers import everyone_on
from door.store.processes import any_running


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+", help=f"up to {MAX_MESSAGE} characters")


def run(arguments: argparse.Namespace, home: Home) -> None:
    text = message(arguments.text)
    if is_running := any_running(home):  # first, since the message may be about trouble with the database
        post(home, Order("say", text))
    try:
        with open_database(home, own_settings(home) or stock_settings()) as database, database.reading() as tx:
            hearers = sum(call.connected for _, call in everyone_on(tx))
    except Refusal as refusal:
        if not is_running:
            raise
        print(f"Said to everyone on, but they cannot be counted: {refusal}")
        return
    log.info("sysop: said %r", text)
    if hearers:
        print(f"Said to {counted(hearers, 'caller')}.")
    else:
        print("Nobody is on. `bjack motd` leaves a message.")
