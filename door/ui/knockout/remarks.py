"""What Dot and the regulars say of a knockout, to one caller. Each occasion is a heading in config/voices."""

import random

from door.games.knockout.tournament import Fate
from door.games.knockout.view import KnockoutView
from door.games.regulars.cast import REGULARS
from door.term.cells import BRIGHT_GREEN, WHITE, Span
from door.ui.knockout import standing
from door.ui.knockout.scene import KnockoutScene
from door.ui.voices.occasions import Occasion
from door.ui.voices.remarks import Remarks, is_muted, small_talk
from door.ui.voices.voicefile import DOT

_LEAD_CHANCE, _LARGEST_BET_CHANCE, _DECIDER_CHANCE, _ANSWER_CHANCE = 0.6, 0.6, 0.5, 0.5


class Ringside:
    """Nobody repeats a line in a call, but for Dot's on the hands that matter most."""

    def __init__(self, scene: KnockoutScene) -> None:
        self._scene, self._session = scene, scene.session
        self._on_hands = Remarks(scene.session)

    def greet(self) -> None:
        self._dot(Occasion("knockout hello"), "smile")
        self._anyone(Occasion("knockout hello"))

    def on_decider(self, kind: str) -> None:
        self._dot(Occasion(f"{kind} hand"), "wink")
        self._anyone(Occasion("deciding hand"), _DECIDER_CHANCE * (not self._scene.lines))

    def on_bet(self, seat: int) -> None:
        shown = self._scene.shown
        bet = shown.bets[seat]
        if bet.secret:
            self._of(seat, Occasion("secret bet"), "wink")
        elif bet.chips == shown.terms.largest_bet:
            self._of(seat, Occasion("largest bet", {"chips": bet.chips}), "shock", _LARGEST_BET_CHANCE)

    def on_exit(self, seat: int, fate: Fate) -> None:
        if fate in (Fate.CUT, Fate.BROKE):
            self._dot(Occasion(f"rival {fate.value}"), "sorry")
        self._regular(seat, Occasion("my knockout win" if fate is Fate.WON else "my knockout loss"))

    def on_result(self, before: KnockoutView, after: KnockoutView) -> None:
        """An escape from the cut, or else a new leader, or else the cards."""
        scene, ahead = self._scene, standing.leader(after)
        escaped = [seat for seat in before.in_danger if before.hands_to_cut == 1 and seat in after.order]
        if escaped:
            self._of(escaped[0], Occasion("close shave"), "smile")
        elif ahead is not None and ahead != standing.leader(before):
            first, second = (after.entrants[seat].stack for seat in standing.ranking(after)[:2])
            self._of(ahead, Occasion("lead", {"chips": first - second}), "smile", _LEAD_CHANCE)
        seated = enumerate(scene.sight.competitors[seat] for seat in scene.round_seats)
        regulars = {at: one.regular for at, one in seated if one.regular}
        said = self._on_hands.after_round(scene.felt, regulars, scene.own_seat, {})
        if said and not scene.lines and len(after.order) == len(before.order):
            self._voice(*said[0])

    def parting_words(self, has_won: bool) -> list[str]:
        """For the scene of the caller's finish: Dot's, and a regular's."""
        occasion = Occasion("your knockout win" if has_won else "your knockout loss")
        keys = [one.regular for one in self._scene.sight.competitors if one.regular]
        speakers = {DOT: "Dot"} | {key: REGULARS[key].marked_name for key in random.sample(keys, min(len(keys), 1))}
        lines = ((name, self._line(key, occasion, may_repeat=True)) for key, name in speakers.items())
        return [f'{name}: "{line}"' for name, line in lines if line]

    def _of(self, seat: int, occasion: Occasion, face: str, chance: float = 1) -> None:
        if seat != self._scene.sight.seat:
            self._regular(seat, occasion.whose("my"), chance)
            return
        if words := self._line(DOT, occasion.whose("your")):
            self._scene.face, self._scene.patter = face, words
            self._session.say(f"Dot: {words}")
        self._anyone(occasion.whose("your"), _ANSWER_CHANCE * chance)

    def _dot(self, occasion: Occasion, face: str) -> None:
        self._scene.face, self._scene.patter = face, self._line(DOT, occasion, may_repeat=True)
        self._session.say(*[f"Dot: {self._scene.patter}"] * bool(self._scene.patter))

    def _anyone(self, occasion: Occasion, chance: float = 1) -> None:
        scene = self._scene
        if seats := [seat for seat in scene.shown.order if scene.sight.competitors[seat].regular]:
            self._regular(random.choice(seats), occasion, chance)

    def _regular(self, seat: int, occasion: Occasion, chance: float = 1) -> None:
        key = self._scene.sight.competitors[seat].regular
        if key and random.random() < chance and (words := self._line(key, occasion)):
            self._voice(key, words)

    def _line(self, speaker: str, occasion: Occasion, may_repeat: bool = False) -> str:
        if is_muted(self._session, speaker):
            return ""
        return small_talk(self._session, speaker, [occasion], may_repeat)

    def _voice(self, key: str, words: str) -> None:
        regular = REGULARS[key]
        self._scene.lines.append([Span(f"{regular.nickname} (house): ", BRIGHT_GREEN), Span(words, WHITE)])
        self._session.say(f'{regular.marked_name} says: "{words}"')
