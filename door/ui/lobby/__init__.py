"""The lobby, from which every room is reached."""
