"""Showing the game's bulletins from each BBS's own menus."""

import json
import shlex
from collections.abc import Callable
from pathlib import PurePath, PureWindowsPath

from door.commands.recipes.doors import SYNCHRONET_COMMAND_LENGTH
from door.commands.recipes.installation import ascii_name, is_plain

TRIAL = "Not run. The bulletin recipes are from each BBS's source."
_PLAINER_FOLDER = """\
This BBS may not take that path as it is. Set bulletin_folder in bjack.yaml to a short
path with no spaces, accents or punctuation, and run this again."""


def recipe(bbs: str, folder: PurePath, names: list[str]) -> str:
    return f"""\
{_RECIPES[bbs](ascii_name(folder / "SCORES.ANS"))}

The bulletins are {", ".join(names)}, and each is shown in the same way.
Each has an .ANS, and an .ASC for callers without ANSI. They are written after every
call; to have them now, run `bjack maint`."""


def _synchronet(file: PurePath) -> str:
    command = f"?printfile {file}"
    return f"""\
In SCFG, under External Programs, Online Programs, add:

  Name                        BJACK Scores
  Internal Code               BJSCORES
  Command Line                {command}
  Multiple Concurrent Users   Yes
  Pause After Execution       Yes{_doubt(is_plain(file) and len(command) <= SYNCHRONET_COMMAND_LENGTH)}"""


def _mystic(file: PurePath) -> str:
    return f"""\
In the menu editor, add a command:

  Command   (GD) Display a file
  Data      {file}{_doubt(is_plain(file))}"""


def _enigma(file: PurePath) -> str:
    return f"""\
In your menu file, add this, and point a menu action at @menu:bjackScores:

  bjackScores: {{
      desc: BJACK Scores
      art: {json.dumps(str(file))}
      config: {{
          cls: true
          pause: true
      }}
  }}"""


def _wwiv(file: PurePath) -> str:
    return f"""\
In the menu editor, add an item with this action:

  Command   PrintFile
  Data      {file}{_doubt(is_plain(file))}"""


def _talisman(file: PurePath) -> str:
    if isinstance(file, PureWindowsPath):
        name, placing = file.stem, "Set bulletin_folder in bjack.yaml to the full path of that folder."
    else:
        links = [["ln", "-s", str(file.with_suffix(kind)), f"bjack_scores{kind.lower()}"] for kind in (".ANS", ".ASC")]
        name, placing = "bjack_scores", "In that folder, run:\n\n  " + "\n  ".join(map(shlex.join, links))
    return f"""\
Talisman shows files from its gfiles folder. {placing}

Save this as bjack_scores.lua in its scripts folder:

  bbs_display_gfile("{name}")
  bbs_pause()

Then add to a menu file:

  [[menuitem]]
  command = "RUNSCRIPT"
  hotkey = "S"
  data = "bjack_scores\""""


def _gamesrv(file: PurePath) -> str:
    return f"""\
In a menu, such as menus\\main.ini, add this under the key that is to show it:

  [S]
  Name=BJACK Scores
  Action=DisplayFilePause
  Parameters={file}
  RequiredAccess=0{_doubt(str(file).isascii())}"""


def _doubt(is_safe: bool) -> str:
    return "" if is_safe else f"\n\n{_PLAINER_FOLDER}"


_RECIPES: dict[str, Callable[[PurePath], str]] = {
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "talisman": _talisman,
    "gamesrv": _gamesrv,
}
