"""How the regulars bet and play in a knockout. Each works from one seat's view, and nothing else."""
