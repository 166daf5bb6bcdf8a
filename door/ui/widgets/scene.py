"""What the scenes share: a picture, with the facts as live text in its place `facts`."""

from collections.abc import Sequence

from door.term.cells import Frame, Span, Text, folded
from door.ui.widgets.screen import Display, Screen


class Scene(Screen):
    """Each fact is a sentence or two, in one colour."""

    def __init__(self, session: Display, picture: str, heading: str, facts: Sequence[Span], help_topic: str) -> None:
        self.art, self.heading, self.facts, self.help_topic = session.gallery[picture], heading, facts, help_topic
        self._display, self._art_name = session, picture

    def follow_reload(self) -> None:
        self.art = self._display.gallery[self._art_name]

    def draw(self) -> Frame:
        frame, place = self.art.picture.copy(), self.art["facts"]
        paragraphs = [folded([fact], place.width) for fact in self.facts]
        spare = place.height - sum(map(len, paragraphs))
        lines: list[Text] = [line for paragraph in paragraphs for line in paragraph]
        if spare > 0:  # the first fact is the news, so it stands apart
            lines.insert(len(paragraphs[0]), [])
        frame.write_lines(place, [*[[]] * ((spare - 1) // 2), *map(_trimmed, lines)], "^")
        return frame

    def tell(self) -> list[str]:
        return [self.heading.upper(), *(fact.text for fact in self.facts)]


def _trimmed(line: Text) -> Text:
    """Without the space that it was folded at, which would put it off centre."""
    return [span._replace(text=span.text.rstrip()) for span in line]
