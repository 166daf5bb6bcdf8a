"""Fuzzers for the parsers that we wrote. docs/performance.md has their method."""
