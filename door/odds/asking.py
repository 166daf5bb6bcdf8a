"""Names a question for the analyser without importing it, since NumPy would double a door's memory."""

import os
from importlib import import_module
from typing import Any

from door.errors import unloadable


def ask(question: str, *arguments: object) -> Any:
    """`question` is a module of the analyser and a function in it, such as `questions.analyse`."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # these arrays are small, and callers need the other cores
    try:
        import_module("numpy")
    except Exception as error:  # a broken package may raise anything
        raise unloadable(error, "numpy", "the odds need NumPy, which is not installed;") from None
    module, function = question.split(".")
    return getattr(import_module(f"door.odds.analyser.{module}"), function)(*arguments)
