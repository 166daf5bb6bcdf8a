"""Builds nodes from the YAML parser's events."""

import re
from typing import Any

import yaml

from door.errors import Refusal
from door.home.yamlfile import limits
from door.home.yamlfile.nodes import FREE_TEXT_KEYS, Misread, Node, Written, repeated, whole_characters

_TAIL = re.compile(r"[ \t]*(?:,|#.*)")
_UNSPACED_KEY = re.compile(r"([a-z_]{2,30}):\S")
_NO_ANCHOR = "YAML reads what starts with * as an alias, and this one names no anchor; put the value in single quotes"
_STRING_TAG = "tag:yaml.org,2002:str"


def missing_space(line: int, key: str = "") -> str:
    place = f"line {line + 1}"
    if key:
        place += f": {key}"
    return f"{place}: a space is missing; write the key with a space after the colon"


class Builder:
    """`unspaced` holds, by line, the keys that had no space after the colon. Each is removed when it is met."""

    def __init__(self, text: str, unspaced: dict[int, str]) -> None:
        self.unspaced = unspaced
        self._text = text
        self._parser: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)(text)
        self._event: Any = None
        self._anchors: dict[str, tuple[Node, int]] = {}  # each with its length when written out
        self._expansion = limits.Expansion(text)

    @property
    def line(self) -> int:
        """How far the reading has got, counted from 0."""
        return int(self._event.start_mark.line) if self._event else 0

    def document(self) -> Node:
        document: Node = ""
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) != "":
                if document != "":
                    raise Refusal("there is more than one document; remove the `---` between them")
                document = node
        return document

    def _next(self) -> Any:
        self._event = self._parser.get_event()
        return self._event

    def _node(self, event: Any, depth: int, key: str = "") -> Node:
        """`key` is the one that this is the value of, if any."""
        if depth > limits.MAX_DEPTH:
            raise Refusal(self._here(limits.TOO_DEEP))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", key)
        node: Node
        added_before = self._expansion.added
        if isinstance(event, yaml.ScalarEvent):
            node = self._scalar(event, key)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                node.append(self._node(item, depth + 1))
                limits.check_entries(len(node), depth)
        else:
            node = self._mapping(depth + 1)
        if event.anchor:
            length = self._event.end_mark.index - event.start_mark.index
            self._anchors[event.anchor] = node, length + self._expansion.added - added_before
        return node

    def _alias(self, anchor: str, key: str) -> Node:
        if anchor not in self._anchors:  # its name is left out, since it may be a secret
            if key in FREE_TEXT_KEYS:
                return Misread(self._here(f"{key}: {_NO_ANCHOR}"))
            raise Refusal(self._here(_NO_ANCHOR))
        node, length = self._anchors[anchor]
        self._expansion.add(length)
        if isinstance(node, Written) and node.key == key and re.match(r"&\S+\s+[^!\s]", node.source):
            node.prefix = False
        return node

    def _scalar(self, event: Any, key: str) -> str:
        text: str = event.value
        if not event.style and text.lower() in ("~", "null"):
            text = ""
        elif event.style == '"':
            text = whole_characters(text)
        if key not in FREE_TEXT_KEYS:
            return text.strip()
        if event.style in ("|", ">"):
            text = text.strip()
        written = Written.of(key, text)
        written.line = event.start_mark.line + 1
        written.style = event.style or ""
        written.source = self._text[event.start_mark.index : event.end_mark.index]
        if tail := _TAIL.match(self._text, event.end_mark.index):
            written.tail = tail[0]
        written.prefix = bool(event.anchor) or event.tag not in (None, _STRING_TAG)
        return written

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            line = event.start_mark.line
            key, value = self._entry(event, depth)
            if key in mapping:
                mapping[key] = Misread(f"line {line + 1}: {repeated(key)}")
            elif key == "<<" and (merged := _mappings(value)):
                for one in reversed(merged):
                    inherited |= one
            else:
                mapping[key] = value
        return inherited | mapping

    def _entry(self, event: Any, depth: int) -> tuple[str, Node]:
        line = event.start_mark.line
        if not isinstance(key := self._node(event, depth), str):
            raise Refusal(f"line {line + 1}: a key must be a word")
        key = key.lower()
        value = self._node(self._next(), depth, key)
        if self.unspaced.get(line) == key:
            return key, Misread(missing_space(line, self.unspaced.pop(line)))
        if value == "" and (found := _UNSPACED_KEY.match(key)):  # between braces, `name:Ace` is all key
            return found[1], Misread(missing_space(line, found[1]))
        return key, value

    def _here(self, problem: str) -> str:
        return f"line {self.line + 1}: {problem}"


def _mappings(value: Node) -> list[dict[str, Node]]:
    """What a merge key brings in: one mapping or a list of them, and otherwise nothing."""
    if isinstance(value, dict):
        return [value]
    mappings = [item for item in value if isinstance(item, dict)]
    if len(mappings) < len(value):
        return []
    return mappings
