"""The knockout, the floor, Upstairs, Versus, the daily shoe and the scores on a phone, apart from their tables."""

import re
import time
from contextlib import closing
from datetime import datetime
from types import SimpleNamespace

import pytest

from door.call import Caller
from door.games.knockout.tournament import Fate
from door.games.knockout.twists import SPECIALS
from door.games.regulars.cast import CAST
from door.games.upstairs import actions, progress
from door.games.upstairs.floors import FLOORS
from door.players.options import Options, save_options
from door.term import cells
from door.ui.daily.finish import DailyFinishScene
from door.ui.knockout.endings import KnockoutFinishScene, PodiumScene
from door.ui.lobby.screen import LobbyScreen
from door.ui.upstairs.hostroom import HostScreen
from door.ui.upstairs.lights import LightsScreen
from door.ui.versus.faces import FacesScreen
from tests.harness import crowd
from tests.harness.casino import Casino
from tests.harness.climbing import put_on_floor, rig_last_hand
from tests.ui.knockout.test_posters import ended, entrance_to

TERMINAL_HABITS = re.compile(r"\[\w+\]|\b(Enter|Space|[Pp]ress [A-Z]\b)|---|    ")


@pytest.fixture(autouse=True)
def nothing_is_cut(monkeypatch):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)


@pytest.fixture
def house(open_house):
    return open_house(regulars=True)


@pytest.fixture
def casino(home, house):
    with closing(Casino(home.path, datetime.now().isoformat())) as casino:
        casino.database.clock = time.time
        yield casino


def in_lobby(house, casino, name="Ann"):
    casino.do(save_options, casino.player(name), Options(speed="off", portrait="owl"))
    visitor = house.visitor(Caller(name), is_phone=True)
    while not isinstance(visitor.screen, LobbyScreen):
        visitor.press(" ")
    return visitor


def _text(spans):
    return "".join(span[0] for span in spans)


def _lines_of(part):
    if part["kind"] == "tiles":
        for tile in part["tiles"]:
            yield " | ".join(filter(None, map(_text, [tile["title"], tile["value"], *tile["lines"]])))
    elif part["kind"] == "grid":
        yield from (" | ".join(map(_text, row)) for row in part["rows"])
    elif "text" in part:
        yield _text(part["text"])


def page(visitor):
    """The words of its elements, a line for each."""
    words = "\n".join(line for part in visitor.latest["parts"]["parts"] for line in _lines_of(part))
    assert not TERMINAL_HABITS.search(f"{words}\n{_text(visitor.latest['bars']['status']).strip()}"), words
    return words


def page_of(visitor, screen):
    with visitor.session.showing(screen):
        visitor.session.paint()
        return page(visitor)


def drawn(visitor):
    """The words in the pictures among its elements."""
    pictures = [part["picture"] for part in visitor.latest["parts"]["parts"] if part["kind"] == "picture"]
    return "".join(run[2] for picture in pictures for run in picture["runs"])


def tap_tile(visitor, title):
    tiles = [tile for part in visitor.latest["parts"]["parts"] for tile in part.get("tiles", ())]
    return visitor.press(next(tile["key"] for tile in tiles if title in _text(tile["title"])))


def play_until(visitor, screen):
    """Stands on every hand, and goes on from every other page."""
    keys = {"Stand": "s", "No": "n"}
    for _ in range(100):
        if isinstance(visitor.screen, screen):
            return visitor
        visitor.press(next((key for move, key in keys.items() if move in visitor.labels), "Enter"))
    pytest.fail(f"stuck among {visitor.labels}")


def test_the_knockouts_entrance_names_the_field_the_terms_and_the_stakes(house, casino):
    visitor = in_lobby(house, casino).press("k")
    words = page(visitor)
    assert words.count("(house)") == 4 and "Bronze league" in words and "The biggest stack at the end wins." in words
    visitor.tap("Wait")
    words = page(in_lobby(house, casino, crowd.NAMES[0]).press("k").tap("Join"))
    assert "Ann | is ready" in words and words.count("Open seat") == 3
    assert SPECIALS[0].about in page_of(visitor, entrance_to(casino, visitor.session, SPECIALS[0]))


@pytest.mark.parametrize("fate", Fate)
def test_a_knockouts_ending_keeps_every_sentence(house, casino, fate):
    visitor = in_lobby(house, casino)
    state, own = ended(casino, fate)
    news = "You earn a badge for this. " * 5 + "And another."
    words = page_of(visitor, KnockoutFinishScene(visitor.session, state, own, ["Dot: Well played."], news))
    assert "You finish" in words and news in words and "Well played" in words


def test_the_podium_lists_everyone_in_order(house, casino):
    visitor = in_lobby(house, casino)
    words = page_of(visitor, PodiumScene(visitor.session, *ended(casino, Fate.BEATEN)))
    assert re.findall(r"(?m)^\d\w\w", words) == ["1st", "2nd", "3rd", "4th", "5th"] and "2nd Ann | 1,350" in words


def test_a_room_on_the_floor_is_the_button_that_seats_you_there(house, casino):
    visitor = in_lobby(house, casino).press("t")
    assert page(visitor).count("Bets ") == 3
    assert "In full:" in page(visitor.tap("Rules"))
    assert "Penthouse" in tap_tile(visitor.press("q"), "Penthouse").screen.heading


@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.key)
def test_the_tower_and_each_host_give_the_terms_before_the_buy_in(house, casino, floor):
    casino.do(put_on_floor, casino.player("Ann"), floor.number)
    casino.do(put_on_floor, casino.player("Bob"), 4)
    visitor = in_lobby(house, casino).press("u")
    assert floor.room in page(visitor) and f"» {floor.number} {floor.host.name}" in drawn(visitor)
    assert f"Buy-in {floor.buy_in:,}, purse {floor.purse:,}." in page(visitor.tap("Go up", "The terms"))


def test_beating_the_owner_puts_your_name_in_lights_and_on_the_roll(house, casino):
    player = casino.player("Ann")
    casino.do(put_on_floor, player, 9)
    casino.do(actions.start, player, casino.do(progress.glance, player).floor)
    casino.do(rig_last_hand, player, True)
    visitor = in_lobby(house, casino).press("u")
    play_until(visitor, HostScreen)
    assert "You win" in page(visitor)
    play_until(visitor, LightsScreen)
    assert "Climbed all nine floors" in page(visitor)
    assert re.search(r"BEAT THE OWNER\nAnn.* matches", page(visitor.tap("Go on").press("q").press("s").tap("Hall")))


def test_a_duel_from_the_picker_to_its_hands(house, casino):
    casino.player(crowd.NAMES[0])
    visitor = in_lobby(house, casino).press("v")
    assert "Challenge anybody" in page(visitor)
    words = page(visitor.tap("Challenge"))
    assert crowd.NAMES[0] in words and all(regular.nickname in words for regular in CAST)
    assert "What will you stake" in page(tap_tile(visitor, CAST[1].nickname))
    visitor.tap("Begin")
    play_until(visitor, FacesScreen)
    assert re.match(r"Ann \| [\d,]+\n", page(visitor))
    words = page(visitor.tap("Hands"))
    deals = re.findall(r"(?m)^Deal \d+ .*", words)
    assert deals and all("Stack " in deal or "Out of chips" in deal for deal in deals) and "bjack verify" in words
    assert CAST[1].name in page(visitor.press("q").tap("Go on"))


def test_the_daily_shoe_from_its_marks_to_its_ranking(house, casino):
    visitor = in_lobby(house, casino).press("d")
    words = page(visitor.press("r"))
    assert all(regular.nickname in words for regular in CAST)
    play_until(visitor, DailyFinishScene)
    assert "All done" in page(visitor)
    assert len(re.findall(r"\| (beaten|ahead|tied)", page(visitor.tap("How you compare")))) == len(CAST)
    assert re.search(r"1 Ann.* \| \d+ points? \| Chart \d+ \+ marks \d\. Stack", page(visitor.tap("Ranking")))


def test_the_scores_of_a_board_of_one_say_what_is_to_be_won(house, casino):
    visitor = in_lobby(house, casino).press("s")
    assert "Not begun" in page(visitor) and "- Ann" in page(visitor)
    assert "Bronze, from 0 points" in page(visitor) and "Silver, from" not in page(visitor)
    assert "No caller has finished" in page(visitor.tap("Daily"))
    assert "Nobody has played yet" in page(visitor.tap("Chips"))
    assert page(visitor.tap("Hall")).count("To be won") == 3
    assert "Rounds in all | 0" in page(visitor.tap("Your record"))


def test_each_full_board_is_whole_on_one_page(house, casino):
    crowd.fill(SimpleNamespace(home=casino.home.path))
    visitor = in_lobby(house, casino, crowd.NAMES[0]).press("s")
    assert "You: 1st" in page(visitor) and page(visitor).count("ugustus") == 14
    assert page(visitor.tap("Daily")).count("Stack 99,000,") == 14
    assert page(visitor.tap("Chips")).count("12,345 rounds") == 14
    assert page(visitor.tap("Hall")).count("SEASON") == 5
    assert "In your latest rounds" in page(visitor.tap("Your record"))


def test_every_room_of_a_large_floor_is_listed_at_once(open_house):
    house = open_house(tables=[{"name": f"Room {number}", "profile": "reno"} for number in range(1, 6)])
    visitor = house.visitor(Caller("Ann"), is_phone=True).press(" ").press(" ").press("t")
    assert page(visitor).count("Bets ") == 5
    assert "More" not in visitor.labels
    assert "Room 5" in tap_tile(visitor, "Room 5").screen.heading
