"""What the coach says: why a move is best, and what the others cost. The table and the school share it."""
