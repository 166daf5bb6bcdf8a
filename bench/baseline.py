"""BJACK 1.0 itself, taken from this repository's history."""

import subprocess
import sys

from tests.harness.board import ROOT

RELEASE_1 = "9b0a21c"
NO_HISTORY = f"this checkout's history does not reach commit {RELEASE_1}"
_UNPACK = "import sys, tarfile; tarfile.open(fileobj=sys.stdin.buffer, mode='r|').extractall()"


def unpack_release_1(folder):
    """The folder of its source, or None if the history lacks it."""
    try:
        archive = subprocess.run(["git", "archive", RELEASE_1], cwd=ROOT, capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    (source := folder / "release-1").mkdir()
    subprocess.run([sys.executable, "-c", _UNPACK], cwd=source, input=archive.stdout, check=True)
    return source
