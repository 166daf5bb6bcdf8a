"""Work that spans every game: calls beginning and ending, new days and seasons, audits and repairs."""
