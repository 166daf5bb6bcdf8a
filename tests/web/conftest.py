import asyncio

import pytest

from tests.harness.chromium import DESKTOP, Visitor, chromium_path, launch


@pytest.fixture(scope="session")
def _running_chromium():
    if not chromium_path():
        pytest.skip("Chromium is not on the PATH")
    api = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    with api.sync_playwright() as playwright:
        browser, loop = launch(playwright), asyncio.get_running_loop()
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(_running_chromium):
    """One for each test process. Playwright leaves its loop marked as running, which would stop other tests' loops."""
    browser, loop = _running_chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture
def visitor(chromium):
    """Makes a `Visitor` in a fresh context. A test fails on any console error or policy violation."""
    made = []

    def make(size=DESKTOP, **options):
        made.append(Visitor(chromium, size, **options))
        return made[-1]

    yield make
    for one in made:
        one.context.close()
    assert not [fault for one in made for fault in one.faults]


@pytest.fixture
def serve(board):
    """Starts a real server with those cards on top of every shoe. Its page is at `address`."""

    def start(cards="", port=0):
        board.rig["cards"] = cards
        server = board.serve("--web-port", port)
        server.address = f"http://127.0.0.1:{server.ports['web']}/"
        return server

    return start
