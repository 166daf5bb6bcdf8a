"""What `?` opens: the keys and rules of each room, and then the help file."""
