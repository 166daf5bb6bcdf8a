"""What is kept of how well a player plays: their latest mistakes, and running sums that never need a scan."""
