"""Sitting at a table: turns choices into bets and moves. Each kind of table says where they go.

A table adds a choice of its own by putting what it does in `extras`, and offering it in `corner`, `unlisted`,
`between_rounds` or `during_rounds`. One that opens a page goes in `side_pages`, and leaves the table's note in place.
A table that others can change overrides `read_choice`, where all waiting is done.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable

from door.engine import Action, IllegalMove, Move, Phase
from door.engine.results import insurance_offer
from door.engine.words import YOU
from door.games import fairness
from door.games.tablenotices import MOVED_ON, notice_words
from door.games.view import Stamp, TableView
from door.players.ledger import top_up_words
from door.ui.describe.choices import GO_ON, NO, QUIT, YES, Choice
from door.ui.describe.prompt import HELP_AND_QUIT, Prompt
from door.ui.table import broke
from door.ui.table.amount import Amount
from door.ui.table.choices import ACTIONS, COACH, DEAL, VERIFY, move_choices, usual_choices
from door.ui.table.coaching import advise
from door.ui.table.dealing import Dealing
from door.ui.table.patter import Moment
from door.ui.table.screen import TableScreen
from door.ui.table.verify import show_shoes

_CONFIRM_DOUBLE = DEAL._replace(id="confirm double", label="Double", help="Double")


class Sitting(ABC):
    has_coach = True
    regulars_play_on = False  # they have rounds to themselves, which are there to be watched
    corner: tuple[Choice, ...] = HELP_AND_QUIT
    unlisted: tuple[Choice, ...] = ()  # these work wherever the corner's do
    between_rounds: tuple[Choice, ...] = ()
    during_rounds: tuple[Choice, ...] = ()
    leaving_question = "Leave? Your hand will wait for you."

    def __init__(self, screen: TableScreen, view: TableView) -> None:
        self.screen = screen
        self.session = screen.session
        self.view = view
        self.extras: dict[Choice, Callable[[], Awaitable[None]]] = {COACH: self._coach}
        self.side_pages: dict[Choice, Callable[[], Awaitable[None]]] = {VERIFY: self._verify}
        self.decisions: list[Stamp] = []  # the turns that this sitting answered
        self.greeting = ""  # noted on sitting down, unless the table has a notice
        self.next_room: Choice | None = None  # that a caller with no chips has chosen to leave for
        self._dealing = Dealing(screen, view, self.regulars_play_on)
        self._bet = Amount(view.last_bet)
        self._cards_are_new = True
        self._had_gift = False
        self._broke_with: int | None = None  # the top-up, or 0, until the caller has been told of going broke

    @abstractmethod
    async def send_bet(self, amount: int) -> None:
        """Answer `view` with a bet, and replace it."""

    @abstractmethod
    async def send_move(self, move: Move) -> None: ...

    async def last_finished_shoe(self) -> fairness.RevealedShoe | None:
        return await self.session.database.read(fairness.last_finished, self.view.stamp.table)

    def names(self) -> list[str]:
        return [YOU]

    def has_hand_to_play(self) -> bool:
        return self.view.in_play

    def is_awaited(self) -> bool:
        """Whether a clock is running on this player's bet or move."""
        return self.session.wanted_back

    @property
    def is_going_broke(self) -> bool:
        return self._broke_with is not None

    async def offer_what_is_free(self, news: str) -> bool:
        """Leaves the table, unless its clock calls the player back."""
        self.next_room = await broke.offer_what_is_free(self.session, news)
        return self.session.wanted_back and self.next_room is None

    def drop_typed_ahead(self) -> None:
        self.session.drop_typed_ahead()

    async def read_choice(self, prompt: Prompt) -> Choice | None:
        """None means that the table may have changed."""
        return await self.session.ask(prompt)

    async def wait(self) -> bool:
        """With no bet or move to make. Like the other steps, it returns False to leave."""
        return await self.ask(Prompt(lead=broke.TOO_FEW)) != QUIT

    def prompt(self, listed: tuple[Choice, ...] = (), lead: str = "") -> Prompt:
        """With the choices that this table always has."""
        return Prompt(listed, lead, self.corner, unlisted=self.unlisted)

    def bet_prompt(self) -> Prompt:
        """Few callers verify a shoe, so a terminal leaves that key to the help."""
        rest = self.prompt(self.between_rounds)
        return self._bet.prompt(DEAL, "Bet", rest._replace(unlisted=(VERIFY, *rest.unlisted)))

    async def ask(self, prompt: Prompt) -> Choice | None:
        """An extra or a side page is dealt with here, and then the answer is None."""
        choice = await self.read_choice(prompt)
        if choice in self.side_pages:
            await self.side_pages[choice]()
            return None
        if choice in self.extras:
            self.screen.note = ""
            await self.extras[choice]()
            return None
        return choice

    async def wait_for(self, prompt: Prompt) -> Choice:
        """Keeps the table up to date for as long as the prompt waits."""
        while not (choice := await self.ask(prompt)):
            await self.catch_up()
        return choice

    async def may_leave(self) -> bool:
        if not self.has_hand_to_play():
            return True
        return await self.wait_for(Prompt((YES, NO), self.leaving_question, corner=())) == YES

    def note(self, words: str) -> None:
        self.screen.note = words and words[0].upper() + words[1:].removesuffix(".") + "."
        if words:
            self.session.say(self.screen.note)

    async def run(self) -> None:
        with self.session.showing(self.screen):
            await self.catch_up()
            while await self._step():
                await self.catch_up()

    async def catch_up(self) -> None:
        view, screen = self.view, self.screen
        screen.own_seat = view.seat
        if await self._dealing.catch_up(view, self.names()):
            self._cards_are_new = True
            if view.went_broke:
                self._broke_with = view.gift
            if view.gift:
                self._bet = Amount(view.rules.min_bet)
        if view.in_play and view.seat is not None:
            screen.bet = screen.next_pile = screen.felt.seats[view.seat].bet
        if view.in_play and not view.may_bet and self._bet.is_being_typed:
            self._bet.settle(accepted=False)
            self.note("The cards were dealt before your bet was in")
        self._note_news(view)

    def _note_news(self, view: TableView) -> None:
        if self.view.notice:
            self.view = self.view._replace(notice=None)
        news = notice_words(view.notice) or self.greeting
        self.greeting = ""
        if view.gift and not self._had_gift and not self._broke_with:  # the caller did not see that round end
            news = f"{news} You went broke, and the house gave you {view.gift:,} chips.".lstrip()
        self._had_gift = bool(view.gift)
        if news:
            self.note(news)

    async def _step(self) -> bool:
        if self._broke_with is not None:
            return await self._go_broke(self._broke_with)
        if self.view.legal:
            return await self._decide()
        if self.view.may_bet:
            return await self._place_bet()
        return await self.wait()

    async def _go_broke(self, gift: int) -> bool:
        """The cards that did it stay up until a key is pressed. A table that is waiting for a bet comes first."""
        self.drop_typed_ahead()
        choice = None
        if not self.is_awaited():
            choice = await self.ask(self.prompt((GO_ON,), "That was the last of your chips."))
            if choice is None:
                return True
        self._broke_with = None
        self._dealing.hand_over_gift()
        if choice == GO_ON and not gift:
            return await self.offer_what_is_free(broke.BROKE)
        if choice == GO_ON:
            await broke.show_top_up(self.session, gift)
        elif gift:
            self.note(top_up_words(gift))
        if gift:
            self.screen.react(Moment.SIT)
        return choice != QUIT

    async def _place_bet(self) -> bool:
        rules, bet, screen = self.view.rules, self._bet, self.screen
        bet.limit(rules.min_bet, rules.highest_bet(self.view.chips), rules)
        screen.bet = bet.value
        screen.next_pile = bet.stepped
        if self._cards_are_new:
            self._cards_are_new = False
            self.session.say(f"Chips {self.view.chips:,}. Bet {bet.value:,}.", *screen.tell_patter())
        choice = await self.ask(self.bet_prompt())
        if choice is None:
            return True
        screen.note = ""
        if choice == QUIT:
            return not await self.may_leave()
        if choice == DEAL:
            await self._deal(bet)
        elif bet.press(choice):
            self.session.say(f"Bet {bet.value:,}.")
        return True

    async def _deal(self, bet: Amount) -> None:
        try:
            await self.send_bet(bet.value)
        except IllegalMove as refusal:
            bet.settle(accepted=False)
            self.note(str(refusal))
        else:
            bet.settle(accepted=True)
            self.screen.next_pile = bet.stepped

    async def _decide(self) -> bool:
        view = self.view
        if self._cards_are_new:
            self._cards_are_new = False
            self.drop_typed_ahead()
            self.session.say(*self.screen.tell_totals())
        choice = await self.ask(self._move_prompt())
        if choice is None:
            return True
        self.screen.note = ""
        if choice == QUIT:
            return not await self.may_leave()
        move = await self._move_for(ACTIONS[choice])
        if move and self.view.stamp == view.stamp:
            await self._play(move)
        return True

    def _move_prompt(self) -> Prompt:
        choices = move_choices(self.view.legal)
        if self.has_coach and self.session.settings.coach:
            choices += (COACH,)
        lead = ""
        if self.screen.felt.phase is Phase.INSURANCE:
            lead = insurance_offer(self.view.rules, self.screen.bet)
        return self.prompt(choices + self.during_rounds, lead)._replace(usual=usual_choices(choices))

    async def _play(self, move: Move) -> None:
        stamp = self.view.stamp
        try:
            await self.send_move(move)
        except IllegalMove as refusal:
            self.note(str(refusal))
        else:
            if self.view.notice != MOVED_ON:
                self.decisions.append(stamp)

    async def _move_for(self, action: Action) -> Move | None:
        """Asks how much, where the table lets a double be for less. None is a change of mind."""
        view = self.view
        if action is not Action.DOUBLE or view.rules.double_amount == "full":
            return Move(action)
        amount = Amount(self.screen.bet)
        amount.limit(view.rules.bet_step, min(self.screen.bet, view.rules.highest_bet(view.chips)), view.rules)
        self.note(f"Double by {amount.value:,}")
        choice = None
        while choice not in (_CONFIRM_DOUBLE, QUIT) and self.view.stamp == view.stamp:
            choice = await self.ask(amount.prompt(_CONFIRM_DOUBLE, "Amount", self.prompt()))
            if choice is None:
                await self.catch_up()
            elif amount.press(choice):
                self.note(f"Double by {amount.value:,}")
        self.screen.note = ""
        if choice != _CONFIRM_DOUBLE:
            return None
        return Move(action, amount.value)

    async def _verify(self) -> None:
        await show_shoes(self.session, self.view.shoe_hash, await self.last_finished_shoe(), self.shoe_note())

    def shoe_note(self) -> str:
        """Whatever a caller must note down beside the hash."""
        return ""

    async def _coach(self) -> None:
        if self.screen.shows_advice:
            self.screen.advice = []
        else:
            self.screen.advice = await advise(self.session, self.view, self.screen.felt)
