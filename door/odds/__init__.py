"""Exact odds for any rules, from a fresh shoe.

`dealer`, `hands` and `chart` are pure. `adviser` runs them in a worker process, and `cache` keeps the results.

Cards here are their points, 1 (an ace) to 10. Values are per first bet, given that the dealer has
no blackjack. A blackjack that was not checked for costs only the first bet, so `peek` changes nothing.
"""
