"""From a file's bytes to its one document: by `json` for a .json file, and by PyYAML for any other."""

import json
import re
import sys
from collections.abc import Collection
from pathlib import Path
from typing import Any

import yaml

from door.errors import Refusal
from door.home.decoding import decode, without_utf16
from door.home.folder import read_limited
from door.home.yamlfile import limits
from door.home.yamlfile.builder import Builder
from door.home.yamlfile.nodes import Misread, Node, repeated, whole_characters
from door.home.yamlfile.syntax import explain

# No-break spaces come from web pages, and controls are DOS glyphs in comments.
_TAKEN_AS_SPACES = re.compile("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\xa0\ufffe\uffff]")
_UNSPACED_KEY = re.compile(r"^[ -]*(\w+):(?=\S)", re.MULTILINE)
_JSON_WORDS = {None: "", True: "true", False: "false"}


def read_yaml(path: Path, keys: Collection[str] = (), max_bytes: int = limits.SETTINGS_BYTES) -> Node:
    """The file's one document; an empty file gives "". Any of `keys` with no space after its colon is Misread."""
    text = read_text(path, max_bytes)
    try:
        if "\0" in text:
            raise Refusal("this is a binary file, not YAML")
        limits.check_collections(text)
        if path.suffix.lower() == ".json":
            return _parse_json(text)
        return _parse_yaml(text, keys)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def read_text(path: Path, max_bytes: int) -> str:
    data = without_utf16(read_limited(path, max_bytes))
    text = decode(data.partition(b"\x1a")[0], ("cp1252", "cp437"))  # DOS ends a file there
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    return _TAKEN_AS_SPACES.sub(" ", text)


def _parse_yaml(text: str, keys: Collection[str]) -> Node:
    limits.check_aliases(text)
    spaced, unspaced = _with_spaces(text, keys)
    document, builder = _build(spaced, unspaced)
    if builder.unspaced:  # they were no keys after all, but lines of some longer text
        document, _ = _build(text, {})
    return document


def _with_spaces(text: str, keys: Collection[str]) -> tuple[str, dict[int, str]]:
    """Puts in the spaces that are missing after colons, so that the rest can be read. Also gives those keys by line."""
    pieces: list[str] = []
    unspaced: dict[int, str] = {}
    done = line = 0
    for found in _UNSPACED_KEY.finditer(text):
        if (key := found[1].lower()) in keys:
            pieces.append(text[done : found.end()])
            done = found.end()
            line += pieces[-1].count("\n")
            unspaced[line] = key
    return " ".join([*pieces, text[done:]]), unspaced


def _build(text: str, unspaced: dict[int, str]) -> tuple[Node, Builder]:
    builder = Builder(text, dict(unspaced))
    try:
        return builder.document(), builder
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # the last two from an escape beyond Unicode
        raise Refusal(explain(error, text, builder.line, unspaced)) from None


def _parse_json(text: str) -> Node:
    try:
        document = json.loads(text, object_pairs_hook=_json_mapping, parse_int=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise Refusal(f"line {error.lineno}: not valid JSON: {error.msg.lower()} (column {error.colno})") from None
    except RecursionError:
        raise Refusal(limits.TOO_DEEP) from None
    return _json_node(document, 0)


def _json_mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for name, value in pairs:
        key = sys.intern(whole_characters(name).strip().lower())  # every round of a replay has the same keys
        if key in mapping:
            value = Misread(repeated(key))
        mapping[key] = value
    return mapping


def _json_node(value: Any, depth: int) -> Node:
    """Changes lists and mappings in place, so that a large file is not held twice."""
    if depth > limits.MAX_DEPTH:
        raise Refusal(limits.TOO_DEEP)
    match value:
        case list():
            limits.check_entries(len(value), depth)
            for index, item in enumerate(value):
                value[index] = _json_node(item, depth + 1)
            return value
        case dict():
            for key, item in value.items():
                value[key] = _json_node(item, depth + 1)
            return value
        case Misread():
            return value
        case None | bool():
            return _JSON_WORDS[value]
    return whole_characters(str(value)).strip()
