"""BJACK, a blackjack door."""

__version__ = "2.0.0"
