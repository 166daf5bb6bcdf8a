"""The season as callers see it: one ladder with the regulars on it, and the crown."""
