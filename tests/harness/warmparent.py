"""Importing this does the work that every launch would repeat. Only the process that warm.py forks does so."""

import gc
import pkgutil
from contextlib import suppress
from functools import cache
from importlib import import_module

import door
from door.term.art import gallery

_LEFT_OUT = (
    "door.__main__",
    "door.line.door.windows",
    "door.odds.analyser",  # only a worker needs NumPy
)

_game = [module.name for module in pkgutil.walk_packages(door.__path__, "door.")]
for _name in [*_game, "asyncssh", "pytest"]:  # multiprocessing has each child import the script that runs the tests
    if not _name.startswith(_LEFT_OUT):
        with suppress(ImportError):  # SSH and the web are optional, and whoever needs a module will try it again
            import_module(_name)

gallery._draw_stock = cache(gallery._draw_stock)
for _name in gallery.picture_names():
    gallery.load_art(None, _name)

gc.freeze()  # a collection in a child would copy all of this memory
