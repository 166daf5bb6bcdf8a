"""python -m bench.fuzz.search NAME CORPUS [libFuzzer's options]: atheris's search for one parser."""

import gc
import sys
from functools import partial
from importlib import import_module
from types import FunctionType

import atheris

from bench.fuzz.findings import Findings
from bench.fuzz.lines import files_of

name = sys.argv.pop(1)
fuzzer = import_module(f"bench.fuzz.parsers.{name}")
files = files_of(fuzzer.PARSER)
# Only the parser guides the search, and the rest of the game runs at full speed.
for function in gc.get_objects():
    if isinstance(function, FunctionType) and function.__code__.co_filename in files:
        atheris.instrument_func(function)
atheris.Setup(sys.argv, partial(Findings(name).try_one, fuzzer.check))
atheris.Fuzz()
