"""One call's life: the title, signing in, the clock and the keys that work everywhere."""
