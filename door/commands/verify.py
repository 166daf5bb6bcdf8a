"""Rebuild a finished shoe from its seed, and check the seed against the hash that was shown before play.

With SEED and HASH it needs no game folder. With --shoe it looks the seed up in the database.
"""

import argparse
import re
import textwrap

from door.commands.common.arguments import add_json, between
from door.commands.common.tool import open_database, print_json
from door.engine import new_shoe, seed_hash
from door.errors import Refusal
from door.games import fairness
from door.games.daily import order_of_deals
from door.games.daily_score import DEALS
from door.games.deals import deal_seed
from door.games.fairness import RevealedShoe
from door.home.folder import Home

_DAILY_CARDS_SHOWN = 24
_MEANING = (
    "A match proves that these cards were fixed before the hash was shown; compare them with those that you were"
    " dealt. It does not prove that the seed was picked at random, or that nobody who could read it looked."
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("seed", metavar="SEED", nargs="?", help="64 hexadecimal digits")
    parser.add_argument("hash", metavar="HASH", nargs="?", help="the hash that you saw, or its first 8 digits or more")
    parser.add_argument("--decks", type=between(1, 8), default=6, help="how many decks the shoe had (default: 6)")
    parser.add_argument("--daily", action="store_true", help="the seed is from a daily shoe, so show each of its deals")
    parser.add_argument(
        "--attempt", metavar="N", type=between(1, 2**63), help="show a daily shoe's deals in the order of that attempt"
    )
    parser.add_argument("--shoe", metavar="HASH", help="find the finished shoe with this hash in the database")
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> int:
    shown = arguments.shoe or arguments.hash
    shown = shown and _hexadecimal(shown, "a hash", 8)
    if arguments.shoe:
        with open_database(home) as database, database.reading() as tx:
            shoe = fairness.find(tx, shown)
    elif arguments.seed:
        shoe = RevealedShoe(bytes.fromhex(_hexadecimal(arguments.seed, "a seed", 64)), arguments.decks, arguments.daily)
    else:
        raise Refusal("give a SEED and its HASH, or --shoe HASH; the V key at a table shows them")
    matches = seed_hash(shoe.seed).startswith(shown) if shown else None
    seeds = [shoe.seed]
    if shoe.daily:
        numbers = list(range(1, DEALS + 1))
        if arguments.attempt:
            numbers = order_of_deals(shoe.seed, arguments.attempt)
        seeds = [deal_seed(shoe.seed, number) for number in numbers]
    elif arguments.attempt:
        raise Refusal("--attempt is for a daily shoe; add --daily if that is what the seed is from")
    orders = [[str(card) for card in new_shoe(seed, shoe.decks).cards] for seed in seeds]
    if arguments.json:
        facts = {"seed": shoe.seed.hex(), "hash": seed_hash(shoe.seed), "matches": matches, "decks": shoe.decks}
        if shoe.daily:
            print_json(facts | {"deals": orders})
        else:
            print_json(facts | {"cards": orders[0]})
    else:
        _report(shoe, matches, orders)
    return 1 if matches is False else 0


def _report(shoe: RevealedShoe, matches: bool | None, orders: list[list[str]]) -> None:
    print(f"Seed {shoe.seed.hex()}\nHash {seed_hash(shoe.seed)}")
    if matches is False:
        print("MISMATCH: this seed does not have the hash that you gave.")
        return
    if matches:
        print("The hash matches.\n")
    else:
        print("Compare that hash with the one that you saw before play.\n")
    if shoe.daily:
        for deal, cards in enumerate(orders, 1):
            print(f"{deal:>2}: {' '.join(cards[:_DAILY_CARDS_SHOWN])}")
    else:
        print(textwrap.fill(" ".join(orders[0]), 77))
    print("\n" + textwrap.fill(_MEANING, 77))


def _hexadecimal(word: str, what: str, least: int) -> str:
    digits = "".join(word.lower().removeprefix("#").split())
    if not re.fullmatch(f"[0-9a-f]{{{least},64}}", digits):
        length = "64" if least == 64 else f"{least} to 64"
        raise Refusal(f"{what} is {length} hexadecimal digits; {word[:70]!r} is not")
    return digits
