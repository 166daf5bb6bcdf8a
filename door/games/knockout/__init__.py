"""The knockout tournament's rules, and how the regulars play it. Nothing here knows a database, clock or screen."""
