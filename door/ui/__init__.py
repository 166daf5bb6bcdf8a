"""What a caller sees. Screens draw state and turn keys into moves, with ANSI and without. They hold no SQL."""
