import pytest

BOARD = "server:\n  boards:\n    - tag: OWL\n      address: 127.0.0.1\n"


def configure(board, text):
    board.home.mkdir(exist_ok=True)
    (board.home / "bjack.yaml").write_text(text)


@pytest.mark.parametrize("command", ["check", "serve"])
def test_a_board_with_no_name_field_is_refused_with_the_line_to_add(board, command):
    configure(board, BOARD)
    result = board.run(command)
    assert result.returncode == 1 and "board OWL" in result.stdout + result.stderr
    assert "add the line `name_field: first`" in result.stdout + result.stderr


def test_serve_prints_and_logs_the_warnings(board):
    configure(board, BOARD + "      name_field: first\n      secret: s\u00e9same\n  port: 0\n")  # with no port it stops
    assert "Warning: RLogin board OWL has a secret that is not plain ASCII" in board.run("serve").stderr
    assert "WARNING RLogin board OWL has a secret" in board.log()
