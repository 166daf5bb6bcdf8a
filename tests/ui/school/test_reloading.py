"""The summary and the offer of a review, for a page that is reloaded."""

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.session.test_coming_back import call  # noqa: F401 (a fixture)


@pytest.mark.parametrize(("way_in", "plays_on"), [("p", False), ("p", True), ("d", False), ("t1", False)])
def test_mistakes_made_before_a_reload_are_summed_up_and_offered_until_reviewed(board, call, way_in, plays_on):  # noqa: F811
    def play_a_round(page):
        page.press("Enter", DECIDING)
        page.press("s", BETTING)

    def reload(page, then):
        page.hang_up()
        page = call(page)
        page.see(then)
        return page

    board.configure(regulars=False)
    board.rig["cards"] = "K 7 6 K " * 2
    page = call().sign_up("Ann")
    for key in way_in:
        page.press(key, ".")
    page.see(BETTING)
    play_a_round(page)
    page = reload(page, BETTING)
    summary, offer = "0 of 1", r"\[R\]eview 1 mistake"
    if plays_on:
        play_a_round(page)
        summary, offer = "0 of 2", r"\[R\]eview 2 mistakes"
    page.press("q", f"matched the chart: {summary}")
    page.see(offer)
    page = reload(page, offer)
    page.press("r", "MISTAKE 1 OF")
    page.press("q", LOBBY)
    assert "[R]eview" not in reload(page, LOBBY).text()
