"""Somebody who calls again whenever the line drops, and plays whatever is put in front of them."""

import re
import time
from itertools import cycle

from tests.harness.soak import climbing
from tests.harness.soak.lines import LOST_LINE, Ansi, Browser, Plain

_THINKING_SECONDS, _REPEAT_SECONDS, _STUCK_SECONDS = 0.03, 0.5, 60
_LEAVING, _LOSING_THE_LINE = 0.15, 0.02  # the chances, where there is nothing to play and at a browser's move
_APOLOGY = re.compile("Sorry, (something|the casino|BJACK)|Traceback|damaged")  # Dot is sorry about cards too
_FOR_A_DEAD_DATABASE = "Sorry, the casino is closed for now: its database is out of reach"


class Player:
    """`rooms` are the lobby's keys that they press in turn, and `w` is a knockout with other callers."""

    _restlessness = 0.1  # the chance of leaving instead of betting

    def __init__(self, soak, name, rooms):
        self.name, self.line, self.moves = name, None, 0
        self._soak, self._chance, self._rooms, self._room = soak, soak.chance, cycle(rooms), ""
        self._has_news, self._field, self._has_pressed_q = False, "", False
        self._pressed_at = self._moved_at = time.monotonic()
        self.is_done = False

    def attend(self):
        """Says whether it has just sent a bet or a move."""
        if self.line is None:
            self.line, self.moves, self._field, self._has_news = self._call(), 0, "", False
            return False
        is_quiet, now = True, time.monotonic()
        while self.line.read():
            is_quiet, self._has_news = False, True
        if self.line.ended:
            self.hang_up()
        elif not self.is_done and now - self._moved_at > _STUCK_SECONDS:
            self._soak.faults.append(f"{self.name} is stuck at:\n{self.line.question()}\n{self.line.heard()[-600:]}")
        elif is_quiet and now - self._pressed_at > (_THINKING_SECONDS if self._has_news else _REPEAT_SECONDS):
            return self._answer(self.line.question(), now)
        return False

    def hang_up(self, excused=""):
        heard = " ".join(self.line.heard().split()).replace(excused, "")
        if found := _APOLOGY.search(heard):
            self._soak.faults.append(f"{self.name} was told: {heard[found.start() :][:200]!r}")
        self.line.hang_up()
        self.line = None

    def _answer(self, question, now):
        was_answered, self._has_news, self._pressed_at = self._has_news, False, now
        if field := re.search("name:|password( again)?:", question.words):
            self._sign_in(field[0])
            return False
        if not (key := self._choose(question)):
            return False
        self._soak.books.note_knockouts()  # this key may dismiss a placing
        self.line.press(key)
        self._has_pressed_q |= key == "q"
        if is_move := was_answered and key != "q" and bool(re.search("enter deal|s ?s?tand", question.words)):
            self.moves, self._moved_at = self.moves + 1, now
            self._soak.counts["bets and moves"] += 1
        return is_move

    def _sign_in(self, field):
        if field != self._field:
            self._field = field
            self.line.type_line(self.name if field == "name:" else "sesame")

    def _choose(self, question):
        keys, words = question
        chance, is_closing = self._chance, self._soak.is_closing
        if keys >= set("ptk"):
            return self._choose_room()
        if self._room == "u" and (key := climbing.key_for(question, is_closing)):
            return key
        if keys >= set("yn"):
            return "y" if "leave" in words else chance.choice("yn")
        if "s" in keys and "stand" in words:
            return chance.choice([key for key in "hhsssdpp" if key in keys])
        if "enter deal" in words:
            must_leave = is_closing and not (self._room in "kw" and "k" in self._soak.books.unfinished(self.name))
            return "q" if must_leave or chance.random() < self._restlessness else "enter"
        if "ladder" in words and keys >= {"enter", "l"}:
            return "q" if is_closing else "w" if self._room == "w" else chance.choice(["enter", "enter", "f"])
        if "start now" in words:
            return ""  # the wait is a second long
        if "r" in keys and "rules" in words:
            return "q" if is_closing else chance.choice("1123")
        if "enter" in keys:
            return "q" if self._room == "t" and (is_closing or chance.random() < _LEAVING) else "enter"
        if "any key" in words or "space" in keys:
            return " "
        return "q" if "q" in keys and "others are" not in words and chance.random() < _LEAVING else ""

    def _choose_room(self):
        books = self._soak.books
        if self._soak.is_closing:
            self._room = books.unfinished(self.name)[:1]
            self.is_done = not self._room
        else:
            self._room = next(self._rooms).replace("d", "p" if books.did_daily(self.name) else "d")
        return self._room.replace("w", "k")


class DoorPlayer(Player):
    _restlessness = 0.02  # leaving starts a process to mark the play, and a kill soon moves them on anyway

    def __init__(self, soak, name, rooms, kind="dumb"):
        super().__init__(soak, name, rooms)
        self._kind, self._first_name, self._successors = kind, name, 0

    @property
    def is_launching(self):
        return self.line is not None and not self.line.heard()

    def hang_up(self):
        process = self.line.process
        super().hang_up()
        if process.returncode not in (0, -9):
            self._soak.faults.append(f"the door of {self.name} exited {process.returncode}")

    def _call(self):
        soak = self._soak
        if soak.holds_launches:
            return None
        # The daily shoe is played once, so somebody new takes over.
        if soak.books.did_daily(self.name) and not soak.books.unfinished(self.name) and not soak.is_closing:
            self._successors += 1
            self.name = f"{self._first_name} {self._successors}"
        return (Plain if self._kind == "dumb" else Ansi)(soak.board.door(self.name, self._kind))


class ServerPlayer(Player):
    def hang_up(self):
        super().hang_up(_FOR_A_DEAD_DATABASE * self._server.lost_its_database)

    def _call(self):
        self._server = self._soak.server
        try:
            return self._dial() if self._server.is_up else None
        except LOST_LINE as error:
            self._soak.faults.append(f"{self.name} could not reach the server: {error!r}")
            return None

    def _dial(self):
        return Ansi(self._soak.board.dial(self._server))


class WebPlayer(ServerPlayer):
    _token = _last_room = ""
    _is_returning = False

    def attend(self):
        has_moved = super().attend()
        if has_moved and self._is_returning:
            self._is_returning = False
            self._soak.counts["browser returns"] += 1
        if has_moved and self._chance.random() < _LOSING_THE_LINE:
            self.hang_up()
            return False
        return has_moved

    def hang_up(self):
        self._token, self._last_room = self.line.token, self.line.room
        super().hang_up()

    def _dial(self):
        self._is_returning = bool(self._token)
        self._may_be_signed_out, self._has_pressed_q = self._has_pressed_q, False  # Q in the lobby does that
        return Browser(self._server.ports["web"], self._token, self._last_room)

    def _sign_in(self, field):
        if self._is_returning and not self._may_be_signed_out and not self._soak.clock_has_leapt:
            self._soak.faults.append(f"the token of {self.name} was refused")
        self._is_returning = False
        super()._sign_in(field)
