"""Writes the table of settings as YAML: config/bjack.yaml, and the switched-off copy that a sysop starts from."""

import textwrap
from collections.abc import Iterator
from typing import Any

from door.home.settings import Section, Setting, Settings, entries

_WIDTH = 76
_STOCK_PREFACE = """\
# BJACK's settings, with their defaults. The game does not read this copy.
#
# To change one, run `bjack config`. It writes these into the game folder
# with every setting switched off, ready for you to edit.
"""
_PREFACE = """\
## Your BJACK settings. Each is shown with its default, and is switched off.
##
## To change one, delete the # in front of it, keep any spaces before that, and
## edit the value. Lines that start with ## are only explanations. Leave the
## headings `knockout:` and `server:` as they are, and do not repeat them.
## Afterwards, run `bjack check`, which names any mistake.
##
## A setting that stays switched off follows BJACK's default, even if a later
## release changes it. `bjack config --print` shows the current ones.
"""


def stock_file() -> str:
    return "\n".join([_STOCK_PREFACE, *_lines(Settings, indent="", off="")])


def settings_template() -> str:
    return "\n".join([_PREFACE, *_lines(Settings, indent="", off="#")])


def _lines(group: Any, indent: str, off: str) -> Iterator[str]:
    """`off` goes before all but the headings. Empty, those change nothing, and any one line below them then works."""
    for key, entry in entries(group).items():
        margin = f"{indent}{off}# "
        yield from (margin + line for line in textwrap.wrap(entry.about, _WIDTH - len(indent), break_on_hyphens=False))
        if isinstance(entry, Section):
            yield f"{key}:"
            yield from _lines(entry.group, indent + "  ", off)
            continue
        for line in _written(key, entry):
            words = line.lstrip()
            if not words.startswith("#"):
                line = line.removesuffix(words) + off + words
            yield indent + line
        yield ""


def _written(key: str, setting: Setting) -> list[str]:
    if setting.example:
        return list(setting.example)
    if isinstance(setting.default, list):
        return [f"{key}:", *(f"  - {as_yaml(item)}" for item in setting.default)]
    return [f"{key}: {as_yaml(setting.default)}"]


def as_yaml(value: object) -> str:
    """A default as a person would write it. PyYAML would put quotes around the numbers in a table's entry."""
    match value:
        case bool():
            return str(value).lower()
        case float():
            return f"{value:g}"
        case tuple():
            return "[" + ", ".join(map(as_yaml, value)) + "]"
        case dict():
            return "{" + ", ".join(f"{key}: {item}" for key, item in value.items()) + "}"
    return str(value) or "''"
