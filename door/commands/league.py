"""Join this board to others in a league. One board is the hub, and invites the rest."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from door.commands.common.arguments import add_home, add_json
from door.commands.common.publishing import write_bulletins
from door.commands.common.tool import confirm, print_json, writing_up_to_date
from door.commands.common.unplayed import is_unplayed
from door.commands.leagues import leaving, status
from door.commands.leagues.address import is_loopback, known_address
from door.commands.leagues.mailrun import MailRun
from door.errors import Refusal, printable
from door.games.league import exchange, hiding
from door.games.league.link import member
from door.games.league.link.following import follow_keys
from door.games.league.membership import membership
from door.games.league.state import MOST_BOARDS
from door.games.league.wire import leftkeys
from door.games.league.wire.invitation import PartOfInvitation, read_invitation, write_invitation
from door.games.league.wire.keys import (
    LeagueKeys,
    board_tag,
    hub_address,
    keys_path,
    load_keys,
    new_id,
    new_league,
    public_name,
    save_keys,
)
from door.games.upkeep import opening
from door.home.folder import Home
from door.home.log import log, start_log
from door.home.settings import load_settings
from door.store.database import Database
from door.store.transaction import Transaction

_MOST_PASTED = 16 * 1024
_BY_FILES = "`bjack league sync --inbox DIR --outbox DIR`"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)

    def action(name: str, act: Callable[..., int | None], does: str) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=does, description=does)
        sub.set_defaults(act=act)
        add_home(sub)
        return sub

    create = action("create", _create, "start a league, with this board as its hub")
    create.add_argument("name", metavar="NAME", nargs="+")
    create.add_argument("--tag", required=True, help="this board's tag: 1 to 8 letters and digits")
    invite = action("invite", _invite, "on the hub: print the line with which a board joins")
    invite.add_argument("tag", metavar="TAG")
    invite.add_argument("--replace", action="store_true", help="give the tag to another folder, with a new secret")
    add_json(invite)
    join = action("join", _join, "join a league")
    join.add_argument("invitation", metavar="INVITATION", nargs="*", help="default: read it from standard input")
    sync = action("sync", _sync, "exchange packets, directly or through a mailer's folders")
    sync.add_argument("--inbox", metavar="DIR", type=Path, help="take this board's packets from here")
    sync.add_argument("--outbox", metavar="DIR", type=Path, help="leave packets here; {tag} stands for each addressee")
    for sub in (create, invite, join, sync):
        sub.add_argument("--address", metavar="URL", help="the hub's web page, or `none` to forget it; it is kept")
        sub.add_argument("--board-name", metavar="NAME", help="this board's name in the league; it is kept")
    add_json(action("status", _status, "show when each board was last heard from, and any fault"))
    remove = action("remove", _remove, "on the hub: put a board out of the league")
    remove.add_argument("tag", metavar="TAG")
    leave = action("leave", _leave, "leave the league; on the hub, that ends it")
    for sub in (remove, leave):
        sub.add_argument("-y", "--yes", action="store_true", help="do not ask first")
    hide = action("hide", _hide, "keep another board's player off this board's screens")
    show = action("show", _show, "show a hidden player again")
    for sub in (hide, show):
        sub.add_argument("player", metavar="NAME", nargs="+", help='such as "Ace (OWL)"')


def run(arguments: argparse.Namespace, home: Home) -> int | None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    code: int | None = arguments.act(arguments, home)
    return code


def _create(arguments: argparse.Namespace, home: Home) -> None:
    keys = _with_options(new_league(public_name(" ".join(arguments.name)), board_tag(arguments.tag)), arguments)
    with _changing(home) as database, database.writing() as tx:
        if present := load_keys(home):
            _make_way(home, present)
        _keep(tx, keys)
    log.info("sysop: created the league %r as %s", keys.name, keys.tag)
    print(f"This board is {keys.tag}, the hub of {keys.name}. Invite each board with `bjack league invite TAG`.")
    print(_address_words(known_address(keys, home, database.settings.server)))


def _invite(arguments: argparse.Namespace, home: Home) -> None:
    tag = board_tag(arguments.tag)
    _hubs_keys(home)
    with _changing(home) as database, database.writing() as tx:
        keys = _with_options(_hubs_keys(home), arguments)
        if tag == keys.tag:
            raise Refusal(f"{tag} is this board's own tag; give the other board another")
        is_new = tag not in keys.secrets
        if is_new:
            if len(keys.secrets) + 1 >= MOST_BOARDS:
                raise Refusal(f"a league has at most {MOST_BOARDS} boards; `bjack league remove TAG` makes room")
            keys = keys.with_member(tag)
        elif arguments.replace:
            keys = keys.without_member(tag).with_member(tag)
        _keep(tx, keys)
    log.info("sysop: invited %s to the league", tag)
    address = keys.address
    if arguments.address is None:
        address = known_address(keys, home, database.settings.server)
    line = write_invitation(replace(keys.for_member(tag), address=address))
    if not is_new and arguments.replace:
        print(f"{tag} has a new secret, and keeps its place. The folder that had the old one is out.", file=sys.stderr)
    elif not is_new:
        other = "For another folder, or one that has lost its keys, give --replace."
        print(f"{tag} was invited before, and keeps its secret. {other}", file=sys.stderr)
    print(_address_words(address), file=sys.stderr)
    print(f"This line is a secret. Send it to {tag}'s sysop alone, for `bjack league join`:", file=sys.stderr)
    if arguments.json:
        print_json({"league": keys.name, "tag": tag, "address": address or None, "invitation": line})
    else:
        print(line)


def _join(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.invitation in ([], ["-"]):
        keys = _pasted_invitation()
    else:
        keys = read_invitation("\n".join(arguments.invitation))
    keys = _with_options(keys, arguments)
    with _changing(home) as database, database.writing() as tx:
        if present := load_keys(home):
            if (present.id, present.tag) == (keys.id, keys.tag):
                keys = _in_place_of(present, keys)
            else:
                _make_way(home, present)
        _keep(tx, replace(keys, folders=_own_folder(home, keys)))
    log.info("sysop: joined the league %r as %s", keys.name, keys.tag)
    print(f"This board is {keys.tag} in {keys.name}, whose hub is {keys.hub}.")
    if keys.address:
        print(f"It syncs with {keys.address} by itself, after calls. To try that now, run `bjack league sync`.")
    else:
        print(f"It has no address for the hub. Sync by files with {_BY_FILES}, or give `sync --address URL` once.")


def _make_way(home: Home, present: LeagueKeys) -> None:
    if not present.is_removed:
        raise leaving.already_in(present)
    leftkeys.put_away(home)


def _in_place_of(present: LeagueKeys, keys: LeagueKeys) -> LeagueKeys:
    """The old secret is kept, to know the hub's packets that are still on their way."""
    earlier = present.secrets
    if earlier == keys.secrets:
        earlier = present.removed
    return replace(keys, board_name=keys.board_name or present.board_name, removed=earlier)


def _own_folder(home: Home, keys: LeagueKeys) -> dict[str, str]:
    """A folder that has used this invitation before is still the one that the hub knows."""
    for earlier in (load_keys(home), *leftkeys.left_keys(home)):
        if earlier and earlier.secrets == keys.secrets and earlier.folders:
            return earlier.folders
    return {keys.tag: new_id()}


def _pasted_invitation() -> LeagueKeys:
    """It ends as soon as it is whole, or at a terminal with an empty line."""
    if sys.stdin.isatty():
        print("Paste the invitation, and press Enter: ", end="", file=sys.stderr, flush=True)
    text = ""
    while line := sys.stdin.buffer.readline(_MOST_PASTED - len(text)):
        text += line.decode("ascii", "replace")
        try:
            return read_invitation(text)
        except PartOfInvitation:
            if sys.stdin.isatty() and not line.strip():
                break
    return read_invitation(text)


def _sync(arguments: argparse.Namespace, home: Home) -> int:
    present = load_keys(home)
    if present and present.is_removed:  # which is no new fault, so cron stays quiet
        print(f"Not synced: {member.RemovedFromLeague(present)}.")
        return 0
    _own_keys(home)
    with _changing(home) as database:
        with database.writing() as tx:
            keys = _with_options(_own_keys(home), arguments)
            _keep(tx, keys)
            exchange.refresh(tx)
        if arguments.inbox or arguments.outbox:
            mail = MailRun(database, keys)
            if arguments.inbox:
                mail.read(arguments.inbox.expanduser())
            if arguments.outbox:
                mail.write(arguments.outbox.expanduser())
            if mail.keys.is_removed:
                return _say_removed(member.RemovedFromLeague(mail.keys))
            return int(mail.finish())
        if keys.is_hub:
            print(f"This board is the hub, which its members call. For those that use a mailer, run {_BY_FILES}.")
            return 0
        return _sync_directly(database, keys)


def _sync_directly(database: Database, keys: LeagueKeys) -> int:
    if not keys.address:
        raise Refusal(f"this board has no address for the hub; give --address URL once, or sync with {_BY_FILES}")
    try:
        member.sync(database.home, database.settings)
    except member.RemovedFromLeague as removal:
        return _say_removed(removal)
    except member.LinkFault as fault:
        print("bjack:", printable(str(fault)), file=sys.stderr)
        return int(fault.is_new)
    print(f"Synced with {keys.hub}.")
    return 0


def _say_removed(removal: member.RemovedFromLeague) -> int:
    """Not by raising it, since the bulletins must still be written."""
    print("bjack:", removal, file=sys.stderr)
    return 1


def _status(arguments: argparse.Namespace, home: Home) -> None:
    report = status.LeagueReport()
    if load_keys(home) or home.database.exists():
        with _opened(home) as database:
            report = status.gather(database)
    if arguments.json:
        print_json(status.fields(report))
    else:
        print(*status.lines(report), sep="\n")


def _remove(arguments: argparse.Namespace, home: Home) -> None:
    tag = board_tag(arguments.tag)
    _without_member(home, tag)
    _ask(f"Put {tag} and its players out of the league?", arguments)
    with _changing(home) as database, database.writing() as tx:
        _keep(tx, _without_member(home, tag))
    log.info("sysop: removed %s from the league", tag)
    print(f"{tag} is out of the league, and its packets are refused. The other boards learn that as they sync.")


def _without_member(home: Home, tag: str) -> LeagueKeys:
    keys = _hubs_keys(home)
    if tag == keys.tag:
        raise Refusal(f"{tag} is this board; `bjack league leave` ends the league")
    if tag not in keys.secrets:
        raise Refusal(f"the league has no board {tag}; `bjack league status` lists them")
    return keys.without_member(tag)


def _leave(arguments: argparse.Namespace, home: Home) -> None:
    """This is also the way out when the keys are damaged or lost."""
    if not (keys_path(home).exists() or _database_has_league(home)):
        raise _in_no_league()
    keys = kept_at = None
    with suppress(Refusal):
        keys = load_keys(home)
    _ask(leaving.question(keys), arguments)
    with _changing(home) as database, database.writing() as tx:
        exchange.follow(tx, None)
        if keys_path(home).exists():
            kept_at = leftkeys.put_away(home)
    log.info("sysop: left the league")
    print(*leaving.outcome(keys, kept_at), sep="\n")


def _database_has_league(home: Home) -> bool:
    if not home.database.exists():
        return False
    with _opened(home) as database, database.reading() as tx:
        return membership(tx) is not None


def _hide(arguments: argparse.Namespace, home: Home) -> None:
    _own_keys(home)
    with _changing(home) as database, database.writing() as tx:
        follow_keys(tx)
        name = hiding.hide(tx, " ".join(arguments.player))
    log.info("sysop: hid %r of the league", str(name))
    print(f"{name} is hidden on this board.")


def _show(arguments: argparse.Namespace, home: Home) -> None:
    _own_keys(home)
    with _changing(home) as database, database.writing() as tx:
        follow_keys(tx)
        name = hiding.show(tx, " ".join(arguments.player))
    log.info("sysop: showed %r of the league again", str(name))
    print(f"{name} is shown again.")


@contextmanager
def _opened(home: Home) -> Iterator[Database]:
    """Unlike the other tools, this starts the database: a board may join before its first call."""
    settings = load_settings(home)
    is_new = is_unplayed(home)
    if not is_new:  # opening it may upgrade it, which belongs in the log
        start_log(home, settings.log_kilobytes)
    with closing(opening.open_database(home, settings, create=True)) as database:
        if is_new:
            start_log(home, settings.log_kilobytes)
            with database.writing() as tx:
                opening.open_for_play(tx)
        yield database


@contextmanager
def _changing(home: Home) -> Iterator[Database]:
    """Overdue upkeep comes first, and the bulletins afterwards."""
    with _opened(home) as database:
        with writing_up_to_date(database):
            pass
        yield database
        try:
            write_bulletins(database)
        except Refusal as refusal:  # the change itself has been made
            print(f"Warning: {printable(str(refusal))}", file=sys.stderr)


def _keep(tx: Transaction, keys: LeagueKeys) -> None:
    exchange.follow(tx, keys.roster)
    if keys != load_keys(tx.home):
        save_keys(tx.home, keys)


def _with_options(keys: LeagueKeys, arguments: argparse.Namespace) -> LeagueKeys:
    if arguments.address is not None:
        keys = replace(keys, address=hub_address(arguments.address))
    if arguments.board_name is not None:
        keys = replace(keys, board_name=public_name(arguments.board_name))
    return keys


def _address_words(address: str) -> str:
    other = "give --address URL, the address of this game's web page"
    if not address:
        return f"The hub has no address, so members can sync only by files. For a direct link, {other}."
    if is_loopback(urlsplit(address).hostname or ""):
        return f"The hub's address is {address}, which only this machine can reach. For boards elsewhere, {other}."
    return f"The hub's address is {address}."


def _ask(question: str, arguments: argparse.Namespace) -> None:
    """A script is not asked."""
    confirm(question, arguments.yes or not (sys.stdin.isatty() and sys.stderr.isatty()))


def _own_keys(home: Home) -> LeagueKeys:
    keys = load_keys(home)
    if keys is None:
        raise _in_no_league()
    if keys.is_removed:
        raise member.RemovedFromLeague(keys)
    return keys


def _hubs_keys(home: Home) -> LeagueKeys:
    keys = _own_keys(home)
    if not keys.is_hub:
        raise Refusal(f"only the hub, {keys.hub}, can invite or remove a board")
    return keys


def _in_no_league() -> Refusal:
    return Refusal(f"this board is in no league; {status.WAYS_IN}")
