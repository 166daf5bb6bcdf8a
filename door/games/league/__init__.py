"""Leagues between boards. Each board sends its whole present state, so a lost or late packet does no harm."""
