"""What the school keeps about each student."""
