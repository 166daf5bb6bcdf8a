"""Which taps still count. The page's prompts are numbered, and a tap names the one that it was made on."""

from collections.abc import Callable, Mapping

from door.ui.describe.choices import Choice


class Offers:
    """A tap counts if its choice has been on offer, without a break, ever since its prompt."""

    def __init__(self) -> None:
        self._number = 0
        self._choices: dict[str, Choice] = {}  # by the page's names for their keys
        self._since: dict[str, int] = {}

    def make(self, choices: Mapping[str, Choice]) -> int:
        """The number of a prompt that has these choices."""
        self._number += 1
        self._since = {key: self._first_offered(key, choice) for key, choice in choices.items()}
        self._choices = dict(choices)
        return self._number

    def standing(self, is_kept: Callable[[Choice], bool]) -> dict[str, Choice]:
        return {key: choice for key, choice in self._choices.items() if is_kept(choice)}

    def withdraw(self, is_kept: Callable[[Choice], bool] = lambda _: False) -> None:
        """If the others are offered again, it is for a new question."""
        self._choices = self.standing(is_kept)

    def choice_for(self, key: str, number: int) -> Choice | None:
        """None if the tap is for an earlier question."""
        if key in self._choices and self._since[key] <= number <= self._number:
            return self._choices[key]
        return None

    def _first_offered(self, key: str, choice: Choice) -> int:
        if key in self._choices and self._choices[key].id == choice.id:
            return self._since[key]
        return self._number
