"""Running BJACK as a door of each BBS."""

import json
import subprocess
from collections.abc import Callable

from door.commands.recipes import enigma, synchronet
from door.commands.recipes.files import Recipe
from door.commands.recipes.fitting import CommandField, by_launcher, fit
from door.commands.recipes.installation import Installation

_MYSTIC = CommandField("Mystic", "%Pdoor32.sys --user-id %#", misread="(?i)%|/dos")
_WWIV = CommandField("WWIV", "%R --socket %H", 78, percent="%%")
_TALISMAN = CommandField("Talisman", "")
_GAMESRV = CommandField("GameSrv", "*DOOR32")


def _mystic(site: Installation) -> Recipe:
    start = fit(site, _MYSTIC)
    text = f"""\
{start.preface}In the menu editor, add a command:

  Command   (D3) Exec DOOR32 program
  Data      {_MYSTIC.command(site, start.words)}"""
    return Recipe(text, start.files)


def _enigma(site: Installation) -> Recipe:
    program, *words = site.words("door")
    words += ["{dropFilePath}", "--user-id", "{userId}"]
    if site.on_windows:
        words += ["--connect", "{srvPort}"]
        other_way = 'For stdio, take "--connect", "{srvPort}" out of args; but on Windows, socket is safer.'
    else:
        other_way = 'For socket, also add "--connect", "{srvPort}" to args.'
    return Recipe(f"""\
In your menu file, add this, and point a menu action at @menu:doorBjack:

  doorBjack: {{
      desc: BJACK Blackjack
      module: abracadabra
      config: {{
          name: BJACK
          dropFileType: DOOR32
          cmd: {json.dumps(program)}
          args: {json.dumps(words)}
          io: {"socket" if site.on_windows else "stdio"}
      }}
  }}

Each kind of io has a drawback:

  stdio    ENiGMA misses a dropped caller if anyone else has disconnected meanwhile,
           and the door then stays until its idle limit. So never set idle_minutes: 0
           in bjack.yaml, which takes that limit away.
  socket   No door is left behind, but ENiGMA opens the door's port on every
           interface, so keep it behind a firewall.

{other_way}
Do not use DORINFO: ENiGMA puts only the first word of an alias in it.
To reach `bjack serve` through ENiGMA's telnet_bridge, run this with --rlogin.

{enigma.posting(site)}""")


def _wwiv(site: Installation) -> Recipe:
    start = fit(site, _WWIV)
    command = _WWIV.command(site, start.words)
    chain = {
        "description": "BJACK Blackjack",
        "filename": command,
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
    accents = "" if command.isascii() else "\nIf the editor will not take the accents, use the file below."
    text = f"""\
{start.preface}In the chain editor (//CHAINEDIT), insert a chain:

  Description   BJACK Blackjack
  Filename      {command}
  ANSI          Optional
  Exec Mode     DOOR32 (Socket)
  Launch From   BBS Root Directory
  Local only    No
  Multi user    Yes

Multi user starts as No, so change it.{accents}

Or, if the board has no data/chains.json yet, save all of this as that file. Without
its "version", no node will start.

{json.dumps({"version": 1, "chains": [chain]}, indent=2)}

If the board has that file already, keep it. Stop the board, and add only the inner
entry to the end of its "chains" list, with a comma after the entry before.

Exec Mode STDIO also works, with --stdio in place of --socket %H, but there WWIV
swallows a key after each window resize."""
    return Recipe(text, start.files)


def _talisman(site: Installation) -> Recipe:
    arguments = "temp\\%1\\door32.sys --socket %2" if site.on_windows else '"temp/$1/door32.sys" --stdio'
    start = by_launcher(site, _TALISMAN, "talisman", arguments)
    text = f"""\
{start.preface}If Talisman's temp path is not temp, put yours in the launcher. Then add to a menu file:

  [[menuitem]]
  command = "RUNDOOR"
  hotkey = "B"
  data = {json.dumps(start.words[0], ensure_ascii=False)}"""
    return Recipe(text, start.files)


def _gamesrv(site: Installation) -> Recipe:
    start = fit(site, _GAMESRV)
    program, *words = start.words
    elsewhere = "" if site.on_windows else " Run this there, to get that machine's paths."
    text = f"""\
GameSrv runs this door only on Windows.{elsewhere}

{start.preface}Save this as doors\\bjack.ini in GameSrv's folder:

  [DOOR]
  Name=BJACK Blackjack
  Command={program}
  Parameters={subprocess.list2cmdline([*words, _GAMESRV.arguments])}
  Native=True"""
    return Recipe(text, start.files)


RECIPES: dict[str, Callable[[Installation], Recipe]] = {
    "synchronet": synchronet.door_recipe,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "talisman": _talisman,
    "gamesrv": _gamesrv,
}
