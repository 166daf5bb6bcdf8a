"""The Super Deluxe 2-Player's buttons and display."""
