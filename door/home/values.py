"""Gives typed values to what people wrote, or says what is allowed."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from door.engine import Ratio
from door.errors import Refusal
from door.home.yamlfile import Node

T = TypeVar("T")
Reader = Callable[[Node], T]

_YES = ("true", "yes", "on", "y")
_NO = ("false", "no", "off", "n")


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put a file or a key in front of any refusal."""
    try:
        yield
    except Refusal as error:
        raise Refusal(f"{place}: {error}") from None


def not_allowed(node: Node, allowed: str) -> Refusal:
    if node == "":
        return Refusal(f"the value is missing; use {allowed}")
    found = repr(node[:60]) if isinstance(node, str) else "a list" if isinstance(node, list) else "a set of keys"
    return Refusal(f"{found} is not allowed; use {allowed}")


def whole(low: int, high: int) -> Reader[int]:
    def read(node: Node) -> int:
        found = isinstance(node, str) and re.fullmatch(r"([-+]?(?:\d{1,18}|\d{1,3}(?:[,_]\d{3}){1,5}))(?:\.0)?", node)
        if found and low <= (number := int(found[1].replace(",", ""))) <= high:
            return number
        raise not_allowed(node, f"a whole number from {low} to {high}")

    return read


def switch(node: Node) -> bool:
    if isinstance(node, str) and node.lower() in _YES + _NO:
        return node.lower() in _YES
    raise not_allowed(node, "true or false (yes or no)")


def one_of(choices: Sequence[str], no: str = "", yes: str = "") -> Reader[str]:
    """One of `choices`; `no` and `yes` name the ones that those words stand for."""
    spellings = dict.fromkeys(_NO, no) | dict.fromkeys(_YES, yes) | {_squeezed(choice): choice for choice in choices}

    def read(node: Node) -> str:
        if isinstance(node, str) and (choice := spellings.get(_squeezed(node))):
            return choice
        raise not_allowed(node, f"one of {', '.join(choices)}")

    return read


def _squeezed(word: str) -> str:
    return re.sub("[-_ \u2013]+", "_", word.lower())


def ratio(node: Node) -> Ratio:
    if isinstance(node, str) and (found := re.fullmatch(r"(\d{1,3}) *(?::|/|to) *(\d{1,3})", node.lower())):
        return Ratio(int(found[1]), int(found[2]))
    raise not_allowed(node, "a ratio such as 3:2 or 6:5")


def text(node: Node) -> str:
    if isinstance(node, str):
        return node
    raise not_allowed(node, "one line of text")


def matching(pattern: str, allowed: str) -> Reader[str]:
    def read(node: Node) -> str:
        if isinstance(node, str) and re.fullmatch(pattern, node) and node.isprintable():
            return node
        raise not_allowed(node, allowed)

    return read


def list_of(reader: Reader[T], most: int) -> Reader[tuple[T, ...]]:
    """A list; a lone value stands for a list of one."""

    def read(node: Node) -> tuple[T, ...]:
        items = node if isinstance(node, list) else [node] if node else []
        if len(items) > most:
            raise Refusal(f"{len(items)} entries are too many; use at most {most}")
        values = []
        for number, item in enumerate(items, 1):
            with within(f"entry {number}"):
                values.append(reader(item))
        return tuple(values)

    return read


def read_keys(node: Node, readers: Mapping[str, Reader[Any]], required: Sequence[str] = ()) -> dict[str, Any]:
    """The keys that `node` names, each read by its reader."""
    if node != "" and not isinstance(node, dict):
        raise not_allowed(node, f"lines of `key: value`, with a space after the colon; keys are {', '.join(readers)}")
    values = {}
    for key, value in node.items() if isinstance(node, dict) else ():
        if key not in readers:
            raise Refusal(f"{key[:60]!r}: unknown key; use one of {', '.join(readers)}")
        with within(key):
            values[key] = readers[key](value)
    if missing := [key for key in required if key not in values]:
        raise Refusal(f"{missing[0]}: this key is missing")
    return values
