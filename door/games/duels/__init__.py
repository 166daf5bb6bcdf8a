"""Duels by challenge: two players meet the same ten deals at different times, and the larger stack takes the stakes."""
