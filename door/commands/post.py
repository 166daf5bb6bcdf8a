"""Post today's paper to a message area of ENiGMA½, unless it is there already.

It does the upkeep first, so that the paper is today's. `bjack setup enigma` prints how to schedule it.
"""

import argparse
import json
import os
import subprocess
from datetime import date
from pathlib import Path

from door.commands import maint
from door.commands.common.unplayed import is_unplayed, missing_bulletins
from door.errors import Refusal, cause
from door.home.folder import Home, read_limited, replace_file
from door.home.log import log
from door.home.settings import load_settings
from door.ui.paper.frontpage import NAME
from door.ui.scoreboards import bulletins

_MESSAGE = "post.json"
_POSTED = "posted.txt"  # a line for each area that has had today's paper
_MOST_BYTES = 64 * 1024
_OPUTIL_SECONDS = 120
_SUCCESS = "Message from BJACK to "  # oputil exits 0 when it refuses a message too


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--area", metavar="TAG", required=True, type=_one_line, help="the message area's tag")
    parser.add_argument("--to", metavar="USER", required=True, type=_one_line, help="one of the BBS's users")
    parser.add_argument("--enigma", metavar="FOLDER", type=Path, default=Path(), help="ENiGMA's (default: this one)")
    parser.add_argument("--node", metavar="PROGRAM", default="node", help="what runs ENiGMA (default: node)")


def run(arguments: argparse.Namespace, home: Home) -> None:
    settings = load_settings(home)
    if is_unplayed(home) and not missing_bulletins(home, settings):
        print("Nobody has called yet, so there is nothing to post.")
        return
    today = date.today()
    entry = f"{today} {arguments.area}"
    posted = _posted_on(home, today)
    if entry in posted:
        print(f"Today's paper has been posted to {arguments.area} already.")
        return
    maint.run(argparse.Namespace(end_season=False, yes=False), home)
    try:
        _write_message(home, bulletins.folder(home, settings), today, arguments)
        # Noted first, or a note that cannot be written would mean another copy every hour.
        _note_posted(home, [*posted, entry])
        _post(home, posted, arguments)
    except Refusal as refusal:
        log.warning("%s", refusal)  # ENiGMA's scheduler throws away what an event prints
        raise
    print(f"Posted today's paper to {arguments.area}.")


def _write_message(home: Home, folder: Path, today: date, arguments: argparse.Namespace) -> None:
    """The plain bulletin has had every BBS's codes taken out of it."""
    paper = read_limited(folder / "NEWS.ASC", _MOST_BYTES).decode(errors="replace")
    message = {
        "to": arguments.to,
        "from": "BJACK",
        "subject": f"{NAME}, {today}",
        "areaTag": arguments.area,
        "body": paper,
    }
    replace_file(home.path / _MESSAGE, json.dumps(message, indent=2).encode())


def _post(home: Home, posted_before: list[str], arguments: argparse.Namespace) -> None:
    try:
        _run_oputil(home.path / _MESSAGE, arguments.enigma, arguments.node)
    except subprocess.TimeoutExpired:
        raise Refusal("oputil did not finish; it may have posted the paper, so that is not tried again today") from None
    except Refusal:
        _note_posted(home, posted_before)
        raise


def _run_oputil(message: Path, enigma: Path, node: str) -> None:
    if not (enigma / "oputil.js").is_file():
        raise Refusal(f"there is no oputil.js in {enigma.absolute()}; give ENiGMA's folder with --enigma")
    try:
        outcome = subprocess.run(
            [node, "oputil.js", "mb", "post", str(message)],
            cwd=enigma,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_OPUTIL_SECONDS,
            check=False,
        )
    except OSError as error:
        raise Refusal(f"cannot run {node}: {cause(error)}; give its whole path with --node") from None
    if _SUCCESS not in outcome.stdout:
        reason = " ".join((outcome.stderr or outcome.stdout).split())
        raise Refusal(f"oputil did not post the paper: {reason[:300] or 'it gave no reason'}")


def _posted_on(home: Home, day: date) -> list[str]:
    path = home.path / _POSTED
    if not path.exists():
        return []
    lines = os.fsdecode(read_limited(path, _MOST_BYTES)).splitlines()
    return [line for line in lines if line.startswith(f"{day} ")]


def _note_posted(home: Home, entries: list[str]) -> None:
    replace_file(home.path / _POSTED, os.fsencode("".join(f"{entry}\n" for entry in entries)))


def _one_line(word: str) -> str:
    if not word.strip() or not word.isprintable():
        raise argparse.ArgumentTypeError(f"{word!r} is not a name")
    return word.strip()
