"""Remembers what a piece of drawing did, so that the next frame can have it for a few copies."""

from array import array
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, ParamSpec

from door.term.cells import GREY, Frame

P = ParamSpec("P")
Drawing = Callable[Concatenate[Frame, P], None]
Stroke = tuple[slice, "array[int]"]
Step = tuple[Callable[..., None], tuple[object, ...]]


class _Tracing:
    """Stands in for a frame's cells, and notes what is written to them. They cannot be read."""

    def __init__(self) -> None:
        self.strokes: list[Stroke] = []

    def __setitem__(self, where: slice, run: "array[int]") -> None:
        self.strokes.append((where, run))


class _Recording(Frame):
    """Notes the pastes and texts that make up a drawing, instead of doing them."""

    __slots__ = ("steps",)

    def __init__(self, like: Frame) -> None:
        super().__init__(like.width, like.height, array("I"))
        self.steps: list[Step] = []

    def paste(self, sprite: Frame, col: int, row: int) -> None:
        self.steps.append((Frame.paste, (sprite, col, row)))

    def put(self, col: int, row: int, text: str, fg: int = GREY, bg: int | None = None) -> None:
        self.steps.append((Frame.put, (col, row, text, fg, bg)))


class LastDrawing:
    """For a part of one caller's screen that is too varied to share, but is mostly as it was a frame ago.

    It keeps steps and not cells, so it is small, and its text needs no background.
    """

    def __init__(self) -> None:
        self._asked: object = None
        self._steps: list[Step] = []

    def draw(self, drawing: Drawing[P], frame: Frame, /, *arguments: P.args, **named: P.kwargs) -> None:
        if (asked := (drawing, arguments, named)) != self._asked:
            drawing(recording := _Recording(frame), *arguments, **named)
            self._asked, self._steps = asked, recording.steps
        for step, details in self._steps:
            step(frame, *details)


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
