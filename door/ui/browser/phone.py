"""The display for a phone: a screen's picture as cells, and the rest of it as elements."""

from collections.abc import Sequence

from door.term.art import Gallery
from door.term.browser import BrowserTerminal
from door.ui.browser.elements import Element, elements_of, spans
from door.ui.describe.phone import Part, PhoneView
from door.ui.display.audience import Audience
from door.ui.widgets.screen import Screen

_HOUSE_STRIP = "phone/house"


class PhoneDisplay:
    """Each kind of message is sent only when it has changed."""

    def __init__(self, page: BrowserTerminal) -> None:
        self.view = PhoneView()  # the last that was shown
        self._page = page
        self._parts: Sequence[Part] | None = None
        self._elements: list[Element] = []
        self._screen: Screen | None = None
        self._sent: dict[str, dict[str, object]] = {}

    def show(self, screens: Sequence[Screen], gallery: Gallery, audience: Audience, alerts: Sequence[str]) -> None:
        """The last of the screens is the one that is up. `alerts` are the sysop's words and the clock's."""
        screen = screens[-1]
        self.view = view = screen.for_phone()
        is_new = screen is not self._screen or self._page.shown is None
        if is_new:
            self._screen, self._parts = screen, None
            self._sent.clear()
        strip = next((under.strip_art for under in reversed(screens) if under.strip_art), _HOUSE_STRIP)
        self._page.paint(view.picture or gallery[strip].sprite("strip"))
        status = screen.status() if view.status is None else view.status
        heading = view.heading or screen.heading
        self._send("bars", heading=heading, status=spans(status), alerts=list(alerts), isTable=view.is_table)
        self._send("talk", lines=[spans(line) for line in view.talk])
        if view.parts is not self._parts:  # a long document is costly to go through
            self._parts = view.parts
            self._show_elements(elements_of(view.parts, audience), is_new)

    def _show_elements(self, elements: list[Element], is_new: bool) -> None:
        if is_new or elements != self._elements:
            self._elements = elements
            self._page.browser.send({"type": "parts", "parts": elements, "isNew": is_new})

    def _send(self, kind: str, **fields: object) -> None:
        if fields != self._sent.get(kind):
            self._sent[kind] = fields
            self._page.browser.send({"type": kind, **fields})
