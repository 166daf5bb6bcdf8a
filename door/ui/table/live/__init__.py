"""A table that others sit at too, as at shared tables and in knockouts: its seats, clock and talk."""
