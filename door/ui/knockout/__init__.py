"""The knockout: its entrance, its table, and the scenes that end it."""
