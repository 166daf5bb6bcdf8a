"""The sysop's changes, as transactions. The commands and the office both make them through ui/sysop/controls.py."""

from collections.abc import Callable, Sequence
from typing import Any, Concatenate, NamedTuple, ParamSpec

from door.call import GUEST_REALM
from door.errors import Refusal
from door.games import wall
from door.games.league import hiding, status
from door.games.league.hiding import RemotePlayer
from door.games.shared.talk import Remark
from door.games.upkeep import removals, routine
from door.home.orders import WALL_CHANGED, Order
from door.players import notices
from door.players.names import Name, name_of
from door.players.notices import Notice
from door.players.signin import accounts, presence
from door.players.sysop import callers, office, roster
from door.store.transaction import Transaction

_RIGHT_LOST = "may no longer enter the office."


class Change(NamedTuple):
    """What is left to do once it is committed."""

    words: str  # for the sysop
    for_log: str  # in which whatever a caller chose is quoted
    orders: tuple[Order, ...] = ()


P = ParamSpec("P")
Changer = Callable[Concatenate[Transaction, P], Change]


class OfficeView(NamedTuple):
    calls: int
    players: int
    lines: int
    notices: int
    boards: int
    boards_in_trouble: int


def look_round_office(tx: Transaction) -> OfficeView:
    boards = status.boards(tx)
    return OfficeView(
        calls=len(presence.live_calls(tx)),
        players=tx.value("SELECT count(*) FROM players WHERE realm != ?", GUEST_REALM),
        lines=tx.value("SELECT count(*) FROM talk WHERE table_id IS NULL"),
        notices=tx.value("SELECT count(*) FROM notices"),
        boards=len(boards),
        boards_in_trouble=sum(bool(board.trouble) for board in boards),
    )


def exists(tx: Transaction, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM players WHERE id = ?", player))


def named(tx: Transaction, player: int) -> Name:
    """The player may have gone while the sysop was looking at them."""
    if not exists(tx, player):
        raise roster.NoSuchPlayer("that player is gone: they have just been merged or deleted")
    return name_of(tx, player)


def details(tx: Transaction, player: int) -> dict[str, Any]:
    named(tx, player)
    return roster.details(tx, player)[0]


def grant(tx: Transaction, player: int, chips: int) -> Change:
    name = named(tx, player)
    result = f"{roster.grant(tx, player, chips):,} chips ({chips:+,})"
    return Change(f"{name} now has {result}.", f"{_quoted(name)} now has {result}")


def rename(tx: Transaction, player: int, new_name: str) -> Change:
    old = named(tx, player)
    roster.rename(tx, player, new_name)
    new = name_of(tx, player)
    return Change(f"{old} is now {new}.", f"renamed {_quoted(old)} to {_quoted(new)}", _telling(tx, player))


def ban(tx: Transaction, player: int) -> Change:
    """It takes the office away for good, so that lifting it gives that to nobody."""
    name = named(tx, player)
    removals.ban(tx, player, True)
    words = f"{name} is banned."
    if office.take_away(tx, player):
        words += f" They {_RIGHT_LOST}"
    return Change(words, f"banned {_quoted(name)}", (*_telling(tx, player), WALL_CHANGED))


def unban(tx: Transaction, player: int) -> Change:
    name = named(tx, player)
    removals.ban(tx, player, False)
    return Change(f"{name} may play again.", f"unbanned {_quoted(name)}", (WALL_CHANGED,))


def check_merge(tx: Transaction, player: int, into: int, may_end_rights: bool) -> None:
    """Raises Refusal for a merge that is not worth ending anybody's call for."""
    for one in (player, into):
        name = named(tx, one)
        if office.has_right(tx, one) and not may_end_rights:
            raise Refusal(f"{name} may enter the office, so only `bjack player merge` can merge them")
    if player == into:
        raise Refusal("those are the same player")


def merge(tx: Transaction, player: int, into: int, may_end_rights: bool) -> Change:
    routine.catch_up(tx)
    check_merge(tx, player, into, may_end_rights)
    name, kept = name_of(tx, player), name_of(tx, into)
    had_right = office.has_right(tx, player) or office.has_right(tx, into)
    removals.merge(tx, player, into)
    joined = details(tx, into)
    words = f"{name} is merged into {kept}, who has {joined['chips']:,} chips, with one starting stake counted."
    words += " On a day that both played, only the first one's points and prizes count."
    if joined["banned"]:
        words += " One of the two was banned, and the ban holds; `bjack player unban` lifts it."
    if had_right:
        words += f" They {_RIGHT_LOST} `bjack player office` lets them in again."
    return Change(words, f"merged {_quoted(name)} into {_quoted(kept)}", (*_telling(tx, into), WALL_CHANGED))


def delete(tx: Transaction, player: int) -> Change:
    routine.turn_day(tx)
    routine.catch_up(tx)
    name = named(tx, player)
    removals.delete(tx, player)
    return Change(f"{name} is deleted.", f"deleted {_quoted(name)}", (WALL_CHANGED,))


def set_password(tx: Transaction, player: int, hashed: str) -> Change:
    name = named(tx, player)
    accounts.set_password(tx, player, hashed)
    return Change(f"{name} has a new password.", f"gave {_quoted(name)} a new password", _telling(tx, player))


def give_office(tx: Transaction, player: int) -> Change:
    name = named(tx, player)
    office.give(tx, player)
    ways = ", or ".join(office.ways_in(tx, player))
    return Change(f"{name} may enter the office, calling {ways}.", f"let {_quoted(name)} into the office")


def take_office(tx: Transaction, player: int) -> Change:
    name = named(tx, player)
    if not office.take_away(tx, player):
        raise Refusal(f"{name} is not among those who may enter the office; `bjack player office` lists them")
    return Change(f"{name} {_RIGHT_LOST}", f"shut {_quoted(name)} out of the office")


def remove_lines(tx: Transaction, lines: Sequence[Remark]) -> Change:
    """A number is used again once its line has gone, so each must still be the line that the sysop saw."""
    standing = {(line.id, line.at) for line in wall.every_line(tx)}
    for line in lines:
        if (line.id, line.at) not in standing:
            raise Refusal(f"line {line.id} has already gone from the wall, so nothing was removed")
        wall.remove(tx, line.id)
    words = "\n".join(f"Line {line.id} by {line.name} is removed." for line in lines)
    removed = ", ".join(f"{line.text!r} by {_quoted(line.name)}" for line in lines)
    return Change(words, f"removed {removed} from the wall", (WALL_CHANGED,))


def clear_notices(tx: Transaction, seen: Sequence[Notice]) -> Change:
    if [notice.at for notice in notices.waiting(tx)] != [notice.at for notice in seen]:
        raise Refusal("the notices have changed since they were shown, so none was forgotten")
    notices.clear(tx)
    return Change("The notices are forgotten.", f"cleared the notices, of which there were {len(seen)}")


def hide_remote(tx: Transaction, one: RemotePlayer) -> Change:
    hiding.set_hidden(tx, one, True)
    return Change(f"{one.name} is hidden on this board.", f"hid {_quoted(one.name)} of the league")


def show_remote(tx: Transaction, one: RemotePlayer) -> Change:
    hiding.set_hidden(tx, one, False)
    return Change(f"{one.name} is shown again.", f"showed {_quoted(one.name)} of the league again")


def end_held_calls(tx: Transaction, player: int, may_do_upkeep: bool) -> None:
    """Without upkeep, a held seat is freed by the next caller to touch its table."""
    callers.end_held_calls(tx, player)
    if may_do_upkeep:
        routine.turn_day(tx)
        routine.catch_up(tx)


def _telling(tx: Transaction, player: int) -> tuple[Order, ...]:
    """So that the player's calls heed the change before their next key."""
    order = callers.order_for_calls_of(tx, player)
    return (order,) if order.calls else ()


def _quoted(name: Name) -> str:
    return repr(str(name))
