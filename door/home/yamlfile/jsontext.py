"""Reads JSON into the same nodes as YAML."""

import json
from typing import Any

from door.errors import Refusal
from door.home.yamlfile import limits
from door.home.yamlfile.nodes import FREE_TEXT_KEYS, Misread, Node, Written, repeated, whole_characters

_WORDS = {None: "", True: "true", False: "false"}


class NotJson(Exception):
    pass


def read_json(text: str) -> Node:
    try:
        document = json.loads(text, object_pairs_hook=_mapping, parse_int=str, parse_float=_decimal, parse_constant=str)
    except json.JSONDecodeError as error:
        raise NotJson(f"line {error.lineno}: not valid JSON: {error.msg.lower()} (column {error.colno})") from None
    except RecursionError:
        raise Refusal(limits.TOO_DEEP) from None
    return _tidied(document, 0)


def _decimal(number: str) -> str:
    return str(float(number)) if "e" in number.lower() else number


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for name, value in pairs:
        key = whole_characters(name).strip().lower()
        key = name if key == name else key  # the parser shares one string between equal keys
        mapping[key] = Misread(repeated(key)) if key in mapping else value
    return mapping


def _tidied(value: Any, depth: int, key: object = None) -> Node:
    """Changes lists and mappings in place, so that a large file is not held twice."""
    if depth > limits.MAX_DEPTH:
        raise Refusal(limits.TOO_DEEP)
    if isinstance(value, list):
        limits.check_entries(len(value), depth)
    if isinstance(value, list | dict):
        for place in range(len(value)) if isinstance(value, list) else value:
            value[place] = _tidied(value[place], depth + 1, place)
        return value
    if isinstance(value, Misread):
        return value
    text = whole_characters(value) if isinstance(value, str) else _WORDS[value]
    return Written.of(str(key), text) if key in FREE_TEXT_KEYS else text.strip()
