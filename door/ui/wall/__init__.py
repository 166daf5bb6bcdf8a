"""The wall, where callers leave a line for whoever calls next."""
