"""Whether everyone who runs the game can use its folder, and nobody else can read its secrets."""

import os
import shlex
import stat
import sys
from collections.abc import Iterator

from door.home.folder import Home

_SHARED = ("bjack.db*", "bjack.lock", "bjack.log", "running", "cache")
_SECRET = ("bjack.db*", "backups/*.db", "replaced-*", "ssh_host_*")


def permission_faults(home: Home) -> Iterator[tuple[str, str]]:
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
    for path in (file for pattern in _SECRET for file in home.path.glob(pattern)):
        if path.stat().st_mode & stat.S_IRWXO:
            yield f"{path} holds secrets, and is open to everyone", f"Run: chmod o= {shlex.quote(str(path))}"
    top = home.path.stat()
    users = {path.stat().st_uid for path in (home.path, *files)} - {0}
    if len(users) > 1 and top.st_mode & 0o2070 != 0o2070:
        yield f"several users share {home.path}, but it is not group-writable and setgid", share
    for path in files:
        held = path.stat()
        outsider = held.st_uid != top.st_uid and top.st_uid != 0  # as when the sysop played once as root
        meant_for_group = top.st_mode & stat.S_ISGID or len(users) > 1
        if (outsider or meant_for_group) and (held.st_gid != top.st_gid or held.st_mode & 0o060 != 0o060):
            yield f"{path} is closed to the folder's other users", share
