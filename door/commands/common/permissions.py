"""Whether everyone who runs the game can use its folder, and nobody else can read its secrets."""

import os
import shlex
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from door.home.folder import Home
from door.home.settings import ServerSettings

_SHARED = ("bjack.db*", "bjack.lock", "bjack.log", "running", "cache")
_SECRET = ("bjack.db*", "backups/*.db", "replaced-*", "ssh_host_*", "league.keys*")


def permission_faults(home: Home, server: ServerSettings) -> Iterator[tuple[str, str]]:
    """Each problem, with the command that mends it."""
    if sys.platform == "win32" or not home.path.is_dir():
        return
    folder = shlex.quote(str(home.path))
    commands = f"chgrp -R GROUP {folder} && chmod -R g+rwX {folder} && find {folder} -type d -exec chmod 2770 {{}} +"
    share = f"Put the users in one group, then run: {commands}"
    files = [file for pattern in _SHARED for file in home.path.glob(pattern)]
    for path in (home.path, *files):
        if not os.access(path, os.R_OK | os.W_OK):
            yield f"this user cannot write to {path}", share
    top = home.path.stat()
    for path in _secret_files(home, server):
        if os.path.exists(path) and path.stat().st_mode & stat.S_IRWXO:
            yield f"{path} holds secrets, and is open to everyone", f"Run: {_closing_command(path, top)}"
    users = {path.stat().st_uid for path in (home.path, *files)} - {0}
    if len(users) > 1 and top.st_mode & 0o2070 != 0o2070:
        yield f"several users share {home.path}, but it is not group-writable and setgid", share
    for path in files:
        held = path.stat()
        outsider = held.st_uid != top.st_uid and top.st_uid != 0  # as when the sysop played once as root
        meant_for_group = top.st_mode & stat.S_ISGID or len(users) > 1
        if (outsider or meant_for_group) and (held.st_gid != top.st_gid or held.st_mode & 0o060 != 0o060):
            yield f"{path} is closed to the folder's other users", share


def _secret_files(home: Home, server: ServerSettings) -> Iterator[Path]:
    for pattern in _SECRET:
        yield from (path for path in home.path.glob(pattern) if path.suffix != ".pub")
    if any(board.secret for board in server.boards) and (settings_file := home.override("bjack.yaml")):
        yield settings_file
    if key_file := server.web_key or server.web_certificate:  # without `web_key`, the certificate's file has the key
        yield home.path / key_file


def _closing_command(path: Path, folder: os.stat_result) -> str:
    """A file that the game's users can read only because everyone can is first given to the folder's group."""
    held = path.stat()
    name = shlex.quote(str(path))
    has_other_users = held.st_uid != folder.st_uid or folder.st_mode & stat.S_ISGID
    is_open_to_group = held.st_gid == folder.st_gid and held.st_mode & stat.S_IRGRP
    if has_other_users and not is_open_to_group:
        return f"chgrp {folder.st_gid} {name} && chmod g+r,o= {name}"
    return f"chmod o= {name}"
