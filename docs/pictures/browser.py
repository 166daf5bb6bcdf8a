"""`make screens`: plays a hand in Chromium on a desktop and on a phone, and saves the two side by side."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.harness.board import Board
from tests.harness.chromium import DESKTOP, UPRIGHT, Visitor, launch

CARDS = "KH 9S QC 8D"
FRAMES = """<body style="margin: 0"><div style="display: inline-flex; gap: 28px; align-items: center; padding: 4px">
<img src="{}" style="width: 1280px; border: solid #2a2a35; border-width: 28px 6px 6px; border-radius: 12px">
<img src="{}" style="width: 390px; border: 12px solid #2a2a35; border-block-width: 24px; border-radius: 32px">
</div>"""


def picture_of_a_hand(browser, address, size, name):
    visitor = Visitor(browser, size).open(address).sign_up(name).type("p100\n")
    visitor.until(visitor.button("Stand").count).page.wait_for_timeout(500)
    return "data:image/png;base64," + base64.b64encode(visitor.page.screenshot()).decode()


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        board, browser = Board(Path(folder), rig={"cards": CARDS}), launch(playwright)
        try:
            address = f"http://127.0.0.1:{board.serve('--web-port', 0).ports['web']}/"
            desktop = picture_of_a_hand(browser, address, DESKTOP, "Night Owl")
            phone = picture_of_a_hand(browser, address, UPRIGHT, "Early Bird")
        finally:
            board.close()
        page = browser.new_page(viewport={"width": 1800, "height": 900})
        page.set_content(FRAMES.format(desktop, phone))
        page.locator("div").screenshot(path=Path(__file__).with_name("browser.png"), omit_background=True)


if __name__ == "__main__":
    main()
