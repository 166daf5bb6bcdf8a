"""Upstairs: nine floors, each won by a match against its host. A match is a knockout for two."""
