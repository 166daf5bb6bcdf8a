"""One caller at the solo table of either version, who reads the screen and plays a plain strategy."""

import re
import time
from typing import NamedTuple

from bench.measure import cpu_seconds, seconds_to_first_byte
from door.term.art import STOCK_ART, read_art
from tests.harness.caller import BETTING, DECIDING

PROMPT = f"{BETTING}|{DECIDING}"
_SKIP = "x"  # any key skips an animation, and this one does nothing else


def label_row(picture):
    """Where a table has the total of the player's hand."""
    hands = read_art(STOCK_ART / f"{picture}.ans")["hands"]
    return hands.row + hands.height - 1


FULL_ROW, LEAN_ROW = label_row("table"), label_row("lean/table")


def next_key(screen, row=FULL_ROW):
    """No insurance, double on 10 or 11, hit to 12 against a low card and to 17 against a high one."""
    if "Insurance?" in screen or re.search(BETTING, screen):
        return "n" if "Insurance?" in screen else "\r"
    rows = screen.splitlines()
    mine = int(re.search(r"\d+", rows[row])[0])
    dealers = int(re.search(r"Dealer (\d+)", screen)[1])
    if mine in (10, 11) and "[D]ouble" in screen:
        return "d"
    return "h" if mine < (12 if dealers < 7 else 17) else "s"


def seated(board):
    board.configure(starting_chips=5000)
    return board.door().sit()


def hurried(board):
    """Every frame of every animation is sent, with the waits between them shortened."""
    board.rig = {"speed": 0.01}
    return seated(board)


def await_prompt(caller):
    caller.settle(0.03)
    caller.see(PROMPT)


class Answer(NamedTuple):
    seconds: float  # to the first byte
    cpu: float  # until the door next sleeps, with the whole of its first frame sent


def timed_move(caller):
    """It ends at the next prompt with nothing on its way, so that the next byte can only be the next key's answer."""
    key, cpu = next_key(caller.text()), cpu_seconds(caller.process.pid)
    seconds = seconds_to_first_byte(caller, key)
    time.sleep(0.02)
    cpu = cpu_seconds(caller.process.pid) - cpu
    caller.send(_SKIP)
    await_prompt(caller)
    return Answer(seconds, cpu)
