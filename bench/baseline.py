"""The version that benchmarks compare with, taken from this repository's history."""

import subprocess
import sys

from tests.harness.board import ROOT

COMMIT = "9206547"
NO_HISTORY = f"this checkout's history does not reach commit {COMMIT}"
_UNPACK = "import sys, tarfile; tarfile.open(fileobj=sys.stdin.buffer, mode='r|').extractall()"


def unpack_baseline(folder):
    """The folder of its source, or None if the history lacks it."""
    try:
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    (source := folder / "baseline").mkdir()
    subprocess.run([sys.executable, "-c", _UNPACK], cwd=source, input=archive.stdout, check=True)
    return source
