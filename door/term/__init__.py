"""Terminals: cells, the painter, keys, art and music. Knows no blackjack."""
