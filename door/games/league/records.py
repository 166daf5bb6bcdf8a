"""Records as JSON, each an array of its fields, and back again with every type checked.

The libraries that do this either have no build for 32-bit Windows, or would take longer to import than a door to start.
"""

import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
Reader = Callable[[object], Any]
NOT_A_RECORD = (ValueError, TypeError, RecursionError)


def encode(record: object) -> bytes:
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()


def decode(data: bytes, kind: type[T]) -> T:
    """Raises one of NOT_A_RECORD. Fields with defaults may be missing from the end of a record."""
    return cast(T, _reader(cast(Any, kind))(json.loads(data.decode())))


@cache
def _reader(kind: Any) -> Reader:
    """For int, str, bool, a named tuple, `tuple[X, ...]`, `tuple[X, Y]` and `X | None`."""
    if kind in (int, str, bool):
        return lambda value: _of_type(value, kind)
    if hasattr(kind, "_fields"):
        fields = [_reader(hint) for hint in get_type_hints(kind).values()]
        return lambda value: kind(*_read_each(fields[: len(_of_type(value, list))], value))
    inner = get_args(kind)
    first = _reader(inner[0])
    if get_origin(kind) is not tuple:
        return lambda value: None if value is None else first(value)
    if inner[-1] is Ellipsis:
        return lambda value: tuple(map(first, _of_type(value, list)))
    members = [_reader(hint) for hint in inner]
    return lambda value: tuple(_read_each(members, value))


def _read_each(readers: list[Reader], values: object) -> list[Any]:
    return [read(value) for read, value in zip(readers, _of_type(values, list), strict=True)]


def _of_type(value: object, kind: type) -> Any:
    if type(value) is not kind:
        raise TypeError(f"not {kind.__name__}")
    return value
