"""Somebody who duels whenever they can: with one other player, and with the regulars while they wait for them."""

import re

from tests.harness.soak.players import DoorPlayer

_IN_THE_ROOM = re.compile("challenge|rematch|enter go on|begin the duel")


class Duellist(DoorPlayer):
    """In plain text. At the table they play like anybody else."""

    def __init__(self, soak, name, rival):
        super().__init__(soak, name, "vvvp")
        self._rival = rival

    def _answer(self, question, now):
        field = re.search(r"(Taunt|Line|Find): \Z", self.line.heard()[-20:])
        if not field:
            return super()._answer(question, now)
        self._has_news, self._pressed_at = False, now
        self.line.type_line(self._rival if field[1] == "Find" else "Soak that up")
        return False

    def _choose(self, question):
        keys = question.keys
        words = " ".join(question.words.split())
        if "a-h" in keys:
            return self._choose_rival(words)
        if keys >= set("ptk") or "enter deal" in words or not _IN_THE_ROOM.search(words):
            return super()._choose(question)
        if self._soak.is_closing:
            has_hand = "enter play on" in words and "v" in self._soak.books.unfinished(self.name)
            return "enter" if has_hand else "q"
        if "come back tomorrow" in words:
            return "q"
        if "accept decline" in words:
            return self._chance.choice("aaad") if "(house)" in words else "a"
        if "leave a line" in words:
            return "l"
        if "stake 0." in words and "stake from" in words:
            return "+"
        return "enter"

    def _choose_rival(self, words):
        if self._soak.is_closing or "no other caller" in words:
            return "q"
        if "open with" in words:
            return self._chance.choice("abcdefgh")
        if listed := re.search(rf"(\d): {self._rival.lower()}\b", words):
            return listed[1]
        return "n" if "choose a rival" in words else "q"
