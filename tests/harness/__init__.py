"""What the tests, the benchmarks and `make screens` use to call the real game."""
