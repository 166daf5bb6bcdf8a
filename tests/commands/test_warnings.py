import json

BOARD = "server:\n  boards:\n    - tag: OWL\n      address: 127.0.0.1\n"


def configure(board, text):
    board.home.mkdir(exist_ok=True)
    (board.home / "bjack.yaml").write_text(text)


def test_check_notes_a_board_with_no_name_field_and_still_passes(board):
    board.door().enter_lobby().hang_up()
    configure(board, BOARD)
    result = board.run("check", "--json")
    (note,) = json.loads(result.stdout)["notes"]
    assert result.returncode == 0 and "OWL has no name_field" in note and "real name" in note
    configure(board, BOARD + "      name_field: second\n")
    assert board.report("check")["notes"] == []


def test_serve_prints_and_logs_the_warnings(board):
    configure(board, BOARD + "  port: 0\n")  # with no port it stops by itself
    assert "Warning: RLogin board OWL has no name_field" in board.run("serve").stderr
    assert "WARNING RLogin board OWL has no name_field" in board.log()
