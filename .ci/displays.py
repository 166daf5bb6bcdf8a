"""Fails if a file of door/ui asks which display is in use, unless that is its job."""

import ast
import sys
from pathlib import Path

UI = Path(__file__).parents[1] / "door/ui"
QUESTIONS = {
    *("appearance", "audience", "browser", "has_buttons", "has_picture", "hears_words"),
    *("is_browser", "is_lean", "is_phone", "is_terse", "lean", "plain", "terse"),
}
MAY_ASK = {
    "browser/narrator.py",
    "browser/phone.py",
    "display/appearance.py",
    "display/audience.py",
    "display/layout.py",
    "display/narrator.py",
    "display/pacing.py",
    "display/pager.py",
    "options/changing.py",  # where the caller chooses the display
    "options/page.py",
    "session/keyreader.py",
    "session/session.py",
    "widgets/furnishings.py",
    "widgets/stopwatch.py",
}


def questions_in(file: Path) -> list[str]:
    """Attributes that are read. A method that is called, such as `Deck.lean()`, asks nothing."""
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return [
        f"{file}:{node.lineno}: `{node.attr}` asks which display is in use"
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr in QUESTIONS and node not in called
    ]


others = [file for file in sorted(UI.rglob("*.py")) if file.relative_to(UI).as_posix() not in MAY_ASK]
sys.exit("\n".join(question for file in others for question in questions_in(file)) or 0)
