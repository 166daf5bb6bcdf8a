"""What a file is read into."""

import re
from typing import TypeAlias

Node: TypeAlias = "str | list[Node] | dict[str, Node]"

# The keys whose values may be any text, so that only the way it was written can show that some was lost.
FREE_TEXT_KEYS = ("secret", "name", "bulletin_folder")


class Misread(str):
    """Stands in for a key's value and says what is wrong with it, so that the file's other mistakes are found too."""


class Written(str):
    """The value of one of the FREE_TEXT_KEYS, with how it was written."""

    key = ""
    unstripped = ""
    line = 0
    style = '"'  # a quote, `|` or `>`, or nothing for bare text
    source = ""
    tail = ""  # the comma or the comment that ended it, with the spaces before that
    prefix = False  # it began with a tag, or with an anchor that nothing uses

    @classmethod
    def of(cls, key: str, unstripped: str) -> "Written":
        written = cls(unstripped.strip())
        written.key, written.unstripped = key, unstripped
        return written


def quoted(text: str) -> str:
    """Text for a message. It stops where a secret could start, since a slip can run one into any key or value."""
    start = text[:60]
    if found := re.search(r"(?i)(?:secret|password)(?=..)|[a-z_]{5}[:=](?=.)", start, re.DOTALL):
        start = start[: found.end()] + "..."
    return repr(start)


def repeated(key: str) -> str:
    return f"{key}: this key is repeated; give it once"


def whole_characters(text: str) -> str:
    """Joins the two escapes that stand for one emoji, and replaces a half that is alone."""
    if text.isascii():
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
