"""A shared table in a browser: joining in among the regulars, and talking."""

import time

from tests.harness.chromium import UPRIGHT


def test_a_bet_typed_before_their_round_is_dealt_by_a_tap_during_it(board, serve, visitor):
    board.rig |= {"rest": 1, "speed": 1000}  # their round ends only if it is skipped
    ann = visitor(UPRIGHT, device_scale_factor=1).open(serve("K Q J 7 9 9 9 K  K Q J T 7 9 9 9 9 K").address).sign_up()
    ann.tap("Tables").tap("The Front Room").until(ann.button("Deal").count)
    ann.page.fill("#amount", "50")
    ann.read("shuffles", "#narration")
    assert not ann.button("Hurry").count()
    ann.tap("Deal").until(lambda: board.sql("SELECT chips, staked FROM players") == [(950, 50)])
    assert board.sql("SELECT round_number FROM tables WHERE id = 1") == [(2,)]


def test_a_fourth_line_of_talk_is_sent_again_by_a_tap(board, serve, visitor):
    ann = visitor(UPRIGHT, device_scale_factor=1).open(serve("K").address).sign_up()
    board.sql("INSERT INTO talk SELECT NULL, NULL, id, 0, 'Hi' FROM players, (VALUES (1), (2), (3))")
    ann.tap("Tables").tap("The Front Room").tap("Talk").until(ann.page.locator("#form input:focus").count)
    board.sql(f"UPDATE talk SET at = {time.time()}")
    ann.page.keyboard.insert_text("One more")
    ann.tap("OK").read("Your line is kept", "#narration")
    board.sql("DELETE FROM talk")
    ann.tap("Talk").read('OK sends "One more"', "#narration")
    ann.tap("OK").until(lambda: board.sql("SELECT text FROM talk") == [("One more",)])
