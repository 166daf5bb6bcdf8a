"""The Options page."""


def test_options_change_the_sample_at_once_and_are_remembered(board):
    caller = board.door().enter_lobby()
    caller.press("o", "♥")
    caller.press("s", "«letters»")
    assert "♥" not in caller.text()
    caller.press("a", "«fast»")
    caller.press("ccc", "<ASCII>")
    caller.settle()
    assert caller.text().isascii()
    caller.terminal.faults.clear()  # on the way, it was sent the UTF-8 that it asked for
    caller.hang_up()
    caller = board.door().enter_lobby()
    caller.press("o", "<fast>")
    caller.press("d", r"\[D\]isplay: plain text")


def test_a_terminal_that_cannot_draw_suits_is_never_sent_them(board):
    caller = board.door(kind="putty").enter_lobby()
    caller.press("oss", "they stay letters")
