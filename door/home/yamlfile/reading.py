"""From a file's bytes to its one document."""

import codecs
from collections.abc import Collection
from pathlib import Path

from door.errors import Refusal
from door.home.folder import read_limited
from door.home.yamlfile import limits
from door.home.yamlfile.nodes import Node
from door.home.yamlfile.simple import NotSimple, read_simple

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_yaml(path: Path, keys: Collection[str] = (), max_bytes: int = limits.SETTINGS_BYTES) -> Node:
    """The file's one document; an empty file gives "". Any of `keys` with no space after its colon is Misread."""
    text = decode(read_limited(path, max_bytes))
    try:
        if "\0" in text:
            raise Refusal("this is a binary file, not YAML")
        limits.check_collections(text)
        may_be_json = path.suffix.lower() == ".json" or text.lstrip().startswith(("[", "{"))
        return _json_or_yaml(text, keys, path) if may_be_json else _yaml(text, keys)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None


def decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8")
    if encoding == "utf-8" and 0 in data[:2] and any(data[:2]):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding, "strict" if encoding == "utf-8" else "ignore")
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    text = text.partition("\x1a")[0].replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    # No-break spaces come from web pages; controls are DOS glyphs in comments.
    for code in (*range(0x01, 0x09), 0x0B, 0x0C, *range(0x0E, 0x20), *range(0x7F, 0xA1), 0xFFFE, 0xFFFF):
        text = text.replace(chr(code), " ")
    return text


def _json_or_yaml(text: str, keys: Collection[str], path: Path) -> Node:
    """YAML is not quite a superset of JSON: it refuses an escaped emoji, some tabs and a long key."""
    from door.home.yamlfile.jsontext import NotJson, read_json

    try:
        return read_json(text)
    except NotJson as error:
        as_json = str(error)
    from door.home.yamlfile.yamltext import NotYaml, read_yaml_text

    try:
        return read_yaml_text(text, keys)
    except NotYaml:
        if path.suffix.lower() == ".json":
            raise Refusal(as_json) from None
        raise


def _yaml(text: str, keys: Collection[str]) -> Node:
    try:
        return read_simple(text)
    except NotSimple:
        pass
    from door.home.yamlfile.yamltext import read_yaml_text

    return read_yaml_text(text, keys)
