"""Print what to enter in a BBS package, with this installation's real paths."""

import argparse
import json
import os
import shlex
import subprocess
import sys
import textwrap
from collections.abc import Callable
from pathlib import Path

from door.errors import Refusal
from door.home.folder import Home, replace_file

_WINDOWS = sys.platform == "win32"
_SYNCHRONET_COMMAND_LENGTH = 63


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("bbs", metavar="BBS", type=_bbs_name, choices=_RECIPES, help=", ".join(_RECIPES))
    parser.add_argument("--write", action="store_true", help="for Synchronet: put its files in the game folder")


def run(arguments: argparse.Namespace, home: Home) -> None:
    if arguments.write and arguments.bbs != "synchronet":
        raise Refusal("--write is only for synchronet")
    print(_RECIPES[arguments.bbs](home))
    print(f"\nThe user that runs the BBS must be able to run {sys.executable}\nand write to {home.path}.")
    print(f"After the first call, run: {_quoted([*_python(), 'check', '--home', str(home.path)])}")
    if _WINDOWS:
        print("BJACK has not been tested on Windows.")
    if arguments.write:
        home.make()
        files = [(home.path / "install-xtrn.ini", _install_xtrn(home)), *[_launcher(home)] * _needs_launcher(home)]
        for path, text in files:
            replace_file(path, os.fsencode(text + "\n"), mode=0o775 if path.suffix == ".sh" else 0o664)
            print(f"Wrote {path}")


def _bbs_name(word: str) -> str:
    return word.lower().removesuffix("½").removesuffix("-bbs")


def _python() -> list[str]:
    # Not the `bjack` script, which may lose an inherited handle on Windows. -P ignores the BBS's own `door` folder.
    return [sys.executable, "-P", "-m", "door"]


def _words(home: Home) -> list[str]:
    return [*_python(), "door", "--home", str(home.path)]


def _quoted(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if _WINDOWS else shlex.join(words)


def _launcher(home: Home) -> tuple[Path, str]:
    """A script that starts the door with whatever arguments it is given."""
    if _WINDOWS:
        return home.path / "bjack.bat", f"@{_quoted(_words(home))} %*"
    return home.path / "bjack.sh", f'#!/bin/sh\nexec {_quoted(_words(home))} "$@"'


def _needs_launcher(home: Home) -> bool:
    """Synchronet has a short field for the command, splits it on spaces and expands its % signs."""
    words = _words(home)
    return len(" ".join(words)) + len(" %f") > _SYNCHRONET_COMMAND_LENGTH or bool(set("".join(words)) & set(' %<>|;"'))


def _synchronet_command(home: Home) -> str:
    if not _needs_launcher(home):
        return " ".join([*_words(home), "%f"])
    return "bjack.bat %f" if _WINDOWS else "./bjack.sh %f"


def _install_xtrn(home: Home) -> str:
    return f"""\
Name: BJACK
Desc: Blackjack, with shared tables, a daily shoe and a handheld
Cats: Games
Subs: Cards, Casino

[prog:BJACK]
name = BJACK Blackjack
cmd = {_synchronet_command(home)}
type = XTRN_DOOR32
settings = XTRN_MULTIUSER | XTRN_NATIVE
required = true"""


def _synchronet(home: Home) -> str:
    script, body = _launcher(home)
    first = f"""\
The command does not fit Synchronet's field, so save this as {script}
and make it executable (--write does both):

{textwrap.indent(body, "  ")}

"""
    return f"""\
{first * _needs_launcher(home)}In SCFG, under External Programs, Online Programs, add:

  Name                        BJACK Blackjack
  Internal Code               BJACK
  Start-up Directory          {home.path}
  Command Line                {_synchronet_command(home)}
  Multiple Concurrent Users   Yes
  Native Executable           Yes
  I/O Method                  Socket
  BBS Drop File Type          DOOR32.SYS

Or run this again with --write, and then: jsexec install-xtrn {_quoted([str(home.path)])}
That installs from this install-xtrn.ini:

{_install_xtrn(home)}"""


def _mystic(home: Home) -> str:
    return f"""\
In the menu editor, add a command:

  Command   (D3) Exec DOOR32 program
  Data      {_quoted(_words(home))} %Pdoor32.sys --user-id %#"""


def _enigma(home: Home) -> str:
    program, *words = _words(home)
    words += ["{dropFilePath}", "--user-id", "{userId}", *["--connect", "{srvPort}"] * _WINDOWS]
    return f"""\
In your menu file, add this, and point a menu action at @menu:doorBjack:

  doorBjack: {{
      desc: BJACK Blackjack
      module: abracadabra
      config: {{
          name: BJACK
          dropFileType: DOOR32
          cmd: {json.dumps(program)}
          args: {json.dumps(words)}
          io: {"socket" if _WINDOWS else "stdio"}
      }}
  }}

Do not use DORINFO: ENiGMA puts only the first word of an alias in it."""


def _wwiv(home: Home) -> str:
    chain = {
        "description": "BJACK Blackjack",
        "filename": f"{_quoted(_words(home))} %R --socket %H",
        "exec_mode": "none",
        "dir": "bbs",
        "ansi": False,
        "local_only": False,
        "multi_user": True,
        "acs": "",
        "regby": [],
        "usage": 0,
        "local_console_cp437": False,
        "pause": False,
    }
    return f"""\
In the chain editor, or in the "chains" list of data/chains.json, add:

{json.dumps(chain, indent=2)}

Exec mode STDIO also works, with --stdio in place of --socket %H, but there WWIV
swallows a key after each window resize."""


def _talisman(home: Home) -> str:
    if _WINDOWS:
        script, body = home.path / "talisman.bat", f"@{_quoted(_words(home))} temp\\%1\\door32.sys --socket %2"
    else:
        script = home.path / "talisman.sh"
        body = f'#!/bin/sh\n  exec {_quoted(_words(home))} "temp/$1/door32.sys" --stdio'
    return f"""\
Save this as {script} and make it executable. If Talisman's temp
path is not temp, put yours in its place:

  {body}

Then add to a menu file:

  [[menuitem]]
  command = "RUNDOOR"
  hotkey = "B"
  data = {json.dumps(str(script))}"""


def _gamesrv(home: Home) -> str:
    program, *words = _words(home)
    return f"""\
Save this as doors\\bjack.ini in GameSrv's folder:

  [DOOR]
  Name=BJACK Blackjack
  Command={program}
  Parameters={subprocess.list2cmdline(words)} *DOOR32
  Native=True"""


_RECIPES: dict[str, Callable[[Home], str]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "talisman": _talisman,
    "gamesrv": _gamesrv,
}
