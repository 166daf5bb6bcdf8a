"""A file in orders/, as a running game finds it and shows it."""

import logging

from bench.fuzz.files import home_for
from bench.fuzz.properties import check_drawable
from bench.fuzz.wire import running_clock
from door.home.log import log
from door.home.orders import FOLDER, POLL_SECONDS, Order, OrderWatch
from door.term.cells import Frame
from door.ui.sysop.banner import Banner

PARSER = ["home.orders"]
INPUTS, SEARCHED, LONGEST = 20_000, 2048, 16 * 1024
WORDS = [b'"kind"', b'"text"', b'"calls"', b"[", b'{"a":', b"null", b"1e999", b"NaN", b"\\ud800", b"\\u001b", b"\\n"]

log.addHandler(logging.NullHandler())


def seeds() -> list[bytes]:
    return [b'{"kind": "say", "text": "Closing at ten", "calls": []}', b'{"kind": "kick", "text": "", "calls": [7]}']


def check(data: bytes) -> None:
    home, orders = home_for(FOLDER), list[Order]()
    file = home.path / FOLDER / "1"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.unlink(missing_ok=True)
    with running_clock() as clock, OrderWatch(home).listening(orders.append):
        file.write_bytes(data)
        clock.wait(2 * POLL_SECONDS)
        assert len(orders) <= 1, "an order was obeyed twice"
        for order in orders:
            banner, frame = Banner(), Frame()
            banner.add(order.text)
            banner.draw(frame, 0)
            check_drawable(frame, len(data))
