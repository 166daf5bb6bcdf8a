"""The daily shoe: its table, and how the caller finished."""
