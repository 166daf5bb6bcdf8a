"""A door's output keeps its order, and never holds up the game, however slowly the BBS reads."""

import os
import socket
import subprocess
import sys

import pytest

from tests.harness.board import ROOT

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="ptys and blocking modes are Unix's")

PIECES = 600
SENDER = f"""
import asyncio, os, sys
from door.line.door import sockets, stdio
async def main():
    with sockets.inherited(1) if sys.argv[1] == "handle" else stdio.stdio() as line:
        for number in range({PIECES}):
            line.send(b"%04d" % number * 250)
            if number == {PIECES} // 2:
                print(os.get_blocking(1), file=sys.stderr, flush=True)
            await asyncio.sleep(0)
asyncio.run(main())
"""


@pytest.mark.parametrize("wire", ["pty", "pipe", "socket", "handle"])
def test_output_that_the_bbs_is_slow_to_read_arrives_whole_and_in_order(wire):
    if wire in ("pty", "pipe"):
        near, far = os.openpty() if wire == "pty" else os.pipe()
    else:
        near, far = (end.detach() for end in socket.socketpair())
    wiring = {"stdin": subprocess.DEVNULL, "stdout": far, "stderr": subprocess.PIPE}
    expected = b"".join(b"%04d" % number * 250 for number in range(PIECES))
    with subprocess.Popen([sys.executable, "-c", SENDER, wire], cwd=ROOT, **wiring) as door, open(near, "rb") as bbs:
        os.close(far)
        assert door.stderr.readline() == b"True\n"  # more than any buffer holds has been sent, and none of it read
        assert bbs.read(len(expected)) == expected
