"""Versus: the room where duels are made, answered, played and looked back on."""
