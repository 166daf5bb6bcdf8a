"""What Dot and the regulars say of a knockout, to one caller. Each occasion is a heading in config/voices."""

import random

from door.games.knockout.tournament import Fate
from door.games.knockout.view import KnockoutView
from door.games.regulars.cast import CHARACTERS, HOUSE_MARK
from door.ui.knockout import standing
from door.ui.knockout.screen import KnockoutScreen
from door.ui.table.live.talk import regulars_line
from door.ui.voices.occasions import Occasion
from door.ui.voices.remarks import Remarks, is_muted, small_talk
from door.ui.voices.voicefile import DOT

_PLAIN_HELLO_CHANCE = 0.2  # and otherwise one who knows the caller says so
_LEAD_CHANCE = 0.6
_LARGEST_BET_CHANCE = 0.6
_DECIDER_CHANCE = 0.5
_ANSWER_CHANCE = 0.5


class Commentary:
    """Nobody repeats a line in a call, but for Dot's on the hands that matter most."""

    def __init__(self, screen: KnockoutScreen) -> None:
        self._screen = screen
        self._session = screen.session
        self._remarks = Remarks(screen.session)

    def greet(self) -> None:
        self._dot(Occasion("knockout hello"), "smile")
        records = {one.regular: one.rivalry for one in self._screen.state.competitors if one.regular}
        if random.random() < _PLAIN_HELLO_CHANCE:
            self._anyone(Occasion("knockout hello"))
            return
        for said in self._remarks.greeting(records, "knockout hello"):
            self._voice(*said)

    def on_decider(self, kind: standing.Decider) -> None:
        self._dot(Occasion(f"{kind} hand"), "wink")
        chance = 0 if self._screen.house_lines else _DECIDER_CHANCE
        self._anyone(Occasion("deciding hand"), chance)

    def on_bet(self, seat: int) -> None:
        shown = self._screen.shown
        bet = shown.bets[seat]
        if bet.secret:
            self._about_seat(seat, Occasion("secret bet"), "wink")
        elif bet.chips == shown.terms.largest_bet:
            self._about_seat(seat, Occasion("largest bet", {"chips": bet.chips}), "shock", _LARGEST_BET_CHANCE)

    def on_exit(self, seat: int, fate: Fate) -> None:
        if fate in (Fate.CUT, Fate.BROKE):
            self._dot(Occasion(f"rival {fate.value}"), "sorry")
        self._regular(seat, _ending(fate).whose("my"))

    def on_result(self, before: KnockoutView, after: KnockoutView) -> None:
        """An escape from the cut, or else a new leader, or else the cards."""
        screen = self._screen
        ahead = standing.leader(after)
        escaped = [seat for seat in before.in_danger if before.hands_to_cut == 1 and seat in after.order]
        if escaped:
            self._about_seat(escaped[0], Occasion("close shave"), "smile")
        elif ahead is not None and ahead != standing.leader(before):
            first, second = (after.entrants[seat].stack for seat in standing.ranking(after)[:2])
            self._about_seat(ahead, Occasion("lead", {"chips": first - second}), "smile", _LEAD_CHANCE)
        seated = enumerate(screen.state.competitors[seat] for seat in screen.round_seats)
        regulars = {at: one.regular for at, one in seated if one.regular}
        said = self._remarks.after_round(screen.felt, regulars, screen.own_seat, {})
        if said and not screen.house_lines and len(after.order) == len(before.order):
            self._voice(*said[0])

    def parting_words(self, fate: Fate) -> list[str]:
        """For the scene of the caller's finish: Dot's, and a regular's."""
        occasion = _ending(fate).whose("your")
        keys = [one.regular for one in self._screen.state.competitors if one.regular]
        speakers = {DOT: "Dot"} | {key: CHARACTERS[key].marked_name for key in random.sample(keys, min(len(keys), 1))}
        lines = ((name, self._line(key, occasion, may_repeat=True)) for key, name in speakers.items())
        return [f'{name}: "{line}"' for name, line in lines if line]

    def _about_seat(self, seat: int, occasion: Occasion, face: str, chance: float = 1) -> None:
        if seat != self._screen.state.seat:
            self._regular(seat, occasion.whose("my"), chance)
            return
        if words := self._line(DOT, occasion.whose("your")):
            self._voice_dot(words, face)
        self._anyone(occasion.whose("your"), _ANSWER_CHANCE * chance)

    def _dot(self, occasion: Occasion, face: str) -> None:
        self._voice_dot(self._line(DOT, occasion, may_repeat=True), face)

    def _anyone(self, occasion: Occasion, chance: float = 1) -> None:
        screen = self._screen
        if seats := [seat for seat in screen.shown.order if screen.state.competitors[seat].regular]:
            self._regular(random.choice(seats), occasion, chance)

    def _regular(self, seat: int, occasion: Occasion, chance: float = 1) -> None:
        key = self._screen.state.competitors[seat].regular
        if key and random.random() < chance and (words := self._line(key, occasion)):
            self._voice(key, words)

    def _line(self, speaker: str, occasion: Occasion, may_repeat: bool = False) -> str:
        if is_muted(self._session, speaker):
            return ""
        return small_talk(self._session, speaker, [occasion], may_repeat)

    def _voice_dot(self, words: str, face: str) -> None:
        self._screen.face = face
        self._screen.patter = words
        if words:
            self._session.say(f"Dot: {words}")

    def _voice(self, key: str, words: str) -> None:
        regular = CHARACTERS[key]
        self._screen.house_lines.append(regulars_line(f"{regular.nickname} {HOUSE_MARK}", words))
        self._session.say(f'{regular.marked_name} says: "{words}"')


def _ending(fate: Fate) -> Occasion:
    if fate is Fate.WON:
        return Occasion("knockout win")
    return Occasion("knockout loss")
