"""A topic of the help as coloured lines, and as paragraphs."""

from collections.abc import Sequence
from itertools import zip_longest

from door.term.cells import BRIGHT_CYAN, BROWN, CYAN, GREY, WHITE, YELLOW, Place, Span, Text, folded, length
from door.ui.help.topics import EVERYWHERE, TOPICS, Key, Topic
from door.ui.widgets.prompt import highlighted

_MARGIN = Span(" ")
_PICK_A_ROOM = "Pick a room to read about it."
_CAP_WIDTH, _KEYS_WIDTH, _LABEL_WIDTH = 7, 25, 15


def topic_lines(topic: Topic, keys: Sequence[Key], rules: Sequence[str], body: Place, *, lean: bool) -> list[Text]:
    """The keys on the left and the rules beside them, so that one screen holds both."""
    if not keys:
        lines = [[_MARGIN, *line] for rule in rules for line in _rule_lines(rule, body.width - 2, lean)]
        return [[Span(topic.about.center(body.width), WHITE)], [], *lines]
    rules_width = body.width - _KEYS_WIDTH - 1
    left = [_heading("THE KEYS", _KEYS_WIDTH - 2, lean), *(line for key in keys for line in _key_lines(key, lean))]
    right = [_heading("THE RULES", rules_width, lean)]
    right += [line for rule in rules for line in _rule_lines(rule, rules_width, lean)]
    rows = zip_longest(left, right, fillvalue=())
    columns: list[Text] = [[_MARGIN, *key, Span(" " * (_KEYS_WIDTH - length(key))), *rule] for key, rule in rows]
    air: list[Text] = [[]] * (len(columns) + 2 <= body.height)
    return [[Span(topic.about.center(body.width), WHITE)], *air, *columns]


def room_lines(rules: Sequence[str], width: int, *, lean: bool, has_buttons: bool = False) -> list[Text]:
    """The topics are in two columns, so that one screen has room for a topic on every letter."""
    lead = _PICK_A_ROOM if has_buttons else "Press a room's letter for its keys and rules."
    lines: list[Text] = [[Span(lead.center(width), WHITE)]]
    lines.append([_MARGIN, *_heading("THE ROOMS", width - 2, lean)])
    entries = [_entry(topic, lean) for topic in TOPICS.values()]
    half = (len(entries) + 1) // 2
    for left, right in zip_longest(entries[:half], entries[half:], fillvalue=()):
        lines.append([_MARGIN, *left, Span(" " * (width // 2 - length(left))), *right])
    lines += [[], [_MARGIN, *_heading("THE RULES", width - 2, lean)]]
    rules = [TOPICS["lobby"].about, *rules]
    return lines + [[_MARGIN, *line] for rule in rules for line in _rule_lines(rule, width - 2, lean)]


def everywhere_line(anywhere: Sequence[Key] = EVERYWHERE) -> Text:
    spans = [Span("Anywhere: ", BRIGHT_CYAN)]
    for key in anywhere:
        spans += [Span(f" [{key.name}]", YELLOW), Span(f" {key.does} ", GREY)]
    return spans


def topic_words(
    topic: Topic, keys: Sequence[Key], rules: Sequence[str], anywhere: Sequence[Key] = EVERYWHERE
) -> list[str]:
    if not keys:
        return [topic.about, *rules]
    return [topic.about, "THE KEYS", _spoken(keys), f"Anywhere: {_spoken(anywhere)}", "THE RULES", *rules]


def room_words(rules: Sequence[str], anywhere: Sequence[Key] = EVERYWHERE) -> list[str]:
    rooms = [f"{topic.key.upper()}, {topic.title}: {topic.about}" for topic in TOPICS.values()]
    return ["A room's letter gives its keys and rules.", f"Anywhere: {_spoken(anywhere)}", *rooms, *rules]


def topic_words_for_browser(
    topic: Topic, keys: Sequence[Key], rules: Sequence[str], anywhere: Sequence[Key]
) -> list[str]:
    """The keys come last, since the reader may have only buttons."""
    on_a_keyboard = ["ON A KEYBOARD", _spoken(keys), f"Anywhere: {_spoken(anywhere)}"]
    return [topic.about, *rules, *on_a_keyboard * bool(keys)]


def room_words_for_browser(rules: Sequence[str], anywhere: Sequence[Key]) -> list[str]:
    rooms = [f"{topic.title}: {topic.hint}." for topic in TOPICS.values()]
    return [_PICK_A_ROOM, *rooms, *rules, "ON A KEYBOARD", f"Anywhere: {_spoken(anywhere)}"]


def _entry(topic: Topic, lean: bool) -> Text:
    label = [Span(topic.label, YELLOW)] if lean else highlighted(topic.label)
    return [*label, Span(" " * (_LABEL_WIDTH - len(topic.label)) + topic.hint, YELLOW if lean else GREY)]


def _spoken(keys: Sequence[Key]) -> str:
    return " ".join(f"{key.spoken or key.name}, {key.does[0].lower()}{key.does[1:]}." for key in keys)


def _heading(words: str, width: int, lean: bool) -> Text:
    return [Span(words, BRIGHT_CYAN), *[Span(" " + "─" * (width - len(words) - 1), BROWN)] * (not lean)]


def _key_lines(key: Key, lean: bool) -> list[Text]:
    """A lean line is in one colour, which is a third cheaper."""
    cap = [Span(f"[{key.name}] ".rjust(_CAP_WIDTH + 1), YELLOW)]
    return _hanging(cap, Span(key.does, YELLOW if lean else WHITE), _KEYS_WIDTH - 1)


def _rule_lines(rule: str, width: int, lean: bool) -> list[Text]:
    return _hanging([Span("- ") if lean else Span("■ ", CYAN)], Span(rule, GREY), width)


def _hanging(label: Text, words: Span, width: int) -> list[Text]:
    first, *rest = folded([words], width - length(label))
    return [[*label, *first], *([Span(" " * length(label)), *line] for line in rest)]
