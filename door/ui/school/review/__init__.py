"""The review of a player's mistakes, and the record of their play."""
