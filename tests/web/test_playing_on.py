"""In a browser, the regulars' own rounds take neither the Deal button nor a typed bet away."""

from tests.harness.chromium import UPRIGHT


def test_a_bet_typed_before_their_round_is_dealt_by_a_tap_during_it(board, serve, visitor):
    board.rig |= {"rest": 1, "speed": 1000}  # their round ends only if it is skipped
    ann = visitor(UPRIGHT, device_scale_factor=1).open(serve("K Q J 7 9 9 9 K  K Q J T 7 9 9 9 9 K").address).sign_up()
    ann.tap("Tables").tap("The Front Room").until(ann.button("Deal").count)
    ann.page.get_by_label("Bet").fill("50")
    ann.read("shuffles", "#narration")
    assert not ann.button("Hurry").count()
    ann.tap("Deal").until(lambda: board.sql("SELECT chips, staked FROM players") == [(950, 50)])
    assert board.sql("SELECT round_number FROM tables WHERE id = 1") == [(2,)]
