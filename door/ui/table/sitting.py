"""Sitting at a table: turns keys into bets and moves. Each kind of table says where they go."""

from abc import ABC, abstractmethod
from functools import lru_cache

from door.engine import Action, IllegalMove, Move, Phase
from door.engine.results import insurance_offer
from door.engine.words import YOU, rank_name
from door.games import fairness
from door.games.tablenotices import MOVED_ON, notice_words
from door.games.view import Stamp, TableView
from door.players.ledger import top_up_words
from door.term.keys import ENTER
from door.ui.table.coaching import advise
from door.ui.table.dealing import Dealing
from door.ui.table.patter import Moment
from door.ui.table.scene import TableScene
from door.ui.widgets.amount import Amount
from door.ui.widgets.prompt import HELP_AND_QUIT, Prompt

CHOICES = {
    "h": ("[H]it", Action.HIT),
    "s": ("[S]tand", Action.STAND),
    "d": ("[D]ouble", Action.DOUBLE),
    "p": ("S[P]lit", Action.SPLIT),
    "r": ("Su[R]render", Action.SURRENDER),
    "y": ("[Y]es", Action.INSURE),
    "n": ("[N]o", Action.DECLINE),
}
YES_OR_NO = ("[Y]es", "[N]o")


@lru_cache(maxsize=64)
def labels(legal: tuple[Action, ...]) -> tuple[str, ...]:
    return tuple(label for label, action in CHOICES.values() if action in legal)


class Sitting(ABC):
    has_coach = True
    corner: tuple[str, ...] = HELP_AND_QUIT
    between_rounds: tuple[str, ...] = ("[V]erify",)
    during_rounds: tuple[str, ...] = ()  # choices of a subclass, which its `next_key` must deal with
    leaving_question = "Leave? Your hand will wait for you."

    def __init__(self, scene: TableScene, view: TableView) -> None:
        self.scene, self.session, self.view = scene, scene.session, view
        self.decisions: list[Stamp] = []  # the turns that this sitting answered
        self.greeting = ""  # noted on sitting down, unless the table has a notice
        self._dealing = Dealing(scene, view)
        self._bet = Amount(view.last_bet)
        self._cards_are_new, self._had_gift = True, False
        self._broke_with: int | None = None  # the top-up, or 0, while the news of going broke is still to be broken

    @abstractmethod
    async def send_bet(self, amount: int) -> None:
        """Answer `view` with a bet, and replace it."""

    @abstractmethod
    async def send_move(self, move: Move) -> None: ...

    async def last_finished_shoe(self) -> fairness.RevealedShoe | None:
        return await self.session.database.read(fairness.last_finished, self.view.stamp.table)

    def names(self) -> list[str]:
        return [YOU]

    async def next_key(self, prompt: Prompt) -> str | None:
        """None means that the table may have changed."""
        return await self.session.key(prompt)

    async def wait(self) -> bool:
        """With no bet or move to make. Like the other steps, it returns False to leave."""
        return await self.next_key(Prompt(lead="You have too few chips for this table.")) != "q"

    async def run(self) -> None:
        with self.session.showing(self.scene):
            staying = True
            while staying:
                await self.catch_up()
                step = self._decide if self.view.legal else self._place_bet if self.view.may_bet else self.wait
                staying = await (step() if self._broke_with is None else self._go_broke(self._broke_with))

    async def catch_up(self) -> None:
        view = self.view
        self.scene.own_seat = view.seat
        if await self._dealing.catch_up(view, self.names()):
            self._cards_are_new, self._broke_with = True, view.gift if view.went_broke else None
            if view.gift:
                self._bet = Amount(view.rules.min_bet)
        if view.in_play and view.seat is not None:
            self.scene.bet = self.scene.next_pile = self.scene.felt.seats[view.seat].bet
        if view.in_play and self._bet.is_being_typed:
            self._bet.settle(accepted=False)
            self.note("The cards were dealt before your bet was in")
        if self.view.notice:
            self.view = self.view._replace(notice=None)
        notice = notice_words(view.notice) or self.greeting
        self.greeting = ""
        if view.gift and not self._had_gift and not self._broke_with:  # the caller did not see that round end
            notice = f"{notice} You went broke, and the house gave you {view.gift:,} chips.".lstrip()
        self._had_gift = bool(view.gift)
        if notice:
            self.note(notice)

    def note(self, words: str) -> None:
        self.scene.note = words and words[0].upper() + words[1:].removesuffix(".") + "."
        if words:
            self.session.say(self.scene.note)

    def has_hand_to_play(self) -> bool:
        return self.view.in_play

    def is_awaited(self) -> bool:
        """Whether a clock is running on this player's bet or move."""
        return self.session.wanted_back

    async def may_leave(self) -> bool:
        if not self.has_hand_to_play():
            return True
        return await self.await_key(Prompt(YES_OR_NO, self.leaving_question, corner=())) == "y"

    async def await_key(self, prompt: Prompt) -> str:
        """Keeps the table up to date for as long as the prompt waits."""
        while not (key := await self.next_key(prompt)):
            await self.catch_up()
        return key

    def drop_typed_ahead(self) -> None:
        self.session.drop_typed_ahead()

    async def _go_broke(self, gift: int) -> bool:
        """The cards that did it stay up until a key is pressed. A table that is waiting for a bet comes first."""
        self.drop_typed_ahead()
        key = None
        if not self.is_awaited():
            key = await self.next_key(
                Prompt(("[Enter] Go on",), "That was the last of your chips.", self.corner, (" ",))
            )
            if key is None:
                return True
        self._broke_with = None
        self._dealing.hand_over_gift()
        if key in (ENTER, " "):
            from door.ui.scenes import broke

            await broke.show(self.session, gift)
        elif gift:
            self.note(top_up_words(gift))
        if gift:
            self.scene.react(Moment.SIT)
        return key != "q"

    async def _place_bet(self) -> bool:
        rules, bet, scene = self.view.rules, self._bet, self.scene
        bet.limit(rules.min_bet, rules.highest_bet(self.view.chips), rules)
        scene.bet, scene.next_pile = bet.value, bet.stepped
        if self._cards_are_new:
            self._cards_are_new = False
            self.session.say(f"Chips {self.view.chips:,}. Bet {bet.value:,}.", *scene.tell_patter())
        key = await self.next_key(bet.prompt("Deal", "Bet", self.between_rounds, self.corner))
        if key:
            scene.note = ""
        if key == ENTER:
            try:
                await self.send_bet(bet.value)
                bet.settle(accepted=True)
                scene.next_pile = bet.stepped
            except IllegalMove as refusal:
                bet.settle(accepted=False)
                self.note(str(refusal))
        elif key == "v":
            from door.ui.table.verify import show_shoes

            await show_shoes(self.session, self.view.shoe_hash, await self.last_finished_shoe())
        elif key and bet.press(key):
            self.session.say(f"Bet {bet.value:,}.")
        return key != "q"

    async def _decide(self) -> bool:
        view, felt = self.view, self.scene.felt
        if self._cards_are_new:
            self._cards_are_new = False
            self.drop_typed_ahead()
            if felt.phase is Phase.PLAYING and felt.turn and self.session.terminal.hears_words:
                hand = felt.hand(*felt.turn)
                which = f"Hand {felt.turn.hand + 1} is" if hand.split else "You have"
                if hand.split or not self.session.options.terse:  # otherwise the cards have just been told
                    self.session.say(f"{which} {hand.total} against {rank_name(felt.dealer[0])}.")
        coach = ("[C]oach",) * (self.has_coach and self.session.settings.coach)
        lead = insurance_offer(view.rules, self.scene.bet) if felt.phase is Phase.INSURANCE else ""
        key = await self.next_key(Prompt(labels(view.legal) + coach + self.during_rounds, lead, self.corner))
        if key:
            self.scene.note = ""
        if key == "q":
            return not await self.may_leave()
        if key == "c":
            is_showing = self.scene.advice and not self.session.terminal.plain
            self.scene.advice = [] if is_showing else await advise(self.session, view, felt)
        elif key in CHOICES and (move := await self._move_for(CHOICES[key][1])) and self.view.stamp == view.stamp:
            try:
                await self.send_move(move)
            except IllegalMove as refusal:
                self.note(str(refusal))
            else:
                if self.view.notice != MOVED_ON:
                    self.decisions.append(view.stamp)
        return True

    async def _move_for(self, action: Action) -> Move | None:
        """Asks how much, where the table lets a double be for less. None is a change of mind."""
        view = self.view
        if action is not Action.DOUBLE or view.rules.double_amount == "full":
            return Move(action)
        amount = Amount(self.scene.bet)
        amount.limit(view.rules.bet_step, min(self.scene.bet, view.rules.highest_bet(view.chips)), view.rules)
        self.note(f"Double by {amount.value:,}")
        key = None
        while key not in (ENTER, "q") and self.view.stamp == view.stamp:
            key = await self.next_key(amount.prompt("Double", "Amount", corner=self.corner))
            if key is None:
                await self.catch_up()
            elif amount.press(key):
                self.note(f"Double by {amount.value:,}")
        self.scene.note = ""
        return Move(action, amount.value) if key == ENTER else None
