"""What Dot and the regulars say, and when."""
