"""What is kept about players: accounts, chips, records, rankings and news.

A function that takes a `Transaction` runs inside it, and returns plain data.
"""
