"""Numbers as callers type them."""

import re

NOT_WHOLE = "Type a whole number, in digits."


def ungrouped(text: str) -> str:
    """Without the commas of 1,000. Any others stay, since 10,50 is not 1,050."""
    if re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", text):
        return text.replace(",", "")
    return text
