"""`make screens`: plays the game with stacked cards, and saves the manual's pictures. Arguments name some scenes."""

import json
import math
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path

from bench.scripted import CASUAL, STRONG, ScriptedPlayer
from door.engine import Action, Move
from door.games import solo
from door.games.upkeep import overnight
from door.players.career.progress import take_news
from door.players.sysop import roster
from door.term.cells import BLANK, parts
from door.term.charset import CP437_GLYPHS
from tests.harness.board import Board
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.casino import Casino
from tests.harness.student import Student
from tests.ui.scoreboards import leagues

FACES = {"Night Owl": "owl", "Lucky": "cat", "Two Pair": "cowboy", "Modem": "robot"}
VGA_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)


def save(caller, name):
    cells = (parts(packed) for row in caller.terminal.cells() for packed in (*row, BLANK))
    memory = b"".join(
        bytes([CP437_GLYPHS.index(glyph, 32 * (glyph == " ")), VGA_ORDER[bg] << 4 | fg & 8 | VGA_ORDER[fg & 7]])
        for glyph, fg, bg in cells
    )
    with tempfile.NamedTemporaryFile(suffix=".bin") as file:
        file.write(memory)
        file.flush()
        subprocess.run(
            ["ansilove", "-q", "-c", "80", "-o", Path(__file__).with_name(f"{name}.png"), file.name], check=True
        )


def shoot(caller, name, keys="", then=None):
    if keys:
        caller.press(keys)
    if then:
        caller.see(then, seconds=30)
    caller.settle(0.15)
    save(caller, name)


@contextmanager
def fresh_board(cards, **rig):
    with tempfile.TemporaryDirectory() as folder:
        board = Board(Path(folder), rig={"cards": cards, **rig})
        try:
            board.configure(season_min_rounds=1, regulars=False)  # a scene that shows them asks for them
            yield board
        finally:
            board.close()


def _give_faces(board, moment=None):
    """A player who has picked no portrait is a silhouette."""
    with closing(Casino(board.home, (moment or datetime.now()).isoformat())) as casino:
        for name, face in FACES.items():
            options = json.dumps({"portrait": face})
            casino.sql("UPDATE players SET options = ? WHERE id = ?", options, casino.player(name))


def solo_rooms():
    with fresh_board("KH 9S QC 8D  8S 6D 8H KC 3D KS AC 9H") as board:
        caller = board.door()
        shoot(caller, "title", then="Press any key")
        caller.sit().press("160\r", DECIDING)
        shoot(caller, "coach", "c", "COACH")
        shoot(caller, "table", "s", BETTING)
        caller.press("\r", DECIDING)
        for key in "pd":
            caller.press(key, DECIDING)
        shoot(caller, "split")
        caller.press("s", BETTING)
        shoot(caller, "options", "qo", "ace of spades")
        shoot(caller, "help", "qp?", "THE KEYS")
        shoot(caller, "learn", "qqlc", "HARD")
        board.sql("INSERT INTO mistakes SELECT id, 'hard16', 6, 2 FROM players")
        caller.press("h", DECIDING)
        shoot(caller, "drill", "d", "You chose")
        shoot(caller, "goodbye", "qqqq", "Mind how you go")


def review_and_record():
    with fresh_board("KH 6S 4C 9D 9C") as board:
        caller = board.door().sit()
        caller.press("100\r", DECIDING)
        caller.press("h", BETTING)
        caller.press("q", LOBBY)
        shoot(caller, "review", "r", "MISTAKE 1")
        casino = Casino(board.home)
        casino.now = time.time()
        student = Student(casino)
        student.player = board.sql("SELECT min(id) FROM players")[0][0]
        student.get(roster.grant, 5000)
        student.play_by_the_chart(300, slips=0.2, bet=20)
        casino.close()
        shoot(caller, "habits", "qlrh", "mistakes cost")
        shoot(caller, "luck", "l", "Your result")


def lean():
    with fresh_board("8S 6D 8H KC 3D KS AC") as board:
        caller = board.on_pty("door", board.drop_file(), "--lean").sit()
        for keys in ("160\r", "p", "d"):
            caller.press(keys, DECIDING)
        shoot(caller, "lean")


def broke():
    with fresh_board("K K 8 K K K 8 K") as board:
        caller = board.door().sit()
        caller.press("500")
        caller.play_round()
        caller.press("\r", DECIDING)
        caller.press("s", "last of your chips")
        shoot(caller, "broke", "\r", "You are broke")


def season():
    """Three callers have played the first eleven days of a month, and it is the twelfth."""
    with fresh_board("") as board:
        board.configure(regulars=True, season_min_rounds=0)
        first = (datetime.now().replace(day=1) + timedelta(days=32)).replace(day=1, hour=12)
        _give_faces(board, first)
        with closing(Casino(board.home, first.isoformat())) as casino:
            kinds = {"Night Owl": STRONG, "Lucky": CASUAL, "Two Pair": STRONG}
            players = [ScriptedPlayer(casino, name, kind, random.Random(1)) for name, kind in kinds.items()]
            for _ in range(11):
                for player in players:
                    player.play_day()
                    casino.do(take_news, player.id)
                    _play_a_round(casino, player.id)
                overnight.catch_up(casino.database, math.inf)
                casino.now += 86400
        board.set_clock_ahead(days=(casino.now - time.time()) / 86400)
        caller = board.door()
        caller.see("Press any key")
        shoot(caller, "paper", " ", "Lobby")
        shoot(caller, "lobby", " ", LOBBY)
        shoot(caller, "career", "c", "NEXT RANK")
        shoot(caller, "ladder", "qs", "DIAMOND")
        shoot(caller, "scores", "c", "BANKROLLS")
        shoot(caller, "upstairs", "qu\r", "Floor")
        caller.press("qq", LOBBY)
        shoot(caller, "versus", "v\r", "ccept")
        board.run("maint", "--end-season", "--yes")
        shoot(caller, "season", "qq", "is over")


def league():
    """It is the twelfth, and this board has heard from four others."""
    with fresh_board("") as board:
        first = (datetime.now().replace(day=1) + timedelta(days=32)).replace(day=1, hour=12)
        _give_faces(board, first)
        with closing(Casino(board.home, first.isoformat())) as casino:
            leagues.join(casino)
            for day in range(11):
                for points, name in enumerate(("Two Pair", "Lucky", "Night Owl"), 3):
                    casino.earn(casino.player(name), points, points + day % 3, 10)
                casino.pass_days_until((first + timedelta(days=day + 1)).isoformat())
            leagues.hear(casino, 4, quiet=(3,), champions=6, best=290)
        board.set_clock_ahead(days=(casino.now - time.time()) / 86400)
        caller = board.door()
        caller.see("Press any key")
        caller.press(" ", "Lobby")
        caller.press(" ", LOBBY)
        shoot(caller, "league", "sl", "Night Wire")
        shoot(caller, "league_boards", "b", "best three")
        shoot(caller, "league_champions", "w", "PAST CHAMPIONS")


def _play_a_round(casino, player):
    view = casino.play(player, 10)
    while view.in_play:
        view = casino.do(
            solo.move, player, view.stamp, Move(Action.STAND if Action.STAND in view.legal else Action.DECLINE)
        )


def daily_marks():
    with fresh_board("") as board:
        board.configure(regulars=True)
        caller = board.door().enter_lobby()
        caller.press("d", BETTING)
        caller.press("30")
        while "last deal" not in caller.text():
            keys = "n" if "Insurance?" in caller.text() else "s" if "[S]tand" in caller.text() else "\r"
            caller.press(keys, f"{BETTING}|{DECIDING}|last deal")
            caller.settle(0.1)
        shoot(caller, "daily", "\r", "All done")
        shoot(caller, "compare", "\r", "You finished on")


def blackjack():
    with fresh_board("AS 7D JH QC", speed=1) as board:
        caller = board.door().sit()
        caller.press("100\r", "21 BLACKJACK")
        shoot(caller, "blackjack")


def handheld():
    with fresh_board("KH 7S 9D 8C") as board:
        caller = board.door().enter_lobby()
        shoot(caller, "handheld", "h\rbbbb\r", r"\[S\]tand")


def shared_table():
    with fresh_board("KS 8H AD 5C 6H QD 8C 7C 6S KH 3S TD 9D") as board:
        _give_faces(board)
        callers = [board.door(name).enter_lobby() for name in ("Lucky", "Two Pair", "Night Owl", "Modem")]
        for caller in callers:
            caller.press("t1", BETTING)
        for caller, keys in zip(
            callers, ("/Dot is showing a six. Be brave.\r50\r", "20\r", "100\r", "\r"), strict=True
        ):
            caller.press(keys)
        for caller, keys in zip(callers, ("s", "pds"), strict=False):
            for key in keys:
                caller.see(DECIDING)
                caller.settle()
                caller.press(key)
                caller.settle()
        callers[1].press("/Always split eights!\r")
        shoot(callers[2], "shared", then="eights")
        board.configure(regulars=True)
        shoot(board.door("Ace").enter_lobby(), "floor", "t", "Penthouse")


def regulars():
    with fresh_board("KS QH 9D 5C 7H 8D 9C KC 6S KH TD 3S 9H 8C") as board:
        board.configure(regulars=True)
        caller = board.door().enter_lobby()
        caller.press("t1", BETTING)
        caller.press("50\r", DECIDING)
        shoot(caller, "regulars", "s", BETTING)


def portraits():
    with fresh_board("") as board:
        caller = board.door().enter_lobby()
        board.sql("UPDATE careers SET rank = 4")
        shoot(caller, "portraits", "or4", "open jaws")


def knockout():
    with fresh_board("KS QH 9D 5C 7H 8D 9C KC 6S KH TD 3S 9H 8C", speed=0.1) as board:
        board.configure(regulars=True)
        caller = board.door().enter_lobby()
        shoot(caller, "knockout", "k", "Start")
        caller.press("\r", BETTING)
        for _ in range(3):
            caller.press("120")
            caller.play_round()
        caller.press("\r", DECIDING)
        shoot(caller, "knockout_table")
    with fresh_board("K K 9 K K 9") as board:
        board.configure(regulars=False, knockout={"seats": 2, "hands": 1, "cuts": []})
        _give_faces(board)
        callers = [board.door(name).enter_lobby() for name in ("Night Owl", "Lucky")]
        for caller in callers:
            caller.press("k\r")
        while "You finish" not in callers[0].text():
            for caller, bet in zip(callers, ("a\r", "340\r"), strict=True):
                caller.settle()
                if turn := re.search(f"{BETTING}|{DECIDING}", caller.text()):
                    caller.press(bet if "Deal" in turn[0] else "s")
        shoot(callers[0], "knockout_won")


def wall():
    with fresh_board("") as board:
        for name, words in (("Two Pair", "Split eights against a ten and lived."), ("Lucky", "Who feeds the cat?")):
            caller = board.door(name).enter_lobby()
            caller.press(f"ww{words}\r", f"{name}: ")
        shoot(board.door().enter_lobby(), "wall", "w", "feeds the cat")


def office():
    with fresh_board("") as board:
        board.door("Lucky").enter_lobby().press("wwWho feeds the cat?\r", "Lucky: ")
        board.door("Two Pair").sit()
        caller = board.on_pty("play", env={"LOGNAME": "Night Owl"}).enter_lobby()
        shoot(caller, "office", "f", "BACK OFFICE")


def counting():
    with fresh_board("") as board:
        caller = board.door().enter_lobby()
        caller.press("lk5t", "True count:")
        shoot(caller, "counting", "99\r", "Go on")


def practice():
    with fresh_board("2 3 4 5 6 9 4 5 6 K 3 2 7  A 8 5 Q 4 2 6 3 9 5 J 4 6  TH KS 6D 7C") as board:
        caller = board.door().enter_lobby()
        caller.press("ltb", "I burn")
        caller.press("20\r", DECIDING)
        shoot(caller, "practice", "c", "The chart says|Hi-Lo says")


def school():
    with fresh_board("") as board:
        caller = board.door().enter_lobby()
        shoot(caller, "school", "l", "Drill all")
        board.sql("INSERT INTO students SELECT id, 9, 0, '' FROM players")
        caller.press("f\r", "are a pair")
        caller.press("\r", DECIDING)
        shoot(caller, "lesson", "p", "one at a time")


SCENES = (
    counting,
    school,
    solo_rooms,
    blackjack,
    lean,
    broke,
    season,
    league,
    daily_marks,
    handheld,
    shared_table,
    regulars,
    knockout,
    review_and_record,
    portraits,
    wall,
    office,
    practice,
)
for scene in SCENES:
    if scene.__name__ in sys.argv or not sys.argv[1:]:
        scene()
