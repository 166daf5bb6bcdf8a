"""Apart from the adviser, so that a table can catch it without loading what runs workers."""

from door.errors import Refusal


class NoAdvice(Refusal):
    """The worker failed, or the shoe has no odds. The message is for the caller."""
