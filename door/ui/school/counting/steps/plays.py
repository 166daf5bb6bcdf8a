"""Step 7: the plays that change with the true count, and insurance."""

from itertools import cycle, islice
from typing import NamedTuple

from door.engine import Action
from door.engine.words import rank_name, signed
from door.odds.chart import ROWS, UP_CARDS, Cell, hands_in
from door.players.school.counting import Key
from door.term.keys import ENTER
from door.ui.describe.choices import Choice
from door.ui.describe.words import Words, hint
from door.ui.school.chart import cell_name
from door.ui.school.counting.hilo import count_words
from door.ui.school.counting.question import CountingQuestion, Exhibit
from door.ui.school.counting.steps.step import DerivedStep, Mode, check_range
from door.ui.table.choices import ACTIONS

LIST = Choice("list", "l", "List", "List the index plays")
_ACTIONS = tuple(Action)
# Both answers get the same button, or the smaller would look the less likely.
_CHOICE_OF = {action: choice._replace(is_minor=False) for choice, action in ACTIONS.items()}
_TOP_THIRTY = "top thirty"
_EVERY_PLAY = "every play"
_OFFSETS = (-3, -2, -1, -1, 0, 0, 1, 2)  # from the index: as often under it as not, and mostly close
_ANY_HAND = ""


class Play(NamedTuple):
    """An index play. Insurance is one too, for any hand."""

    row: str
    up: int
    play: Action
    index: int  # type: ignore[assignment]
    otherwise: Action
    without_surrender: bool = False

    @property
    def name(self) -> str:
        if self.row == _ANY_HAND:
            return "Insurance"
        name = " against ".join(cell_name(Cell(self.row, self.up)))
        if self.without_surrender:
            return f"{name}, no surrender"
        return name

    @property
    def rule(self) -> str:
        return f"{self.name}: {self.play.word} at {count_words(self.index)} or more. Below that, {self.otherwise.word}."

    @property
    def identity(self) -> Key:
        row = ROWS.index(self.row) if self.row else -1
        return row, self.up, _ACTIONS.index(self.play), _ACTIONS.index(self.otherwise)


class IndexPlays(DerivedStep):
    name = "plays"
    title = "Index plays"
    modes = (
        Mode("top twelve", Choice("top twelve", ENTER, "Top twelve")),
        Mode(_TOP_THIRTY, Choice("top thirty", "t", "Top thirty")),
        Mode(_EVERY_PLAY, Choice("every play", "a", "All")),
    )
    length = 12
    pass_score = 11

    @property
    def plays(self) -> list[Play]:
        """Insurance, where it is offered, and then the rest by their worth."""
        plays = [
            Play(one.row, one.up, one.play, one.index, one.otherwise, one.without_surrender)
            for one in self.indices.plays
        ]
        if self.rules.insurance:
            plays.insert(0, Play(_ANY_HAND, 1, Action.INSURE, self.indices.insurance, Action.DECLINE))
        return plays

    def lesson(self) -> list[Words]:
        return [
            "The chart is for a fresh shoe. When the count moves far enough, some close plays change. The true count"
            " at which one changes is its index.",
            *(play.rule for play in self.plays[:2]),
            hint(
                "These are worked out for your rules. Press {} for the list, and learn it from the top: the first few"
                " are worth the most.",
                LIST,
            ),
            "You are shown a hand and a true count. Pick the better of two moves.",
        ]

    def fresh(self, mode: str) -> list[Key]:
        plays = self.plays
        if mode == _TOP_THIRTY:
            plays = plays[:30]
        elif mode != _EVERY_PLAY:
            plays = plays[: self.length]
        self.chance.shuffle(plays)
        chosen = islice(cycle(plays), self.length)
        return [(play.index + self.chance.choice(_OFFSETS), *play.identity) for play in chosen]

    def subject(self, key: Key) -> Key:
        return key[1:]

    def question(self, key: Key, mode: str, is_again: bool) -> CountingQuestion:
        true = key[0]
        check_range(true, -99, 99)
        play = {play.identity: play for play in self.plays}[key[1:]]
        moves = sorted((play.play, play.otherwise), key=_ACTIONS.index)
        if play.row == _ANY_HAND:
            words = "Insurance?"
            points = self.chance.sample(UP_CARDS[:-1], 2)
        else:
            words = f"{play.name}. {moves[0].word.capitalize()} or {moves[1].word}?"
            points = list(self.chance.choice(hands_in(play.row)))
        cards = tuple(map(self.some_card, points))
        up = self.some_card(play.up)
        if play.row.startswith("pair"):  # a pair however the table splits
            cards = tuple(card._replace(rank=cards[0].rank) for card in cards)
        best = play.play if true >= play.index else play.otherwise
        return CountingQuestion(
            words,
            Exhibit(cards, up, (("True count", signed(true)),)),
            (
                f"True count {count_words(true)}.",
                f"You have {' and '.join(map(rank_name, cards))}. Dealer shows {rank_name(up)}.",
            ),
            _ACTIONS.index(best),
            f"{play.rule} The count is {count_words(true)}, so {best.word}.",
            {_CHOICE_OF[move]: _ACTIONS.index(move) for move in moves},
        )
