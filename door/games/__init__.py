"""The games. Each is a kind of `Table`, and each bet or move is one transaction."""
