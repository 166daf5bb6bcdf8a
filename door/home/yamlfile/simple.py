"""Reads the simple YAML that the stock files and most sysops' are written in.

Importing PyYAML takes a tenth of a door's launch. This gives just what `yamltext` would, and leaves to it anything
unusual and every mistake.
"""

from collections import deque
from string import ascii_letters, digits

from door.home.yamlfile.nodes import FREE_TEXT_KEYS, Node, Written

_FIRST_OF_BARE = frozenset(ascii_letters + digits + "./")
_BARE = _FIRST_OF_BARE | frozenset("_- ")
_MOST_CHARACTERS, _MOST_INDENT, _LONGEST_KEY = 16_000, 12, 40  # which keep a file inside all of `limits`


class NotSimple(Exception):
    pass


class _Line:
    def __init__(self, number: int, text: str) -> None:
        before_comment = text.partition(" #")[0].rstrip()
        self.number, self.words = number, before_comment.lstrip()
        self.indent = len(before_comment) - len(self.words)
        self.comment = text[len(before_comment) :] if " #" in text else ""

    @property
    def is_item(self) -> bool:
        return self.words.startswith("- ")


def read_simple(text: str) -> Node:
    _require(len(text) <= _MOST_CHARACTERS and text.isascii() and text.replace("\n", "").isprintable())
    numbered = enumerate(text.split("\n"), 1)
    lines = deque(_Line(number, line) for number, line in numbered if line.lstrip()[:1] not in ("", "#"))
    document = _mapping(lines, 0) if lines else ""
    _require(not lines)
    return document


def _require(is_simple: object) -> None:
    if not is_simple:
        raise NotSimple


def _mapping(lines: deque[_Line], indent: int) -> dict[str, Node]:
    _require(indent <= _MOST_INDENT)
    mapping: dict[str, Node] = {}
    while lines and lines[0].indent == indent:
        line = lines.popleft()
        key, words = _entry(line.words, mapping)
        if words:
            mapping[key] = _value(words, key, line)
            continue
        _require(key not in FREE_TEXT_KEYS)
        if lines and lines[0].is_item and lines[0].indent >= indent:
            mapping[key] = _list(lines, lines[0].indent)
        elif lines and lines[0].indent > indent:
            mapping[key] = _mapping(lines, lines[0].indent)
        else:
            mapping[key] = ""
    return mapping


def _list(lines: deque[_Line], indent: int) -> list[Node]:
    items: list[Node] = []
    while lines and (line := lines[0]).indent == indent and line.is_item:
        line.words, line.indent = line.words[2:], indent + 2
        starts_mapping = line.words.partition(":")[0].isidentifier() and ":" in line.words
        items.append(_mapping(lines, line.indent) if starts_mapping else _value(lines.popleft().words, "", line))
    return items


def _entry(words: str, earlier: dict[str, Node]) -> tuple[str, str]:
    key, colon, value = f"{words} ".partition(": ")
    _require(colon and key.isidentifier() and key.islower() and len(key) <= _LONGEST_KEY)
    _require(key != "null" and key not in earlier)
    return key, value.strip()


def _value(words: str, key: str, line: _Line) -> Node:
    brackets, parts = words[0] + words[-1], words[1:-1].split(", ") if words[1:-1] else []
    if brackets == "[]":
        return [_scalar(part, "", line, "") for part in parts]
    if brackets != "{}":
        return _scalar(words, key, line, line.comment)
    mapping: dict[str, Node] = {}
    for number, part in enumerate(parts, 1):
        inner_key, value = _entry(part, mapping)
        _require(part.endswith(value))
        mapping[inner_key] = _scalar(value, inner_key, line, "," if number < len(parts) else "")
    return mapping


def _scalar(source: str, key: str, line: _Line, tail: str) -> str:
    is_quoted = source.count("'") == 2 and source[0] == source[-1] == "'"
    is_ratio = source.count(":") == 1 and all(map(str.isdecimal, source.split(":")))
    is_bare = source[:1] in _FIRST_OF_BARE and _BARE.issuperset(source) and source.strip().lower() != "null"
    _require(is_bare or is_ratio or is_quoted)
    text = source[1:-1] if is_quoted else source
    if key not in FREE_TEXT_KEYS:
        return text.strip()
    written = Written.of(key, text)
    written.line, written.style, written.source, written.tail = line.number, "'" * is_quoted, source, tail
    return written
