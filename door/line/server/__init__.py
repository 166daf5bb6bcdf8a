"""The server's listeners, and the limits that hold for all of them."""
