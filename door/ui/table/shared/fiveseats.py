"""What every table of five seats draws and tells: the seats around the caller's, the clock and the talk."""

import time
from abc import ABC, abstractmethod
from collections.abc import Sequence

from door.engine import Hand, Phase, Rules, Seat
from door.engine.results import outcome_words, result_parts
from door.engine.rules import MAX_SEATS
from door.engine.words import card_name, counted, hand_words, signed
from door.games.shared.talk import Remark
from door.term.cells import BLUE, WHITE, YELLOW, Frame, Place, Span, Text, folded, length
from door.term.decals import LastDrawing
from door.ui.session.session import Session
from door.ui.table import plates
from door.ui.table.screen import TableScreen
from door.ui.table.shared.countdown import Countdown
from door.ui.table.shared.remarks import talk_lines, with_answers
from door.ui.table.shared.seats import Occupant, Seats, State
from door.ui.widgets.portraits import PORTRAITS, REGULARS_PORTRAITS
from door.ui.widgets.screen import STATUS_WIDTH, figure, short_name, titled_words

SIDE_PLACES = {"seat1": -2, "seat2": -1, "seat3": 1, "seat4": 2}  # by how many positions each is from the centre
_FACES = PORTRAITS | REGULARS_PORTRAITS
_DEALERS_INDENT = 7  # so that her cards are above the centre seat's, until they need the room


class FiveSeatScene(TableScreen, ABC):
    has_status_rows = can_be_hurried = True

    def __init__(self, session: Session, place: str, rules: Rules, look: str) -> None:
        self.look = look
        super().__init__(session, place, rules)
        self.arrived = time.time()
        self.answers: list[Remark] = []  # from the house to this caller, which nobody else hears
        self._centre = MAX_SEATS // 2  # the position whose cards are large: the caller's own, once they have had one
        self._occupants: dict[int, Occupant] = {}  # by position
        self._sides = {name: LastDrawing() for name in SIDE_PLACES}

    def take_pictures(self) -> None:
        super().take_pictures()
        session, look = self.session, self.look
        self._seats = Seats(self.deck, is_lean=session.is_lean)
        if not (session.is_lean or session.terminal.plain):
            chairs = session.gallery["chairs"]
            self._seats = Seats(self.deck, session.gallery["portraits"], chairs.sprite(look), chairs.sprite("stake"))

    @property
    @abstractmethod
    def remarks(self) -> Sequence[Remark]: ...

    @abstractmethod
    def countdown(self) -> Countdown | None: ...

    @abstractmethod
    def _seat_everyone(self) -> None:
        """Bring `_occupants` and `seat` up to date."""

    def status(self) -> Text:
        return [*self._figures_and_clock(), Span("" if self._note_among_talk() else self.note, YELLOW)]

    def draw(self) -> Frame:
        self._seat_everyone()
        return super().draw()

    def draw_patter(self, frame: Frame) -> None:
        """Dot speaks among the talk."""

    def draw_dealers_cards(self, frame: Frame) -> None:
        if self._seats.portraits is None or not self.felt.dealer:
            super().draw_dealers_cards(frame)
            return
        place, cards = self.art["dealer"], [*self.felt.dealer, *[None] * self.felt.hole_down]
        if self.deck.sizes[0].least_width(len(cards)) <= place.width - _DEALERS_INDENT:
            place = place.indented(_DEALERS_INDENT)
        self.deck.fan(frame, place, cards)
        col, *rest = self.art["dealer_total"]
        total = Place(col + place.col - self.art["dealer"].col, *rest)
        plates.draw_dealers_total(frame, total, self.felt.dealer, ">")

    def draw_result(self, frame: Frame, seat: Seat) -> None:
        """The whole row is not free here, as it is at a table for one."""
        place = self.art["result"]
        if plate := plates.result_plate(seat, place.width):
            frame.paste(self.art.picture.crop(place), place.col, place.row)
            frame.write(place, plate, "^")

    def _draw_side(self, frame: Frame, name: str, occupant: Occupant | None) -> None:
        self._sides[name].draw(self._seats.draw_side, frame, self.art[name], occupant, SIDE_PLACES[name] > 0)

    def _draw_talk(self, frame: Frame, banter: Sequence[Text]) -> None:
        place, note = self.art["talk"], self._note_among_talk()
        above = place._replace(height=place.height - len(note)) if note else place
        remarks = with_answers(self.remarks, self.answers)
        frame.write_lines(place, talk_lines(remarks, self.patter, above, time.time(), self.arrived, banter) + note)

    def _clock_words(self) -> list[str]:
        clock = self.countdown()
        return [f"{clock.name or ''}{clock.words(time.time())}."] if clock else []

    def _own_words(self) -> list[str]:
        """The chips and the cards, as a table for one gives them."""
        self._seat_everyone()
        seat, turn = self.shown_seat, self.felt.turn
        words = [
            f"Chips {self.chips:,}. Bet {self.bet:,}.",
            *(TableScreen.tell_hands(self) or self._dealers_words() * bool(turn)),
        ]
        if seat and self.felt.phase is Phase.OVER:
            words.append(f"Last round: {outcome_words(seat)}")
        elif seat and turn and turn.seat == self.seat and len(seat.hands) > 1:
            words.append(f"You are playing hand {turn.hand + 1}.")
        return words

    def _shown_clock_words(self) -> list[str]:
        clock = self.countdown()
        return self._clock_words() if clock and time.time() >= clock.shown_from else []

    def _dealers_words(self) -> list[str]:
        terse = self.session.options.terse
        if self.felt.turn:
            return [f"Dealer shows {card_name(self.felt.dealer[0], terse)}."]
        if self.felt.phase is Phase.OVER:
            return [f"Last round, the dealer had {hand_words(Hand(self.felt.dealer, 0), terse)}"]
        return []

    def _figures_and_clock(self) -> Text:
        clock, now = self.countdown(), time.time()
        figures = [*figure("Chips", self.chips), *figure("Bet", self.bet)]
        if clock is None or now < clock.shown_from:
            return figures
        words = clock.words(now)
        if name := clock.name:
            room = STATUS_WIDTH - length(figures) - len(words) - 3
            words = short_name(name if len(str(name)) <= room else name._replace(mark=""), room) + words
        return [*figures, Span(f" {words} ", YELLOW if clock.is_mine else WHITE, BLUE), Span(" ")]

    def _note_among_talk(self) -> list[Text]:
        """A note too long for the status goes here, since rows of its own would hide the seats' totals."""
        if not self.note or length(self._figures_and_clock()) + len(self.note) <= STATUS_WIDTH:
            return []
        lines = folded([Span(self.note, YELLOW, BLUE)], self.art["talk"].width)
        return lines if len(lines) <= self.art["talk"].height and not self.advice else []

    def _seat_words(self, occupant: Occupant, is_me: bool, with_face: bool = True) -> str:
        terse, dealt = self.session.options.terse, occupant.dealt
        facts = [
            titled_words(occupant.name) + ", you" * is_me,
            *[_FACES[occupant.portrait]] * (with_face and not terse),
        ]
        facts += [occupant.tag, counted(occupant.chips, "chip"), f"bet {occupant.stake:,}" if occupant.stake else ""]
        words = [", ".join(filter(None, facts)) + "."]
        if dealt:
            for number, hand in enumerate(dealt.hands, 1):
                words.append(f"{f'Hand {number}' if len(dealt.hands) > 1 else 'Hand'}: {hand_words(hand, terse)}")
            words += [f"Insured for {dealt.insurance:,}."] * bool(dealt.insurance)
        if dealt and occupant.net is not None:
            stakes = [f"{name.lower()} {signed(net)}" for name, net in result_parts(dealt)]
            words.append(f"Result: {', '.join([*stakes * (len(stakes) > 1), f'net {signed(occupant.net)}'])}.")
        if occupant.state is State.ON_TURN:
            words.append("It is your turn." if is_me else f"It is {occupant.name}'s turn.")
        return " ".join(words)
