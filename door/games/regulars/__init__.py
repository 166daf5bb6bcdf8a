"""The house regulars: who they are, how they play, and how they keep a caller company."""
