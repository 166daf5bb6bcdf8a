"""List, show and change players. A player from outside the BBS is named with a mark, as in "Ace (net)"."""

import argparse
import asyncio
import getpass
import sys

from door.commands.common.arguments import add_home, add_json, between
from door.commands.common.reaching import controls_of
from door.commands.common.tool import (
    confirm,
    open_database,
    print_json,
    reading_up_to_date,
)
from door.errors import Refusal
from door.games import sysop
from door.home.folder import Home
from door.players import notices
from door.players.names import Name, name_of
from door.players.signin import accounts
from door.players.sysop import office, roster
from door.store.database import Database
from door.ui.sysop.controls import MOST_GRANTED
from door.ui.sysop.reports import NO_NOTICES, local_time, player_facts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, act: object, does: str, *words: str, asks: bool = False) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=does, description=does)
        sub.set_defaults(act=act)
        add_home(sub)
        for word in words:
            sub.add_argument(word.lower(), metavar=word)
        if asks:
            sub.add_argument("-y", "--yes", action="store_true", help="do not ask first")
        return sub

    add_json(action("list", _list, "list every player"))
    add_json(action("show", _show, "show one player", "NAME"))
    grant = action("grant", _grant, "give a player chips, or take some with a negative number", "NAME", asks=True)
    grant.add_argument("chips", metavar="CHIPS", type=between(-MOST_GRANTED, MOST_GRANTED))
    action("rename", _rename, "change a player's name", "NAME", "NEW_NAME")
    action("merge", _merge, "add NAME's chips and records to INTO's, and remove NAME", "NAME", "INTO", asks=True)
    action("ban", _ban, "keep a player out", "NAME", asks=True)
    action("unban", _unban, "let a player back in", "NAME")
    action("delete", _delete, "remove a player and all their records", "NAME", asks=True)
    action("password", _password, "set a server account's password, which it asks for", "NAME")
    right = action("office", _office, "let a player into the sysop's office, or list those who may enter")
    right.add_argument("name", metavar="NAME", nargs="?")
    right.add_argument("--remove", action="store_true", help="shut the player out again")
    notice = action("notices", _notices, "show notices, such as that another account has a player's alias")
    notice.add_argument("--clear", action="store_true", help="forget them once shown")
    add_json(notice)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database:
        if done := arguments.act(database, arguments):
            print(done)


def _find(database: Database, spelling: str) -> tuple[int, Name]:
    """In a transaction of its own, so that no lock is held while the sysop is asked."""
    with reading_up_to_date(database) as tx:
        player = roster.look_up(tx, spelling)
        return player, name_of(tx, player)


def _list(database: Database, arguments: argparse.Namespace) -> None:
    with database.reading() as tx:
        players = roster.details(tx)
        waiting = notices.waiting(tx)
    if waiting:
        print(f"Notices waiting: {len(waiting)}. See `bjack player notices`.", file=sys.stderr)
    if arguments.json:
        print_json(players)
        return
    print(f"{'Player':<36}{'Realm':<9}{'Chips':>12}{'Rounds':>9}  Last call")
    for one in players:
        last = local_time(one["last_call"])[:10]
        if one["banned"]:
            last += "  banned"
        print(f"{one['name']:<36}{one['realm']:<9}{one['chips']:>12,}{one['rounds']:>9,}  {last}")


def _show(database: Database, arguments: argparse.Namespace) -> None:
    with reading_up_to_date(database) as tx:
        (details,) = roster.details(tx, roster.look_up(tx, arguments.name))
    if arguments.json:
        print_json(details)
        return
    for label, value in player_facts(details):
        print(f"{label:<15}{value}")


def _grant(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Take {-arguments.chips:,} chips from {name}?", arguments.yes or arguments.chips >= 0)
    return asyncio.run(controls_of(database).change(sysop.grant, player, arguments.chips))


def _rename(database: Database, arguments: argparse.Namespace) -> str:
    player, _ = _find(database, arguments.name)
    return asyncio.run(controls_of(database).change(sysop.rename, player, arguments.new_name))


def _merge(database: Database, arguments: argparse.Namespace) -> str:
    player, _ = _find(database, arguments.name)
    into, _ = _find(database, arguments.into)
    controls = controls_of(database)
    confirm(asyncio.run(controls.merge_question(player, into)), arguments.yes)
    return asyncio.run(controls.merge(player, into))


def _ban(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Ban {name}?", arguments.yes)
    return asyncio.run(controls_of(database).change(sysop.ban, player))


def _unban(database: Database, arguments: argparse.Namespace) -> str:
    player, _ = _find(database, arguments.name)
    return asyncio.run(controls_of(database).change(sysop.unban, player))


def _delete(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Delete {name}, with all their chips and records?", arguments.yes)
    return asyncio.run(controls_of(database).change(sysop.delete, player))


def _office(database: Database, arguments: argparse.Namespace) -> str:
    if arguments.name is not None:
        player, _ = _find(database, arguments.name)
        action = sysop.take_office if arguments.remove else sysop.give_office
        return asyncio.run(controls_of(database).change(action, player))
    if arguments.remove:
        raise Refusal("say whom to shut out: bjack player office NAME --remove")
    with database.reading() as tx:
        lines = [f"{name}, calling {', or '.join(ways)}" for name, ways in office.holders(tx)]
    return "\n".join(lines) or "Only the game folder's owner may enter the office, with `bjack play`."


def _password(database: Database, arguments: argparse.Namespace) -> str:
    with database.reading() as tx:  # only the server's accounts have passwords, so the mark may be left off
        player = accounts.player_for(tx, arguments.name) or roster.look_up(tx, arguments.name)
        name = name_of(tx, player)
        if not accounts.has_password(tx, player):
            raise Refusal(f"{name} signs in through a BBS, and has no password here")
    if sys.stdin.isatty():
        password = getpass.getpass(f"New password for {name}: ")
    else:
        password = sys.stdin.readline().rstrip("\r\n")
    if not accounts.MIN_PASSWORD <= len(password) <= accounts.MAX_PASSWORD or not password.isprintable():
        raise Refusal(f"a password has {accounts.MIN_PASSWORD} to {accounts.MAX_PASSWORD} printable characters")
    hashed = accounts.hash_password(password)
    return asyncio.run(controls_of(database).change(sysop.set_password, player, hashed))


def _notices(database: Database, arguments: argparse.Namespace) -> None:
    with database.reading() as tx:
        waiting = notices.waiting(tx)
    if arguments.clear:
        asyncio.run(controls_of(database).change(sysop.clear_notices, waiting))
    if arguments.json:
        print_json([notice._asdict() for notice in waiting])
    else:
        print("\n".join(f"{local_time(notice.at)}  {notice.text}" for notice in waiting) or NO_NOTICES)
