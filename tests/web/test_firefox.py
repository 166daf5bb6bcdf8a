"""A short visit in a second make of browser."""

import socket

import pytest

from tests.harness.chromium import DESKTOP, SMALL
from tests.harness.firefox import Firefox, firefox_path

pytestmark = pytest.mark.skipif(not firefox_path(), reason="Firefox is not on the PATH")


@pytest.fixture
def firefox(board):
    with socket.socket() as dead_end:
        dead_end.bind(("127.0.0.1", 0))
        with Firefox(board, dead_end.getsockname()[1]) as browser:
            yield browser


@pytest.mark.parametrize("size", [DESKTOP, SMALL])
def test_a_guest_plays_a_hand_reads_the_help_and_goes_back(serve, firefox, size):
    firefox.open(serve("K 9 K 8").address, size)
    firefox.click("Play as guest").click("Play").click("Deal").click("Stand").see_button("Deal")
    firefox.until("document.body.textContent.includes('1,010')")
    firefox.click("Help").until("!document.getElementById('keys').innerText.includes('Deal')")
    for label in ("Deal", "Play"):
        firefox.until("history.state === 'inside'").evaluate("history.back()")
        firefox.see_button(label)
    assert not firefox.faults
