"""A player's career: the trophy case, its lists, and what ranks unlock."""
