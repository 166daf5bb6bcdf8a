"""Running BJACK as a door of each BBS."""

import json
import subprocess
from collections.abc import Callable
from typing import NamedTuple

from door.commands.recipes.files import RecipeFile
from door.commands.recipes.fitting import Field, by_launcher, fit, from_its_folder, saving
from door.commands.recipes.installation import Installation, ascii_name, is_plain
from door.commands.recipes.launchers import launcher, launcher_name

SYNCHRONET_COMMAND_LENGTH = 63
_SYNCHRONET = Field("Synchronet", "%f", SYNCHRONET_COMMAND_LENGTH, misread='[ %<>|;"]')
_MYSTIC = Field("Mystic", "%Pdoor32.sys --user-id %#", misread="(?i)%|/dos")
_WWIV = Field("WWIV", "%R --socket %H", 78, percent="%%")
_TALISMAN = Field("Talisman", "")
_GAMESRV = Field("GameSrv", "*DOOR32")


class Recipe(NamedTuple):
    text: str
    files: tuple[RecipeFile, ...] = ()  # what --write puts in the game folder


def _synchronet(site: Installation) -> Recipe:
    # It splits a command on spaces, and knows no quoting. It starts in the game folder, so a launcher needs no path.
    words, folder, preface, scripts = site.for_a_bbs().words("door"), ascii_name(site.folder), "", []
    if objection := _SYNCHRONET.objection(site, words):
        scripts = [RecipeFile(launcher_name(site), launcher(site))]
        words = [from_its_folder(site, scripts[0].name)]
        preface = f"The whole command {objection}.\n{saving(site, scripts[0])}"
    if site.on_windows and not is_plain(folder):
        preface += "Synchronet may misread this game folder's name. If so, use one such as C:\\bjack.\n\n"
    command = " ".join([*words, _SYNCHRONET.arguments])
    installer = f"""\
Name: BJACK
Desc: Blackjack, with shared tables, a daily shoe and a handheld
Cats: Games
Subs: Cards, Casino

[prog:BJACK]
name = BJACK Blackjack
cmd = {command}
type = XTRN_DOOR32
settings = XTRN_MULTIUSER | XTRN_NATIVE
required = true"""
    text = f"""\
{preface}In SCFG, under External Programs, Online Programs, add:

  Name                        BJACK Blackjack
  Internal Code               BJACK
  Start-up Directory          {folder}
  Command Line                {command}
  Multiple Concurrent Users   Yes
  Native Executable           Yes
  I/O Method                  Socket
  BBS Drop File Type          DOOR32.SYS

Or run this again with --write, and then: jsexec install-xtrn {site.typed([str(folder)])}
That installs from this install-xtrn.ini:

{installer}"""
    return Recipe(text, (RecipeFile("install-xtrn.ini", installer), *scripts))


def _mystic(site: Installation) -> Recipe:
    start = fit(site, _MYSTIC)
    text = f"""\
{start.preface}In the menu editor, add a command:

  Command   (D3) Exec DOOR32 program
  Data      {_MYSTIC.command(site, start.words)}"""
    return Recipe(text, start.files)


def _enigma(site: Installation) -> Recipe:
    program, *words = site.words("door")
    words += ["{dropFilePath}", "--user-id", "{userId}", *["--connect", "{srvPort}"] * site.on_windows]
    other_way = (
        'For stdio, take "--connect", "{srvPort}" out of args; but on Windows, socket is safer.'
        if site.on_windows
        else 'For socket, also add "--connect", "{srvPort}" to args.'
    )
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
To reach `bjack serve` through ENiGMA's telnet_bridge, run this with --rlogin.""")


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
    "synchronet": _synchronet,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "talisman": _talisman,
    "gamesrv": _gamesrv,
}
# The manual has these very sentences.
TRIALS = {
    "synchronet": "Not run. The recipe is from the source of Synchronet 3.22a.",
    "mystic": "Not run. The recipe is from the source of Mystic 1.10; that of 1.12 is closed.",
    "enigma": "BJACK 1.0 was run on ENiGMA 0.5.0-beta, by stdio, socket and telnet_bridge.",
    "wwiv": "BJACK 1.0 was run on WWIV 5.9.0 from chains.json, by socket and STDIO, with a script in place of wwivd.",
    "talisman": "Not run. The recipe is from Talisman's source.",
    "gamesrv": "Not run on Windows. Built from its 2020 source under Mono, GameSrv could not start the door.",
}
LATEST_TRIAL = "This version and its launchers have not been run on a real BBS."
WINDOWS_TRIAL = "No recipe has been run on Windows. The batch files have been run only under Wine."
