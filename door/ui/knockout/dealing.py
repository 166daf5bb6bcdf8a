"""Shows what has happened in a knockout in its order: each bet, the cards, the secrets, and who goes out."""

from collections.abc import Sequence

from door.engine import Felt
from door.engine.words import ordinal
from door.games.knockout.tournament import Fate, Finish
from door.games.knockout.view import KnockoutView, before_settlement, until_paid
from door.games.view import TableView
from door.term.cells import PINK, YELLOW, Span, Text
from door.ui.describe.words import aside
from door.ui.display import pacing
from door.ui.knockout import standing
from door.ui.knockout.commentary import Commentary
from door.ui.knockout.markers import Bulletin
from door.ui.knockout.screen import KnockoutScreen
from door.ui.knockout.standing import Decider
from door.ui.session.session import SPEEDS
from door.ui.table.dealing import Dealing
from door.ui.widgets.sounds import Tune

_BET_SECONDS = 0.45
_RESULT_SECONDS = 2.4
_DECIDER_SECONDS = 1.4
_BULLETIN_SECONDS = 2.0
_STILL_SECONDS = 1.5
_ON_THE_CLOCK = 0.5  # of each pause, while somebody's turn is running out
_EXITS = {  # the bulletin's title, and what follows the name
    Fate.CUT: ("CUT!", "is cut"),
    Fate.BROKE: ("BROKE!", "is broke"),
    Fate.BEATEN: ("BEATEN!", "is beaten"),
    Fate.WON: ("WINNER!", "wins"),
}
_DECIDER_WORDS = {
    Decider.CUT: "The smallest stack is out after this hand.",
    Decider.LAST: "This is the last hand.",
    Decider.EXTRA: "It is a tie, so there is an extra hand.",
}


class KnockoutDealing(Dealing):
    """A key skips the regulars' bets and cards. A second is needed to skip a result."""

    _screen: KnockoutScreen

    def __init__(self, screen: KnockoutScreen, view: TableView) -> None:
        super().__init__(screen, view)
        self.commentary = Commentary(screen)
        self._has_paused = False
        self._opened = 0  # the last hand to have been announced
        if screen.shown.bets:
            self._opened = screen.shown.hand

    async def catch_up(self, view: TableView, names: Sequence[str]) -> bool:
        """Show all that is new in the screen's state, and say whether any cards were."""
        screen, now = self._screen, self._screen.state.now
        assert now
        self._has_paused = False
        if settled := self._newly_settled():
            has_dealt = await self._play(before_settlement(settled), view, names)
            secrets = await self._reveal(settled)
            has_dealt |= await super().catch_up(view, names)
            await self._settle(settled, now, secrets)
        else:
            has_dealt = view.in_play and await self._play(now, view, names)
            has_dealt |= await super().catch_up(view, names)
        if not view.in_play:
            await self._take_bets(now)
        screen.shown = now
        if has_dealt or self._has_paused:
            self._drop_skipping_keys()
        return has_dealt

    def _newly_settled(self) -> KnockoutView | None:
        settled, shown = self._screen.state.settled, self._screen.shown
        if settled and shown.order and settled.hand >= shown.hand:
            return settled
        return None

    async def _play(self, hand: KnockoutView, view: TableView, names: Sequence[str]) -> bool:
        """Up to the settlement, with the others' secrets kept."""
        screen, state = self._screen, self._screen.state
        await self._take_bets(hand)
        if not screen.shown.events:
            screen.felt = Felt()
            screen.last_result = []
            if view.seat is None or not state.competitors[state.seat].is_present:  # no bet of theirs cleared these
                screen.house_lines = []
                screen.patter = ""
        screen.shown = hand
        screen.finished_hand = None
        screen.round_seats = state.round_seats
        view = view._replace(events=hand.events)
        if view.seat is not None:
            view = view._replace(chips=hand.felt.seats[view.seat].chips)
        return await super().catch_up(view, names)

    async def _take_bets(self, hand: KnockoutView) -> None:
        screen = self._screen
        if not hand.order:
            return
        if hand.hand != self._opened:
            await self._open(hand)
        for seat in [seat for seat in hand.order if seat in hand.bets and seat not in screen.shown.bets]:
            if screen.state.competitors[seat].regular:
                await self._pause(_BET_SECONDS)
            screen.shown = _after_bets(hand, len(screen.shown.bets) + 1)
            self._tell_bet(seat, hand)
            self.commentary.on_bet(seat)
            if screen.shown.to_bet is None and seat != screen.state.seat:
                await self._pause(2 * _BET_SECONDS)

    async def _open(self, hand: KnockoutView) -> None:
        screen, button = self._screen, hand.order[0]
        self._opened = hand.hand
        screen.shown = _after_bets(hand, 0)
        who_has = "You have" if button == screen.state.seat else f"{screen.name_of(button)} has"
        self._session.say(f"{standing.progress_words(hand)} {who_has} the button.")
        if hand.hand == 1:
            self._session.cue(Tune.BELL)
            self.commentary.greet()
        if decider := standing.decider(hand):
            await self._announce_decider(decider)

    async def _announce_decider(self, decider: Decider) -> None:
        screen, words = self._screen, _DECIDER_WORDS[decider]
        self.commentary.on_decider(decider)
        self._session.say(words)
        if decider is Decider.EXTRA or not screen.has_banner:
            screen.house_lines.append([Span(words, YELLOW)])
        self._session.cue(Tune.BELL)
        screen.decider = decider
        await self._pause(_DECIDER_SECONDS)
        screen.decider = Decider.NONE

    def _tell_bet(self, seat: int, hand: KnockoutView) -> None:
        bet, is_own = hand.bets[seat], seat == self._screen.state.seat
        if is_own and bet.secret:
            self._session.say(aside(f"You bet {bet.chips:,}, in secret."))
        elif is_own:
            self._session.say(aside(f"You bet {bet.chips:,}."))
        elif bet.secret:
            self._session.say(f"{self._screen.name_of(seat)} makes a secret bet.")
        else:
            self._session.say(f"{self._screen.name_of(seat)} bets {bet.chips:,}.")

    async def _reveal(self, settled: KnockoutView) -> list[Text]:
        """Announces the others' secret bets, and puts the true stakes on the felt. Returns the lines that told them."""
        screen = self._screen
        secrets: list[Text] = []
        for seat, bet in settled.bets.items():
            if bet.secret and seat != screen.state.seat:
                screen.shown = screen.shown._replace(bets=screen.shown.bets | {seat: bet})
                words = f"{screen.name_on_felt(seat)} had bet {bet.chips:,}"
                secrets.append([Span(f"{words} in secret.", PINK)])
                screen.house_lines.append(secrets[-1])
                self._session.say(f"{screen.name_of(seat)} had bet {bet.chips:,} in secret.")
                await self._announce(Bulletin("THE SECRET IS OUT", f"{words}."))
        screen.shown = settled
        played = until_paid(settled.events)
        screen.felt = Felt().after_all(played)
        self._shown = len(played)
        return secrets

    async def _settle(self, before: KnockoutView, after: KnockoutView, secrets: list[Text]) -> None:
        """The result is held in view before anything covers it. Of the house's lines, only the secrets stay."""
        screen, own = self._screen, self._screen.state.seat
        exits = {seat: finish for seat, finish in standing.placed(after).items() if seat in before.order}
        self._drop_skipping_keys()
        screen.house_lines = []
        await self._pause(_RESULT_SECONDS / 2)
        next_hand = _after_bets(after, 0)._replace(to_bet=None)
        screen.shown = next_hand
        if after.order:
            screen.finished_hand = before
        self._session.say(*screen.tell_patter())
        self.commentary.on_result(before, after)
        screen.house_lines += secrets
        if not exits:  # the new stacks, still under that hand's number
            screen.shown = before._replace(entrants=after.entrants, in_danger=after.in_danger, bets={}, events=())
        await self._pause(_RESULT_SECONDS / 2)
        if after.order and own not in exits:
            await pacing.hold_still_picture(self._session, _STILL_SECONDS * SPEEDS["normal"], screen.is_typing)
            screen.sweep(before.hand)
        screen.shown = next_hand
        for seat, finish in reversed(exits.items()):
            if seat != own and (after.order or own not in before.order):
                await self._see_off(seat, finish)
        self._session.say(screen.stack_words(after))
        if (waived := standing.waived_cut(after)) and waived != standing.waived_cut(before):
            words = f"So hand {waived}'s cut is waived."
            self._session.say(words)
            screen.house_lines.append([Span(words, YELLOW)])

    async def _see_off(self, seat: int, finish: Finish) -> None:
        title, verb = _EXITS[finish.fate]
        if finish.place > 1:
            verb += f": {ordinal(finish.place)} place"
        self._session.say(f"{self._screen.name_of(seat)} {verb}.")
        words = f"{self._screen.name_on_felt(seat)} {verb}."
        self.commentary.on_exit(seat, finish.fate)
        self._screen.house_lines.append([Span(words, YELLOW)])
        self._session.cue(Tune.BELL)
        await self._announce(Bulletin(title, words))

    async def _shuffle(self) -> None:
        """The news goes among the talk, since a note would hide the gap."""
        await super()._shuffle()
        self._screen.house_lines.append([Span(self._screen.note, YELLOW)])
        self._screen.note = ""

    async def _announce(self, bulletin: Bulletin) -> None:
        self._screen.bulletin = bulletin
        await self._pause(_BULLETIN_SECONDS)
        self._screen.bulletin = None

    async def _pause(self, seconds: float) -> None:
        self._has_paused = True
        if self._screen.state.deadline:
            seconds *= _ON_THE_CLOCK
        await self._session.beat(seconds)

    def _drop_skipping_keys(self) -> None:
        if not self._screen.is_typing:  # or the key is part of a remark
            pacing.drop_skipping_keys(self._session)


def _after_bets(hand: KnockoutView, count: int) -> KnockoutView:
    """The hand as it was when only so many had bet."""
    entrants = list(hand.entrants)
    for seat in hand.order[count:]:
        if seat in hand.bets and hand.bets[seat].secret:
            entrants[seat] = entrants[seat]._replace(secret_bets=entrants[seat].secret_bets + 1)
    bets = {seat: hand.bets[seat] for seat in hand.order[:count]}
    to_bet = next(iter(hand.order[count:]), None)
    return hand._replace(entrants=tuple(entrants), bets=bets, to_bet=to_bet, felt=Felt(), events=())
