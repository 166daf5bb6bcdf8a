"""The lobby, and the rooms that open off it."""
