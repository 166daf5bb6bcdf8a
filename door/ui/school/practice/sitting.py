"""Sitting at the practice table: the table's own keys, and those for the count, the coach and the shoe."""

import asyncio
from collections.abc import Callable

from door.engine import Action, IllegalMove, Move, Rules
from door.engine.words import counted
from door.games import practice
from door.games.practice import PracticeView
from door.games.tablenotices import MOVED_ON
from door.odds.counting import face_up
from door.term.cells import GREY
from door.ui.coach.advice import bare_board
from door.ui.describe.choices import GO_ON, QUIT, Choice, Group
from door.ui.describe.prompt import Prompt
from door.ui.school.counting.hilo import count_words
from door.ui.school.practice import coach
from door.ui.school.practice.counter import HiLoCounter, is_far
from door.ui.school.practice.pending import PendingAnswer
from door.ui.school.practice.quiz import CountQuiz
from door.ui.school.practice.screen import PracticeScreen
from door.ui.school.practice.seen import Situation
from door.ui.school.practice.spread import tell_spread
from door.ui.session.session import Session
from door.ui.table.amount import LESS, MORE
from door.ui.table.choices import COACH, DEAL
from door.ui.table.dealing import Dealing
from door.ui.table.patter import Moment
from door.ui.table.sitting import Sitting

COUNT = Choice("count", "t", "Count", "Count on or off", is_aside=True)
QUIZ = Choice("quiz", "z", "Quiz", "Quiz on or off", is_aside=True)
BURN = Choice("burn", "b", "Burn", "Burn some cards", repeats=True)
SHUFFLE = Choice("shuffle", "u", "Shuffle", "Shuffle")
_TAKE_MORE = GO_ON._replace(label="Take more")
_THINKING = "Working out the odds for the cards left."
_NEW_SHOE = "A new shoe is next. The count starts again at 0."


class PracticeSitting(Sitting):
    screen: PracticeScreen
    has_coach = False  # the fresh-shoe one, which the sysop may switch off
    during_rounds = (COACH, COUNT)
    unlisted = (QUIZ,)

    def __init__(self, screen: PracticeScreen, state: PracticeView, rules: Rules) -> None:
        super().__init__(screen, state.table)
        self._state = state
        self._rules = rules
        self._quiz = CountQuiz(screen)
        self._advice = PendingAnswer[coach.CoachReply](self.session)
        self._remark = PendingAnswer[str](self.session)
        self._counter = HiLoCounter(rules)
        self._word_on_bet = ""
        self._was_bet_far = False
        self._shown_step: int | None = None
        screen.before_round = state.before_round
        screen.before_next = state.before_next
        self.extras |= {
            COUNT: self._switch_count,
            QUIZ: self._switch_quiz,
            BURN: self._burn,
            SHUFFLE: self._shuffle,
        }

    def bet_prompt(self) -> Prompt:
        if self.screen.aids.shows_count:
            choices: tuple[Choice, ...] = (COACH, COUNT, BURN, SHUFFLE)
        else:
            choices = (COACH, COUNT, QUIZ, BURN, SHUFFLE)
        self.between_rounds = choices
        prompt = super().bet_prompt()
        if self._bet.is_being_typed:
            return prompt
        return prompt._replace(abridged=(DEAL, Group("+/-", "Bet", (LESS, MORE)), *choices))

    async def run(self) -> None:
        learning = asyncio.create_task(self._counter.learn(self.session.services.adviser))
        try:
            await super().run()
        finally:
            learning.cancel()
            self._advice.drop()
            self._remark.drop()
            self.session.has_news = False

    async def send_bet(self, amount: int) -> None:
        true = self.screen.count.true
        chips = self.view.chips
        await self._send(practice.bet, self.view.stamp, amount)
        self._remark.drop()
        if self.view.notice != MOVED_ON:
            self._weigh_bet(amount, true, chips)

    async def send_move(self, move: Move) -> None:
        screen = self.screen
        situation = self._situation()
        true = screen.count.true
        await self._send(practice.move, self.view.stamp, move)
        if self.view.notice != MOVED_ON:
            self._remark.start(self._remark_on(situation, move.action, true))

    async def wait(self) -> bool:
        lead = "Your practice chips have run out."
        choice = await self.ask(Prompt((_TAKE_MORE,), lead))
        if choice == _TAKE_MORE:
            await self._send(practice.sit, self._rules)
            self.screen.speak("", "smile")
            self.note(f"You have {self.view.chips:,} practice chips again.")
        return choice != QUIT

    async def catch_up(self) -> None:
        screen, state = self.screen, self._state
        is_first = self._shown_step is None
        if self.view.stamp.step == self._shown_step:
            await super().catch_up()
            return
        self._shown_step = self.view.stamp.step
        if not is_first:
            self._advice.drop()
            screen.advice = []
            screen.spread = ()
            if self.view.events:
                screen.before_round = state.before_round
                screen.before_next = None
            else:
                self._dealing = Dealing(screen, self.view)
        await super().catch_up()
        screen.before_next = state.before_next
        await self._remark.wait_a_moment()
        self._show_answers()
        if self._word_on_bet:
            screen.note = f"{screen.note} {self._word_on_bet}".lstrip()
            self.session.say(self._word_on_bet)
            self._word_on_bet = ""
        if state.burned:
            self._show_burn()
        if is_first:
            self._greet()
        else:
            await self._after_cards()

    async def read_choice(self, prompt: Prompt) -> Choice | None:
        self._show_answers()
        return await super().read_choice(prompt)

    async def _send(self, action: Callable[..., PracticeView], *arguments: object) -> None:
        self._state = await self.session.database.write(action, self.session.player, *arguments)
        self.view = self._state.table

    def _situation(self) -> Situation:
        return Situation.of(self.view.rules, self.screen.felt, self.view.legal, self.screen.seen)

    async def _remark_on(self, situation: Situation, chosen: Action, true: int) -> str:
        """It waits for the indices, since without them a right index play could be called the worse move."""
        await self._counter.wait_until_ready()
        ruling = self._counter.ruling(situation, true)
        adviser = self.session.services.adviser
        return await coach.on_move_made(adviser, situation, chosen, ruling, self.screen.aids.shows_count)

    def _weigh_bet(self, bet: int, true: int, chips: int) -> None:
        """A run of such bets gets one remark. With the count hidden and the quiz off, there is none."""
        aids = self.screen.aids
        from_ramp = self._counter.bet(true, chips)
        was_far = self._was_bet_far
        self._was_bet_far = from_ramp is not None and is_far(bet, from_ramp)
        if self._was_bet_far and not was_far and (aids.shows_count or aids.quizzes):
            count = "that count"
            if aids.shows_count:
                count = f"a true count of {count_words(true)}"
            self._word_on_bet = f"Hi-Lo bets {from_ramp:,} at {count}."

    def _ask_coach(self) -> None:
        adviser, view = self.session.services.adviser, self.view
        true = self.screen.count.true
        if view.legal:
            situation = self._situation()
            ruling = self._counter.ruling(situation, true)
            self._advice.start(coach.on_decision(adviser, situation, ruling))
        else:
            note = ""
            if bet := self._counter.bet(true, view.chips):
                note = f"Hi-Lo bets {bet:,} at a true count of {count_words(true)}."
            self._advice.start(coach.on_next_round(adviser, view.rules, self.screen.seen, view.chips, note))

    def _greet(self) -> None:
        screen = self.screen
        if self.view.rules != self._rules:
            self.note("This hand keeps the rules that it was dealt with.")
        if screen.aids.shows_count:
            self.session.say(screen.count_words())
        else:
            self._hand_over_count()

    def _hand_over_count(self) -> None:
        self._quiz.start_again()
        words = f"Count on from {count_words(self.screen.count.running)}."
        if self.screen.aids.quizzes:
            words += " Dot will ask for it."
        self.note(words)

    async def _after_cards(self) -> None:
        screen = self.screen
        is_over = not self.view.in_play
        if is_over and not screen.seen:
            screen.patter = _NEW_SHOE
            self._tell_patter_once(_NEW_SHOE)
        elif screen.aids.shows_count:
            self.session.say(screen.count_words())
        if is_over and self._quiz.is_due_after_round():
            wants_more = await self._quiz.ask(self._state.burned or face_up(screen.felt))
            self._tell_patter_once()
            if screen.spread or screen.note:  # a late remark would replace her explanation
                self._remark.drop()
            if not wants_more:
                await self._switch_quiz()

    def _tell_patter_once(self, *words: str) -> None:
        """Dot's words are about the count, so they are told now, even in terse text, and not again with the bet."""
        self.session.say(*words)
        self.screen.note_patter_told()

    def _show_answers(self) -> None:
        self.session.has_news = False
        if remark := self._remark.collect():
            self.note(remark)
        if advice := self._advice.collect():
            self.screen.advice = advice.board
            self.session.say(*advice.words)
            if advice.note:
                self.note(advice.note)

    async def _coach(self) -> None:
        screen = self.screen
        if screen.shows_advice:
            screen.advice = []
            self._advice.drop()
            return
        if not self._advice.is_under_way:
            self._ask_coach()
        await self._advice.wait_a_moment()
        if self._advice.is_under_way:
            screen.advice = bare_board(_THINKING, GREY)
            self.session.say(_THINKING)
        self._show_answers()

    async def _switch_count(self) -> None:
        screen = self.screen
        screen.aids = screen.aids._replace(shows_count=not screen.aids.shows_count)
        screen.spread_has_tags = screen.aids.shows_count
        await self.session.database.write(practice.choose_aids, self.session.player, screen.aids)
        if screen.aids.shows_count:
            self.session.say(screen.count_words())
        else:
            self.session.say("The count is hidden.")
            self._hand_over_count()

    async def _switch_quiz(self) -> None:
        aids = self.screen.aids = self.screen.aids._replace(quizzes=not self.screen.aids.quizzes)
        await self.session.database.write(practice.choose_aids, self.session.player, aids)
        if not aids.quizzes:
            self.note("Dot will not ask for the count.")
        elif aids.shows_count:
            self.note("Dot will ask for the count while it is hidden.")
        else:
            self.note("Dot will ask for the count now and then.")

    async def _shuffle(self) -> None:
        self._remark.drop()
        await self._send(practice.shuffle, self.view.stamp)
        self.screen.react(Moment.SHUFFLE)

    async def _burn(self) -> None:
        self._remark.drop()
        try:
            await self._send(practice.burn, self.view.stamp)
        except IllegalMove as refusal:
            self.note(str(refusal))

    def _show_burn(self) -> None:
        screen, cards = self.screen, self._state.burned
        screen.spread = cards
        screen.spread_has_tags = screen.aids.shows_count
        burned = counted(len(cards), "card")
        they_count = "It counts" if len(cards) == 1 else "They count"
        screen.speak(f"I burn {burned}, face up. {they_count} too.")
        self._tell_patter_once(f"Dot burns {burned}, face up: {tell_spread(cards, False)}")


async def enter(session: Session, rules: Rules) -> None:
    session.note_room("practice")
    state = await session.database.write(practice.sit, session.player, rules)
    screen = PracticeScreen(session, state.table.rules, state.aids)
    if state.table.in_play:
        screen.state_fact("resume")
    await PracticeSitting(screen, state, rules).run()
