"""List, show and change players. A player from outside the BBS is named with a mark, as in "Ace (net)"."""

import argparse
import getpass
import sys

from door.call import SERVER_REALM
from door.casino import accounts, identity, roster
from door.casino.bank import Bank
from door.casino.names import Name, name_of
from door.commands import add_home
from door.commands.arguments import add_json, between
from door.commands.tool import confirm, current_books, local_time, open_bank, print_json
from door.errors import Refusal
from door.home.folder import Home
from door.home.log import log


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
    grant = action("grant", _grant, "give chips, or take them with a negative number", "NAME", asks=True)
    grant.add_argument("chips", metavar="CHIPS", type=between(-(10**12), 10**12))
    action("rename", _rename, "change a player's name", "NAME", "NEW_NAME")
    action("merge", _merge, "add NAME's chips and records to INTO's, and remove NAME", "NAME", "INTO", asks=True)
    action("ban", _ban, "keep a player out", "NAME", asks=True)
    action("unban", _unban, "let a player back in", "NAME")
    action("delete", _delete, "remove a player and all their records", "NAME", asks=True)
    action("password", _password, "set a server account's password, which it asks for", "NAME")
    notices = action("notices", _notices, "show aliases and user numbers that stopped matching")
    notices.add_argument("--clear", action="store_true", help="forget them once shown")
    add_json(notices)


def run(arguments: argparse.Namespace, home: Home) -> None:
    with open_bank(home) as bank:
        if done := arguments.act(bank, arguments):
            log.info("sysop: %s", done)
            print(done)


def _find(bank: Bank, spelling: str) -> tuple[int, Name]:
    """In a transaction of its own, so that no lock is held while the sysop is asked."""
    with current_books(bank) as books:
        player = roster.look_up(books, spelling)
        return player, name_of(books, player)


def _list(bank: Bank, arguments: argparse.Namespace) -> None:
    with bank.reading() as books:
        players, notices = roster.details(books), identity.notices(books)
    if notices:
        print(f"{len(notices)} notices about aliases are waiting: see `bjack player notices`.", file=sys.stderr)
    if arguments.json:
        print_json(players)
        return
    print(f"{'Player':<31}{'Realm':<9}{'Chips':>12}{'Rounds':>9}  Last call")
    for one in players:
        last = local_time(one["last_call"])[:10] + "  banned" * one["banned"]
        print(f"{one['name']:<31}{one['realm']:<9}{one['chips']:>12,}{one['rounds']:>9,}  {last}")


def _show(bank: Bank, arguments: argparse.Namespace) -> None:
    with current_books(bank) as books:
        (details,) = roster.details(books, roster.look_up(books, arguments.name))
    if arguments.json:
        print_json(details)
        return
    details |= {key: local_time(details[key]) for key in ("joined", "last_call")}
    details |= {"user_ids": ", ".join(details["user_ids"]) or "none", "banned": "yes" if details["banned"] else "no"}
    for label, value in details.items():
        print(f"{label.replace('_', ' ').capitalize():<15}{value}")


def _grant(bank: Bank, arguments: argparse.Namespace) -> str:
    player, name = _find(bank, arguments.name)
    confirm(f"Take {-arguments.chips:,} chips from {name}?", arguments.yes or arguments.chips >= 0)
    with bank.writing() as books:
        return f"{name} now has {roster.grant(books, player, arguments.chips):,} chips ({arguments.chips:+,})."


def _rename(bank: Bank, arguments: argparse.Namespace) -> str:
    player, name = _find(bank, arguments.name)
    with bank.writing() as books:
        roster.rename(books, player, arguments.new_name)
        return f"{name} is now {name_of(books, player)}."


def _merge(bank: Bank, arguments: argparse.Namespace) -> str:
    (player, name), (into, kept) = _find(bank, arguments.name), _find(bank, arguments.into)
    confirm(f"Add the chips and records of {name} to {kept}, and remove {name}?", arguments.yes)
    with bank.writing() as books:
        roster.merge(books, player, into)
    return f"{name} is merged into {kept}."


def _ban(bank: Bank, arguments: argparse.Namespace) -> str:
    player, name = _find(bank, arguments.name)
    confirm(f"Ban {name}?", arguments.yes)
    with bank.writing() as books:
        roster.ban(books, player, True)
    return f"{name} is banned."


def _unban(bank: Bank, arguments: argparse.Namespace) -> str:
    player, name = _find(bank, arguments.name)
    with bank.writing() as books:
        roster.ban(books, player, False)
    return f"{name} is not banned."


def _delete(bank: Bank, arguments: argparse.Namespace) -> str:
    player, name = _find(bank, arguments.name)
    confirm(f"Delete {name}, with all their chips and records?", arguments.yes)
    with current_books(bank) as books:
        roster.delete(books, player)
    return f"{name} is deleted."


def _password(bank: Bank, arguments: argparse.Namespace) -> str:
    with bank.reading() as books:  # only the server's accounts have passwords, so the mark may be left off
        marked = f"{arguments.name} ({SERVER_REALM})" if accounts.stored_password(books, arguments.name) else None
    player, name = _find(bank, marked or arguments.name)
    if name.mark != SERVER_REALM:
        raise Refusal(f"{name} signs in through a BBS, and has no password here")
    password = (
        getpass.getpass(f"New password for {name}: ") if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    )
    if not accounts.MIN_PASSWORD <= len(password) <= accounts.MAX_PASSWORD or not password.isprintable():
        raise Refusal(f"a password has {accounts.MIN_PASSWORD} to {accounts.MAX_PASSWORD} printable characters")
    hashed = accounts.hash_password(password)
    with bank.writing() as books:
        accounts.set_password(books, player, hashed)
    return f"{name} has a new password."


def _notices(bank: Bank, arguments: argparse.Namespace) -> None:
    with bank.writing() as books:
        notices = identity.notices(books)
        if arguments.clear:
            identity.clear_notices(books)
    if arguments.json:
        print_json([notice._asdict() for notice in notices])
    else:
        print("\n".join(f"{local_time(notice.at)}  {notice.text}" for notice in notices) or "No notices.")
