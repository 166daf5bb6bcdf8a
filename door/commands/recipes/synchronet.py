"""Synchronet's recipes. Its installer adds the door, a script that shows the bulletins, and the nightly upkeep."""

import os

from door.commands.recipes.files import Recipe, RecipeFile
from door.commands.recipes.fitting import CommandField, Start, from_its_folder, saving
from door.commands.recipes.installation import Installation, ascii_name, is_plain
from door.commands.recipes.launchers import launcher, launcher_name
from door.commands.recipes.synchronet_scripts import BULLETINS, POST, bulletin_script, post_script

COMMAND_LENGTH = 100
_FOLDER_LENGTH = 100  # with the slash that Synchronet puts at its end
_DOOR = CommandField("Synchronet", "%f", COMMAND_LENGTH, misread='[ %<>|;"]', knows_quotes=False)
_MAINT = _DOOR._replace(arguments="")


def door_recipe(site: Installation) -> Recipe:
    door = _start(site, _DOOR, "door", "bjack")
    maint = _start(site, _MAINT, "maint", "maint")
    command = _DOOR.command(site, door.words)
    installer = _installer(command, _MAINT.command(site, maint.words))
    text = f"""\
{_folder_warning(site)}{_installing(site, installer)}

To add only the door, by hand, use SCFG instead.
{door.preface}Under External Programs, Online Programs, add:

  Name                        BJACK Blackjack
  Internal Code               BJACK
  Start-up Directory          {ascii_name(site.folder)}
  Command Line                {command}
  Multiple Concurrent Users   Yes
  Native Executable           Yes
  I/O Method                  Socket
  BBS Drop File Type          DOOR32.SYS

Synchronet's Guest needs no password. To keep it out of the door, set the door's
Access Requirements to NOT GUEST.

{_posting(site)}"""
    return Recipe(text, (installer, *door.files, *maint.files, bulletin_script(site), post_script(site)))


def bulletin_recipe(site: Installation) -> Recipe:
    text = f"""\
{_folder_warning(site)}If you ran BJACK's install-xtrn.ini, the BBS has this entry and the nightly upkeep
already. Otherwise, in SCFG, under External Programs, Online Programs, add:

  Name                        BJACK Scores and News
  Internal Code               BJBULLS
  Start-up Directory          {ascii_name(site.folder)}
  Command Line                ?{BULLETINS}
  Multiple Concurrent Users   Yes

That offers a menu of the bulletins, each in the form that suits the caller's terminal.
To show just one, name it: ?{BULLETINS} NEWS

{_posting(site)}"""
    return Recipe(text, (bulletin_script(site), post_script(site)))


def _posting(site: Installation) -> str:
    news = ascii_name(site.bulletins / "NEWS.ASC")
    by_hand = site.typed(["jsexec", "postmsg", f"-i{news}", "-tAll", "-fBJACK", "-sNews", "SUB"])
    return f"""\
To post the morning paper to a message base once a day, add this in SCFG, under External
Programs, Timed Events. For SUB, write a sub-board's internal code, such as LOCAL-GENERAL.

  Internal Code               BJPOST
  Start-up Directory          {ascii_name(site.folder)}
  Command Line                ?{POST} SUB
  Execution Days of Week      All
  Execution Time              00:15

It posts only today's paper, so keep the nightly upkeep too. To post a copy by hand:

  {by_hand}"""


def _start(site: Installation, field: CommandField, command: str, launcher_stem: str) -> Start:
    """Synchronet starts a program in the game folder, so a launcher needs no path."""
    words = site.for_a_bbs().words(command)
    objection = field.objection(site, words)
    if not objection:
        return Start(words)
    file = RecipeFile(launcher_name(site, launcher_stem), launcher(site, command=command))
    preface = f"The whole command {objection}.\n{saving(site, file)}"
    return Start([from_its_folder(site, file.name)], preface, (file,))


def _folder_warning(site: Installation) -> str:
    folder = ascii_name(site.folder)
    if len(os.fsencode(folder)) >= _FOLDER_LENGTH:
        return f"Synchronet keeps only {_FOLDER_LENGTH} characters of a folder's path. Use a shorter game folder.\n\n"
    if site.on_windows and not is_plain(folder):
        return "Synchronet may misread this game folder's name. If so, use one such as C:\\bjack.\n\n"
    return ""


def _installing(site: Installation, installer: RecipeFile) -> str:
    first_step = "Run:" if site.is_saved else "Run this again with --write, and then run:"
    if site.folder.parent.name.lower() == "xtrn":
        listing = "Or choose BJACK in xtrn-setup, on the BBS's Operator menu of programs."
    else:
        listing = f"To choose BJACK in xtrn-setup instead, link it into Synchronet's xtrn folder:\n\n  {_link(site)}"
    text = f"""\
Synchronet's installer adds the door, a menu of its bulletins, the news at logon and the
nightly upkeep, and asks about each. {first_step}

  jsexec install-xtrn {site.typed([str(ascii_name(site.folder))])}

{listing}"""
    if not site.is_saved:
        text += f"\nThe installer reads this {installer.name}:\n\n{installer.text}"
    return text


def _link(site: Installation) -> str:
    """xtrn-setup lists only xtrn/*/install-xtrn.ini. $SBBSCTRL names the folder beside xtrn."""
    kind_of_path = type(site.folder)
    usual_ctrl = "C:/sbbs/ctrl" if site.on_windows else "/sbbs/ctrl"
    link = str(kind_of_path(os.environ.get("SBBSCTRL") or usual_ctrl).parent / "xtrn" / "bjack")
    if site.on_windows:
        return site.typed(["mklink", "/J", link, str(site.folder)])
    return site.typed(["ln", "-sn", str(site.folder), link])


def _installer(door_command: str, maint_command: str) -> RecipeFile:
    """Nothing is `required`: the installer would stop at a door that the board has already."""
    about = """\
Name: BJACK
Desc: Blackjack, with shared tables, a daily shoe and a handheld
Cats: Games
Subs: Cards, Casino"""
    door = f"""\
[prog:BJACK]
name = BJACK Blackjack
cmd = {door_command}
type = XTRN_DOOR32
settings = XTRN_MULTIUSER | XTRN_NATIVE"""
    text = f"""\
{about}
By: The BJACK authors

{door}

[prog:BJBULLS]
name = BJACK Scores and News
cmd = ?{BULLETINS}
settings = XTRN_MULTIUSER

[prog:BJLOGON]
name = BJACK News at Logon
prompt = Show BJACK's morning paper at each caller's first logon of the day
cmd = ?{BULLETINS} LOGON
event = EVENT_LOGON
settings = XTRN_MULTIUSER | XTRN_EVENTONLY

[event:BJMAINT]
name = BJACK Nightly Upkeep
cmd = {maint_command}
settings = XTRN_NATIVE
node_num = 1
; Every day, at five minutes past midnight.
days = 127
time = 5"""
    return RecipeFile("install-xtrn.ini", text, earlier_text=f"{about}\n\n{door}\nrequired = true")
