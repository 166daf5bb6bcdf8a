"""List, show and change players. A player from outside the BBS is named with a mark, as in "Ace (net)"."""

import argparse
import getpass
import sys

from door.commands.common.arguments import add_home, add_json, between
from door.commands.common.reaching import changing_player, end_calls
from door.commands.common.tool import (
    confirm,
    open_database,
    print_json,
    reading_up_to_date,
    refresh_open_walls,
    writing_up_to_date,
)
from door.errors import Refusal
from door.games.upkeep import removals, routine
from door.home.folder import Home
from door.home.log import log
from door.players import notices
from door.players.names import Name, name_of
from door.players.signin import accounts
from door.players.sysop import roster
from door.store.database import Database
from door.store.transaction import Transaction
from door.ui.sysop.reports import local_time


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
    grant.add_argument("chips", metavar="CHIPS", type=between(-(10**12), 10**12))
    action("rename", _rename, "change a player's name", "NAME", "NEW_NAME")
    action("merge", _merge, "add NAME's chips and records to INTO's, and remove NAME", "NAME", "INTO", asks=True)
    action("ban", _ban, "keep a player out", "NAME", asks=True)
    action("unban", _unban, "let a player back in", "NAME")
    action("delete", _delete, "remove a player and all their records", "NAME", asks=True)
    action("password", _password, "set a server account's password, which it asks for", "NAME")
    notice = action("notices", _notices, "show notices, such as that another account has a player's alias")
    notice.add_argument("--clear", action="store_true", help="forget them once shown")
    add_json(notice)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_database(home) as database:
        if done := arguments.act(database, arguments):
            log.info("sysop: %s", done)
            print(done)
    if arguments.act in (_ban, _delete, _merge):
        refresh_open_walls(home)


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
    details |= {key: local_time(details[key]) for key in ("joined", "last_call")}
    details |= {"user_ids": ", ".join(details["user_ids"]) or "none", "banned": "yes" if details["banned"] else "no"}
    for label, value in details.items():
        print(f"{label.replace('_', ' ').capitalize():<15}{value}")


def _grant(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Take {-arguments.chips:,} chips from {name}?", arguments.yes or arguments.chips >= 0)
    with database.writing() as tx:
        return f"{name} now has {roster.grant(tx, player, arguments.chips):,} chips ({arguments.chips:+,})."


def _rename(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    with changing_player(database, player) as tx:
        roster.rename(tx, player, arguments.new_name)
        return f"{name} is now {name_of(tx, player)}."


def _described(tx: Transaction, player: int) -> str:
    """Enough to tell the player from a stranger who has the name."""
    (one,) = roster.details(tx, player)
    facts = [f"{one['chips']:,} chips", *(f"user {number}" for number in one["user_ids"])]
    return f"{name_of(tx, player)} [{', '.join(facts)}, joined {local_time(one['joined'])[:10]}]"


def _merge(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    into, kept = _find(database, arguments.into)
    with database.reading() as tx:
        first, second = _described(tx, player), _described(tx, into)
    confirm(f"Add the chips and records of {first} to {second}, and remove {name}?", arguments.yes)
    if player != into:
        end_calls(database, player, f"Your chips are moving to {kept}. Please call again.")
    with changing_player(database, into) as tx:
        routine.catch_up(tx)
        removals.merge(tx, player, into)
        (joined,) = roster.details(tx, into)
    done = f"{name} is merged into {kept}, who has {joined['chips']:,} chips, with one starting stake counted."
    done += " On a day that both played, only the first one's points and prizes count."
    if joined["banned"]:
        done += " One of the two was banned, and the ban holds; `bjack player unban` lifts it."
    return done


def _ban(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Ban {name}?", arguments.yes)
    with changing_player(database, player) as tx:
        removals.ban(tx, player, True)
    return f"{name} is banned."


def _unban(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    with database.writing() as tx:
        removals.ban(tx, player, False)
    return f"{name} may play again."


def _delete(database: Database, arguments: argparse.Namespace) -> str:
    player, name = _find(database, arguments.name)
    confirm(f"Delete {name}, with all their chips and records?", arguments.yes)
    with writing_up_to_date(database) as tx:
        removals.delete(tx, player)
    return f"{name} is deleted."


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
    with changing_player(database, player) as tx:
        accounts.set_password(tx, player, hashed)
    return f"{name} has a new password."


def _notices(database: Database, arguments: argparse.Namespace) -> None:
    if arguments.clear:
        with database.writing() as tx:
            waiting = notices.waiting(tx)
            notices.clear(tx)
    else:
        with database.reading() as tx:
            waiting = notices.waiting(tx)
    if arguments.json:
        print_json([notice._asdict() for notice in waiting])
    else:
        print("\n".join(f"{local_time(notice.at)}  {notice.text}" for notice in waiting) or "No notices.")
