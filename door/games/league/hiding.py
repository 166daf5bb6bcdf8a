"""Other boards' players whom the sysop keeps off the screens. They go by number, so a rename changes nothing."""

from typing import NamedTuple

from door.call import name_key
from door.errors import Refusal
from door.games.duels import course
from door.games.duels import records as duel_records
from door.games.league import ranking, stories, titles
from door.games.league.membership import membership
from door.games.league.remote import hidden_ids, remote_name
from door.players.names import Name, disarmed
from door.store.transaction import Transaction

MOST_HIDDEN = 1000
Names = dict[tuple[str, int], str]  # by a board's tag and its number for the player


class RemotePlayer(NamedTuple):
    board: str
    entrant: int
    name: Name
    is_hidden: bool


def is_hidden(tx: Transaction, tag: str, player: int) -> bool:
    return bool(tx.value("SELECT 1 FROM league_hidden WHERE tag = ? AND entrant = ?", tag, player))


def hidden(tx: Transaction) -> list[Name]:
    """By the names that they had when they were hidden."""
    return [remote_name(tag, name) for (tag, _), name in _hidden(tx).items()]


def hide(tx: Transaction, who: str) -> Name:
    """`who` is `Name (TAG)`, or a name that only one board has. Namesakes on that board go together."""
    found = _matching(_known(tx), who, "no other board of the league has a player called")
    for (tag, player), name in found.items():
        _hide(tx, tag, player, name)
    return remote_name(tag, name)


def show(tx: Transaction, who: str) -> Name:
    """By the name under which they were hidden, or their present one."""
    names = list(_hidden(tx).items())
    ids = hidden_ids(tx)
    names += [(key, name) for key, name in _known(tx) if key in ids]
    for (tag, player), name in _matching(names, who, "no hidden player is called").items():
        _show(tx, tag, player)
        shown = remote_name(tag, name)
    return shown


def find(tx: Transaction, words: str, most: int) -> list[RemotePlayer]:
    """Those whose name or tag holds the words. The hidden come first, and then the exact matches."""
    names = _hidden(tx)
    ids = set(names)
    names.update(_known(tx))
    wanted = name_key(words)
    matches = [(key, name) for key, name in names.items() if wanted in name_key(f"{name} ({key[0]})")]
    matches.sort(key=lambda match: (match[0] not in ids, name_key(match[1]) != wanted, match[1].casefold()))
    return [RemotePlayer(*key, remote_name(key[0], name), key in ids) for key, name in matches[:most]]


def set_hidden(tx: Transaction, one: RemotePlayer, should_hide: bool) -> None:
    if should_hide:
        _hide(tx, one.board, one.entrant, one.name.text)
    else:
        _show(tx, one.board, one.entrant)


def carry_over(old: Transaction, backup: Transaction) -> None:
    """Into a backup that is about to take the database's place, as bans are."""
    backup.run("DELETE FROM league_hidden")
    for (tag, player), name in _hidden(old).items():
        backup.run("INSERT INTO league_hidden VALUES (?,?,?)", tag, player, name)


def _hide(tx: Transaction, tag: str, player: int, name: str) -> None:
    if not is_hidden(tx, tag, player) and tx.value("SELECT count(*) FROM league_hidden") >= MOST_HIDDEN:
        raise Refusal(f"at most {MOST_HIDDEN:,} players can be hidden; show one again, or have their board removed")
    tx.run("INSERT OR REPLACE INTO league_hidden VALUES (?,?,?)", tag, player, name)
    course.shut_out(tx, tag, player)


def _show(tx: Transaction, tag: str, player: int) -> None:
    tx.run("DELETE FROM league_hidden WHERE tag = ? AND entrant = ?", tag, player)


def _hidden(tx: Transaction) -> Names:
    rows = tx.rows("SELECT tag, entrant, CAST(name AS TEXT) FROM league_hidden ORDER BY tag, name")
    return {(tag, player): name for tag, player, name in rows}


def _known(tx: Transaction) -> list[tuple[tuple[str, int], str]]:
    """Every name of another board's that a screen may show."""
    league = membership(tx)
    if league is None:
        raise Refusal("this board is in no league")
    known = [((title.board, title.entrant.id), title.entrant.name) for title in titles.held(tx)]
    known += [((tag, story.player), story.name) for tag, story in stories.of_others(tx)]
    known += [((tag, player), name) for tag, player, name in duel_records.far_unlisted(tx)]
    for season in (league.season, *league.seasons_before(league.today)):
        for tag, rows in ranking.field(tx, league, season).items():
            known += [((tag, player), name) for player, name, *_ in rows]
    return [(key, name) for key, name in known if key[0] != league.tag]


def _matching(names: list[tuple[tuple[str, int], str]], who: str, none_found: str) -> Names:
    wanted = name_key(who)
    found = {key: name for key, name in names if wanted == name_key(str(remote_name(key[0], name)))}
    if not found:
        found = {key: name for key, name in names if wanted in (name_key(name), name_key(disarmed(name)))}
    if not found:
        raise Refusal(f'{none_found} "{who}"')
    choices = {tag: str(remote_name(tag, name)) for (tag, _), name in found.items()}
    if len(choices) > 1:
        raise Refusal(f"say which: {', '.join(sorted(choices.values()))}")
    return found
