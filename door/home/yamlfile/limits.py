"""How much a file may ask of us. docs/settings.md states these limits.

Parsing a large file takes many seconds, so whatever can be told from the bare text is refused first.
"""

import re

from door.errors import Refusal

_MB = 1024 * 1024
SETTINGS_BYTES = _MB
REPLAY_BYTES = 16 * _MB
MAX_DEPTH = 16
TOO_DEEP = f"nested too deeply: the limit is {MAX_DEPTH} levels"
_MAX_COLLECTIONS = 2_000_000
_MAX_OUTER_ENTRIES, _MAX_INNER_ENTRIES = 500_000, 10_000
_MAX_MARKS = 100_000
_GROWTH = 16

_MARK = re.compile(r"[&*](?<![^\s\[{,:?].)[\w-]+")  # an anchor or an alias
_BEFORE_VALUE = re.compile(r"(?:[ \t]+!\S*)?[ \t]*(?P<block>(?:[|>][-+\d]*[ \t]*)?(?:#.*)?\n\s*)?")
_SCALAR = re.compile(r""""[^"]*|'[^']*|[^\n,\]}#]*""")
_BRACKET = re.compile(r"[\[\]{}]")


class Expansion:
    """Counts the characters that aliases and merge keys would add to a text, if they were written out."""

    def __init__(self, text: str) -> None:
        self.added = 0
        self._most = min(max(_MB, _GROWTH * len(text)), REPLAY_BYTES)

    def add(self, length: int) -> None:
        self.added += length
        if self.added > self._most:
            raise Refusal(f"its aliases (*name) repeat too much: the limit for this file is {self._most // 1024:,} KB")


def check_collections(text: str) -> None:
    if text.count("[") + text.count("{") + text.count("- ") > _MAX_COLLECTIONS:
        raise Refusal(f"too many lists and entries: the limit is {_MAX_COLLECTIONS:,} of `[`, `{{` and `- `")
    if text.count(",") > _MAX_COLLECTIONS:
        raise Refusal(f"too many entries: the limit is {_MAX_COLLECTIONS:,} commas")


def check_entries(count: int, depth: int) -> None:
    """Only a replay file's list of rounds, at depth 0, has reason to be long."""
    most = _MAX_INNER_ENTRIES if depth else _MAX_OUTER_ENTRIES
    if count > most:
        raise Refusal(f"a list is too long: the limit is {most:,} entries")


def check_aliases(text: str) -> None:
    """Estimates the expansion from indents and brackets. The builder counts exactly, and catches what this misses."""
    if "&" not in text or "*" not in text:
        return
    marks = []
    for mark in _MARK.finditer(text):
        marks.append(mark)
        if len(marks) > _MAX_MARKS:
            raise Refusal(f"too many anchors (&name) and aliases (*name): the limit is {_MAX_MARKS:,}")
    used = {mark[0][1:] for mark in marks if mark[0][0] == "*"}
    expansion = Expansion(text)
    lengths: dict[str, int] = {}
    searched = 0
    unfinished: list[tuple[str, int, int]] = []  # an anchor, its end, and its length less what was added before it
    for mark in marks:
        while unfinished and unfinished[-1][1] <= mark.start():
            name, _, length = unfinished.pop()
            lengths[name] = length + expansion.added
        name = mark[0][1:]
        if mark[0][0] == "*":
            expansion.add(lengths.get(name, 0))
        elif name in used:
            end = _end_of_value(text, mark.end())
            unfinished.append((name, end, end - mark.start() - expansion.added))
            searched += end - mark.start()
            if searched > 4 * len(text):  # anchors within anchors would make this quadratic
                return


def _end_of_value(text: str, start: int) -> int:
    before = _BEFORE_VALUE.match(text, start)
    assert before
    start = before.end()
    if text.startswith(("[", "{"), start):
        return _end_of_brackets(text, start)
    if before["block"]:
        return _end_of_block(text, start)
    scalar = _SCALAR.match(text, start)
    assert scalar
    return scalar.end()


def _end_of_brackets(text: str, start: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] in "[{" else -1
        if not depth:
            return bracket.end()
    return len(text)


def _end_of_block(text: str, start: int) -> int:
    indent = min(start - text.rfind("\n", 0, start) - 1, 100)
    next_lines = []
    if indent:
        next_lines.append(rf" {{0,{indent - 1}}}[^\s#]")
    # A list may stand at its key's own indent, and then ends at the first line there without a dash.
    if text.startswith("-", start) or not indent:
        next_lines.append(rf" {{{indent}}}[^\s#-]")
    if next_line := re.compile(rf"\n(?:{'|'.join(next_lines)})").search(text, start):
        return next_line.start()
    return len(text)
