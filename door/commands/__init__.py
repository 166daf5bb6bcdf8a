"""The command line. Each subcommand is a module with `add_arguments` and `run`, imported only when it runs."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from door import __version__
from door.errors import Refusal, cause, printable
from door.home.folder import Home

COMMANDS = {
    "play": "play on this console (the same as no command, or -L)",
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
    "player": "list, show, grant, rename, merge, ban or delete players",
    "history": "print a player's recent rounds, for replay",
    "backup": "copy the database, or bring a copy back",
    "reset": "start a new casino, after a backup",
    "maint": "do the daily upkeep now",
    "rules": "describe a rules profile",
    "replay": "play recorded rounds again",
    "odds": "work out the house edge and the strategy chart",
    "verify": "rebuild a finished shoe from its seed",
}
_UNEXPECTED, _INTERRUPTED = 3, 130
_TAKES_A_VALUE = (
    "--home",
    "--name",
    "--node",
    "-N",
    "--charset",
    "--user-id",
    "--socket",
    "--connect",
    "--board",
    "--why",
)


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
    name, words = _split(list(sys.argv[1:] if argv is None else argv))
    if name == "serve":
        _block_sighup()
    try:
        command = _import_command(name or "play")
    except Exception as error:
        from door.commands.common.damage import report_damage

        report_damage(error, words, is_door=name == "door")
        return _UNEXPECTED
    parser = _Parser(
        prog=f"bjack {name}".strip(),
        description=command.__doc__ if name else "BJACK, a blackjack door. With no command, it plays on this console.",
        epilog=None if name else _overview(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"BJACK {__version__}")
    add_home(parser, None)
    command.add_arguments(parser)
    if hasattr(command, "on_bad_command_line"):
        parser.before_usage = partial(command.on_bad_command_line, words)
    arguments = parser.parse_args(words)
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
        return _complain(f"{error.filename}: {cause(error)}" if error.filename else cause(error), 1)
    except Exception as error:
        from door.home.log import log, start_log

        start_log(home)
        log.exception("bjack %s failed", name)
        return _complain(f"something went wrong ({type(error).__name__}); see {home.log}", _UNEXPECTED)
    return code


def add_home(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    words = "the game folder (default: $BJACK_HOME, else your data folder)"
    parser.add_argument("--home", metavar="FOLDER", default=default, help=words)


def _import_command(name: str) -> ModuleType:
    gc.disable()  # modules are never garbage, so looking through them is wasted time
    try:
        return import_module(f"door.commands.{name}")
    finally:
        gc.freeze()
        gc.enable()


def _block_sighup() -> None:
    """Before the server's slow imports. Its workers inherit this, so they are safe from their first instant."""
    if sys.platform != "win32":
        import signal

        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGHUP])


def _split(words: list[str]) -> tuple[str, list[str]]:
    """The command and the other words. Options may come before the command."""
    for at, word in enumerate(words):
        if at and words[at - 1] in _TAKES_A_VALUE:
            continue
        if word.startswith("-D"):
            return "door", [*words[:at], *filter(None, [word[2:]]), *words[at + 1 :]]
        if word == "help":
            return _split([*words[at + 1 :], "--help"])
        if word in COMMANDS:
            return word, words[:at] + words[at + 1 :]
        may_be_a_value = at and words[at - 1].startswith("-") and COMMANDS.keys() & words[at:]
        if not (word.startswith("-") or may_be_a_value):
            sys.exit(_complain(f"{word!r} is not a command; use one of {', '.join(COMMANDS)}", 2))
    return "", words


def _overview() -> str:
    return "commands, each with its own --help:\n" + "\n".join(f"  {name:<10}{does}" for name, does in COMMANDS.items())


def _complain(message: str, code: int) -> int:
    print("bjack:", printable(message), file=sys.stderr)
    return code
