"""The files in which a BBS names its caller."""
