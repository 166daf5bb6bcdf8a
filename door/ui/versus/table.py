"""Playing a duel's deals, with the challenger's ghost beside the hands."""

from door.engine import Action, Move
from door.engine.words import counted, signed
from door.games.duels import actions, terms
from door.games.duels.ghost import Ghost, GhostDeal
from door.games.duels.views import DuelTableView, DuelView
from door.games.fairness import RevealedShoe
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_GREEN,
    BRIGHT_RED,
    GREY,
    PINK,
    WHITE,
    YELLOW,
    Frame,
    Span,
    Text,
    folded,
    length,
)
from door.ui.describe.choices import GO_ON, QUIT, Choice
from door.ui.describe.prompt import Prompt
from door.ui.describe.words import Wording, aside
from door.ui.display.pacing import linger
from door.ui.session.session import Session
from door.ui.table.choices import DEAL, VERIFY
from door.ui.table.help import moves
from door.ui.table.screen import TableScreen
from door.ui.table.sitting import Sitting
from door.ui.versus import words
from door.ui.widgets.hands import small_hand
from door.ui.widgets.portraits import portrait
from door.ui.widgets.screen import name_spans

_LAST_LOOK_SECONDS = 5
_LAST_LOOK = Prompt((GO_ON,), "That was your last deal.")
_MOVES_MADE = {
    Action.HIT: "hit",
    Action.STAND: "stood",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "insured",
}


class DuelScreen(TableScreen):
    """Its picture has a panel for the rival: `rival`, `face`, `score` and `ghost`."""

    art_name = "versus_table"
    phone_art_name = "phone/versus_table"
    help_topic = "versus"
    chips_name = "Stack"

    def __init__(self, session: Session, state: DuelTableView) -> None:
        super().__init__(session, "Duel", state.table.rules)
        self.duel = state.duel
        self.ghost: Ghost | None = None
        self.lead = 0  # over the ghost, when both had played the deals that it has shown
        self.is_blind = False  # the deal that is in play, or else the next

    def draw_surroundings(self, frame: Frame) -> None:
        self._draw_rival(frame, self.art)

    def draw_phone_surroundings(self, frame: Frame, art: Art) -> None:
        self._draw_rival(frame, art)

    def _draw_rival(self, frame: Frame, art: Art) -> None:
        rival = self.duel.rival
        frame.write(art["rival"], name_spans(rival.name, art["rival"].width, BLACK, BLACK), "^")
        if window := art.places.get("face"):
            frame.paste(portrait(self.session.gallery["portraits"], words.face_of(rival)), window.col, window.row)
        frame.write_lines(art["score"], self._score_lines(), "^")
        place = art["ghost"]
        if self.ghost and self.ghost.deal:
            frame.write_lines(place, _ghost_lines(self.ghost.deal, place.width, place.height))
        else:
            legend = Span(self.legend(), PINK if self.is_blind else GREY)
            frame.write_lines(place, [[], *folded([legend], place.width, whole_words=True)])

    def help_keys(self) -> list[Choice]:
        return [DEAL, *moves(self.rules), VERIFY]

    def legend(self) -> str:
        """While there is no ghost's hand to show."""
        if self.is_blind and self.duel.is_challenger:
            return "They will not see these bets until the end. Surprise them."
        if self.is_blind:
            return f"The last {terms.BLIND_DEALS} deals are blind: no bet shows until the end."
        if self.duel.is_challenger:
            return f"They will see your first {terms.OPEN_DEALS} deals, each after their own."
        if self.ghost and self.ghost.stack < self.rules.min_bet:
            return "The ghost is out of chips."
        return "Their ghost shows each bet and move after your own."

    def _score_lines(self) -> list[Text]:
        if self.ghost is None:
            stake = f"{self.duel.stake:,}" if self.duel.stake else "the record"
            return [[], [Span("Playing for", GREY)], [Span(stake, YELLOW)]]
        title = f"After deal {terms.OPEN_DEALS}" if self.is_blind else "Ghost stack"
        stack: list[Text] = [[Span(title, GREY)], [Span(f"{self.ghost.stack:,}", WHITE)]]
        if not self.lead:
            return [*stack, [Span("Level then" if self.is_blind else "All level", BRIGHT_CYAN)]]
        colour = BRIGHT_GREEN if self.lead > 0 else BRIGHT_RED
        return [*stack, [Span(f"You {self._lead_verb()}", GREY)], [Span(f"by {abs(self.lead):,}", colour)]]

    def _lead_verb(self) -> str:
        """In the blind deals, the lead is an old one."""
        if self.lead > 0:
            return "led" if self.is_blind else "lead"
        return "trailed" if self.is_blind else "trail"

    def ghost_words(self) -> str:
        """What it has shown of this deal."""
        if not self.ghost or not (deal := self.ghost.deal):
            return ""
        told = f"Ghost {', '.join([f'bet {deal.seat.bet:,}', *_moves_made(deal)])}"
        if not deal.is_over:
            return f"{told}."
        totals = " and ".join(str(hand.total.points) for hand in deal.seat.hands)
        return f"{told}: {totals}, {signed(deal.seat.net)}. {self.score_words()}"

    def score_words(self) -> str:
        if self.ghost is None:
            return ""
        stack = f"Ghost's stack {self.ghost.stack:,}"
        if self.is_blind:
            stack += f" after deal {terms.OPEN_DEALS}"
        if self.lead:
            return f"{stack}: you {self._lead_verb()} by {abs(self.lead):,}."
        return f"{stack}: level."

    def tell(self) -> list[str]:
        return [*super().tell(), *self.worded(aside(self.legend()), self.score_words(), self.note)]

    def status_words(self) -> list[str]:
        against = f"Against {words.called(self.duel.rival)}, {words.stake_words(self.duel.stake)}."
        rival = Wording(against, with_buttons="")  # a phone has few lines
        return [*super().status_words(), *self.worded(rival, self._latest_on_ghost())]

    def _latest_on_ghost(self) -> str:
        if self.ghost and self.ghost.deal and self.ghost.deal.is_over:
            return self.ghost_words()
        return f"{self.ghost_words()} {self.score_words()}".strip()

    def tell_progress(self) -> list[str]:
        return self.worded(Wording(f"{self.place}.", with_picture=""))


class DuelSitting(Sitting):
    screen: DuelScreen
    has_coach = False

    def __init__(self, session: Session, state: DuelTableView) -> None:
        super().__init__(DuelScreen(session, state), state.table)
        self.state = state
        self.leaving_question = f"Leave? You have {counted(state.duel.days_left, 'day')} to finish."
        self.screen.note = _greeting(session, state)  # not as a `greeting`, which is given a full stop
        self._ghost_told = ""
        self._show_ghost()

    @property
    def duel(self) -> DuelView:
        return self.state.duel

    async def send_bet(self, amount: int) -> None:
        self._take(await self.session.database.write(actions.bet, self.session.player, self.view.stamp, amount))
        if self.screen.ghost:  # the last deal's must not lie beside the new cards
            self.screen.ghost = self.screen.ghost._replace(deal=None)

    async def send_move(self, move: Move) -> None:
        self._take(await self.session.database.write(actions.move, self.session.player, self.view.stamp, move))

    async def last_finished_shoe(self) -> RevealedShoe | None:
        return await self.session.database.write(actions.last_revealed, self.session.player)

    def has_hand_to_play(self) -> bool:
        return True

    async def catch_up(self) -> None:
        screen, view = self.screen, self.view
        if view.round_number:
            place = f"Duel, deal {view.round_number} of {terms.DEALS}"
            if place != screen.place:
                screen.place = place
                self._ghost_told = ""
                self.session.say(f"{place}.")
        was_blind = screen.is_blind
        await super().catch_up()
        self._show_ghost()
        if (told := screen.ghost_words()) != self._ghost_told:
            self._ghost_told = told
            self.session.say(told)
        if screen.is_blind and not was_blind:
            self.note(f"The last {terms.BLIND_DEALS} deals are blind. Bet up to {view.rules.max_bet:,}")
            if self.duel.is_challenger:
                self.session.say(aside(screen.legend()))

    async def wait(self) -> bool:
        """The deals are over. The last stays in view, whatever the animation."""
        self.session.drop_typed_ahead(stop_at=QUIT.key)
        await linger(self.session, _LAST_LOOK, _LAST_LOOK_SECONDS)
        return False

    def _take(self, state: DuelTableView) -> None:
        self.state = state
        self.view = state.table

    def _show_ghost(self) -> None:
        screen, view = self.screen, self.view
        screen.ghost = self.state.ghost
        screen.lead = self.state.lead
        finished = view.round_number - 1 if view.in_play else view.round_number
        screen.is_blind = finished >= terms.OPEN_DEALS


def _greeting(session: Session, state: DuelTableView) -> str:
    duel, table = state.duel, state.table
    if table.round_number:
        return ""
    if duel.is_challenger and (line := words.regulars_line(session, duel, "duel accept")):
        return f"{words.called(duel.rival)}: {line}"
    return f"{counted(terms.DEALS, 'deal')}. This stack is not your bankroll."


def _moves_made(deal: GhostDeal) -> list[str]:
    return [_MOVES_MADE[move.action] for move in deal.moves if move.action in _MOVES_MADE]


def _ghost_lines(deal: GhostDeal, width: int, height: int) -> list[Text]:
    """Its bet, as many of its moves as there is room for, and its hands."""
    seat = deal.seat
    bet = [Span("Bet ", GREY), Span(f"{seat.bet:,}", YELLOW)]
    net = Span(f"  {signed(seat.net)}", BRIGHT_GREEN if seat.net > 0 else BRIGHT_RED)
    if deal.is_over and seat.net and length([*bet, net]) <= width:
        bet.append(net)
    hands = [small_hand(hand, width, False) for hand in seat.hands]
    made = folded([Span(", ".join(_moves_made(deal)).capitalize(), WHITE)], width, whole_words=True)
    spare = height - 1 - len(hands)
    if len(made) > spare:
        made = []
    if len(made) < spare:
        return [[], bet, *hands, *made]
    return [bet, *hands, *made]
