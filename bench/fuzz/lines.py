"""Which lines of a parser's functions have run."""

import inspect
import sys
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module
from pathlib import Path
from types import CodeType, FrameType

Lines = set[tuple[str, int]]


def files_of(modules: Iterable[str]) -> set[str]:
    return {inspect.getfile(import_module(f"door.{module}")) for module in modules}


def lines_of(modules: Iterable[str]) -> Lines:
    """Lines that run on import are left out, since they would count as reached by any input."""
    codes = (compile(Path(file).read_bytes(), file, "exec") for file in files_of(modules))
    return {line for code in codes for line in _lines_in_functions(code)}


def _lines_in_functions(code: CodeType) -> Iterator[tuple[str, int]]:
    if code.co_flags & inspect.CO_NEWLOCALS and not code.co_name.startswith("<"):
        yield from ((code.co_filename, line) for *_, line in code.co_lines() if line and line != code.co_firstlineno)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _lines_in_functions(inner)


def lines_run(work: Callable[[], None], modules: Iterable[str]) -> Lines:
    files, lines = files_of(modules), Lines()

    def note(frame: FrameType, *_: object) -> object:
        if frame.f_code.co_filename not in files:
            return None
        lines.add((frame.f_code.co_filename, frame.f_lineno))
        return note

    sys.settrace(note)
    try:
        work()
    finally:
        sys.settrace(None)
    return lines
