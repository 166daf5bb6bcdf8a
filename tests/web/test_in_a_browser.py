"""What the browser itself brings: its age, its keyboard, its Back button, its sound and its home screen."""

import json
import struct

import pytest

from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.chromium import SMALL, UPRIGHT
from tests.harness.nginx import Nginx, needs_nginx

WATCH_AUDIO = """window.contexts = [];
window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };"""
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  document.dispatchEvent(new Event("visibilitychange"));
}"""
READ_KEYS = """async (presses) => {
  const {gameKey} = await import("./keyboard.js");
  return presses.map(([key, code]) => gameKey(new KeyboardEvent("keydown", {key, code}), false)).join("");
}"""


def in_the_lobby(ann, address):
    ann.page.goto(address)
    return ann.tap("Play as guest").see(LOBBY)


def test_a_browser_that_lacks_a_feature_is_told_so_and_makes_no_call(serve, visitor):
    ann, sockets = visitor(UPRIGHT), []
    ann.context.add_init_script("CSS.supports = () => false")
    ann.page.on("websocket", sockets.append)
    ann.page.goto(serve().address)
    assert ann.words("body").startswith("This browser is too old for BJACK.")
    assert not sockets


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"body": "export class Kept { syntax from the future }"}, "This browser is too old"),
        ({"status": 502}, "BJACK did not start. Load this page again."),
    ],
)
def test_a_module_that_does_not_parse_or_arrive_leaves_no_blank_page(serve, visitor, answer, words):
    ann = visitor()
    ann.page.route("**/kept.js", lambda route: route.fulfill(content_type="text/javascript", **answer))
    ann.page.goto(serve().address)
    assert ann.page.get_by_role("alert").inner_text().startswith(words)
    ann.faults.clear()


def test_a_russian_keyboard_plays_by_position_and_still_types_russian(serve, visitor):
    ann = in_the_lobby(visitor(), serve("5H 9S 6C 8D 4S").address)
    devtools = ann.context.new_cdp_session(ann.page)

    def press(key, code):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code, "text": key})

    press("\N{CYRILLIC SMALL LETTER ZE}", "KeyP")
    ann.see(BETTING).type("\n", DECIDING)
    press("\N{CYRILLIC CAPITAL LETTER ER}", "KeyH")
    ann.until(lambda: ": 15" in ann.page.text_content("#status"))

    ann = visitor().open(ann.page.url).tap("Sign in")
    devtools = ann.context.new_cdp_session(ann.page)
    ann.page.get_by_label("Name").focus()
    press("я", "KeyZ")
    assert ann.page.get_by_label("Name").input_value() == "я"


def test_other_alphabets_go_by_position_and_latin_layouts_by_their_letters(serve, visitor):
    ann = visitor()
    ann.page.goto(serve().address)
    for layout, presses, meant in (
        ("Greek", [("η", "KeyH"), (";", "KeyQ")], "hq"),
        ("Hebrew", [("ד", "KeyS"), ("/", "KeyQ")], "sq"),
        ("Arabic", [("لا", "KeyB"), ("ح", "KeyP"), ("٣", "Digit3")], "bp3"),
        ("Russian", [("й", "KeyQ"), ("?", "Digit7"), ("5", "Digit5"), (".", "Slash")], "q?5."),
        ("AZERTY", [("q", "KeyA"), ("?", "KeyM")], "q?"),
        ("Dvorak", [("h", "KeyJ"), (",", "KeyW")], "h,"),
        ("Talk, ahead of its field", [("/", "Backslash"), ("я", "KeyZ")], "/я"),
    ):
        assert ann.page.evaluate(READ_KEYS, presses) == meant, layout


def go_back(ann, then):
    ann.until(lambda: ann.page.evaluate("history.state") == "inside")
    ann.page.evaluate("history.back()")
    ann.see(then)


def test_back_leaves_one_room_at_a_time_and_then_the_site(serve, visitor):
    address, ann = serve().address, visitor()
    ann.page.goto(f"{address}scores")
    entries = ann.page.evaluate("history.length")
    in_the_lobby(ann, address)
    for _ in range(3):
        ann.type("p", BETTING).type("q", LOBBY)
    ann.type("p", BETTING).type("?").until(lambda: "Deal" not in ann.words("#keys"))
    go_back(ann, BETTING)
    go_back(ann, LOBBY)

    ann.type("p", BETTING).until(lambda: ann.page.evaluate("history.state") == "inside")
    ann.page.reload()
    go_back(ann.see(BETTING), LOBBY)

    ann.type("p", BETTING).type("q", LOBBY).until(lambda: ann.page.evaluate("history.state") == "outside")
    assert ann.page.evaluate("history.length") == entries + 2
    ann.page.go_back()
    assert ann.page.url == f"{address}scores"


def test_back_on_the_first_screen_leaves_the_site(serve, visitor):
    address, ann = serve().address, visitor()
    ann.page.goto(f"{address}scores")
    ann.page.goto(address)
    ann.until(ann.button("Play as guest").count).page.go_back()
    assert ann.page.url == f"{address}scores"


def test_only_the_sites_in_web_origins_can_frame_the_game(board, serve, visitor):
    board.configure(server={"web_origins": ["http://bbs.localhost"]})
    address = serve().address
    for site, is_allowed in (("bbs.localhost", True), ("other.localhost", False), ("bbs.localhost:81", False)):
        ann = visitor(permissions=["local-network-access"])
        body = f'<iframe src="{address}" width="1000" height="700"></iframe>'
        ann.page.route(
            f"http://{site}/", lambda route, _, body=body: route.fulfill(body=body, content_type="text/html")
        )
        ann.page.goto(f"http://{site}/")
        if is_allowed:
            game, entries = ann.page.frame_locator("iframe"), ann.page.evaluate("history.length")
            game.get_by_role("button", name="Play as guest").press("Enter")
            game.get_by_role("button", name="Play", exact=True).press("Enter")
            game.get_by_role("button", name="Deal", exact=True).wait_for()
            assert ann.page.evaluate("history.length") == entries
        else:
            assert not ann.page.frames[1].url.startswith(address)
            assert "frame-ancestors" in ann.faults.pop()


def test_sound_gets_a_new_context_after_the_page_was_hidden_or_interrupted(serve, visitor):
    ann = visitor()
    ann.context.add_init_script(WATCH_AUDIO)
    in_the_lobby(ann, serve().address)

    def after_a_key_the_contexts_are(*states):
        ann.page.keyboard.press("Shift")
        ann.until(lambda: ann.page.evaluate("contexts.map(({state}) => state)") == list(states))

    after_a_key_the_contexts_are("running")
    ann.page.evaluate(SET_HIDDEN, True)
    ann.page.evaluate(SET_HIDDEN, False)
    after_a_key_the_contexts_are("closed", "running")
    ann.page.evaluate("Object.defineProperty(contexts[1], 'state', {value: 'interrupted'})")
    after_a_key_the_contexts_are("closed", "interrupted", "running")
    after_a_key_the_contexts_are("closed", "interrupted", "running")


def test_the_scores_fit_a_small_phone_in_text_of_14_pixels(serve, visitor):
    page = visitor(SMALL).page
    page.goto(f"{serve().address}scores")
    sizes = page.locator("body *").evaluate_all("all => all.map((one) => parseFloat(getComputedStyle(one).fontSize))")
    assert min(sizes) >= 14
    assert page.locator("html, section").evaluate_all("all => all.every((one) => one.scrollWidth <= 360)")


@needs_nginx
def test_under_a_proxys_path_the_manifest_its_icons_and_the_scores_are_found(board, visitor):
    address = f"https://127.0.0.1:{Nginx(board).ports['web']}/bjack/"
    ann = visitor(ignore_https_errors=True)
    ann.page.goto(address)
    found = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert not found["errors"]
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == address

    icons = {icon["src"]: icon["sizes"] for icon in json.loads(found["data"])["icons"]}
    icons[ann.page.get_attribute("[rel=apple-touch-icon]", "href")] = "180x180"
    assert set(icons.values()) == {"180x180", "192x192", "512x512"}
    for name, size in icons.items():
        png = ann.page.request.get(address + name)
        assert png.headers["content-type"] == "image/png"
        assert "{}x{}".format(*struct.unpack(">II", png.body()[16:24])) == size

    ann.page.goto(f"{address}scores/")
    assert (ann.page.url, ann.page.title()) == (f"{address}scores", "BJACK: the scores")
