"""An installation whose code will not load."""

import subprocess

import pytest

MISSING = 'raise ModuleNotFoundError("No module named _sqlite3", name="_sqlite3")'


def damage(board, source):
    """As with a Python that was built without SQLite, or a file that was cut short."""
    (board.folder / "sqlite3.py").write_text(source)
    board.rig, board.variables = None, {"PYTHONPATH": str(board.folder)}
    board.configure()


@pytest.mark.parametrize(("source", "why"), [(MISSING, "_sqlite3 cannot be imported"), ("def cut(", "SyntaxError")])
def test_a_sysop_is_told_the_cause_and_the_log_has_the_traceback(board, source, why):
    damage(board, source)
    tool = board.start("scores", f"--home={board.folder}", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    said = f"bjack: {why}.\nThis installation of BJACK or of Python is damaged. Install it again.\n"
    assert tool.communicate(timeout=30) == ("", said) and tool.returncode == 3
    assert "Traceback" in (board.folder / "bjack.log").read_text()


def test_a_caller_gets_an_apology_with_no_traceback_or_path(board):
    damage(board, MISSING)
    caller = board.door(kind="dumb")
    caller.see(r"Sorry, BJACK cannot start\.")
    assert caller.wait_for_end() == 3
    assert b"Traceback" not in caller.received and b"/" not in caller.received and "Traceback" in board.log()
