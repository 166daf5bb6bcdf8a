"""A player's career, which outlasts every season. Guests have none.

Only what happened is stored. Badges and ranks are worked out from figures that never fall, so none is ever lost.
A rank is also stored once it is announced, for others to see.
"""
