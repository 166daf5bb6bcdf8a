"""The arithmetic, on NumPy arrays. It is pure, and `questions` is the way in.

Only which cards have been drawn matters, never their order, so everything is an array over `sets` of cards.
Nothing is left out as being unlikely or obviously wrong, so the results hold for any shoe.
"""
