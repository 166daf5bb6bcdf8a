"""Arguments that several commands take."""

import argparse
from collections.abc import Callable

from door.call import plain_text


def add_home(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    words = "the game folder (default: $BJACK_HOME, else your data folder)"
    parser.add_argument("--home", metavar="FOLDER", default=default, help=words)


def add_display_arguments(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_mutually_exclusive_group()
    for display, words in (
        ("plain", "plain text with no art, as for a screen reader, whatever the player has chosen"),
        ("lean", "colour without pictures, for a slow line"),
    ):
        flags.add_argument(f"--{display}", dest="display", action="store_const", const=display, help=words)


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else, on stdout")


def add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("profile", metavar="PROFILE", nargs="?", help="a name or a file (default: the house's)")


def between(low: int, high: int) -> Callable[[str], int]:
    def whole_number(word: str) -> int:
        try:
            if low <= (number := int(word.replace(",", ""))) <= high:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{word!r} is not a whole number from {low} to {high}")

    return whole_number


def player_name(word: str) -> str:
    if not (name := plain_text(word)):
        raise argparse.ArgumentTypeError("a name cannot be blank")
    return name


def without_equals(words: list[str]) -> list[str]:
    """`--home=X` as two words, for a command line that argparse could not read."""
    parts = []
    for word in words:
        if word.startswith("--"):
            parts += word.split("=", 1)
        else:
            parts.append(word)
    return parts


PORT = between(0, 65535)
