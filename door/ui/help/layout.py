"""The help's own pages: the list of rooms, and a topic's keys and rules."""

from collections.abc import Callable, Iterable, Sequence

from door.term.cells import BRIGHT_CYAN, BROWN, CYAN, GREY, WHITE, YELLOW, Place, Span, Text
from door.ui.describe.choices import HELP, QUIT, SOUND, STATUS, Choice
from door.ui.describe.documents import Block, Document, Gap, Menu, Pane, Panes, Paragraph, Spoken
from door.ui.describe.words import Wording, Words
from door.ui.display.layout import drawn_rows
from door.ui.help.page import HelpPage, KeyHelp, key_help, on_terminals
from door.ui.register import LOBBY_TOPIC, Topic

_EVERYWHERE = (
    *(KeyHelp(choice.key_name, choice.label.lower()) for choice in (HELP, STATUS, SOUND)),
    KeyHelp(QUIT.key_name, "back"),
    KeyHelp("Ctrl-L", on_terminals("redraw")),
)
_SPOKEN = {
    "?": "Question mark",
    ".": "Period",
    "/": "Slash",
    "Ctrl-L": "Control L",
    "+ -": "Plus and minus",
    "+ 0 -": "Plus, zero and minus",
    "0-9": "Digits",
    "0-9 -": "Digits and minus",
}
_PICK_A_ROOM = "Pick a room to read about it."
_MARGIN, _CAP_WIDTH, _KEYS_WIDTH, _LABEL_WIDTH = 1, 8, 25, 15


class HelpLayout:
    """A browser hears the keys last, since its reader may have only buttons."""

    def __init__(self, body: Place, word: Callable[[Words], str]) -> None:
        self._body = body
        self._word = word
        self._everywhere = self._worded(_EVERYWHERE)
        self._anywhere = f"Anywhere: {_spoken(self._everywhere)}"

    def footer(self) -> Text:
        spans = [Span("Anywhere: ", BRIGHT_CYAN)]
        for name, does in self._everywhere:
            spans += [Span(f" [{name}]", YELLOW), Span(f" {does} ", GREY)]
        return spans

    def rooms(self, topics: Sequence[Topic], lobby: HelpPage) -> Document:
        """The topics are in two columns, so that one screen has room for a topic on every letter."""
        width = self._body.width - 2 * _MARGIN
        lead = Paragraph(
            Wording("Press a room's letter for its keys and rules.", with_buttons=_PICK_A_ROOM),
            WHITE,
            align="^",
            words=Wording("A room's letter gives its keys and rules.", with_buttons=_PICK_A_ROOM),
        )
        told = [
            Wording(f"{topic.key.upper()}, {topic.title}: {topic.about}", with_buttons=f"{topic.title}: {topic.hint}.")
            for topic in topics
        ]
        menu = Menu([topic.choice for topic in topics], _LABEL_WIDTH, columns=2, words=told, lean_colour=YELLOW)
        rules = self._rules([LOBBY_TOPIC.about, *lobby.rules])
        blocks: list[Block] = [
            lead,
            Spoken(on_terminals(self._anywhere)),
            Panes([Pane(_MARGIN, width + _MARGIN, [self._heading("THE ROOMS", width), menu])]),
            Gap(),
            Panes([Pane(_MARGIN, width, [self._heading("THE RULES", width), *rules])]),
            *_on_a_keyboard(self._anywhere),
        ]
        return Document("Help: The rooms", blocks)

    def topic(self, topic: Topic, page: HelpPage) -> Document:
        """The keys on the left and the rules beside them, so that one screen holds both."""
        title, about = f"Help: {topic.title}", Paragraph(topic.about, WHITE, align="^")
        width = self._body.width
        keys, rules = self._worded(page.keys), self._rules(page.rules)
        if not keys:
            return Document(title, [about, Gap(), Panes([Pane(_MARGIN, width - 2 * _MARGIN, rules)])])
        rules_width = width - _KEYS_WIDTH - _MARGIN
        left = [self._heading("THE KEYS", _KEYS_WIDTH - 2), *(_key_paragraph(name, does) for name, does in keys)]
        right = [self._heading("THE RULES", rules_width), *rules]
        panes = Panes([Pane(_MARGIN, _KEYS_WIDTH - 1, left), Pane(_MARGIN + _KEYS_WIDTH, rules_width, right)])
        blocks: list[Block] = [about]
        if len(drawn_rows([panes], width)) + 2 <= self._body.height:
            blocks.append(Gap())
        blocks += [Spoken(on_terminals(words)) for words in ("THE KEYS", _spoken(keys), self._anywhere, "THE RULES")]
        return Document(title, [*blocks, panes, *_on_a_keyboard(_spoken(keys), self._anywhere)])

    def _worded(self, keys: Iterable[Choice | KeyHelp]) -> list[tuple[str, str]]:
        lines = (key_help(key) if isinstance(key, Choice) else key for key in keys)
        return [(line.name, does) for line in lines if (does := self._word(line.does))]

    def _heading(self, words: str, width: int) -> Paragraph:
        rule = Wording(" " + "─" * (width - len(words) - 1), lean="")
        return Paragraph([Span(words, BRIGHT_CYAN), Span(self._word(rule), BROWN)], words="")

    def _rules(self, rules: Iterable[Words]) -> list[Paragraph]:
        bullet = [Span(self._word(Wording("■ ", lean="- ")), CYAN)]
        return [Paragraph(rule, marker=bullet, lean_colour=GREY) for rule in map(self._word, rules) if rule]


def _key_paragraph(name: str, does: str) -> Paragraph:
    cap = Span(f"[{name}] ".rjust(_CAP_WIDTH), YELLOW)
    return Paragraph(does, WHITE, marker=[cap], words="", lean_colour=YELLOW)


def _on_a_keyboard(*sentences: str) -> list[Spoken]:
    return [Spoken(Wording("", with_buttons=words)) for words in ("ON A KEYBOARD", *sentences)]


def _spoken(keys: Iterable[tuple[str, str]]) -> str:
    return " ".join(f"{_aloud(name)}, {does[0].lower()}{does[1:]}." for name, does in keys)


def _aloud(name: str) -> str:
    """`Y N` is "Y or N", and `1-9` is "1 to 9"."""
    return _SPOKEN.get(name) or name.replace(" ", " or ").replace("-", " to ")
