"""The shared tables: the casino floor, and sitting at a table on it."""
