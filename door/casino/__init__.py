"""What lasts: players, chips, tables, seasons and news. The only code that knows SQLite.

A function here that takes `Books` runs inside its caller's transaction.
"""
