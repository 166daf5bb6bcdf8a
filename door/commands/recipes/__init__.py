"""What `bjack setup` prints for each BBS package, and the files that go with it."""
