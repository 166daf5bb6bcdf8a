"""Scripts that start the door or the upkeep, for a BBS that cannot take its whole command."""

import ntpath
import re
from contextlib import suppress
from pathlib import PurePath

from door.commands.recipes.installation import PYTHON_FLAGS, Installation, ascii_name

_BATCH_OPENING = "@setlocal DisableDelayedExpansion"  # or a ! in a path may be lost
_STAY_HERE = "@rem Keep this file in the game folder: it finds its paths from there."
# chcp swallows standard input, which may be the caller, and the console may be the BBS's own.
_READ_AS_UTF8 = [
    '@for /f "tokens=2 delims=:." %%C in (\'chcp ^<nul\') do @set "BJACK_CODE_PAGE=%%C"',
    "@chcp 65001 <nul >nul",
]
_READ_AS_BEFORE = "@chcp %BJACK_CODE_PAGE% <nul >nul"
_STOP_IF_MISREAD = '@if not exist "%BJACK_FOLDER%" (echo BJACK cannot find its game folder.& exit /b 1)'
_WORD = r"""(?>'[^'\n]*'|"[^"\n]*"|\S)+"""


def launcher_name(site: Installation, stem: str = "bjack") -> str:
    return f"{stem}.bat" if site.on_windows else f"{stem}.sh"


def launcher(site: Installation, arguments: str | None = None, *, movable: bool = False, command: str = "door") -> str:
    """Without `arguments`, it passes on its own. Unless it is `movable`, it may work only in the game folder."""
    if site.on_windows:
        return _batch_file(site, command, arguments or "%*", movable)
    arguments = arguments or '"$@"'
    return f"#!/bin/sh\nexec {site.quoted(site.words(command))} {arguments}"


def without_paths(text: str) -> list[str]:
    """The lines of a file that setup wrote, less all that depends on where things are installed."""
    whole_command = rf"{_WORD} {' '.join(PYTHON_FLAGS)} (door|maint) --home {_WORD}"
    by_launcher = r"\S*(bjack|maint)\.(sh|bat)"
    command = rf"(?:(?<=^exec )|(?<=^@)|(?<=^cmd = ))(?:{whole_command}|{by_launcher})(?= |$)"
    text = re.sub(r'(?m)^var folder = (js\.exec_dir|".*");$', "FOLDER", text)
    lines = re.sub(command, "COMMAND", text, flags=re.MULTILINE).splitlines()
    fixed = (_BATCH_OPENING, _STAY_HERE, *_READ_AS_UTF8, _READ_AS_BEFORE, _STOP_IF_MISREAD, "")
    return [line for line in lines if line not in fixed and not re.match('@set "BJACK_(PYTHON|FOLDER)=', line)]


def _batch_file(site: Installation, command: str, arguments: str, movable: bool) -> str:
    """cmd reads a batch file in the console's code page, whatever that is, so it is kept to ASCII where it can be."""
    python, folder = (_in_batch(path, None if movable else site.folder) for path in (site.python, site.folder))
    lines = [_BATCH_OPENING]
    if python.startswith("%~dp0") or folder.startswith("%~dp0"):
        lines.append(_STAY_HERE)
    if not (python + folder).isascii():
        lines += [*_READ_AS_UTF8, f'@set "BJACK_PYTHON={python}"', f'@set "BJACK_FOLDER={folder}"']
        lines += [_READ_AS_BEFORE, _STOP_IF_MISREAD]
        python = "%BJACK_PYTHON%"
        folder = "%BJACK_FOLDER%"
    return "\n".join([*lines, f'@"{python}" {" ".join(PYTHON_FLAGS)} {command} --home "{folder}" {arguments}'])


def _in_batch(path: PurePath, scripts_folder: PurePath | None) -> str:
    spelled = str(ascii_name(path)).replace("%", "%%")
    is_risky = "%" in str(scripts_folder) and spelled.isascii()  # Wine's cmd expands what %~dp0 gives it again
    if scripts_folder and not str(path).isascii() and not is_risky:
        with suppress(ValueError):  # they are on different drives
            if (relative := ntpath.relpath(path, scripts_folder)).isascii():
                return "%~dp0" + relative.replace("%", "%%")
    return spelled + "." if spelled.endswith("\\") else spelled  # a backslash would escape the closing quote
