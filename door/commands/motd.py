"""Set, show or clear the message of the day, which callers see in the lobby and in the news."""

import argparse
import sys

from door.errors import Refusal
from door.home.folder import Home, replace_file
from door.ui.sysop.motd import FILE_NAME, MOST_BYTES, in_brief, paragraphs_of, read_motd


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="*", help="the new message (default: show the present one)")
    parser.add_argument("--clear", action="store_true", help="remove the message")


def run(arguments: argparse.Namespace, home: Home) -> None:
    print(f"Game folder: {home.path}", file=sys.stderr)
    if arguments.text and arguments.clear:
        raise Refusal("give a message or --clear, not both")
    if not (home.database.exists() or home.override("bjack.yaml")):
        raise Refusal(f"{home.path} is not a game folder yet: play once, run `bjack config`, or give the right --home")
    if " ".join(arguments.text).lower() == "clear":
        raise Refusal("to remove the message, give --clear")
    if arguments.text:
        _set(home, paragraphs_of(" ".join(arguments.text)))
    elif arguments.clear:
        while path := home.override(FILE_NAME):
            path.unlink()
        print("There is now no message of the day.")
    else:
        print("\n\n".join(read_motd(home)) or "There is no message of the day.")


def _set(home: Home, paragraphs: list[str]) -> None:
    if not paragraphs:
        raise Refusal("the message is blank; --clear removes the present one")
    text = "\n\n".join(paragraphs) + "\n"
    data = text.encode("ascii" if text.isascii() else "utf-8-sig")  # the mark leaves no doubt of the encoding
    if len(data) > MOST_BYTES:
        raise Refusal(f"the message is too long: the limit is {MOST_BYTES // 1024} KB")
    replace_file(home.override(FILE_NAME) or home.path / FILE_NAME, data)
    print(f"The message of the day is now: {in_brief(paragraphs)}")
    if in_brief(paragraphs) != " ".join(paragraphs):
        print("The lobby has room for its first three rows, and the news shows all of it.")
