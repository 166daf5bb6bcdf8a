"""BJACK, a blackjack door."""

__version__ = "1.0.0"
