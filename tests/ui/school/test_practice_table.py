"""The practice table, played in this process so that every frame can be compared, and once through a real door."""

import asyncio
import random
import re
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

import door
from door.call import Call
from door.engine import DECK, Action, Card, Hand, Rules, Shoe, parse_cards
from door.home.folder import STOCK
from door.odds.adviser import Adviser
from door.odds.asking import ask
from door.odds.counting import Index, Indices, running_count
from door.odds.outlook import NoAdvice
from door.odds.shoes import BadShoe
from door.players.options import Options
from door.players.school import counting
from door.store import shoes, snapshots
from door.term import cells
from door.term.art import Gallery
from door.term.keys import ENTER
from door.ui.school.counting.hilo import count_words
from door.ui.school.practice import coach, pending, sitting, wording
from door.ui.school.practice.seen import Situation
from door.ui.session.session import Session
from door.ui.table import props
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.casino import Casino

ONE_DECK = Rules(decks=1, penetration=100, resplits=2)
HIT_OR_STAND = (Action.HIT, Action.STAND)
LOW_CARDS = "2 3 4 5 6 " * 5 + "2 "
COUNT_OR_COACH = r"(?i)running count|true count|decks left|cards left|Coun\[T\]|\[B\]urn"


class LocalAdviser(Adviser):
    """The real odds, with no worker and no files."""

    async def indices(self, rules, on_progress):
        raise NoAdvice("No indices.")

    async def _known(self, rules):
        return self._analyses.get(rules)

    async def _fresh(self, rules):
        return await self._remembered("questions.analyse", rules)

    async def _ask(self, *question):
        try:
            return ask(*question)
        except BadShoe as refusal:
            raise NoAdvice(str(refusal)) from None


class CountingAdviser(LocalAdviser):
    async def indices(self, rules, on_progress):
        plays = [
            Index("hard13", 2, Action.STAND, -1, Action.HIT, 1),
            Index("hard16", 10, Action.STAND, 9, Action.HIT, 1),
        ]
        return Indices(3, plays, -0.004, 0.005)


ADVISER, COUNTING = LocalAdviser(None), CountingAdviser(None)
HIGH_CARDS = "T J Q K A 7 8 9 " * 2 + "7 8 9 " * 3 + "7 "  # they count minus 10


class Student(Session):
    """A session that is its own line. It paints every step of an animation, and waits for none."""

    def __init__(self, casino, display, adviser):
        async def write(*request):
            return casino.do(*request)

        self.sent, self.frames = b"", []
        line = SimpleNamespace(
            listen=lambda *_: None,
            send=lambda data: setattr(self, "sent", self.sent + data),
            watch_window=lambda on_size: None,
            terminal_type=lambda: "",
            in_line_mode=lambda: False,
        )
        services = SimpleNamespace(
            home=casino.home,
            settings=casino.database.settings._replace(coach=False),
            database=SimpleNamespace(write=write, read=write),
            gallery=Gallery(casino.home),
            adviser=adviser,
            voices={},
            orders=SimpleNamespace(look=lambda: None),
        )
        super().__init__(services, Call(line, ansi=True, charset="cp437"), None)
        self.arrival = casino.arrive()
        self.use_options(Options(display=display, charset="cp437", sound=False))
        paint = self.terminal.paint
        self.terminal.paint = lambda frame: (self.frames.append(frame), paint(frame))

    async def beat(self, seconds):
        self.paint()


def text_of(frame):
    return "\n".join("".join(cells.parts(cell)[0] for cell in frame.row(row)) for row in range(frame.height))


@pytest.fixture
def play(tmp_path, monkeypatch):
    """Gives what follows each group of keys: the screen, or the new words. The rest of the shoe follows `cards`."""
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    casinos = []

    def play(cards, keys, display="ansi", rules=ONE_DECK, order=1, adviser=ADVISER, art=None):
        rest, top = list(DECK * rules.decks), []
        for card in parse_cards(cards):
            top.append(next(one for one in rest if one.rank == card.rank))
            rest.remove(top[-1])
        monkeypatch.setattr(shoes, "new_shoe", lambda seed, decks: Shoe(seed, (*top, *rest[::order])))
        casinos.append(casino := Casino(tmp_path / str(len(casinos))))
        if art:
            (casino.home.path / "ansi").mkdir(exist_ok=True)
            shutil.copy(STOCK / "ansi" / art, casino.home.path / "ansi")
        random.seed(1)
        return asyncio.run(_sit(casino, keys, display, rules, adviser))

    yield play
    snapshots.recent_rounds.clear()
    for casino in casinos:
        assert not casino.faults()
        casino.close()


async def _sit(casino, keys, display, rules, adviser):
    student = Student(casino, display, adviser)
    student.casino, student.after = casino, []
    task = asyncio.create_task(sitting.enter(student, rules))
    for group in ["", *keys]:
        before = len(student.sent)
        student.terminal.keys.extend(ENTER if key == "\r" else key for key in group)
        student.terminal.wake()
        for _ in range(30):
            await asyncio.sleep(0)
        assert not task.done(), task.result()
        is_plain = display == "plain"
        student.after.append(
            " ".join((student.sent[before:].decode() if is_plain else text_of(student.frames[-1])).split())
        )
    task.cancel()
    return student


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_two_shoes_that_differ_only_in_unseen_cards_give_the_same_bytes(play, display):
    keys = ["b", "c", "\r", "c", "n", "c", "h", "c", "t", ".", "t", "."]
    one, other = (
        play(f"2 3 4 5 6 K Q 7 8 9 A 2 3  T A 2 {hole} 3", keys, display, order=order)
        for hole, order in (("9", 1), ("4", -1))
    )
    assert one.sent == other.sent
    assert "an edge of" in one.after[2] and "insurance for 5" in one.after[4] and "15 against ace" in one.after[8]


def test_the_count_follows_the_cards_as_they_are_shown(play):
    student = play("2 3 4 5  6 2 3 4", ["\r", "h", "s"], "lean")
    counts = []
    for screen in map(text_of, student.frames):
        counts.append(int(re.search(r"Running count +(\S+)", screen)[1]))
        assert counts[-1] == running_count(
            card.points for card in parse_cards(" ".join(re.findall(r"(\w+)[♣♦♥♠]", screen)))
        )
    assert sorted(set(counts)) == [0, 3, 4, 5, 6, 7, 8]


def test_a_shoe_that_runs_out_in_mid_round_counts_only_the_table_and_then_starts_again(play):
    burned = "9 9 9 9 7 7 7 7 T T T T J J J J Q Q Q Q K K K 6 6 6 6 5"
    cards = f"{burned}  8 8 5 5 4  8 8 5 K  2 4 2 4  2 2 A A A A 3 3 3 3 4"
    keys = ["b", "b", "b", "\r", "s", "\r", "s", "\r", *"pphhhhhhhhhh", "s", "s", "s"]
    told = play(cards, keys, "plain").after
    refill = next(words for words in told if "the discards are shuffled" in words)
    on_table = re.findall(r"(?:get|shows) (\w+) of", " ".join(told[8 : told.index(refill) + 1]))
    ranks = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
    count = running_count(card.points for card in parse_cards(" ".join(ranks.get(name, name) for name in on_table)))
    assert len(on_table) >= 15 and f"Running count {count_words(count)}. About 0.75 decks left." in refill
    assert "The count starts again at 0" in " ".join(told[told.index(refill) :])


def test_a_hidden_count_is_asked_for_and_a_wrong_answer_shows_the_tags(play):
    rounds = ["\r", "s"] * 3
    cards = "T 9 T 9  T 9 T 9  K 6 5 Q 2"
    student = play(cards, ["t", *rounds, "-2\r", "z"], "plain", Rules())
    assert "Count on from zero" in student.after[1]
    assert not re.search("Running count|minus", " ".join(student.after[1:8]))
    assert "What is the running count?" in student.after[7]
    assert (
        "Not minus 2. It is minus 3. The last cards: King, minus 1. 5, plus 1. 6, plus 1. Queen, minus 1. 2, plus 1."
        " It was minus 4 before these cards, and their tags add up to plus 1."
    ) in student.after[8]
    assert "Dot will not ask" in student.after[9]
    assert student.casino.do(counting.standing, student.player)[2:] == (1, 0)
    assert "Right! It is minus 3." in play(cards, ["t", *rounds, "-3\r"], rules=Rules()).after[-1]
    assert "What is" not in play(cards, ["tz", *rounds], rules=Rules()).after[-1]


def test_the_coach_departs_from_the_chart_with_the_shoe_and_notes_a_worse_move(play):
    student = play(LOW_CARDS + "T K 6 7 9", ["b", "100\r", "c", "h", "u"], rules=Rules(decks=6))
    assert "The chart says hit, but this shoe says stand." in student.after[3]
    assert re.search(r"A hit busts 6\d% of the time, up from 6\d%\.", student.after[3])
    assert re.search(r"For this shoe, standing on 16 was better, by about \d chips on average", student.after[4])
    assert "Running count 0" in student.after[5] and "BUST" not in student.after[5]


def test_a_coach_that_never_answers_holds_up_no_key_and_is_not_asked_unbidden(play, monkeypatch):
    asked = []

    async def never(*question):
        asked.append(question)
        await asyncio.Event().wait()

    monkeypatch.setattr(pending, "_GRACE_SECONDS", 0)
    adviser = SimpleNamespace(hand=never, outlook=never, edge=never, chart=lambda *_: asyncio.Event().wait())
    student = play("T 9 T 9", ["t", "t", "\r", "c", "s"], adviser=adviser)
    assert "Working out the odds" in student.after[4] and "Chips 1,010" in student.after[5]
    assert "COACH" not in student.after[5] and len(asked) == 1


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_the_coach_gives_the_index_and_the_true_count(play, display):
    after = play(HIGH_CARDS + "T 2 3 9 9", ["b", "\r", "c", "s"], display, Rules(decks=6), adviser=COUNTING).after
    assert "Hi-Lo says hit: the index is minus 1 and you are at minus 2." in after[3]
    assert "Hi-Lo says hit: the index is minus 1 and you were at minus 2." in after[4]
    after = play("9 A 9 7", ["\r", "c", "y"], display, Rules(decks=6), adviser=COUNTING).after
    assert "Hi-Lo says no insurance: the index is plus 3 and you are at minus 1" in after[2]
    assert "The exact cards agree" in after[2] and "saying no to insurance was better" in after[3]


def test_a_move_that_is_right_by_the_index_is_not_scolded_and_a_hidden_count_stays_hidden(play):
    cards, rules = LOW_CARDS + "T K 6 7 9", Rules(decks=6)
    after = play(cards, ["b", "\r", "c", "h"], rules=rules, adviser=COUNTING).after
    assert "Hi-Lo bets 60 at a true count of plus 4" in after[2]
    assert "The exact cards differ, and favor standing" in after[3]
    assert "Right by Hi-Lo" in after[4] and "was better" not in after[4]
    after = play(cards, ["b", "t", "\r", "s"], rules=rules, adviser=COUNTING).after
    assert "Hi-Lo bets 60 at that count" in after[3] and not re.search("index|plus", after[3] + after[4])


def test_an_index_play_is_not_scolded_while_the_indices_are_being_worked_out(play):
    class SlowAdviser(CountingAdviser):
        async def indices(self, rules, on_progress):
            await asyncio.Event().wait()

    after = play(LOW_CARDS + "T K 6 7 9", ["b", "\r", "h", "."], "plain", Rules(), adviser=SlowAdviser(None)).after
    assert "You bust" in after[3] and "was better" not in " ".join(after)


def test_a_full_tray_is_the_whole_shoe(play):
    student = play("", ["b"] * 6, rules=Rules(decks=6, penetration=60))
    frame, tray = student.frames[-1], student.services.gallery["table"]["tray"]
    half_full = frame.copy()
    half_full.paste(student.frames[0].crop(tray), tray.col, tray.row)
    props.draw_tray(half_full, tray, 0.5)
    assert all(frame.row(row) == half_full.row(row) for row in range(frame.height))
    assert "The tray holds 156 cards" in play("", [*"bbbbbb."], "plain", Rules(decks=6)).after[-1]


def test_the_quiz_also_asks_for_the_decks_left_and_the_true_count(play):
    keys = ["t", *"bbb", "q", *"bbbbb", "f", *"ubbbb", "q", *"ubbbbbb", "99\r"]
    told = " ".join(play("", keys, "plain", Rules(decks=8)).after)
    assert re.search(r"208 cards of 416 have gone. Dot: How many decks are left\?.* About 4 decks left", told)
    assert re.search(r"What is the true count\?.*Not plus 99\. .* divided by 5 is", told)


def test_tags_hide_with_the_count_and_the_quiz_switches_in_mid_hand(play):
    after = play(LOW_CARDS + "T K 6 7", ["b", "t", "\r", "z", "s", "u", "\r"], rules=Rules()).after
    assert "+1" in after[1] and "+1" not in after[2]
    assert "Dot will not ask" in after[4]
    assert "counted from zero" in after[7] and after[7].count("shuffled") == 1


def test_chips_that_run_out_are_refilled(play):
    student = play("T T 7 T  J J 7 J", ["500\r", "s", "\r", "s", "\r"])
    assert "Chips 0" in student.after[4] and "have run out" in student.after[4]
    assert "You have 1,000 practice chips again" in student.after[5]


def test_every_lean_screen_is_within_its_bytes(play):
    cards = LOW_CARDS + "8 K 8 7 8 8 3 K 7 9 9 9"
    keys = ["b", "c", "500\r", "c", "s", "10\r", "t", "s", "b", "b", "b", "1\r", "c"]
    student = play(cards, keys, "lean", Rules(surrender="late"))
    for frame in student.frames:
        student.sent = b""
        student.terminal.forget_screen()
        type(student.terminal).paint(student.terminal, frame)
        assert 300 < len(student.sent) <= 1500, text_of(frame)


def test_a_sysops_table_has_the_count_and_the_mark_of_practice(play):
    after = play(LOW_CARDS + "T K 6 7", ["b", "c", "\r", "c"], rules=Rules(), art="table.ans").after
    assert "PRACTICE" in after[1] and "Running count +26" in after[1] and after[1].count("+1") == 26
    assert "The chart says hit" in after[4]


def spot(cards, up, others=(), legal=HIT_OR_STAND):
    return Situation(ONE_DECK, Hand(parse_cards(cards), 10), Card(up), legal, 1, 10, tuple(others))


def test_a_departure_that_comes_from_the_hand_itself_is_not_put_down_to_the_shoe():
    answer = asyncio.run(coach.on_decision(ADVISER, spot("T 2", "4")))
    assert answer.note == "The chart says stand on 12, but with these very cards, hit."
    assert not asyncio.run(coach.on_decision(ADVISER, spot("T 9", "4"))).note


def test_insurance_is_valued_for_the_cards_left():
    rich = spot("9 9", "A", [2, 3, 4] * 4, (Action.INSURE, Action.DECLINE))
    assert "over a third" in asyncio.run(coach.on_decision(ADVISER, rich)).note
    assert "taking insurance was better, by about 1 chip" in asyncio.run(
        coach.on_move_made(ADVISER, rich, Action.DECLINE)
    )
    assert not asyncio.run(coach.on_move_made(ADVISER, rich, Action.INSURE))


def test_too_few_cards_get_a_clear_message():
    gone = [card.points for card in DECK[2:]]
    answer = asyncio.run(coach.on_next_round(ADVISER, ONE_DECK, gone, 1000))
    assert answer.words == ["The shoe has 2 cards left, too few to be sure of finishing a round."]


@pytest.mark.parametrize(
    ("edge", "chips", "bet"),
    [(-0.02, 1000, 10), (0.0049, 1000, 10), (0.015, 1000, 60), (0.03, 45, 40), (0.4, 9000, 80)],
)
def test_the_bet_grows_with_the_edge_within_the_limits(edge, chips, bet):
    assert wording.bet_for(Rules(), edge, chips) == bet


def test_only_the_school_can_reach_the_practice_table():
    root = Path(door.__file__).parent
    imports = re.compile(r"^\s*from door\.\S*(practice|hilo| import .*\b(practice|hilo)\b)", re.MULTILINE)
    users = {
        path.relative_to(root).as_posix() for path in root.rglob("*.py") if imports.search(path.read_text("utf-8"))
    }
    assert {user for user in users if not user.startswith("ui/school/")} == {"games/upkeep/kinds.py"}


def test_a_real_call_keeps_its_hand_and_no_ranked_table_shows_a_count(board):
    board.rig["cards"] = "T 9 6 8"
    board.configure(regulars=True)
    caller = board.door().enter_lobby()
    caller.press("l", "Practice")
    caller.press("t", "Running count")
    caller.press("\r", DECIDING)
    caller.hang_up()
    caller.wait_for_end()
    caller = board.door().enter_lobby()
    caller.press("lt", DECIDING)
    caller.press("c", "from the cards left")
    caller.press("qyq", LOBBY)
    since = len(caller.received)
    for way_in in ("p", "d", "t1", "k\r"):
        caller.press(way_in, r"\[Enter\] (Deal|Bet)")
        caller.send("tzb")
        if way_in == "p":
            caller.press("\r", DECIDING)
            caller.press("tc", "ignoring past cards")
            caller.press("s", BETTING)
        caller.settle(0.05)
        assert not re.search(COUNT_OR_COACH, caller.text() + caller.received[since:].decode("cp437"))
        if way_in != "k\r":
            caller.press("q", LOBBY)
