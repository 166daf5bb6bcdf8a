"""Starting a process that nobody waits for, and that outlives the call that began it."""

import subprocess
import sys
from pathlib import Path


def start_detached(module: str, *arguments: str | Path) -> subprocess.Popen[bytes]:
    """It inherits no line of a caller's. Raises OSError."""
    return subprocess.Popen(
        [sys.executable, "-m", module, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        cwd=Path(__file__).parents[2],  # never the BBS's folder, where `door` may be something else
        start_new_session=True,  # so that the caller's hang-up does not end it
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
