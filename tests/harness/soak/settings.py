"""The soak's settings and house rules, which are different at every reload."""

import json

from tests.harness.board import ROOMY_SERVER

SETTINGS, RULES = "bjack.yaml", "rules/house.yaml"
MISTAKES = (
    (SETTINGS, "tables: [{name: Unfinished"),
    (RULES, "decks: 99"),
    (SETTINGS, "tables: [{name: The Attic, profile: missing}]"),
    (SETTINGS, "knockout: {hands: 2, cuts: [5]}"),
    (RULES, "min_bet: [10"),
)
STARTING_CHIPS = 1_000_000
_FIXED = {
    "profile": "house",
    "starting_chips": STARTING_CHIPS,
    "regulars": True,
    "season": "never",
    "log_kilobytes": 1_000_000,
    "bet_seconds": 1,
    "turn_seconds": 1,
    "server": ROOMY_SERVER | {"input_bytes_per_second": 100_000},
}


def write_good(board, chance, number):
    """`number` counts the versions, so that no two in a row are alike."""
    rules = {"decks": chance.choice((1, 2)), "min_bet": chance.choice((10, 20)), "penetration": chance.randint(40, 80)}
    others = [
        {"name": "The Annexe", "profile": "house", "max_bet": chance.choice((200, 500))},
        {"name": "The Cellar", "profile": chance.choice(("house", "reno")), "regulars": chance.random() < 0.5},
    ]
    tables = [{"name": "The Front Room", "profile": "house"}, *chance.sample(others, chance.randint(0, 2))]
    knockout = {"entries_a_day": 100, "wait_seconds": 1, "seats": chance.randint(3, 5), "hands": chance.randint(2, 4)}
    changing = {"tables": tables, "knockout": knockout | {"cuts": [1]}, "top_up_to": 200 + number}
    write(board, RULES, json.dumps(rules))
    write(board, SETTINGS, json.dumps(_FIXED | changing))


def write(board, name, text):
    """In one step, since a door may be starting."""
    draft, path = board.folder / "draft", board.home / name
    path.parent.mkdir(parents=True, exist_ok=True)
    draft.write_text(text)
    draft.replace(path)
