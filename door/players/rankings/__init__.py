"""Standings and seasons: the race for chips, the knockout's ladder, and the records behind them."""
