import re


def value(label, text):
    """What a recipe says to enter in the field with this label."""
    return re.search(rf"(?m)^  {label}(?:  +|=| = |: )(.*)", text)[1]
