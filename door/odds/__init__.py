"""Exact odds for any rules and any shoe.

`analyser` does the arithmetic, and only a worker process or `bjack odds` imports it. `adviser` asks it on behalf
of callers, and `cache` keeps the longer answers. The other modules are the plain data that those deal in.

Cards here are their points, 1 (an ace) to 10. Values are per first bet, given that the dealer has
no blackjack. A blackjack that was not checked for costs only the first bet, so `peek` changes nothing.
"""
