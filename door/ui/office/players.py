"""The callers who are on, finding any player, and what can be done to one."""

import re
from collections.abc import Sequence
from typing import Any

from door.call import GUEST_REALM, MAX_MESSAGE, MAX_NAME
from door.engine.words import counted
from door.errors import Refusal
from door.games import sysop
from door.players.names import Name
from door.players.sysop import callers, search
from door.players.sysop.office import has_right
from door.players.sysop.search import FoundPlayer
from door.term.cells import CYAN, WHITE, YELLOW, shortened
from door.ui.describe.choices import QUIT, Choice
from door.ui.describe.documents import Block, Column, Gap, Grid, Heading, Pane, Panes, Row, Spoken
from door.ui.describe.numbers import ungrouped
from door.ui.office.pages import FIND, WIDTH, Item, Office
from door.ui.sysop.controls import MOST_GRANTED
from door.ui.sysop.reports import NOBODY_ON, call_cells, local_time, player_facts

KICK = Choice("kick", "k", "Kick")
BAN = Choice("ban", "b", "Ban")
UNBAN = Choice("unban", "u", "Unban")
RENAME = Choice("rename", "r", "Rename")
MERGE = Choice("merge", "e", "Merge")
GRANT = Choice("grant", "g", "Grant")
_LABEL_WIDTH = 15
_MOST_TYPED = 2 * MAX_NAME  # a name with its marks


async def who_is_on(office: Office) -> None:
    while True:
        on = await office.database.read(callers.players_on)
        items = []
        for _, name, call in on:
            title, source, where, on_for, chips = call_cells(str(name), call)
            items.append(Item(title, f"{chips} chips", f"{where}, {on_for}, by {source}"))
        lead = f"{counted(len(on), 'call')}, the earliest first." if on else NOBODY_ON
        picked = await office.pick("Who is on", lead, items, "Show or kick")
        if isinstance(picked, Choice):
            return
        await office.attempt(_attend_to(office, on[picked][0]))


async def find_player(office: Office) -> None:
    finder = _Finder(office)
    while (player := await finder.pick("Players", "Show")) is not None:
        await office.attempt(_attend_to(office, player))


class _Finder:
    """It keeps what was last looked for."""

    def __init__(self, office: Office, left_out: int | None = None) -> None:
        self._office, self._left_out = office, left_out
        self._typed = ""

    async def pick(self, title: str, verb: str) -> int | None:
        office = self._office
        while True:
            everyone = await office.database.read(search.find, self._typed)
            found = [one for one in everyone if one.id != self._left_out]
            lead = self._lead(len(found), is_cut=len(everyone) == search.MOST_FOUND)
            picked = await office.pick(title, lead, list(map(_item, found)), verb, FIND)
            if picked == QUIT:
                return None
            if isinstance(picked, int):
                return found[picked].id
            about = "Type any part of a name, or of an alias that the player has had."
            self._typed = await office.type_line(title, about, "Find:", _MOST_TYPED) or ""

    def _lead(self, count: int, is_cut: bool) -> str:
        players = counted(count, "player")
        if is_cut:
            players = f"The first {players}"
        if self._typed:
            return f'{players} with "{shortened(self._typed, 20)}".'
        return f"{players}, the latest to call first."


def _item(one: FoundPlayer) -> Item:
    detail = f"Last called {local_time(one.last_call)[:16]}"
    if one.is_banned:
        detail = f"BANNED. {detail}"
    return Item(str(one.name), counted(one.chips, "chip"), detail)


async def _attend_to(office: Office, player: int) -> str:
    """The player's page, until it is left or the player is gone."""
    actions = {KICK: _kick, BAN: _ban, UNBAN: _unban, RENAME: _rename, MERGE: _merge, GRANT: _grant}
    while True:
        name = await office.database.read(sysop.named, player)
        details = await office.database.read(sysop.details, player)
        is_on = bool(await office.database.read(callers.calls_of, player))
        choices = _choices(details, is_on, is_self=player == office.session.player)
        choice = await office.ask("A player", _facts(name, details), choices)
        if choice == QUIT:
            return ""
        await office.attempt(actions[choice](office, player, name))
        if not await office.database.read(sysop.exists, player):  # merged, or a guest who was kicked
            return office.take_note()


def _choices(details: dict[str, Any], is_on: bool, is_self: bool) -> list[Choice]:
    """Nobody can end their own call from here, and a guest has nothing that outlasts theirs."""
    if is_self:
        return [RENAME, GRANT]
    kick = [KICK] if is_on else []
    if details["realm"] == GUEST_REALM:
        return kick
    return [*kick, UNBAN if details["banned"] else BAN, RENAME, MERGE, GRANT]


def _facts(name: Name, details: dict[str, Any]) -> list[Block]:
    figures = {key: f"{value:,}" for key, value in details.items() if type(value) is int}
    account = {key: value for key, value in details.items() if key not in figures and key != "name"}
    left, right = player_facts(account), player_facts(figures)
    half = WIDTH // 2
    panes = Panes([Pane(0, half, [_grid(left, half, "<")]), Pane(half + 4, half - 3, [_grid(right, half - 3, ">")])])
    spoken = [Spoken(" ".join(f"{label}: {value}." for label, value in facts)) for facts in (left, right)]
    return [Gap(), Heading(str(name), YELLOW), Gap(), *spoken, panes]


def _grid(facts: Sequence[tuple[str, str]], width: int, align: str) -> Grid:
    """It says nothing, since panes are said row by row, which would mix the two."""
    room = width - _LABEL_WIDTH
    rows = [Row([label, shortened(value, room)], words="") for label, value in facts]
    return Grid([Column("", _LABEL_WIDTH, colour=CYAN), Column("", room, align, WHITE)], rows)


async def _kick(office: Office, player: int, name: Name) -> str | None:
    about = f"Give {name} a reason, or none."
    why = await office.type_line("Kick", about, "Why:", MAX_MESSAGE, may_be_empty=True)
    if why is None or not await office.confirm("Kick", f"End the call of {name}?", "They lose nothing."):
        return None
    return await office.controls.kick(player, why)


async def _ban(office: Office, player: int, name: Name) -> str | None:
    effects = "A ban ends their call, keeps them out under any name, and hides them from the scores and the wall."
    if await office.database.read(has_right, player):
        effects += " It also takes the office from them, which only a shell can give back."
    if not await office.confirm("Ban", f"Ban {name}?", effects):
        return None
    return await office.controls.change(sysop.ban, player)


async def _unban(office: Office, player: int, name: Name) -> str | None:
    return await office.controls.change(sysop.unban, player)


async def _rename(office: Office, player: int, name: Name) -> str | None:
    about = f"What shall {name} be called? Their old alias or sign-in name will still reach them."
    if not (new_name := await office.type_line("Rename", about, "New name:", _MOST_TYPED)):
        return None
    return await office.controls.change(sysop.rename, player, new_name)


async def _merge(office: Office, player: int, name: Name) -> str | None:
    into = await _Finder(office, left_out=player).pick("Merge into whom?", "Merge into")
    if into is None:
        return None
    question = await office.controls.merge_question(player, into)
    if not await office.confirm("Merge", question, "Both accounts then reach the one player. It cannot be undone."):
        return None
    return await office.controls.merge(player, into)


async def _grant(office: Office, player: int, name: Name) -> str | None:
    about = f"How many chips for {name}? A negative number takes them away."
    if not (typed := await office.type_line("Grant", about, "Chips:", 20)):
        return None
    chips = _signed_number(typed)
    if chips < 0 and not await office.confirm("Grant", f"Take {-chips:,} chips from {name}?"):
        return None
    return await office.controls.change(sysop.grant, player, chips)


def _signed_number(typed: str) -> int:
    sign = typed[0] if typed[0] in "+-" else ""
    digits = ungrouped(typed.removeprefix(sign))
    if not re.fullmatch("[0-9]+", digits) or int(digits) > MOST_GRANTED:
        raise Refusal(f"{typed!r} is not a whole number from {-MOST_GRANTED:,} to {MOST_GRANTED:,}")
    return int(sign + digits)
