"""What the sysop says to callers, and sees of them."""
