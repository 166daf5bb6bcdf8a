"""The flags with which `door`, `dropfile` and `play` choose the display."""

import argparse


def add_display_arguments(parser: argparse.ArgumentParser) -> None:
    flags = parser.add_mutually_exclusive_group()
    for display, words in (
        ("plain", "plain text with no art, as for a screen reader, whatever the player has chosen"),
        ("lean", "colour without pictures, for a slow line"),
    ):
        flags.add_argument(f"--{display}", dest="display", action="store_const", const=display, help=words)
