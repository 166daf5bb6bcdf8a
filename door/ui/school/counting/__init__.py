"""The Hi-Lo course: seven steps from a card's tag to the index plays."""
