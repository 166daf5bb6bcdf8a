"""What the sysop sees of players and calls, and the changes that touch no table."""
