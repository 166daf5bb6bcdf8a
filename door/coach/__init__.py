"""Exact odds for any rules, from a fresh shoe. Pure.

Cards here are their points, 1 (an ace) to 10. Values are per first bet, given that the dealer has
no blackjack. A blackjack that was not checked for costs only the first bet, so `peek` changes nothing.
"""
