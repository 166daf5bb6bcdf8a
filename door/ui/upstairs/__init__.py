"""Upstairs as a caller sees it: the tower, each host's room, the match and the ending."""
