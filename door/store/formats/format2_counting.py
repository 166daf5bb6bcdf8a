"""The part of format 2 that keeps the counting course: personal bests, and the questions to ask again."""

STATEMENTS = """
CREATE TABLE counting_bests (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step TEXT NOT NULL,
    form TEXT NOT NULL,  -- a way of doing the step, such as in pairs
    score INTEGER NOT NULL,
    milliseconds INTEGER NOT NULL,
    passed INTEGER NOT NULL,  -- by any set, not only the best
    PRIMARY KEY (player_id, step, form)
) WITHOUT ROWID;
CREATE TABLE counting_mistakes (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step TEXT NOT NULL,
    question TEXT NOT NULL,  -- a JSON list of whole numbers, from which the step can ask it again
    owed INTEGER NOT NULL,  -- right answers, before it is mended
    at REAL NOT NULL,
    PRIMARY KEY (player_id, step, question)
) WITHOUT ROWID
"""
