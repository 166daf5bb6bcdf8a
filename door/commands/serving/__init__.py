"""The parts of `bjack serve`: its ports, its output, and reloading."""
