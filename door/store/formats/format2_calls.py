"""The part of format 2 that tells the sysop about each call."""

STATEMENTS = """
ALTER TABLE calls ADD COLUMN began REAL;
ALTER TABLE calls ADD COLUMN via TEXT;
ALTER TABLE calls ADD COLUMN node INTEGER;
ALTER TABLE calls ADD COLUMN address TEXT;
ALTER TABLE calls ADD COLUMN room TEXT NOT NULL DEFAULT 'lobby';
"""
