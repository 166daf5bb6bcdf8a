"""How one caller is being shown the game just now."""

from collections.abc import Iterable
from typing import NamedTuple

from door.ui.describe.words import SmallTalk, Wording, Words


class Audience(NamedTuple):
    has_picture: bool = True
    is_lean: bool = False
    is_terse: bool = False
    has_buttons: bool = False
    is_phone: bool = False

    def word(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        has_lean_picture = self.has_picture and self.is_lean
        if isinstance(words, SmallTalk):
            return "" if self.is_terse or has_lean_picture else words.choose()
        if not isinstance(words, Wording):
            return words(self.is_terse)
        if self.is_terse and words.terse is not None:
            return words.terse
        if has_lean_picture and words.lean is not None:
            return words.lean
        if self.has_picture and words.with_picture is not None:
            return words.with_picture
        if self.has_buttons and words.with_buttons is not None:
            return words.with_buttons
        return words.text

    def sentences(self, paragraphs: Iterable[Words]) -> list[str]:
        """Only a plain empty string is kept as an empty line."""
        worded = [(words, self.word(words)) for words in paragraphs]
        return [text for words, text in worded if text or words == ""]
