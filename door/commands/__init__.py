"""The command line. Each subcommand is a module with `add_arguments` and `run`, imported only when it runs."""

import argparse
import io
import os
import signal
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from itertools import pairwise
from types import ModuleType
from typing import NoReturn

from door import __version__
from door.commands.common.arguments import add_home
from door.commands.common.damage import report_damage
from door.errors import Refusal, cause, printable
from door.home.folder import Home
from door.home.log import log, start_log

COMMANDS = {
    "play": "play on this console, with the sysop's office (the same as no command, or -L)",
    "door": "run as a BBS door (the same as -D PATH -N NODE)",
    "serve": "take calls by telnet, SSH, RLogin and browser",
    "reload": "have the running server read the settings, rules and art again",
    "setup": "print what to enter in a BBS package",
    "config": "write a bjack.yaml that explains every setting",
    "dropfile": "show what the door makes of a drop file",
    "check": "check the settings, rules, art, permissions and database",
    "who": "show who is on now",
    "say": "show a message to everyone who is on",
    "kick": "end a player's call",
    "motd": "set the message of the day",
    "wall": "show the wall, or remove a line from it",
    "scores": "show the standings",
    "league": "start or join a league of boards, sync with it, or show how it is",
    "player": "list, show, grant, rename, merge, ban or delete players, or let one into the office",
    "history": "print a player's recent rounds, for replay",
    "backup": "copy the database, or bring a copy back",
    "reset": "start a new casino, after a backup",
    "maint": "do the daily upkeep now",
    "post": "post today's paper to a message area of ENiGMA",
    "rules": "describe a rules profile",
    "replay": "play recorded rounds again",
    "odds": "work out the house edge and the strategy chart",
    "verify": "rebuild a finished shoe from its seed",
}
_BAD_COMMAND_LINE = 2
_UNEXPECTED = 3
_INTERRUPTED = 130
_FREE_TEXT_OPTIONS = ("--home", "--name", "--user-id", "--board", "--why")  # the value may be a command's name


class _Parser(argparse.ArgumentParser):
    before_usage: Callable[[str], None] | None = None  # a door has a caller to tell first

    def error(self, message: str) -> NoReturn:
        if self.before_usage:
            self.before_usage(message)
        super().error(message)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    name, *words = _command_first(list(sys.argv[1:] if argv is None else argv))
    parser, subparsers = _make_parsers()
    if name == "help":
        parser.print_help()
        return 0
    if name not in COMMANDS:
        return _complain(f"{name!r} is not a command; use one of {', '.join(COMMANDS)}", _BAD_COMMAND_LINE)
    if name == "serve":
        _block_sighup()
    try:
        command = import_module(f"door.commands.{name}")
    except Exception as error:
        report_damage(error, words, is_door=name == "door")
        return _UNEXPECTED

    subparser = subparsers[name]
    subparser.description = command.__doc__
    _add_common_arguments(subparser, home_default=argparse.SUPPRESS)
    command.add_arguments(subparser)
    if hasattr(command, "on_bad_command_line"):
        parser.before_usage = subparser.before_usage = partial(command.on_bad_command_line, words)
    arguments, unknown = parser.parse_known_args([name, *words])
    if unknown:  # argparse would show the general usage, and not the command's
        subparser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return _run(name, command, arguments)


def _command_first(words: list[str]) -> list[str]:
    """argparse wants the command before its options, and knows nothing of `-D`, `help` or a default command."""
    for at, (previous, word) in enumerate(pairwise(["", *words])):
        before, after = words[:at], words[at + 1 :]
        if previous in _FREE_TEXT_OPTIONS:
            continue
        if word == "-D":
            return ["door", *before, *after]
        if word.startswith("-D"):
            return ["door", *before, word.removeprefix("-D"), *after]
        if word == "help":
            return _command_first([*after, "--help"])
        is_option_or_value = word.startswith("-") or (previous.startswith("-") and "=" not in previous)
        if word in COMMANDS or not is_option_or_value:
            return [word, *before, *after]
    if "--help" in words or "-h" in words:
        return ["help"]
    return ["play", *words]


def _make_parsers() -> tuple[_Parser, dict[str, _Parser]]:
    """The subparsers are empty, since filling one loads its command."""
    parser = _Parser(prog="bjack", description="BJACK, a blackjack door. With no command, it plays on this console.")
    _add_common_arguments(parser, home_default=None)
    commands = parser.add_subparsers(title="commands, each with its own --help", metavar="COMMAND")
    subparsers = {
        name: commands.add_parser(name, help=summary, formatter_class=argparse.RawDescriptionHelpFormatter)
        for name, summary in COMMANDS.items()
    }
    return parser, subparsers


def _add_common_arguments(parser: argparse.ArgumentParser, home_default: str | None) -> None:
    parser.add_argument("--version", action="version", version=f"BJACK {__version__}")
    add_home(parser, home_default)


def _run(name: str, command: ModuleType, arguments: argparse.Namespace) -> int:
    home = Home(arguments.home)
    try:
        code: int = command.run(arguments, home) or 0
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Refusal as refusal:
        return _complain(str(refusal), 1)
    except OSError as error:
        if error.filename:
            return _complain(f"{error.filename}: {cause(error)}", 1)
        return _complain(cause(error), 1)
    except Exception as error:
        start_log(home)
        log.exception("bjack %s failed", name)
        return _complain(f"something went wrong ({type(error).__name__}); see {home.log}", _UNEXPECTED)
    return code


def _block_sighup() -> None:
    """Before the server's slow imports. Its workers inherit this, so they are safe from their first instant."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])


def _complain(message: str, code: int) -> int:
    print("bjack:", printable(message), file=sys.stderr)
    return code
