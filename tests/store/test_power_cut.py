"""Real processes on a slow disk, whose power is cut as soon as a move is shown."""

import pytest

from tests.harness.board import ROOMY_SERVER
from tests.harness.caller import BETTING, DECIDING
from tests.harness.disk import CAN_SIMULATE, NO_DISK, SD_CARD_SECONDS, Disk

pytestmark = pytest.mark.skipif(not CAN_SIMULATE, reason=NO_DISK)


def test_a_doors_rounds_and_its_open_hand_survive(board):
    board.rig["cards"] = "K 9 K 9  K 9 K 9  K 9 6 9"
    disk = Disk(board, SD_CARD_SECONDS)
    caller = board.door().sit()
    caller.play_round()
    caller.play_round()
    caller.press("\r", DECIDING)
    disk.cut_power([caller.process])
    disk.restore_power()
    assert board.sql("SELECT rounds, chips, staked FROM players") == [(2, 1010, 10)]
    assert board.report("check")["ok"]
    board.door().sit().see(r"(?s)16.*\[S\]tand")


def test_a_crowds_moves_share_syncs_and_all_survive(board):
    board.rig["cards"] = "K 9 K 9"
    board.configure(server=ROOMY_SERVER)
    disk = Disk(board)
    server = board.serve()
    callers = [board.dial(server).sign_up(f"Caller {number}") for number in range(8)]
    for caller in callers:
        caller.press("p", BETTING)
        caller.press("\r", DECIDING)
    disk.slow_down(0.3)
    syncs = disk.syncs
    for caller in callers:
        caller.send("s")
    for caller in callers:
        caller.see(BETTING)
    disk.cut_power([server])
    disk.restore_power()
    assert board.sql("SELECT rounds, chips FROM players") == [(1, 1010)] * len(callers)
    assert disk.syncs - syncs < len(callers)
    assert board.report("check")["ok"]
