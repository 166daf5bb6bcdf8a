"""Callers play every game while their processes are killed in mid-move, and the sysop reloads, speaks and kicks."""
