"""Direct sync: a member posts its packet to the hub's web port, and the answer is the hub's packet."""
