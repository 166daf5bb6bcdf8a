"""Reads any YAML, with PyYAML."""

import re
from collections.abc import Collection

import yaml

from door.errors import Refusal
from door.home.yamlfile import limits
from door.home.yamlfile.builder import Builder
from door.home.yamlfile.nodes import Node

_UNSPACED = re.compile(r"^[ -]*(\w+):(?=\S)", re.MULTILINE)


class NotYaml(Refusal):
    pass


def read_yaml_text(text: str, keys: Collection[str]) -> Node:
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
    for found in _UNSPACED.finditer(text) if keys else ():
        if (key := found[1].lower()) in keys:
            pieces.append(text[done : found.end()])
            done, line = found.end(), line + pieces[-1].count("\n")
            unspaced[line] = key
    return " ".join([*pieces, text[done:]]), unspaced


def _build(text: str, unspaced: dict[int, str]) -> tuple[Node, Builder]:
    builder = Builder(text, dict(unspaced))
    try:
        return builder.document(), builder
    except (yaml.YAMLError, ValueError, OverflowError) as error:  # the last two from an escape beyond Unicode
        from door.home.yamlfile.syntax import explain

        raise NotYaml(explain(error, text, builder.line, unspaced)) from None
