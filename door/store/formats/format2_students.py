"""The part of format 2 that keeps each student's place in the first lesson, and the rules that they study."""

STATEMENTS = """
CREATE TABLE students (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hands_done INTEGER NOT NULL,  -- in the lesson that is under way
    has_graduated INTEGER NOT NULL,
    rules_key TEXT NOT NULL  -- names a profile or a shared table, or is empty for the house's rules
)
"""
