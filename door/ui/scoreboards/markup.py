"""HTML in which text stays text: only what `tag` made is markup, and every other string is escaped."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple


class Markup(NamedTuple):
    html: str


Content = Markup | str


def joined(*parts: Content) -> Markup:
    return Markup("".join(part.html if isinstance(part, Markup) else escape(_printable(part)) for part in parts))


def tag(name: str, *parts: Content, **attributes: str) -> Markup:
    """An attribute is spelled as Python allows: `class_`, `aria_label`."""
    written = "".join(f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    return Markup(f"<{name}{written}>{joined(*parts).html}</{name}>")


def table(caption: str, columns: Sequence[str], rows: Sequence[Sequence[Content]], *, named_by: int = 1) -> Markup:
    """The cell at `named_by` is its row's header. Each cell's class is its column's name."""
    kinds = [column.lower() for column in columns]

    def row(cells: Sequence[Content]) -> Markup:
        made = [tag("td", cell, class_=kind) for cell, kind in zip(cells, kinds, strict=True)]
        made[named_by] = tag("th", cells[named_by], scope="row", class_=kinds[named_by])
        return tag("tr", *made)

    heads = [tag("th", column, scope="col", class_=kind) for column, kind in zip(columns, kinds, strict=True)]
    return tag("table", tag("caption", caption), tag("thead", tag("tr", *heads)), tag("tbody", *map(row, rows)))


def _printable(text: str) -> str:
    """A damaged record can hold anything."""
    return "".join(char if char.isprintable() else "?" for char in text)
