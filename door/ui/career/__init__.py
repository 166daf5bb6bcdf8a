"""The trophy case."""
