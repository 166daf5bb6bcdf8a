"""Takes a student through the lesson. Its rounds are the engine's, and are kept only in memory."""

from door.engine import Action, Move, Phase, Round, Rules, deal, parse_cards, play, stacked_shoe
from door.engine.results import insurance_offer
from door.engine.words import YOU
from door.games.view import Stamp, TableView
from door.players.school import students
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Words
from door.ui.school.lesson.ceremony import graduate
from door.ui.school.lesson.screen import LessonScreen
from door.ui.school.lesson.script import Decision, Exercise, correction, exercises
from door.ui.session.session import Session
from door.ui.table.choices import ACTIONS, move_choices
from door.ui.table.dealing import Dealing

_STACK_IN_BETS = 100
_SPARE_CARDS = "JH QS KC JS"  # for moves that the script does not ask for
BEGIN_AGAIN = Choice("begin again", "b", "Begin again")
_TRY_AGAIN = GO_ON._replace(label="Try again")


class _Left(Exception):
    """The student has pressed Q."""


async def enter(session: Session, rules: Rules) -> str:
    student = await session.database.read(students.student, session.player)
    lesson = Lesson(session, rules)
    try:
        await lesson.run(student.hands_done)
    except _Left:
        if lesson.screen.number == 1:
            return ""
        return f"Dot will keep your place, at hand {lesson.screen.number}."
    return await graduate(session, rules)


def first_cards(rules: Rules, exercise: Exercise) -> Round:
    shoe = stacked_shoe(parse_cards(f"{exercise.cards} {_SPARE_CARDS}"))
    return deal(rules, shoe, [rules.min_bet], [_STACK_IN_BETS * rules.min_bet]).round


def shows_the_mistake(before: Round, chosen: Action) -> bool:
    """Whether a wrong move is worth playing out. One that happened to win would teach the wrong thing."""
    if chosen not in (Action.HIT, Action.STAND):
        return chosen is Action.INSURE
    after = play(before, Move(chosen)).round
    seat = after.felt.seats[0]
    return any(hand.bust for hand in seat.hands) or (after.over and seat.net < 0)


class Lesson:
    def __init__(self, session: Session, rules: Rules) -> None:
        self._session = session
        self._rules = rules
        self._exercises = exercises(rules)
        self.screen = LessonScreen(session, rules)
        self._clear_the_felt()

    async def run(self, hands_done: int) -> None:
        session = self._session
        with session.showing(self.screen):
            if hands_done and await self._starts_again(hands_done):
                hands_done = 0
            for at in range(hands_done, len(self._exercises)):
                self._turn_to(at)
                await session.database.write(students.keep_place, session.player, at)
                await self._teach(self._exercises[at])

    async def _starts_again(self, hands_done: int) -> bool:
        self._turn_to(hands_done)
        self.screen.speak(f"Welcome back! We had got to hand {hands_done + 1}. Shall we go on from there?")
        return await self._choose(Prompt((GO_ON, BEGIN_AGAIN))) == BEGIN_AGAIN

    def _turn_to(self, at: int) -> None:
        self.screen.number = at + 1
        self.screen.title = self._exercises[at].title

    async def _teach(self, exercise: Exercise) -> None:
        self._clear_the_felt()
        self._session.say("", self.screen.where())
        for words in exercise.opening:
            await self._tell(words)
        self.screen.face = "calm"
        await self._show(round := first_cards(self._rules, exercise))
        for part in exercise.talk:
            if isinstance(part, Decision):
                round = await self._decide(round, part)
            else:
                await self._tell(part)

    async def _decide(self, round: Round, decision: Decision) -> Round:
        """Offers the hand until it is played rightly."""
        screen = self.screen
        lead = ""
        if round.felt.phase is Phase.INSURANCE:
            lead = insurance_offer(self._rules, screen.bet)
        assert round.felt.turn
        hand = round.felt.hand(*round.felt.turn)
        while True:
            self._session.say(*screen.tell_totals())
            screen.speak(decision.ask)
            chosen = ACTIONS[await self._choose(Prompt(move_choices(round.legal), lead))]
            if chosen is decision.right:
                await self._show(round := play(round, Move(chosen)).round)
                return round
            if shows_the_mistake(round, chosen):
                await self._show(play(round, Move(chosen)).round)
            screen.face = "sorry"
            await self._tell(correction(decision, chosen, hand), _TRY_AGAIN)
            self._dealing = Dealing(screen, self._view(round))
            screen.face = "calm"
            self._session.say(*screen.tell_hands())

    async def _tell(self, words: Words, onward: Choice = GO_ON) -> None:
        self.screen.speak(words)
        await self._choose(Prompt((onward,)))

    async def _choose(self, prompt: Prompt) -> Choice:
        if (choice := await self._session.wait_for(prompt)) == QUIT:
            raise _Left
        return choice

    async def _show(self, round: Round) -> None:
        """A key that hurries the cards must not also skip what Dot says about them."""
        self.screen.patter = ""
        await self._dealing.catch_up(self._view(round), [YOU])
        self._session.drop_typed_ahead(stop_at=QUIT.key)

    def _clear_the_felt(self) -> None:
        self._dealing = Dealing(self.screen, self._view(None))
        self.screen.patter = ""

    def _view(self, round: Round | None) -> TableView:
        return TableView(
            stamp=Stamp(0, 0),
            rules=self._rules,
            shoe=None,
            shoe_hash="",
            round_number=0,
            round_limit=None,
            events=round.events if round else (),
            in_play=bool(round and not round.over),
            seat=0,
            legal=round.legal if round else (),
            may_bet=False,
            chips=_STACK_IN_BETS * self._rules.min_bet,
            last_bet=self._rules.min_bet,
        )
