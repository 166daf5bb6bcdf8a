"""Step 7: the plays that change with the true count, and insurance."""

from itertools import cycle, islice
from typing import NamedTuple

from door.engine import Action
from door.engine.words import rank_name, signed
from door.odds.chart import ROWS, UP_CARDS, Cell, hands_in
from door.players.school.counting import Key
from door.ui.school.chart import cell_name
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.question import Exhibit, Question
from door.ui.school.counting.steps.derived import DerivedStep
from door.ui.school.counting.steps.step import Form, check_range

_ACTIONS = tuple(Action)
_CHOICES = {
    Action.HIT: "[H]it",
    Action.STAND: "[S]tand",
    Action.DOUBLE: "[D]ouble",
    Action.SPLIT: "S[P]lit",
    Action.SURRENDER: "Su[R]render",
    Action.INSURE: "[Y]es",
    Action.DECLINE: "[N]o",
}
_TOP_THIRTY, _EVERY_PLAY = "top thirty", "every play"
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)  # from the index: as often under it as not, and mostly close
_ANY_HAND = ""


class Play(NamedTuple):
    """An index play. Insurance is one too, for any hand."""

    row: str
    up: int
    play: Action
    index: int  # type: ignore[assignment]
    otherwise: Action

    @property
    def name(self) -> str:
        return " against ".join(cell_name(Cell(self.row, self.up))) if self.row else "Insurance"

    @property
    def rule(self) -> str:
        return f"{self.name}: {self.play.word} at {count_words(self.index)} or more. Below that, {self.otherwise.word}."

    @property
    def identity(self) -> Key:
        return ROWS.index(self.row) if self.row else -1, self.up, *map(_ACTIONS.index, (self.play, self.otherwise))


class Plays(DerivedStep):
    name, title = "plays", "Index plays"
    forms = (Form("top twelve", "[Enter] Top twelve"), Form(_TOP_THIRTY, "[T]op thirty"), Form(_EVERY_PLAY, "[A]ll"))
    length, pass_score = 12, 11

    @property
    def plays(self) -> list[Play]:
        """Insurance, where it is offered, and then the rest by their worth."""
        insurance = Play(_ANY_HAND, 1, Action.INSURE, self.indices.insurance, Action.DECLINE)
        plays = [Play(one.row, one.up, one.play, one.index, one.otherwise) for one in self.indices.plays]
        return [insurance, *plays] if self.rules.insurance else plays

    def lesson(self) -> list[str]:
        return [
            "The chart is for a fresh shoe. When the count moves far enough, some close plays change. The true count"
            " at which one changes is its index.",
            *(play.rule for play in self.plays[:2]),
            "These are worked out for your rules. Press L for the list, and learn it from the top: the first few"
            " are worth the most.",
            "You are shown a hand and a true count. Pick the better of two moves.",
        ]

    def fresh(self, form: str) -> list[Key]:
        plays = self.plays if form == _EVERY_PLAY else self.plays[: 30 if form == _TOP_THIRTY else self.length]
        self.chance.shuffle(plays)
        chosen = islice(cycle(plays), self.length)
        return [(play.index + self.chance.choice(_OFFSETS), *play.identity) for play in chosen]

    def subject(self, key: Key) -> Key:
        return key[1:]

    def question(self, key: Key, form: str, is_again: bool) -> Question:
        true = key[0]
        check_range(true, -99, 99)
        play = {play.identity: play for play in self.plays}[key[1:]]
        points = self.chance.choice(hands_in(play.row)) if play.row else self.chance.sample(UP_CARDS[:-1], 2)
        cards, up = tuple(map(self.some_card, points)), self.some_card(play.up)
        if play.row.startswith("pair"):  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        moves = sorted((play.play, play.otherwise), key=_ACTIONS.index)
        best = play.play if true >= play.index else play.otherwise
        return Question(
            f"{play.name}. {moves[0].word.capitalize()} or {moves[1].word}?" if play.row else "Insurance?",
            Exhibit(cards, up, (("True count", signed(true)),)),
            (
                f"True count {count_words(true)}.",
                f"You have {' and '.join(map(rank_name, cards))}. Dealer shows {rank_name(up)}.",
            ),
            _ACTIONS.index(best),
            f"{play.rule} The count is {count_words(true)}, so {best.word}.",
            {_CHOICES[move]: _ACTIONS.index(move) for move in moves},
        )
