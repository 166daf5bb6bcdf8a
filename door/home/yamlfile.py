"""Reads YAML however it was saved, leaving every scalar as the text that was typed.

YAML's own guesses are wrong for us (`3:2` is 182, `no` is False), so `values` gives each key its type.
"""

import codecs
import re
from pathlib import Path
from typing import TypeAlias

import yaml

from door.errors import Refusal
from door.home.folder import read_limited

Node: TypeAlias = "str | list[Node] | dict[str, Node]"

_MAX_BYTES = 16 * 1024 * 1024
_MAX_DEPTH = 16
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Misread(str):
    """Stands in for a key's value and says what is wrong with it, so that the file's other mistakes are found too."""


def read_yaml(path: Path) -> Node:
    """The file's one document; an empty file gives ""."""
    text = _decode(read_limited(path, _MAX_BYTES))
    if "\0" in text:
        raise Refusal(f"{path}: this is a binary file, not YAML")
    parser = _LOADER(text)
    try:
        return _Builder(parser).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        tabbed = any("\t" in row for row in text.splitlines()[line : line + 1])
        hint = "; indent with spaces, not tabs" if tabbed else ""
        raise Refusal(f"{path}: line {line + 1}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, Refusal) as error:
        raise Refusal(f"{path}: {' '.join(str(error).split())}") from None


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2] and any(data[:2]):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "ignore")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    text = text.partition("\x1a")[0].replace("\ufeff", "")
    # No-break spaces come from web pages; controls are DOS glyphs in comments.
    return re.sub("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\xa0]", " ", text)


class _Builder:
    def __init__(self, parser: yaml.BaseLoader) -> None:
        self._parser = parser
        self._anchors: dict[str, Node] = {}

    def document(self) -> Node:
        documents = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, 0)) != "":
                documents.append(node)
        if len(documents) > 1:
            raise Refusal("there is more than one document; remove the `---` between them")
        return documents[0] if documents else ""

    def _next(self) -> yaml.Event:
        event: yaml.Event = self._parser.get_event()  # type: ignore[no-untyped-call]
        return event

    def _node(self, event: yaml.Event, depth: int) -> Node:
        anchor = getattr(event, "anchor", None)
        node: Node
        if depth > _MAX_DEPTH:
            raise _fault(event, "nested too deeply")
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self._anchors:
                raise _fault(event, f"*{anchor} names no anchor")
            return self._anchors[anchor]
        if isinstance(event, yaml.ScalarEvent):
            node = "" if not event.style and event.value.lower() in ("~", "null") else event.value.strip()
        elif isinstance(event, yaml.SequenceStartEvent):
            node = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                node.append(self._node(item, depth + 1))
        else:
            node = self._mapping(depth + 1)
        if anchor:
            self._anchors[anchor] = node
        return node

    def _mapping(self, depth: int) -> dict[str, Node]:
        mapping: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(key := self._node(event, depth), str):
                raise _fault(event, "a key must be a word")
            key, value = key.lower(), self._node(self._next(), depth)
            if key in mapping:
                mapping[key] = Misread(_fault(event, f"{key}: this key is repeated; give it once"))
            elif key == "<<" and isinstance(value, dict):
                inherited |= value
            else:
                mapping[key] = value
        return inherited | mapping


def _fault(event: yaml.Event, problem: str) -> Refusal:
    return Refusal(f"line {event.start_mark.line + 1 if event.start_mark else 1}: {problem}")
