"""The settings that may be any text. Only the way that one was written can show that YAML changed it."""

import os
import re
import sys
from collections.abc import Iterator

from door.errors import Refusal
from door.home import values
from door.home.yamlfile import Node, Written, quoted

_CONTROLS = "[\x00-\x1f\x7f-\xa0\u2028\u2029]"
_JSON_ESCAPE = re.compile(r'\\[\\"/]|\\u[0-9A-Fa-f]{4}')  # a program writes these, and a person hardly by accident
_QUOTE_IT = "put it in single quotes"
_ESCAPED = "a backslash between double quotes starts an escape, which changes it; use single quotes"
_CURLY = "it is in smart (curly) quotes, which would be part of it; use straight single quotes"
_PREFIXED = "YAML reads a first word that starts with ! or & as a tag or an anchor, and drops it"


def secret(node: Node) -> str:
    """No refusal quotes it."""
    if not isinstance(node, Written) or node.key != "secret":
        raise Refusal(f"YAML reads this as an alias, a list or a set of keys; {_QUOTE_IT}")
    if fault := _secret_fault(node):
        raise Refusal(f"line {node.line}: {fault}")
    return str(node)


def _secret_fault(secret: Written) -> str:
    if secret.prefix:
        return f"{_PREFIXED}; {_QUOTE_IT}"
    if not secret:
        remedy = "write the secret in single quotes, or remove the key to have none"
        return f"{_why_empty(secret)}, which would let anyone in; {remedy}"
    if _is_curly_quoted(secret):
        return _CURLY
    if _may_run_into_comment(secret) and secret.tail.startswith(" #"):
        return f"YAML reads everything from the # as a comment; {_QUOTE_IT}, or start a real comment with `# `"
    if secret.style == '"' and ("\\" in _JSON_ESCAPE.sub("", secret.source) or _has_controls(secret)):
        return _ESCAPED
    if _has_controls(secret) or ("\n" in secret.source and secret.style not in ("|", ">")):
        return f"it has a tab or runs on to another line; {_QUOTE_IT}, on one line"
    if secret != secret.unstripped:
        return "it starts or ends with a space, which would be dropped; remove the space from inside the quotes"
    return ""


def _why_empty(secret: Written) -> str:
    if secret.source and not secret.style:
        return "YAML reads it as null"
    if not secret.source and "#" in secret.tail:
        return "YAML reads it as a comment"
    return "it is empty"


def folder(node: Node) -> str:
    """A folder's path, with ~ or $HOME written out."""
    path = values.text(node)
    if isinstance(node, Written) and node.style == '"' and _has_controls(node):
        raise Refusal(_ESCAPED)
    if re.search(_CONTROLS, path):
        raise values.not_allowed(path, "a path on one line, without tabs")
    if path.startswith(values.CURLY_QUOTES) or path.endswith(values.CURLY_QUOTES[:2]):
        raise Refusal(_CURLY)
    if path.startswith(("'", '"', "`")) or (path.endswith('"') and path.count('"') == 1):
        raise Refusal("it has a stray quote, which would be part of the folder's name; use one pair of single quotes")
    path = re.sub(r"^\$(?:HOME|\{HOME\})(?=[/\\]|$)", "~", path)
    if sys.platform == "win32":
        path = re.sub(r"%(\w+)%", lambda found: os.environ.get(found[1], found[0]), path)
    # A BBS gives its doors another environment than the sysop's, so `check` could not vouch for a variable.
    if variable := re.search(r"(?<![^/\\])\$[A-Za-z_]\w*|\$[{(]\w+[})]|%[A-Za-z_]\w+%", path):
        raise Refusal(f"the variable {variable[0][:60]} is not filled in; write the path out, or start it with ~/")
    if sys.platform != "win32" and re.search(r"^[A-Za-z]:(?:/|$)|\\", path):
        raise Refusal("that is a Windows path, and this is not Windows; use one such as /bbs/text")
    return _without_tilde(path)


def _without_tilde(path: str) -> str:
    expanded = os.path.expanduser(path)
    user = re.match(r"~[^/\\]*", path)
    # Windows makes up a folder for any user's name.
    if user and (expanded == path or (sys.platform == "win32" and not os.path.isdir(os.path.expanduser(user[0])))):
        name = quoted(user[0])
        raise Refusal(f"{name} stands for a user's home folder, but there is no such user; write the path out")
    return expanded


def doubts(node: Node) -> Iterator[str]:
    """Where a document that is allowed may have lost some of what the sysop wrote."""
    if isinstance(node, dict):
        yield from doubts(list(node.values()))
    elif isinstance(node, list):
        for item in node:
            yield from doubts(item)
    elif isinstance(node, Written) and (doubt := _doubt(node)):
        if node.key != "secret":
            doubt += f", so it is {quoted(node or '.')}"
        yield f"line {node.line}: {node.key}: {doubt}. If that is not what you meant, {_QUOTE_IT}."


def _doubt(text: Written) -> str:
    if text.prefix:
        return _PREFIXED
    if _may_run_into_comment(text):
        return "the rest of the line, from the #, became a comment"
    if text.source == "~":
        return "YAML reads a lone ~ as nothing"
    if _is_curly_quoted(text):
        return "smart (curly) quotes are part of the text"
    return ""


def _may_run_into_comment(text: Written) -> bool:
    """`Table #1` and `Table # 1` may, but `# a remark` and anything after a closing quote are real comments."""
    return not text.style and bool(re.match(r"\s*#(?:\S| \d+\s*$)", text.tail))


def _is_curly_quoted(text: Written) -> bool:
    return not text.style and (text.startswith(values.CURLY_QUOTES) or text.endswith(values.CURLY_QUOTES))


def _has_controls(text: Written) -> bool:
    return bool(re.search(_CONTROLS, text.unstripped))
