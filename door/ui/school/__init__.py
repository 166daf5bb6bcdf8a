"""Learning the game: the strategy chart and its drill."""
