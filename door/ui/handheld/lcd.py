"""Lays out the handheld's liquid-crystal display, in whatever room its picture gives it.

From the top: the points, the dealer's cards, and the players side by side. Each player has a heading, cards and
a line under each hand. Whoever is up has a solid heading and a pointer, which never flash. What does flash swaps
ink and ground, so nothing ever vanishes.
"""

from door.engine import Card, Hand, Outcome, Phase, Seat, total
from door.engine.results import VERDICTS
from door.engine.words import counted, signed
from door.games.handheld import HandheldStage
from door.term.cells import BLACK, DARK_GREY, GREY, Frame, Place, Span, length
from door.ui.handheld.readout import Readout
from door.ui.handheld.segments import LARGE_HEIGHT, LARGE_WIDTH, Cards, card_row, figures

SOUND_SYMBOL = "■)))"
POINTER = "»"
SHUFFLE_STEPS = 6
MARGIN = 9  # beside the dealer's cards
_GAP = 3  # between hands


class Lcd:
    def __init__(self, frame: Frame, glass: Place, readout: Readout, flash: bool) -> None:
        self._frame = frame
        self._readout = readout
        self._flash = flash
        room = Place(glass.col + 1, glass.row, glass.width - 2, glass.height)
        self._room = room
        card_height = min((room.height - 3) // 2, LARGE_HEIGHT)
        self._is_large = card_height == LARGE_HEIGHT
        self._dealer = Place(room.col + MARGIN, room.row + 1, room.width - 2 * MARGIN, card_height)
        self._players = Place(room.col, room.row + 1 + card_height, room.width, card_height + 2)

    def draw(self, sound: bool) -> None:
        readout = self._readout
        self._draw_top_line()
        self._draw_margin(self._dealer.col + self._dealer.width + 1, self._settings(sound), ">")
        if readout.shuffle_step or readout.view.stage is HandheldStage.NEW:
            self._draw_greeting()
            return
        self._draw_margin(self._room.col, self._dealer_words())
        self._draw_cards(self._dealer, self._dealer_cards())
        if len(readout.players) == 1:
            self._draw_lone_player()
            return
        halves = _divide(self._players, 2)
        for row in range(self._players.height):
            self._frame.put(halves[1].col - 2, self._players.row + row, "│", DARK_GREY, GREY)
        for player, place in enumerate(halves):
            self._draw_player(place, player)

    def _settings(self, sound: bool) -> list[str]:
        settings = [counted(self._readout.view.rules.decks, "deck").upper()]
        if sound:
            settings.append(SOUND_SYMBOL)
        return settings

    def _scores(self) -> list[Span]:
        readout = self._readout
        scores: list[Span] = []
        for player in readout.players:
            label = ink(f"P{player + 1}", self._flash and player == readout.player_up)
            points = ink(f"{readout.points(player):<3}", self._flash and readout.is_out(player))
            if scores:
                scores.append(ink("   "))
            scores += [label, ink(" "), points]
        return scores

    def _draw_top_line(self) -> None:
        line, scores, sign = self._room.line(0), self._scores(), [self._sign()]
        if len(self._readout.players) == 1:
            self._frame.write(line, scores)
        else:
            self._frame.write(line, scores, ">")
            if 2 * length(scores) + length(sign) >= line.width:  # in the middle, the sign would touch them
                line = line._replace(width=line.width - length(scores))
        self._frame.write(line, sign, "^")

    def _sign(self) -> Span:
        readout = self._readout
        if readout.insurance_price:
            return ink(f" INSURANCE {readout.insurance_price} ", not self._flash)
        if readout.view.stage is HandheldStage.OVER and readout.is_between_rounds:
            return ink(" GAME OVER ", solid=True)
        if readout.shuffled and not readout.shuffle_step:
            return ink("SHUFFLED")
        return ink("")

    def _draw_margin(self, col: int, lines: list[str], align: str = "<") -> None:
        place = Place(col, self._dealer.row + (self._dealer.height - 2) // 2, MARGIN - 1, len(lines))
        self._frame.write_lines(place, [[ink(line)] for line in lines], align)

    def _draw_greeting(self) -> None:
        step, place = self._readout.shuffle_step, self._dealer
        if step:
            self._draw_cards(place, (None,) * step)
        else:
            middle = place if self._is_large else place.indented(place.width // 2 - 5)
            self._draw_cards(middle, (Card("A", "S"), Card("J", "H")), first_slot=2)
        self._frame.write(self._players.line(0), [ink(self._greeting())], "^")
        self._draw_cards(place._replace(row=self._players.row + 1), ())

    def _greeting(self) -> str:
        return " ".join("SHUFFLE" if self._readout.shuffle_step else "BLACKJACK")

    def _dealer_words(self) -> list[str]:
        felt = self._readout.felt
        points = total(felt.dealer).points
        lines = ["DEALER"]
        if points > 21:
            lines.append(f"{points} BUST")
        elif felt.dealer:
            lines.append(str(points))
        return lines

    def _dealer_cards(self) -> Cards:
        felt = self._readout.felt
        if felt.hole_down:
            return (*felt.dealer, None)
        return felt.dealer

    def _draw_lone_player(self) -> None:
        """Under the dealer's cards, unless splitting has made the whole width worth having."""
        seat, place = self._readout.seat_of(0), self._players
        if seat is None or len(seat.hands) == 1:
            place = place._replace(col=self._dealer.col, width=self._dealer.width)
            if seat and seat.hands[0].cards and self._is_large:
                margin = Place(self._room.col, place.row + 1, MARGIN - 1, LARGE_HEIGHT)
                self._draw_figures(margin, seat.hands[0].total.points)
        self._draw_player(place, 0)

    def _draw_player(self, place: Place, player: int) -> None:
        readout, seat = self._readout, self._readout.seat_of(player)
        self._draw_heading(place.line(0), player, seat)
        below = place._replace(row=place.row + 1, height=place.height - 1)
        if seat:
            rooms = _rooms_for(len(seat.hands), below)
            for at, (hand, room) in enumerate(zip(seat.hands, rooms, strict=False)):
                self._draw_cards(room._replace(height=room.height - 1), hand.cards)
                self._draw_tally(room.line(room.height - 1), hand, at, at == readout.hand_in_play(player))
        elif not readout.is_out(player) and self._is_large:
            self._draw_figures(below._replace(height=LARGE_HEIGHT), readout.view.bets[player])

    def _draw_figures(self, place: Place, number: int) -> None:
        """A large copy of a number that is also given in text."""
        if (sprite := figures(number)).width <= place.width:
            col = place.col + (place.width - sprite.width) // 2
            row = place.row + (place.height - sprite.height) // 2
            self._frame.paste(sprite, col, row)

    def _draw_heading(self, line: Place, player: int, seat: Seat | None) -> None:
        is_up = player == self._readout.player_up
        ways = self._headings(player, seat, is_up)
        left, right = next((way for way in ways if len("  ".join(way)) <= line.width), ways[-1])
        rest = ink(right.rjust(line.width - len(left)), is_up and self._is_large)  # a whole bar is dear on a slow line
        self._frame.write(line, [ink(left, is_up), rest])

    def _headings(self, player: int, seat: Seat | None, is_up: bool) -> list[tuple[str, str]]:
        """Each as its left and right ends, the longest first."""
        if is_up:
            pointer = f"{POINTER} "
        elif self._is_large:
            pointer = ""
        else:
            pointer = "  "
        name = f"{pointer}PLAYER {player + 1}"
        initial = f"{pointer}P{player + 1}"
        stake = self._stake(player, seat)
        if seat is None or not seat.insurance:
            return [(name, stake), (initial, stake)]

        result = self._readout.insurance_result(seat)
        insurance = str(seat.insurance) if result is None else signed(result)
        in_full = f"INSURANCE {insurance}  {stake}"
        ways = [(initial, in_full), (initial, f"INS {insurance}  {stake}"), (initial, stake)]
        if len(self._readout.players) == 1:
            ways.insert(0, (name, in_full))
        return ways

    def _stake(self, player: int, seat: Seat | None) -> str:
        readout = self._readout
        if seat is None and readout.is_out(player):
            return "OUT"
        if seat is None:
            return f"BET {readout.view.bets[player]}"
        if readout.felt.phase is Phase.OVER or all(hand.outcome for hand in seat.hands):
            return f"NET {signed(seat.net)}"
        return f"BET {seat.staked - seat.insurance}"

    def _draw_tally(self, line: Place, hand: Hand, at: int, in_play: bool) -> None:
        if not hand.cards:
            return
        line = line._replace(width=min(line.width + _GAP - 1, self._room.col + self._room.width + 1 - line.col))
        label = f"H{at + 1} " if hand.split else ""
        points = hand.total.points
        if in_play:
            pointer = ink(f"{POINTER} ", solid=True)
            self._frame.write(line, [pointer, ink(label, not self._flash), ink(f"{points} ", solid=True)])
            return
        word, net = result_word(hand), net_figure(hand)
        ways = [f"{label}{points} {word} {net}", f"{points} {word} {net}", f"{points} {net or word}", net]
        fitting = next((way for way in ways if len(way.rstrip()) <= line.width), word)
        self._frame.write(line, [ink(fitting)])

    def _draw_cards(self, place: Place, cards: Cards, first_slot: int = 0) -> None:
        self._frame.paste(card_row(cards, place.width, place.height, first_slot), place.col, place.row)


def _rooms_for(hands: int, place: Place) -> list[Place]:
    """Side by side where each gets the width of two cards, and otherwise two by two."""
    if hands <= 2 or place.width >= hands * (2 * LARGE_WIDTH + 1):
        return _divide(place, hands)
    height = place.height // 2
    rows = place.row, place.row + place.height - height
    return [room._replace(row=row, height=height) for row in rows for room in _divide(place, 2)]


def _divide(place: Place, count: int) -> list[Place]:
    step = (place.width + _GAP) // count
    return [place._replace(col=place.col + at * step, width=step - _GAP) for at in range(count)]


def net_figure(hand: Hand) -> str:
    if hand.outcome and hand.returned != hand.stake:
        return signed(hand.returned - hand.stake)
    return ""


def result_word(hand: Hand) -> str:
    """A bust or a surrender shows at once, and stays beside whatever the dealer turns out to have."""
    if hand.outcome is Outcome.RETURNED:
        return VERDICTS[hand.outcome]
    if hand.surrendered:
        return VERDICTS[Outcome.SURRENDER]
    if hand.bust:
        return VERDICTS[Outcome.BUST]
    if hand.outcome is Outcome.BLACKJACK:
        return f"{VERDICTS[hand.outcome]} WIN"
    if hand.outcome:
        return VERDICTS[hand.outcome]
    return ""


def ink(text: str, solid: bool = False) -> Span:
    if solid:
        return Span(text, GREY, BLACK)
    return Span(text, BLACK, GREY)
