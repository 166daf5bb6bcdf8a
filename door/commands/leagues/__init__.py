"""The parts of `bjack league`."""
