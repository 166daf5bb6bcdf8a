"""The practice table: the one place where the game shows a count, and coaches for the cards that are left."""
