"""Remembers what a piece of drawing did, so that the next frame can have it for a few copies."""

from array import array
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec

from door.term.cells import Frame

P = ParamSpec("P")
Drawing = Callable[Concatenate[Frame, P], None]
Stroke = tuple[slice, "array[int]"]


class _Tracing:
    """Stands in for a frame's cells, and notes what is written to them. They cannot be read."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []

    def __setitem__(self, where: slice, run: "array[int]") -> None:
        self.strokes.append((where, run))


def decal(most: int) -> Callable[[Drawing[P]], Drawing[P]]:
    """For a function that draws on its first argument, and whose other arguments alone decide what.

    It must not look at the frame, so each text needs a background. The last `most` drawings are kept.
    """

    def decorate(draw: Drawing[P]) -> Drawing[P]:
        def trace(width: int, height: int, *arguments: Any, **named: Any) -> list[Stroke]:
            tracing: Any = _Tracing()
            draw(Frame(width, height, tracing), *arguments, **named)
            return list(tracing.strokes)

        strokes: Callable[..., list[Stroke]] = lru_cache(maxsize=most)(trace)

        @wraps(draw)
        def apply(frame: Frame, /, *arguments: P.args, **named: P.kwargs) -> None:
            cells = frame.cells
            for where, run in strokes(frame.width, frame.height, *arguments, **named):
                cells[where] = run

        return apply

    return decorate
