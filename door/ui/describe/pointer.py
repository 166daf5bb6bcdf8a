"""Keys for choices that are only ever clicked or tapped."""

_FIRST = ord("\N{CIRCLED DIGIT ONE}")


def pointer_key(number: int) -> str:
    """An enclosed number, which no keyboard has, so that no stray key makes the choice."""
    return chr(_FIRST + number)
