"""Keeps each player's handheld between calls. Its points never touch the ledger."""

import json
from typing import NamedTuple

from door.casino import fairness, players
from door.casino.bank import Books
from door.casino.machine import Button, Machine, Stage
from door.casino.saved import dump_round, dump_rules, load_round, load_rules
from door.engine import Event, Rules, seed_hash


class MachineView(NamedTuple):
    """The machine without its secrets."""

    presses: int  # a press names the count that it answers, so a stale one does nothing
    rules: Rules
    on: bool
    stage: Stage
    points: tuple[int, ...]
    bets: tuple[int, ...]
    bettor: int
    seats: tuple[int, ...]
    events: tuple[Event, ...]  # of the round on the display
    buttons: tuple[Button, ...]
    game_in_progress: bool
    shoe_hash: str


def pick_up(books: Books, player: int) -> MachineView:
    return _view(*_load(books, player))


def press(books: Books, player: int, presses: int, button: Button) -> MachineView:
    before, count = _load(books, player)
    if presses != count:
        return _view(before, count)
    after = before.pressed(button)
    if button is Button.PLAYER and after.on:  # a new game takes up the sysop's latest rules
        after = Machine.new_game(books.settings.handheld_rules._replace(decks=after.rules.decks), len(after.points))
    if before.seed and after.seed != before.seed:
        fairness.retire(books, before.seed, before.rules.decks, handheld=player)
    state = after._asdict() | {
        "rules": dump_rules(after.rules),
        "stage": after.stage.value,
        "seed": after.seed.hex(),
        "round": after.round and dump_round(after.round),
        "presses": count + 1,
    }
    books.run("INSERT OR REPLACE INTO handhelds VALUES (?,?)", player, json.dumps(state))
    return _view(after, count + 1)


def _load(books: Books, player: int) -> tuple[Machine, int]:
    players.purse(books, player)
    saved = books.value("SELECT state FROM handhelds WHERE player_id = ?", player)
    if saved is None:
        return Machine.new_game(books.settings.handheld_rules), 0
    state = json.loads(saved)
    presses = state.pop("presses")
    state |= {key: tuple(state[key]) for key in ("points", "bets", "seats")} | {
        "rules": load_rules(state["rules"]),
        "stage": Stage(state["stage"]),
        "seed": bytes.fromhex(state["seed"]),
        "round": state["round"] and load_round(state["round"]),
    }
    return Machine(**state), presses


def _view(machine: Machine, presses: int) -> MachineView:
    round = machine.round
    return MachineView(
        presses=presses,
        rules=machine.rules,
        on=machine.on,
        stage=machine.stage,
        points=machine.points,
        bets=machine.bets,
        bettor=machine.bettor,
        seats=machine.seats,
        events=round.events if round and machine.stage is not Stage.BETTING else (),
        buttons=machine.buttons,
        game_in_progress=round is not None and machine.stage is not Stage.OVER,
        shoe_hash=seed_hash(machine.seed) if machine.seed else "",
    )
