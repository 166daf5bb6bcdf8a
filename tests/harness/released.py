"""BJACK 1.0 itself, taken from this repository's history."""

import subprocess
import sys

import pytest

from tests.harness.board import ROOT, Board

RELEASE_1 = "9b0a21c"


def board_of_release_1(folder, rig):
    """A board on `folder` whose processes are 1.0's, with its own rigging."""
    archive = subprocess.run(["git", "archive", RELEASE_1], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip(f"this checkout's history does not reach commit {RELEASE_1}")
    (source := folder / "release-1").mkdir()
    subprocess.run([sys.executable, "-c", _UNPACK], cwd=source, input=archive.stdout, check=True)
    board = Board(folder, rig)
    board.cwd = source
    return board


_UNPACK = "import sys, tarfile; tarfile.open(fileobj=sys.stdin.buffer, mode='r|').extractall()"
