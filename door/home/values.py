"""Gives typed values to what people wrote, or says what is allowed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from door.engine import Ratio
from door.errors import Refusal
from door.home.yamlfile import Misread, Node, Written, quoted

T = TypeVar("T")
Reader = Callable[[Node], T]

_YES = ("true", "yes", "on", "y")
_NO = ("false", "no", "off", "n")
CURLY_QUOTES = tuple("\u201c\u201d\u2018\u2019\u201e\u201a\u00ab\u00bb")
_MOST_MISTAKES = 100
_AFTER_SECRET = "unknown key after the secret; if it is part of the secret, put that in single quotes"


class Mistakes(Refusal):
    """Everything that is wrong with a file, so that one run shows it all. Each argument is one mistake."""

    def __str__(self) -> str:
        return ". Also: ".join(self.args)


@contextmanager
def within(place: object) -> Iterator[None]:
    """Put a file or a key in front of any refusal."""
    try:
        yield
    except Refusal as error:
        raise Mistakes(*(f"{place}: {mistake}" for mistake in mistakes_in(error))) from None


def mistakes_in(refusal: Refusal) -> list[str]:
    if isinstance(refusal, Mistakes):
        return list(refusal.args)
    return [str(refusal)]


def refuse_any(mistakes: Sequence[str]) -> None:
    if len(mistakes) > _MOST_MISTAKES:
        raise Mistakes(*mistakes[:_MOST_MISTAKES], "there are more mistakes than these")
    if mistakes:
        raise Mistakes(*mistakes)


@contextmanager
def _noting(mistakes: list[str], place: str) -> Iterator[None]:
    """Add any refusal to `mistakes`, and go on."""
    try:
        yield
    except Refusal as error:
        mistakes += (f"{place}: {mistake}" for mistake in mistakes_in(error))


def not_allowed(node: Node, allowed: str) -> Refusal:
    if node == "" and isinstance(node, Written) and (node.source or "#" in node.tail):
        return Refusal(f"YAML reads this as a comment, a tag, an anchor or null; use {allowed}, in single quotes")
    if node == "":
        return Refusal(f"the value is missing; use {allowed}")
    if isinstance(node, list):
        return Refusal(f"a list is not allowed; use {allowed}")
    if isinstance(node, dict):
        return Refusal(f"a set of keys is not allowed; use {allowed}")
    if node.startswith(CURLY_QUOTES):
        allowed += ", without the smart (curly) quotes"
    return Refusal(f"{quoted(node)} is not allowed; use {allowed}")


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
        return str(node)
    raise not_allowed(node, "one line of text")


def matching(pattern: str, allowed: str) -> Reader[str]:
    def read(node: Node) -> str:
        if isinstance(node, str) and node.isprintable():
            composed = unicodedata.normalize("NFC", str(node))  # a Mac may save an accent apart from its letter
            if re.fullmatch(pattern, composed):
                return composed
        raise not_allowed(node, allowed)

    return read


def list_of(reader: Reader[T], most: int) -> Reader[tuple[T, ...]]:
    """A list; a lone value stands for a list of one."""

    def read(node: Node) -> tuple[T, ...]:
        if not node:
            return ()
        items = node if isinstance(node, list) else [node]
        if len(items) > most:
            raise Refusal(f"{len(items)} entries are too many; use at most {most}")
        values: list[T] = []
        mistakes: list[str] = []
        for number, item in enumerate(items, 1):
            with _noting(mistakes, f"entry {number}"):
                values.append(reader(item))
            if len(mistakes) > _MOST_MISTAKES:
                break
        refuse_any(mistakes)
        return tuple(values)

    return read


def distinct(key: str, entries: tuple[T, ...]) -> tuple[T, ...]:
    names = Counter(getattr(entry, key).casefold() for entry in entries)
    if repeated := [name for name, count in names.items() if count > 1]:
        raise Refusal(f"{key}: {quoted(repeated[0])} is used twice; give each its own")
    return entries


def read_keys(node: Node, readers: Mapping[str, Reader[Any]], required: Sequence[str] = ()) -> dict[str, Any]:
    """The keys that `node` names, each read by its reader."""
    values, mistakes = read_good_keys(node, readers)
    refuse_any([*mistakes, *(f"{key}: this key is missing" for key in required if key not in node)])
    return values


def read_good_keys(
    node: Node, readers: Mapping[str, Reader[Any]], parents: Mapping[str, str] = {}
) -> tuple[dict[str, Any], list[str]]:
    """The keys that could be read, and what is wrong with the rest. `parents` says where deeper keys belong."""
    if node == "":
        return {}, []
    if not isinstance(node, dict):
        raise not_allowed(node, f"lines of `key: value`, with a space after the colon; keys are {', '.join(readers)}")
    values: dict[str, Any] = {}
    mistakes: list[str] = []
    secret_may_run_on = False  # between braces, what follows a comma in a secret becomes a key
    for key, value in node.items():
        if key not in readers and secret_may_run_on:
            mistakes.append(f"{_AFTER_SECRET}, and otherwise use one of {', '.join(readers)}")
        elif key not in readers and key in parents:
            mistakes.append(f"{quoted(key)}: unknown key here; indent it under `{parents[key]}:`")
        elif key not in readers:
            mistakes.append(f"{quoted(key)}: unknown key; use one of {', '.join(readers)}")
        elif isinstance(value, Misread):
            mistakes.append(str(value))
        else:
            with _noting(mistakes, key):
                values[key] = readers[key](value)
        if key.startswith("secret"):
            secret_may_run_on = not isinstance(value, Written) or (not value.style and value.tail.strip() == ",")
        if len(mistakes) > _MOST_MISTAKES:
            break
    return values, mistakes
