"""Says why a text is not YAML, and on which line. It never quotes a value, which may be a secret."""

import re

import yaml

from door.home.yamlfile.builder import missing_space
from door.home.yamlfile.limits import TOO_DEEP

_QUOTATIONS = re.compile(r",? but (?:found|got) .*|(?:(?<=character)|(?<=handle)) (['\"]).+?\1|: '\w+' codec .*")
_UNSPACED = re.compile(r"[ -]*(?![\da-f]{1,4}:)[a-z_]{2,30}:\S", re.IGNORECASE)  # not an IPv6 address
_FIRST_KEY = re.compile(r"^( *)[^ \n#%-]", re.MULTILINE)
_QUOTE_IT = "put the value in single quotes"
_HINTS = (
    (r"^[ -]*\t", "indent with spaces, not tabs"),
    (r'"[^"\\]*\\', "a backslash between double quotes starts an escape, so use single quotes"),
    (r"\bsecret *:", "put the secret in single quotes, and write any single quote inside it twice"),
    (r"\t", "use spaces, not tabs"),
    (r": +[-%@`!&*|>?,\]}]|: .*:(?: |$)", _QUOTE_IT),
)
_LINES_SEARCHED, _COLUMNS_SEARCHED, _MOST_KEYS = 100, 500, 100


def explain(error: Exception, text: str, reached: int, unspaced: dict[int, str]) -> str:
    """`reached` is the last line that made sense, and `unspaced` the keys already known to lack a space."""
    known = [missing_space(line, key) for line, key in list(unspaced.items())[:_MOST_KEYS]]
    return ". Also: ".join([*known, _cause(error, text, reached)])


def _cause(error: Exception, text: str, reached: int) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or not error.problem_mark:
        return (
            f"line {reached + 1}: not valid YAML: a backslash starts an escape that is no character; use single quotes"
        )
    problem = _QUOTATIONS.sub("", error.problem or "")
    blamed = error.problem_mark
    if "nesting depth" in problem:  # libyaml looks ahead, and may reach its own limit before we reach ours
        return f"line {blamed.line + 1}: {TOO_DEEP}"
    # The parser notices an open quote or a missing colon only on some later line.
    if error.context_mark and re.search("a quoted scalar|simple key", error.context or "") and "escape" not in problem:
        blamed = error.context_mark
    elif error.context_mark and "flow" in (error.context or "") and error.context_mark.line < blamed.line:
        problem += f", after the bracket on line {error.context_mark.line + 1}"
    rows = _rows_until(text, blamed.index, min(_LINES_SEARCHED, max(1, blamed.line - reached + 1)))
    for line, row in enumerate(rows, blamed.line + 1 - len(rows)):
        if _UNSPACED.match(row):
            return missing_space(line)
    if "<document start>" in problem and (first := _FIRST_KEY.search(text)) and first[1]:
        line = text.count("\n", 0, first.start()) + 1
        return f"line {line}: it is indented, but line {blamed.line + 1} is not; start it at the left margin"
    if "expected key" in problem and rows[-1].lstrip().startswith("- "):
        return f"line {blamed.line + 1}: not valid YAML: this item of a list needs its key above it, such as `tables:`"
    hint = next((f"; {hint}" for pattern, hint in _HINTS if re.search(pattern, rows[-1], re.IGNORECASE)), "")
    return f"line {blamed.line + 1}: not valid YAML: {problem}{hint}"


def _rows_until(text: str, index: int, count: int) -> list[str]:
    """The starts of `count` lines, of which the last holds `index`."""
    end = text.find("\n", index)
    if end < 0:
        end = len(text)
    rows = text[:end].rsplit("\n", count)[-count:]
    return [row[:_COLUMNS_SEARCHED] for row in rows]
