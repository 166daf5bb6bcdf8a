"""Calling back to a server that has been away."""

import re

from tests.harness.caller import LOBBY

COUNT_CALLS = """window.calls = {sockets: 0, requests: 0};
window.WebSocket = class extends WebSocket { constructor(address) { super(address); calls.sockets++; } };
const realFetch = fetch;
window.isDown = false;
window.fetch = (address, options) => {
  calls.requests++;
  if (isDown === "refused") return Promise.reject(new TypeError());
  if (isDown === "behind a proxy") return Promise.resolve(new Response("", {status: 502}));
  if (isDown === "silent") return new Promise((_, fail) => options.signal.addEventListener("abort", fail));
  return realFetch(address, options);
};"""


def test_a_long_outage_costs_no_websockets_and_the_page_asks_again_within_three_seconds(serve, visitor):
    server, ann = serve(), visitor()
    ann.context.add_init_script(COUNT_CALLS)
    ann.page.goto(server.address)
    ann.tap("Play as guest").see(LOBBY)
    ann.page.evaluate("isDown = 'refused'")
    server.kill()
    ann.read("Calling back", "#notice").tap("Try now")
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 60)
    for kind in ("refused", "behind a proxy", "silent"):
        ann.page.evaluate("(kind) => { isDown = kind; calls.requests = 0; }", kind)
        ann.page.clock.run_for(90_000)
        assert 30 <= ann.page.evaluate("calls.requests") <= 61, kind
    assert ann.page.evaluate("calls.sockets") == 1

    serve(port=server.ports["web"])
    ann.page.evaluate("() => { isDown = false; calls.requests = 0; }")
    for _ in range(6):
        if not ann.page.evaluate("calls.requests"):
            ann.page.clock.run_for(500)
    ann.until(lambda: ann.page.get_attribute("body", "data-line") == "open")
    assert ann.page.evaluate("calls.sockets") == 2
    ann.faults[:] = [fault for fault in ann.faults if not re.search("ERR_(CONNECTION_|EMPTY_RESPONSE)", fault)]
