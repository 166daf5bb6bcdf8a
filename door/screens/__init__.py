"""Screens draw state and turn keys into moves. Each has an ANSI form and a plain one."""
