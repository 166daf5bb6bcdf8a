"""Makes the engine's values cheap to send between processes.

Nearly every answer from the database's process holds the same rules and the same few hundred events. Pickle would
look up each one's class and rebuild it field by field, which takes twice as long.
"""

import copyreg
import pickle
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

_Class = TypeVar("_Class", bound=type)
_MOST_VALUES = 1024


def pickled_once(cls: _Class) -> _Class:
    """For a named tuple or an enum that holds nothing mutable. Those who receive equal values share one."""
    copyreg.pickle(cls, _packed)
    return cls


@lru_cache(maxsize=_MOST_VALUES, typed=True)
def _packed(value: Any) -> tuple[Callable[[bytes], Any], tuple[bytes]]:
    make, arguments, *_ = value.__reduce_ex__(pickle.HIGHEST_PROTOCOL)
    return _unpacked, (pickle.dumps((make, arguments)),)


@lru_cache(maxsize=_MOST_VALUES)
def _unpacked(data: bytes) -> Any:
    make, arguments = pickle.loads(data)
    return make(*arguments)
