"""Reads YAML or JSON however it was saved, leaving every scalar as the text that was typed.

YAML's own guesses are wrong for us (`3:2` is 182, `no` is False), so `values` gives each key its type.
"""

from door.home.yamlfile.limits import REPLAY_BYTES
from door.home.yamlfile.nodes import Misread, Node, Written, quoted
from door.home.yamlfile.reading import read_text, read_yaml

__all__ = ["REPLAY_BYTES", "Misread", "Node", "Written", "quoted", "read_text", "read_yaml"]
