"""Draws the knockout's table, and tells it in plain text."""

from collections.abc import Sequence
from typing import NamedTuple

from door.engine import Event, Felt, Phase, events
from door.engine.words import YOU, counted
from door.games.knockout.tableview import KnockoutTableView
from door.games.knockout.view import KnockoutView
from door.games.shared.talk import Remark
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BRIGHT_CYAN,
    BRIGHT_RED,
    MAGENTA,
    PINK,
    RED,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    folded,
    length,
)
from door.ui.describe.choices import Choice
from door.ui.knockout import standing
from door.ui.knockout.stacks import stack_lines, stack_row
from door.ui.scoreboards.pages import ordinal
from door.ui.session.session import Session
from door.ui.table.patter import Moment
from door.ui.table.shared.countdown import Countdown
from door.ui.table.shared.fiveseats import SIDE_PLACES, FiveSeatScene
from door.ui.table.shared.seats import Occupant, State
from door.ui.widgets.portraits import PORTRAIT_WIDTH
from door.ui.widgets.screen import STATUS_WIDTH, short_name

_NAME_IN_A_SENTENCE = 16
_LEAN_MARKS = {"button": "Button", "leader": "Leader", "in danger": "DANGER", "level in last place": ""}


class _Board(NamedTuple):
    """What every frame of a hand has in common, and what it was worked out from."""

    shown: KnockoutView
    sight: KnockoutTableView
    art: Art
    leader: int | None
    stacks: list[Text]


class KnockoutScene(FiveSeatScene):
    """`sight` is the latest that is known. `shown` trails it, so that nothing is given away before its cards."""

    art_name = "knockout_table"
    help_topic = "knockout"
    keys_meanwhile = (Choice("hurry", " ", "Hurry", repeats=True),)

    def __init__(self, session: Session, sight: KnockoutTableView, shown: KnockoutView) -> None:
        super().__init__(session, "Knockout" if sight.is_ranked else "Friendly", shown.rules, "front")
        self.sight, self.shown = sight, shown
        self.round_seats = sight.round_seats  # those of `felt`
        self.last_result: list[str] = []  # the caller's, in ever fewer words, while the felt is bare
        self.keeps_secret = False  # of the bet that the caller is choosing
        self.lines: list[Text] = []  # what has lately happened, or been said by the regulars
        self.call = ""  # a sprite of knockout_calls.ans, laid over the table
        self.bulletin: list[str] = []  # likewise, on a plate
        self.patter = ""
        self._last_board: _Board | None = None

    def take_pictures(self) -> None:
        super().take_pictures()
        self._has_board = "stacks" in self.art.places  # a lean picture has words above each seat instead

    @property
    def heading(self) -> str:  # type: ignore[override]
        return f"{self.place} · {standing.hand_words(self.shown)} · {standing.cut_words(self.shown)}"

    @property
    def remarks(self) -> list[Remark]:
        return self.sight.remarks

    def name_of(self, seat: int) -> str:
        """Short, unless it is to be read aloud."""
        one = self.sight.competitors[seat]
        return (
            str(one.name) if self.session.terminal.plain else short_name(standing.brief_name(one), _NAME_IN_A_SENTENCE)
        )

    def gap_words(self) -> str:
        return standing.gap_words(self.shown, self.sight.seat, self.name_of)

    def other_gap_words(self) -> list[str]:
        """What `gap_words` leaves out: the lead, and who would lose a tie."""
        shown, seat = self.shown, self.sight.seat
        return list(filter(None, [standing.lead_words(shown, seat), standing.tie_words(shown, seat, self.name_of)]))

    def stack_words(self, view: KnockoutView) -> str:
        return standing.stack_words(view, lambda seat: YOU if seat == view.seat else self.name_of(seat))

    def sweep(self, hand: int) -> None:
        """So that no card or result of that hand is seen beside a bet on the next."""
        at = self.own_seat
        self.last_result = [] if at is None else standing.result_wordings(hand, self.felt, at)
        self.felt = Felt()

    def countdown(self) -> Countdown | None:
        sight, now = self.sight, self.sight.now
        if sight.deadline is None or now is None:
            return None
        seat = now.order[now.felt.turn.seat] if now.felt.turn else now.to_bet
        if seat is None or seat == sight.seat:
            return Countdown(sight.deadline, "Your turn ends in")
        return Countdown(sight.deadline, "'s turn ends in", sight.competitors[seat].name, is_mine=False)

    def react(self, moment: Moment) -> None:
        """Dot's word on a bet outlasts the deal, and a lost stack is no lost bankroll."""
        if moment is Moment.DEAL:
            self.face = moment.face
        else:
            super().react(Moment.LOSE if moment is Moment.BROKE else moment)

    def narration(self, event: Event, names: Sequence[str]) -> str:
        if isinstance(event, events.Bet):  # each was told as it was placed
            return ""
        if isinstance(event, events.Doubled) and not event.stake:
            return f"{names[event.seat]} doubles."
        return super().narration(event, names)

    def status(self) -> Text:
        *figures, note = super().status()
        if self.note:
            return [*figures, note]
        advice = self._advice()
        return [*figures, Span(advice if advice and self._fits(advice) else "", PINK if self.keeps_secret else WHITE)]

    def draw(self) -> Frame:
        frame = super().draw()
        if self.call:
            call = self.session.gallery["knockout_calls"].sprite(self.call)
            frame.paste(call, (frame.width - call.width) // 2, self.art["banner"].row - 1)
        if self.bulletin:
            self._draw_bulletin(frame)
        return frame

    def draw_hands(self, frame: Frame) -> None:
        mine = self._occupants[self._centre]
        if not mine.dealt and self._is_choosing():
            mine = mine._replace(bet=self.next_pile)
        self._seats.draw_centre(frame, self.art["hands"], mine)
        self._draw_marks(frame, self.art["hands"], self.sight.seat)

    def draw_surroundings(self, frame: Frame) -> None:
        for name, offset in SIDE_PLACES.items():
            if occupant := self._occupants.get(self._centre + offset):
                seat = (self.sight.seat + offset) % len(self._occupants)
                self._draw_side(frame, name, occupant)
                self._draw_marks(frame, self.art[name], seat)
                if self._seats.portraits and not occupant.dealt:
                    self._draw_beside_portrait(frame, self.art[name], seat, on_right=offset > 0)
        hint = self._advice()
        advice = [] if self.note or self._fits(hint) else [[Span(hint, BRIGHT_CYAN)]]
        gaps = [[Span(words, BRIGHT_CYAN)] for words in self.other_gap_words()] if self._is_callers_turn() else []
        if self.session.is_lean and (gaps or advice):  # it has few rows, but they are long
            gaps, advice = [], [[Span(" ".join(line[0].text for line in (*advice, *gaps)), BRIGHT_CYAN)]]
        self._draw_talk(frame, [*self.lines, *advice, *gaps])
        self._draw_last_result(frame)
        if not self.session.is_lean or standing.is_cut_waived(self.shown):  # the top bar says the rest
            self._draw_progress(frame)
        if place := self.art.places.get("stacks") or self.art.places.get("stack_row"):
            frame.write_lines(place, self._board().stacks)

    def _board(self) -> _Board:
        board, shown, sight, places = self._last_board, self.shown, self.sight, self.art.places
        if board and board.shown is shown and board.sight is sight and board.art is self.art:
            return board
        names = [standing.brief_name(one).text for one in sight.competitors]
        names[sight.seat] = "You"
        if "stacks" in places:
            stacks = stack_lines(shown, names, places["stacks"].width)
        else:
            stacks = [stack_row(shown, names, places["stack_row"].width)] if "stack_row" in places else []
        self._last_board = _Board(shown, sight, self.art, standing.leader(shown), stacks)
        return self._last_board

    def tell(self) -> list[str]:
        """At the start everyone is alike, and the entrance has just described them."""
        title, shown = f"{'Knockout' if self.sight.is_ranked else 'Friendly knockout'}", self.shown
        if shown.hand > 1 or shown.bets or not shown.order:
            return [f"{title}.", *self.status_words()[1:]]
        rivals = ", ".join(str(one.name) for one in self.sight.competitors if one.seat != self.sight.seat)
        secrets = f" and {counted(shown.terms.secret_bets, 'secret bet')} left" * bool(shown.terms.secret_bets)
        return [f"{title} against {rivals}.", f"Each has {counted(shown.terms.stack, 'chip')}{secrets}."]

    def status_words(self) -> list[str]:
        self._seat_everyone()
        figures = [f"Chips {self.chips:,}. Bet {self.bet:,}.", self._advice(), *self._clock_words()]
        figures += self.other_gap_words() * self._is_callers_turn()
        seats = [self._competitor_words(seat) for seat in range(len(self._occupants))]
        progress = " ".join([standing.progress_words(self.shown), *self._dealers_words()])
        progress += "".join(f" {words}." for words in self.last_result[:1])
        advice = " ".join(filter(None, figures))
        return [advice, progress, *seats]

    def glance_words(self) -> list[str]:
        words = [standing.progress_words(self.shown), *self._own_words(), *self._shown_clock_words()]
        return words + [self._advice()] * self._is_choosing()

    def rivals_words(self) -> list[str]:
        self._seat_everyone()
        told = []
        for seat, entrant in enumerate(self.shown.entrants):
            if seat != self.sight.seat and not entrant.finish:
                one = self._occupants[self._position(seat)]
                bet = ", secret bet" if one.is_secret else f", bet {one.stake:,}" if one.stake else ""
                totals = " and ".join(str(hand.total) for hand in one.dealt.hands if hand.cards) if one.dealt else ""
                told.append(f"{self.name_of(seat)} {one.chips:,}{bet}{totals and ', has '}{totals}")
        return told

    def _competitor_words(self, seat: int) -> str:
        occupant, strength = self._occupants[self._position(seat)], self.sight.competitors[seat].strength
        facts = [*([strength.value] if strength else []), *filter(None, [occupant.tag])]
        if finish := self.shown.entrants[seat].finish:
            facts += [ordinal(finish.place), standing.fate_words(finish).lower()]
        facts += [*standing.marks(self.shown, seat), *["bet hidden"] * occupant.is_secret]
        occupant = occupant._replace(tag=", ".join(facts))
        return self._seat_words(occupant, seat == self.sight.seat, with_face=self.session.terminal.plain)

    def _is_choosing(self) -> bool:
        return self.shown.to_bet == self.sight.seat and self.sight.table.may_bet

    def _advice(self) -> str:
        if self.keeps_secret:
            return "This bet will be secret."
        return self.gap_words() if self._is_callers_turn() else ""

    def _is_callers_turn(self) -> bool:
        return self._is_choosing() or bool(self.sight.table.legal)

    def _fits(self, advice: str) -> bool:
        return length(self._figures_and_clock()) + len(advice) <= STATUS_WIDTH

    def _position(self, seat: int) -> int:
        """The caller is in the centre, and the others keep their order around the table."""
        count = len(self.sight.competitors)
        return self._centre + (seat - self.sight.seat + count // 2) % count - count // 2

    def _seat_everyone(self) -> None:
        dealt = {seat: at for at, seat in enumerate(self.round_seats[: len(self.felt.seats)])}
        seats = range(len(self.sight.competitors))
        self._occupants = {self._position(seat): self._occupant(seat, dealt.get(seat)) for seat in seats}
        self.seat = dealt.get(self.sight.seat)

    def _occupant(self, seat: int, at: int | None) -> Occupant:
        shown, one, turn = self.shown, self.sight.competitors[seat], self.felt.turn
        dealt, bet = None if at is None else self.felt.seats[at], shown.bets.get(seat)
        is_being_played = dealt is not None and bool(shown.events)
        active = turn.hand if turn and turn.seat == at else None
        room = (
            STATUS_WIDTH if self.session.terminal.plain else self.art["seat1"].width
        )  # a second row shrinks the cards
        return Occupant(
            name=one.name if len(f"» {one.name}") <= room else standing.brief_name(one),
            portrait=standing.face_of(one),
            chips=dealt.chips if dealt and is_being_played else shown.entrants[seat].stack,
            bet=bet.chips or 0 if bet and not (dealt and is_being_played and dealt.staked) else 0,
            dealt=dealt,
            tag="away" if seat in shown.order and not one.is_present else "",
            state=self._state(seat, is_playing=active is not None),
            active_hand=active,
            is_secret=bet is not None and bet.chips is None,
            has_button=shown.order[:1] == (seat,) and self._has_board,
        )

    def _state(self, seat: int, is_playing: bool) -> State:
        shown = self.shown
        if shown.order and seat not in shown.order:
            return State.OUT
        if is_playing or shown.to_bet == seat:
            return State.ON_TURN
        if self._has_board and seat in standing.below_the_line(shown):
            return State.IN_DANGER
        return State.LEADING if self._has_board and seat == self._board().leader else State.WAITING

    def _draw_marks(self, frame: Frame, place: Place, seat: int) -> None:
        if self._has_board:
            return
        if finish := self.shown.entrants[seat].finish:
            words = f"{ordinal(finish.place)}: {standing.fate_words(finish)}"
        else:
            marks = (_LEAN_MARKS.get(mark, mark.partition(" bet")[0]) for mark in standing.marks(self.shown, seat))
            words = " ".join(filter(None, marks))
        frame.write(place.line(-1), [Span(words, BRIGHT_RED if seat in standing.below_the_line(self.shown) else WHITE)])

    def _draw_beside_portrait(self, frame: Frame, place: Place, seat: int, on_right: bool) -> None:
        """Where the cards would be: how they finished, or their bet and any secret bets that they have left."""
        tokens = self.session.gallery["knockout_calls"]
        room = Place(place.col + (PORTRAIT_WIDTH + 1) * (not on_right), place.row + 2, place.width - PORTRAIT_WIDTH - 1)
        bet = self.shown.bets.get(seat)
        if finish := self.shown.entrants[seat].finish:
            stamp = tokens.sprite("out")
            frame.paste(stamp, room.col + (room.width - stamp.width) // 2, room.row)
            frame.write(room.line(stamp.height), [Span(f" {ordinal(finish.place)} ", WHITE, BLACK)], "^")
        elif bet and bet.chips is None:
            frame.paste(tokens.sprite("secret"), room.col + 3, room.row)
        elif bet:
            frame.write(room.line(3), [Span(f" {bet.chips:,} ", YELLOW, BLACK)], "^")
        if not finish and (secrets := self.shown.entrants[seat].secret_bets):
            words = "1 secret left" if secrets == 1 else f"{secrets} secrets"
            frame.write(room.line(-1), [Span(words, PINK, BLACK)], "^")

    def _draw_last_result(self, frame: Frame) -> None:
        hands = self.art["hands"]
        place = hands.line(hands.height - 1) if self._has_board else self.art["result"]
        if words := next((words for words in self.last_result if len(words) <= place.width), ""):
            frame.write(place, [Span(words, WHITE, BLACK)], "^")

    def _draw_progress(self, frame: Frame) -> None:
        shown = self.shown
        then = "the next cut is waived" if standing.is_cut_waived(shown) else standing.cut_words(shown)
        words = f"{standing.hand_words(shown).capitalize()} · {then}"
        if standing.decider(shown):
            frame.write(self.art["print"], [Span(f" {words.upper()} ", YELLOW, RED)], "^")
        else:
            frame.write(self.art["print"], [Span(words, WHITE)], "^")

    def _draw_bulletin(self, frame: Frame) -> None:
        title, *rest = self.bulletin
        banner, is_over = self.art["banner"], self.felt.phase is Phase.OVER
        inside = Place(banner.col + 16, banner.row, banner.width - 32)
        lines = [[Span(title, YELLOW)], *(row for words in rest for row in folded([Span(words, WHITE)], inside.width))]
        ground = RED if is_over else MAGENTA
        plate = Place(inside.col - 1, inside.row - 1, inside.width + 2, len(lines) + 2)
        frame.fill(plate, ground)
        frame.put(plate.col, plate.row, "▀" * plate.width, YELLOW, ground)
        frame.put(plate.col, plate.row + plate.height - 1, "▄" * plate.width, YELLOW, ground)
        frame.write_lines(inside._replace(height=len(lines)), lines, "^")
