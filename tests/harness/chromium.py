"""A person at the page in real Chromium, with a keyboard and a mouse or with only a thumb."""

import re
import shutil
import time
from contextlib import contextmanager

DESKTOP, UPRIGHT, SMALL, SIDEWAYS = (1280, 800), (390, 844), (360, 640), (844, 390)
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
_FEATURES_OFF = (
    # The address bar's pop-ups are web pages, and loading them for each context costs more than ours does.
    "WebUIOmniboxPopup",
    "WebUIOmniboxAimPopup",
    # Chromium heeds only the last such list, so these are repeated from Playwright's.
    "AimEnabled",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
)
_REPORT_VIOLATIONS = "addEventListener('securitypolicyviolation', e => console.error('policy', e.violatedDirective))"


def chromium_path():
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def launch(playwright):
    flags = [*_QUIET, f"--disable-features={','.join(_FEATURES_OFF)}"]
    return playwright.chromium.launch(executable_path=chromium_path(), args=flags)


class Visitor:
    """Has a browser context of their own. `faults` gathers the console's errors and the policy's violations."""

    def __init__(self, browser, size=DESKTOP, **options):
        self.has_touch = size != DESKTOP
        device = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3} if self.has_touch else {}
        self.context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **device | options)
        self.context.set_default_timeout(15_000)
        self.context.add_init_script(_REPORT_VIOLATIONS)
        self.context.clock.install()
        self.page, self.faults = self.context.new_page(), []
        self.page.on("console", lambda message: message.type == "error" and self.faults.append(message.text))
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))

    def open(self, address):
        self.page.goto(address)
        return self.until(lambda: self.button("Sign in").count())

    def screen(self):
        return self.page.evaluate("import('./main.js').then(({stage}) => stage.screen.text())")

    def words(self, selector="#reader"):
        """Only those that are displayed."""
        return self.page.inner_text(selector)

    def until(self, is_so, seconds=15):
        deadline = time.monotonic() + seconds
        while not is_so():
            assert time.monotonic() < deadline, "\n".join([self.screen(), self.words("body"), *self.faults])
            self.page.wait_for_timeout(15)
        return self

    def see(self, pattern):
        """On the canvas."""
        return self.until(lambda: re.search(pattern, self.screen()))

    def read(self, pattern, selector="#reader"):
        return self.until(lambda: re.search(pattern, self.words(selector)))

    def type(self, keys, then=None):
        self.page.keyboard.type(keys)
        return self.see(then) if then else self

    def sign_up(self, name="Ann", password="sesame"):
        return self.type(f"{name}\n{password}\n{password}\n").until(self.button("Play").count)

    def focus(self):
        return self.page.evaluate("document.activeElement.id || document.activeElement.textContent")

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True, disabled=False)

    def middle_of(self, label):
        self.until(self.button(label).count)
        self.button(label).scroll_into_view_if_needed()
        box = self.button(label).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def place_of(self, text):
        """Where those words are on the canvas."""
        self.see(re.escape(text))
        row, line = next((row, line) for row, line in enumerate(self.screen().split("\n")) if text in line)
        box = self.page.locator("#screen").bounding_box()
        cols, rows = self.page.evaluate(
            "import('./main.js').then(({stage: {screen}}) => [screen.columns, screen.rows])"
        )
        col = line.index(text) + len(text) / 2
        return box["x"] + box["width"] * col / cols, box["y"] + box["height"] * (row + 0.5) / rows

    def settle(self):
        """The finger rests, so that its next tap is not taken for the second half of a double tap."""
        while self.page.evaluate("document.body.matches('.tapping')"):
            self.page.clock.fast_forward(350)
        return self

    @contextmanager
    def without_rest(self):
        """The page's clock stands still, so however slow the machine is, each `touch` comes hard on the last."""
        self.settle()
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 2)
        yield
        self.page.clock.resume()

    def touch(self, x, y):
        if self.has_touch:
            self.page.touchscreen.tap(x, y)
        else:
            self.page.mouse.click(x, y)
        return self

    def tap_at(self, x, y):
        return self.settle().touch(x, y)

    def tap(self, label):
        return self.tap_at(*self.middle_of(label))
