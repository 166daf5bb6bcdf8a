"""Draws the handheld: its lit button and its display. It reads no keys."""

from collections.abc import Sequence

from door.engine import Card, Felt, Hand, Outcome, Phase, total
from door.engine.words import card_name, counted, hand_words, rank_name
from door.games.handheld import HandheldView, Stage
from door.games.view import MOVED_ON
from door.term.cells import BLACK, DARK_GREY, GREY, YELLOW, Frame, Place, Span, Text
from door.ui.session.session import Session
from door.ui.widgets.cards import SUIT_GLYPHS
from door.ui.widgets.screen import Screen

SOUND_SYMBOL = "■)))"
_HAND_COLUMN, _TALLY_WIDTH = 10, 6
_RESULTS = {Outcome.BLACKJACK: "WIN", Outcome.WIN: "WIN", Outcome.PUSH: "PUSH", Outcome.BUST: "BUST"}
_HINTS = {
    Stage.NEW: "DEAL shuffles. PLAYER and DECK set up the game.",
    Stage.BETTING: "BET adds to the bet, and DEAL confirms it.",
    Stage.PLAYING: "",
    Stage.PAID: "DEAL starts the next hand.",
    Stage.OVER: "Game over. PLAYER starts a new one.",
}


class HandheldScene(Screen):
    heading = "Super Deluxe 2-Player"

    def __init__(self, session: Session, view: HandheldView) -> None:
        self._session, self.view, self.rules = session, view, view.rules
        self.felt = Felt().after_all(view.events)
        self.lit = ""  # the button that is down
        self.dark = False  # the half of a flash in which flashing things are hidden
        self.paying: int | None = None  # the seat
        self.shuffle_step = 0

    @property
    def player_up(self) -> int | None:
        """Who is betting, playing or being paid."""
        if self.view.stage is Stage.BETTING:
            return self.view.bettor
        seat = self.felt.turn.seat if self.felt.turn else self.paying
        return None if seat is None else self.view.seats[seat]

    @property
    def is_flashing(self) -> bool:
        return self.view.on and (self.player_up is not None or any(map(self._is_out, range(len(self.view.points)))))

    def draw(self) -> Frame:
        art = self._session.gallery["handheld"]
        frame, lcd = art.picture.copy(), art["lcd"]
        if self.lit:
            frame.paste(self._session.gallery["handheld_lit"].sprite(self.lit), *art[self.lit][:2])
        frame.fill(lcd, GREY)
        if self.view.on:
            self._draw_display(frame, Place(lcd.col + 1, lcd.row, lcd.width - 2, lcd.height))
        return frame

    def status(self) -> Text:
        return [Span(self._hint(), YELLOW)]

    def tell(self) -> list[str]:
        return ["SUPER DELUXE 2-PLAYER BLACKJACK", *self.tell_hands(), *self.tell_state()]

    def tell_hands(self) -> list[str]:
        if not self.view.on or self.felt.turn is None:
            return []
        told = [f"Dealer shows {card_name(self.felt.dealer[0])}."]
        for player, seat in zip(self.view.seats, self.felt.seats, strict=True):
            told.append(f"P{player + 1} has {seat.chips} points, and has bet {seat.staked}.")
            told += [f"P{player + 1}: {hand_words(hand)}" for hand in seat.hands]
        return told

    def tell_state(self) -> list[str]:
        view, turn = self.view, self.felt.turn
        if not view.on:
            return [self._hint()]
        if turn:
            hand = self.felt.hand(*turn)
            who = f"P{view.seats[turn.seat] + 1}" + f", hand {turn.hand + 1}" * hand.split
            return [f"{who}: {self._hint() or f'{hand.total} against {rank_name(self.felt.dealer[0])}.'}"]
        points = [f"P{at + 1} {held}{' (out)' * self._is_out(at)}" for at, held in enumerate(view.points)]
        bet = f" P{view.bettor + 1} BET {view.bets[view.bettor]}." if view.stage is Stage.BETTING else ""
        return [f"Points: {', '.join(points)}. {counted(view.rules.decks, 'deck')}.{bet}", self._hint()]

    def _hint(self) -> str:
        if not self.view.on:
            return "The machine is off. O switches it on."
        if self.view.table.notice not in ("", MOVED_ON):
            return self.view.table.notice
        if self.felt.phase is Phase.INSURANCE:
            return "INSURANCE accepts, and DEAL declines."
        return _HINTS[self.view.stage] if self.felt.phase is Phase.OVER or not self.felt.seats else ""

    def _points(self, player: int) -> int:
        if player in self.view.seats and (seat := self.view.seats.index(player)) < len(self.felt.seats):
            return self.felt.seats[seat].chips  # as far as the round has been shown
        return self.view.points[player]

    def _is_out(self, player: int) -> bool:
        in_round = self.felt.seats and self.felt.phase is not Phase.OVER and player in self.view.seats
        return not in_round and self.view.points[player] < self.view.rules.min_bet

    def _ink(self, text: str, flashing: bool = False) -> Span:
        return Span(" " * len(text) if flashing and self.dark else text, BLACK)

    def _draw_display(self, frame: Frame, lcd: Place) -> None:
        view, ink = self.view, self._ink
        scores: list[Span] = []
        for player in range(len(view.points)):
            points = ink(f" {self._points(player):<5}", self._is_out(player))
            scores += [ink(f"P{player + 1}", player == self.player_up), points]
        frame.write(lcd.line(0), scores, "<" if len(view.points) == 1 else ">")
        asking = self.felt.phase is Phase.INSURANCE
        frame.write(lcd.line(0), [ink("INSURANCE" * asking, True)], "^")
        frame.write(lcd.line(lcd.height - 1), [ink(counted(view.rules.decks, "deck").upper())])
        frame.write(lcd.line(lcd.height - 1), [ink(SOUND_SYMBOL * self._session.options.sound)], ">")
        if self.shuffle_step or view.stage is Stage.NEW:
            self._draw_greeting(frame, lcd)
            return
        if view.stage is Stage.OVER and self.felt.phase is Phase.OVER:
            frame.write(lcd.line(lcd.height - 1), [ink("GAME OVER")], "^")
        if len(view.points) == 1:
            dividers, bands = [5], [Place(lcd.col, lcd.row + row, lcd.width, 4) for row in (1, 6)]
        else:
            dividers, bands = [1, 4, 7], [Place(lcd.col, lcd.row + row, lcd.width, 2) for row in (2, 5, 8)]
        for row in dividers:
            frame.write(lcd.line(row), [Span("─" * lcd.width, DARK_GREY)])
        _write_beside(frame, bands[0], [ink("DEALER")])
        dealer = [*self.felt.dealer, *[None] * self.felt.hole_down]
        tally = str(total(self.felt.dealer).points) if dealer else ""
        _draw_hand(frame, bands[0].indented(_HAND_COLUMN), dealer, [ink(tally)])
        for player, band in enumerate(bands[1:]):
            self._draw_player(frame, band, player)

    def _draw_greeting(self, frame: Frame, lcd: Place) -> None:
        cards: list[Card | None] = [*[None] * self.shuffle_step] or [Card("A", "S"), Card("J", "H")]
        first = 0 if self.shuffle_step else 4
        _draw_segments(frame, Place(lcd.col + 1, lcd.row + 2, lcd.width - 1, 4), cards, first)
        frame.write(lcd.line(7), [self._ink("S H U F F L E" if self.shuffle_step else "B L A C K J A C K")], "^")

    def _draw_player(self, frame: Frame, band: Place, player: int) -> None:
        view, ink = self.view, self._ink
        name, room = [ink(f"PLAYER {player + 1}")], band.indented(_HAND_COLUMN)
        if player not in view.seats[: len(self.felt.seats)]:
            _write_beside(frame, band, name, [ink("OUT" if self._is_out(player) else f"BET {view.bets[player]}")])
            _draw_hand(frame, room, [])
            return
        seat = view.seats.index(player)
        hands = self.felt.seats[seat].hands
        _write_beside(frame, band, name, [ink(f"BET {sum(hand.stake for hand in hands)}")])
        width = room.width // len(hands)
        for at, hand in enumerate(hands):
            number = [ink(f"H{at + 1}", self.felt.turn == (seat, at)), ink(" ")] if len(hands) > 1 else []
            tally = [*number, ink(str(hand.total.points) * bool(hand.cards))]
            place = room._replace(col=room.col + at * width, width=width)
            _draw_hand(frame, place, hand.cards, tally, [ink(_result(hand))])


def _result(hand: Hand) -> str:
    return "BUST" if hand.bust else _RESULTS.get(hand.outcome, "LOSE") if hand.outcome else ""


def _write_beside(frame: Frame, band: Place, *lines: Text, align: str = "<") -> None:
    """Up to two lines, level with the cards' ranks and suits."""
    frame.write_lines(band._replace(row=band.row + band.height // 2 - 1), lines, align)


def _draw_hand(frame: Frame, band: Place, cards: Sequence[Card | None], *tally: Text) -> None:
    """The total comes first, so that it stays put as a real display's digits do."""
    _write_beside(frame, band._replace(width=_TALLY_WIDTH - 1), *tally, align=">")
    _draw_segments(frame, band.indented(_TALLY_WIDTH), cards)


def _draw_segments(frame: Frame, band: Place, cards: Sequence[Card | None], first: int = 0) -> None:
    """A row of card-shaped segments: lit for `cards` from the `first`, and faint for the rest."""
    step = max(min(band.width // max(len(cards), 1), band.height + 2), 1)
    width = max(step - 1, 1)
    lit = dict(enumerate(cards, first))
    for at in range(band.width // step if step > 1 else len(cards)):  # with no gaps, faint ones would smear
        col = band.col + at * step
        if at not in lit:
            for row in range(band.height):
                frame.put(col, band.row + row, "░" * width, DARK_GREY, GREY)
            continue
        for row, line in enumerate(_segment(lit[at], width, band.height)):
            frame.put(col, band.row + row, line, GREY, BLACK)


def _segment(card: Card | None, width: int, height: int) -> list[str]:
    """A wide card is outlined; a narrow one has room only for its rank and suit."""
    outlined = width > 3
    inside = width - 2 * outlined
    if card is None:
        marks = ["▒" * inside] * 2
    else:
        marks = [(card.label if inside > 1 else card.rank).ljust(inside), SUIT_GLYPHS[card.suit].rjust(inside)]
    if outlined:
        return [f"┌{'─' * inside}┐", *(f"│{mark}│" for mark in marks), f"└{'─' * inside}┘"]
    margin = [" " * width] * (height > len(marks))
    return [*margin, *marks, *margin]
