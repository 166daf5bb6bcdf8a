"""A door's line to its one caller: standard input and output, or a socket."""
