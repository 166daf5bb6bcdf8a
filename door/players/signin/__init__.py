"""Who is calling: which player a caller is, their passwords and tokens, and who is on."""
