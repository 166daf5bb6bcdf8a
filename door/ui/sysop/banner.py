"""The sysop's words, across the top of whatever screen is up."""

from door.call import MAX_MESSAGE, plain_text
from door.term.cells import BLACK, GREY, MAGENTA, WHITE, WIDTH, Frame, Place, Span, Text, folded

_TAG = " SYSOP "
_MOST_ROWS = 6
_LEAST_SECONDS, _LETTERS_A_SECOND = 4, 20


def rows_of(text: str, tag: str = _TAG) -> list[Text]:
    first, *rest = folded([Span(text, WHITE, MAGENTA)], WIDTH - len(tag) - 2)
    gap, indent = Span(" ", WHITE, MAGENTA), Span(" " * (len(tag) + 1), WHITE, MAGENTA)
    return [[Span(tag, BLACK, GREY), gap, *first], *([indent, *row] for row in rest)]


def add_rows(frame: Frame, rows: list[Text], top: int) -> None:
    place = Place(0, top, WIDTH, len(rows))
    frame.fill(place, MAGENTA)
    frame.write_lines(place, rows)


class Banner:
    """A key puts it away, but only once there has been time to read it. The key still does its own work."""

    def __init__(self) -> None:
        self.messages: list[str] = []
        self._untold: list[str] = []
        self._read_by = 0.0

    def add(self, text: str) -> None:
        text = plain_text(text)[:MAX_MESSAGE]
        self._untold.append(text)
        self.messages.append(text)
        while sum(len(rows_of(message)) for message in self.messages) > _MOST_ROWS:
            del self.messages[0]

    def take_untold(self, now: float) -> list[str]:
        """As sentences. The time to read them starts now."""
        untold, self._untold = self._untold, []
        if untold:
            self._read_by = now + _LEAST_SECONDS + len("".join(untold)) / _LETTERS_A_SECOND
        return list(map(_sentence, untold))

    def heed_key(self, now: float) -> None:
        if now >= self._read_by and not self._untold:
            self.messages.clear()

    def words(self) -> list[str]:
        return list(map(_sentence, self.messages))

    def draw(self, frame: Frame, top: int) -> None:
        add_rows(frame, [row for message in self.messages for row in rows_of(message)], top)


def _sentence(text: str) -> str:
    return f"The sysop says: {text}"
