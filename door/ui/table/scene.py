"""Draws a blackjack table: the felt's print, the shoe, Dot and the cards. It reads no keys."""

import math
from functools import lru_cache

from door.engine import Felt, Rules, total
from door.engine.words import card_name, counted, hand_words
from door.players.names import Name
from door.term.art import Art
from door.term.cells import (
    BLACK,
    BRIGHT_RED,
    BROWN,
    DARK_GREY,
    GREY,
    WHITE,
    YELLOW,
    Frame,
    Place,
    Span,
    Text,
    length,
)
from door.ui.session.session import Session
from door.ui.table.patter import Moment, speak
from door.ui.widgets.cards import CARD_WIDTH, stack_chips
from door.ui.widgets.hands import Deck
from door.ui.widgets.screen import STATUS_WIDTH, Screen, figure, name_spans


class TableScene(Screen):
    art_name = "table"
    rules: Rules

    def __init__(self, session: Session, place: str, rules: Rules) -> None:
        self.session, self.place, self.rules = session, place, rules
        self.art = session.gallery[self.art_name]
        self.felt = Felt()
        self.seat: int | None = 0  # whose cards are full size
        self.shoe_hash = ""
        self.gauge: float | None = None  # the share that is left: of the shoe before its shuffle, or of the rounds
        self.chips = self.bet = 0
        self.next_pile = 0  # the bet, less any digits still being typed
        self.face, self.patter = Moment.SIT.face, Moment.SIT.line()
        self.note = ""
        self.banner = ""
        self.riffle = 0  # the step of a shuffle
        self.advice: list[Text] = []

    @property
    def heading(self) -> str:  # type: ignore[override]
        return _heading(self.place, self.rules)

    def react(self, moment: Moment) -> None:
        self.face, self.patter = moment.face, moment.line()
        if moment.tune:
            self.session.cue(moment.tune)

    def draw(self) -> Frame:
        art, gallery = self.art, self.session.gallery
        frame = _backdrop(art, gallery["dealer"], self.face, self.rules, self.patter, self._pile()).copy()
        deck = Deck(gallery["cards"], self.session.terminal.encoding.suit_symbols)
        if self.gauge is not None:
            _draw_gauge(frame, art["gauge"], self.gauge)
        self._draw_dealers_cards(frame, deck)
        if self.seat is not None and self.seat < len(self.felt.seats):
            turn = self.felt.turn
            active = turn.hand if turn and turn.seat == self.seat else None
            deck.lay_seat(frame, art["hands"], self.felt.seats[self.seat], active, art["dealer"].col)
        self.draw_surroundings(frame)
        if self.advice:
            _draw_panel(frame, art["coach"], self.advice)
        if self.banner:
            frame.paste(gallery["banner"].sprite(self.banner), *art["banner"][:2])
        return frame

    def draw_surroundings(self, frame: Frame) -> None:
        if self.shoe_hash:
            frame.write(self.art["seal"], [Span("#" + self.shoe_hash[:8], BLACK)], "^")

    def status(self) -> Text:
        seated = self.seat is not None and self.seat < len(self.felt.seats)
        insured = self.felt.seats[self.seat or 0].insurance if seated else 0
        return _status(self.chips, self.bet, insured, self.note, self.session.arrival.name)

    def tell(self) -> list[str]:
        return [self.heading.replace(" ·", ",") + ".", f"{_motto(self.rules).capitalize()}.", *self.tell_hands()]

    def tell_hands(self) -> list[str]:
        if self.felt.turn is None or self.seat is None:
            return []
        hands = self.felt.seats[self.seat].hands
        return [
            f"Dealer shows {card_name(self.felt.dealer[0])}.",
            *(
                f"{f'Hand {at}' if len(hands) > 1 else 'Your hand'}: {hand_words(hand)}"
                for at, hand in enumerate(hands, 1)
            ),
        ]

    def _pile(self) -> int:
        """The chips to draw. Split hands need the room."""
        hands = self.felt.seats[0].hands if self.felt.seats else ()
        return 0 if len(hands) > 1 else hands[0].stake if hands and not hands[0].outcome else self.next_pile

    def _draw_dealers_cards(self, frame: Frame, deck: Deck) -> None:
        place, cards = self.art["dealer"], self.felt.dealer
        if self.riffle:
            apart = (place.width - CARD_WIDTH) // 2 * (-self.riffle % 3) // 2
            for side in (-1, 1):
                deck.fan(frame, place.indented((place.width - CARD_WIDTH) // 2 + side * apart), [None])
        deck.fan(frame, place, [*cards, *[None] * self.felt.hole_down])
        if cards:
            points = total(cards).points
            tally = Span(f" {points} BUST", BRIGHT_RED, BLACK) if points > 21 else Span(f" {points}", WHITE, BLACK)
            frame.write(self.art["dealer_total"], [tally, Span(" ", WHITE, BLACK)], ">")


@lru_cache(maxsize=64)
def _heading(place: str, rules: Rules) -> str:
    return f"{place} · {counted(rules.decks, 'deck')} · bets {rules.min_bet:,}-{rules.max_bet:,}"


@lru_cache(maxsize=2048)
def _status(chips: int, bet: int, insured: int, note: str, name: Name) -> Text:
    figures = (*figure("Chips", chips), *figure("Bet", bet))
    if note:
        return (*figures, Span(note, YELLOW))
    figures += figure("Insured", insured) if insured else ()
    return (*figures, *name_spans(name, STATUS_WIDTH - length(figures), GREY))


def _motto(rules: Rules) -> str:
    return f"BLACKJACK PAYS {rules.blackjack_pays.won} TO {rules.blackjack_pays.staked}"


@lru_cache(maxsize=512)
def _backdrop(art: Art, dealer: Art, face: str, rules: Rules, patter: str, pile: int) -> Frame:
    """All that lies under the cards. The shared table has no place for some of it."""
    frame = _printed_felt(art, rules, pile).copy()
    if "patter" in art.places:
        speak(frame, art["patter"], patter)
    if "face" in art.places:
        frame.paste(dealer.sprite(face), *art["face"][:2])
    return frame


@lru_cache(maxsize=128)
def _printed_felt(art: Art, rules: Rules, pile: int) -> Frame:
    frame = art.picture.copy()
    if "stake" in art.places:
        stack_chips(frame, art["stake"], pile)
    draws = "Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on all 17s"
    small_print = " · ".join(
        [draws, *["Insurance pays 2 to 1"] * rules.insurance, *["Surrender"] * (rules.surrender == "late")]
    )
    frame.write(art["motto"], [Span(f"── {_motto(rules)} ──", YELLOW)], "^")
    if "rules" in art.places:
        frame.write(art["rules"], [Span(small_print, BLACK)], "^")
    return frame


def _draw_panel(frame: Frame, place: Place, lines: list[Text]) -> None:
    """A gilt board, with its first line on the top edge and its last on the bottom."""
    frame.fill(place, BLACK)
    for row in range(place.height):
        frame.write(place.line(row), [Span("█", YELLOW)])
        frame.write(place.line(row), [Span("█", BROWN)], ">")
    title, *rows, footing = lines
    inside = Place(place.col + 1, place.row, place.width - 2)
    for row, words, edge in ((0, title, Span("▀", YELLOW)), (place.height - 1, footing, Span("▄", BROWN))):
        frame.write(inside.line(row), [edge._replace(text=edge.text * inside.width)])
        frame.write(inside.line(row), [span._replace(bg=BLACK) for span in (Span(" "), *words, Span(" "))], "^")
    frame.write_lines(Place(inside.col + 2, place.row + 1 + (len(rows) < 4), inside.width - 2, place.height - 2), rows)


def _draw_gauge(frame: Frame, place: Place, share: float) -> None:
    full = max(math.ceil(place.width * share - 1e-9), 0)
    frame.write(place, [Span("■" * full, YELLOW), Span("·" * (place.width - full), DARK_GREY)])
