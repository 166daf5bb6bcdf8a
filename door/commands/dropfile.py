"""Show what the door makes of a drop file, and which channel it would use. Nothing private is shown."""

import argparse
import json

from door.call import is_slow
from door.commands.common.arguments import add_json
from door.commands.common.launch import add_launch_arguments, caller_for, channel_for, read_launch
from door.home.folder import Home
from door.line.dropfiles.formats import DropFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_launch_arguments(parser)
    add_json(parser)


def run(arguments: argparse.Namespace, home: Home) -> None:
    path, drop = read_launch(arguments)
    channel = channel_for(arguments, drop)
    minutes_left = None
    if drop.seconds_left is not None:
        minutes_left = max(drop.seconds_left, 0) // 60
    facts = {
        "file": str(path),
        "format": drop.format,
        "alias": drop.alias,
        "user_id": caller_for(arguments, drop).stable_id or drop.user_id,
        "board": arguments.board,
        "node": drop.node,
        "minutes_left": minutes_left,
        "ansi": drop.ansi,
        "charset": drop.charset,
        "speed": drop.speed,
        "display": _display(arguments, drop),
        "handle": drop.handle,
        "channel": channel.kind,
        "channel_reason": channel.reason,
    }
    if arguments.json:
        print(json.dumps(facts, indent=2))
        return
    for key, value in (facts | {"ansi": "yes" if drop.ansi else "no", "channel": channel}).items():
        label = key.removeprefix("channel_").replace("_", " ").capitalize()
        if value is None:
            value = "not given"
        print(f"{label:<14}{value}")
    if channel.is_fallback and (drop.handle or 0) > 2:
        print(f"A door would use socket {drop.handle} instead if it had inherited it and had no terminal on stdin.")


def _display(arguments: argparse.Namespace, drop: DropFile) -> str:
    """What a caller gets who has made no choice of their own."""
    if arguments.display == "plain" or not drop.ansi:
        return "plain"
    if arguments.display == "lean" or is_slow(drop.speed):
        return "lean"
    return "ansi"
