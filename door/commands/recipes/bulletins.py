"""Showing the game's bulletins from each BBS's own menus."""

import json
from collections.abc import Callable

from door.commands.recipes import enigma, synchronet
from door.commands.recipes.files import Recipe
from door.commands.recipes.installation import Installation, ascii_name, is_plain
from door.ui.scoreboards.bulletins import TITLES

_LINK = "bjack_scores"
_PLAINER_FOLDER = """\
This BBS may not take that path as it is. Set bulletin_folder in bjack.yaml to a short
path with no spaces, accents or punctuation, and run this again."""


def recipe(bbs: str, site: Installation) -> Recipe:
    showing = _SHOWING[bbs](site)
    maint = site.typed(site.words("maint"))
    paragraphs = [
        showing.text,
        f"The bulletins are {', '.join(TITLES)}, and LEAGUE on a board that is in one.\n"
        "Each has an .ANS, and an .ASC for callers without ANSI. They are written after every\n"
        f"call. To keep them fresh on a quiet day too, schedule this for just after midnight:\n\n  {maint}",
    ]
    return showing._replace(text="\n\n".join(paragraphs))


def _mystic(site: Installation) -> Recipe:
    preface, name = _by_terminal(site, "Mystic's text folder")
    return Recipe(f"""\
{preface}In the menu editor, add a command:

  Command   (GD) Display a file
  Data      {name}{_doubt(is_plain(name))}""")


def _enigma(site: Installation) -> Recipe:
    return Recipe(f"""\
In your menu file, add this, and point a menu action at @menu:bjackScores:

  bjackScores: {{
      desc: BJACK Scores
      art: {json.dumps(str(ascii_name(site.bulletins / "SCORES.ANS")))}
      config: {{
          cls: true
          pause: true
      }}
  }}

{enigma.posting(site)}""")


def _wwiv(site: Installation) -> Recipe:
    return Recipe(f"""\
{_linking(site, "WWIV's gfiles folder", plain_extension="msg")}In the menu editor, add an item with this action:

  Command   PrintFile
  Data      {_LINK}""")


def _talisman(site: Installation) -> Recipe:
    if site.on_windows:
        name = "SCORES"
        preface = "Set bulletin_folder in bjack.yaml to the full path of Talisman's gfiles folder.\n\n"
    else:
        name = _LINK
        preface = _linking(site, "Talisman's gfiles folder")
    return Recipe(f"""\
{preface}Save this as bjack_scores.lua in Talisman's scripts folder:

  bbs_display_gfile("{name}")
  bbs_pause()

Then add to a menu file:

  [[menuitem]]
  command = "RUNSCRIPT"
  hotkey = "S"
  data = "bjack_scores\"""")


def _gamesrv(site: Installation) -> Recipe:
    preface, name = _by_terminal(site, "GameSrv's own folder")
    return Recipe(f"""\
{preface}In a menu, such as menus\\main.ini, add this under the key that is to show it:

  [S]
  Name=BJACK Scores
  Action=DisplayFilePause
  Parameters={name}
  RequiredAccess=0{_doubt(name.isascii())}""")


def _by_terminal(site: Installation, where: str) -> tuple[str, str]:
    """What to do first, and the name to give, for a BBS that adds .ans or .asc to suit the caller.

    Unix needs links, since our own extensions are in capitals.
    """
    if site.on_windows:
        return "", str(ascii_name(site.bulletins / "SCORES"))
    return _linking(site, where), _LINK


def _linking(site: Installation, where: str, plain_extension: str = "asc") -> str:
    commands = ""
    for ours, theirs in (("ANS", "ans"), ("ASC", plain_extension)):
        target = str(site.bulletins / f"SCORES.{ours}")
        link = f"{_LINK}.{theirs}"
        if site.on_windows:
            commands += f"  {site.typed(['mklink', link, target])}\n"
        else:
            commands += f"  {site.typed(['ln', '-s', target, link])}\n"
    how = " from an administrator's Command Prompt" if site.on_windows else ""
    return (
        f"In {where}, make these links{how},\nso that the BBS can pick the file that suits each caller:\n\n{commands}\n"
    )


def _doubt(is_safe: bool) -> str:
    return "" if is_safe else f"\n\n{_PLAINER_FOLDER}"


_SHOWING: dict[str, Callable[[Installation], Recipe]] = {
    "synchronet": synchronet.bulletin_recipe,
    "mystic": _mystic,
    "enigma": _enigma,
    "wwiv": _wwiv,
    "talisman": _talisman,
    "gamesrv": _gamesrv,
}
