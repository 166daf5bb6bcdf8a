"""Duels as two callers play them. Every deal is won by standing, so the larger bets win."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from door.call import BBS_REALM
from door.call import Caller as Identity
from door.engine import Rules, parse_moves
from door.games.duels import actions
from door.players.rankings.calendar import Season
from tests.games.duels.duelling import WINS, answer, play_deals, send
from tests.harness import crowd
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.harness.casino import Casino
from tests.harness.touch import Visitor

LONG_NAMES = crowd.NAMES[:3]
LONG_LINE = "W" * 60


@pytest.fixture(autouse=True)
def winning_cards(stack):
    stack(WINS)


def books(home):
    return closing(Casino(home.path, datetime.now().isoformat()))


def deal_with_keys(caller, bet, deals=10):
    for _ in range(deals):
        caller.press(f"{bet}\r", DECIDING)
        caller.press("s", f"{BETTING}|Go on")


def deal_with_buttons(visitor, deals=10):
    for _ in range(deals):
        visitor.tap("Deal", "Stand")


@pytest.mark.parametrize("display", ["ansi", "lean", "plain"])
def test_two_callers_who_are_never_on_together(local, home, display):
    def call(name):
        return local.door(name, kind="dumb" if display == "plain" else "syncterm").enter_lobby()

    def see(caller, keys, pattern):
        caller.press(keys, "(?s)" + pattern)
        assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500

    def leave_the_table(caller, pattern):
        if display == "plain":
            caller.see(pattern)
        else:
            see(caller, "\r", pattern)

    with books(home) as casino:
        casino.player("Ann"), casino.player("Bob")
        casino.sql("UPDATE players SET options = ?, last_call = joined", json.dumps({"display": display}))
    ann = call("Ann")
    see(ann, "v", "Challenge anybody")
    see(ann, "c", "Bob.*within a day")
    see(ann, "1", "Stake from 0 to 100")
    see(ann, "500\r", "over the limit")
    see(ann, "40\r", "Taunt:")
    see(ann, "{0} |07 @X0F\r", r'for 40 chips.*"\{0\} \|07 @X0F"')
    assert local.sql("SELECT count(*) FROM duels") == [(0,)]
    see(ann, "\r", BETTING)
    deal_with_keys(ann, 20)
    leave_the_table(ann, "Bob has 7 days")
    ann.hang_up()

    bob = call("Bob")
    see(bob, "v", "Challenges you for 40")
    see(bob, "\r", r'"\{0\} \|07 @X0F"')
    assert "1,200" not in bob.received.decode("latin-1")
    see(bob, "a", BETTING)
    see(bob, "30\r", "(?i)bet 20")
    see(bob, "s", "1,020.*ou lead.*by 10")
    deal_with_keys(bob, 30, 6)
    bob.see("last 3 deals are blind")
    deal_with_keys(bob, 30, 2)
    assert "1,160" not in bob.received.decode("latin-1")
    deal_with_keys(bob, 30, 1)
    leave_the_table(bob, "You beat Ann, 1,300 to 1,200, and win 40 chips")
    see(bob, "h", "(?i:side by side).*1,030.*1,020")
    see(bob, "q", "eave a line")
    see(bob, "lNext time\r", 'You: "Next time"')
    bob.hang_up()

    ann = call("Ann")
    see(ann, "v", "Has left you a line")
    see(ann, "\r", 'Bob beats you.*trail the series 0 to 1.*Bob: "Next time"')
    see(ann, "r", "Stake 40")
    see(ann, "q", r"You lost by 100 \(-40 chips\)")
    see(ann, "?", "(?i)help: versus")
    assert local.sql("SELECT name, chips, staked FROM players") == [("Ann", 960, 0), ("Bob", 1040, 0)]


def test_a_regulars_challenge_by_buttons_alone(open_house, home):
    with books(home) as casino:
        casino.player("Ann")
    ann = open_house().visitor(Identity("Ann", BBS_REALM))
    to_the_lobby(ann).tap("Versus", "Answer")
    assert "(house) challenges you for 50 chips" in ann.text and '(house): "' in ann.text
    deal_with_buttons(ann.tap("Accept"))
    ann.tap("Go on")
    assert "beats you" in ann.text and ann.labels[:3] == ["Go on", "Hands", "Rematch"]
    ann.tap("Rematch")
    assert "The regulars take 100 a day" in ann.text and "Stake from 0 to 50" in ann.text


def to_the_lobby(visitor):
    while not any(label.startswith("Versus") for label in visitor.labels):
        visitor.press("Enter")
    return visitor


def test_a_browser_that_reconnects_is_back_at_its_deals(open_house, home, monkeypatch):
    house = open_house()
    ann = house.visitor()
    to_the_lobby(ann.fill("Ann", "sesame", "sesame")).tap("Versus", "Challenge")
    ann.press(ann.key_under("Gus")).tap("Begin", "Deal")
    ann.hang_up("")
    house.loop.run_until_complete(ann.call)
    monkeypatch.setattr(Visitor, "token", ann.latest["token"]["token"])
    monkeypatch.setattr(Visitor, "room", ann.latest["room"]["room"])
    back = house.visitor()
    assert "Duel, deal 1 of 10" in back.text and "Stand" in back.labels


def test_finding_declining_and_muting(local, home):
    with books(home) as casino:
        ann, zed = casino.player("Ann"), casino.player("Zed")
        casino.now += 1
        for number in range(9):
            casino.player(f"Caller {number}")
        send(casino, zed, ann)
    caller = local.door("Ann").enter_lobby()
    caller.press("vc", "Caller 0")
    assert "Zed" not in caller.text()
    caller.press("nnobody\r", "No other caller")
    caller.press("nze\r", r"\[1\] Zed")
    caller.press("1", "duel open with Zed already")
    caller.press("q\ru", "hear no more")
    caller.press("y", "Zed is muted")
    caller.press("cnze\r1", "You have muted Zed")
    assert local.sql("SELECT count(*) FROM mutes") == [(1,)] and local.sql("SELECT sum(staked) FROM players") == [(0,)]


def test_without_talk_there_are_no_taunts_or_lines(local, home):
    local.configure(talk=False, regulars=False)
    with books(home) as casino:
        ann, bob = casino.player("Ann"), casino.player("Bob")
        answer(casino, bob, send(casino, ann, bob))
    caller = local.door("Ann").enter_lobby()
    caller.press("v\r", "You beat Bob")
    assert "eave a line" not in caller.text()
    caller.press("r\r", BETTING)


@pytest.mark.parametrize("closed_by", ["the sysop", "being a guest"])
def test_the_lobby_does_not_offer_a_closed_room(local, closed_by):
    local.configure(duels=closed_by != "the sysop")
    caller = local.door("guest", realm="guest") if closed_by == "being a guest" else local.door()
    caller.enter_lobby().see(LOBBY)
    assert "ersus" not in caller.text()


@pytest.mark.parametrize("display", ["ansi", "lean"])
def test_the_longest_names_lines_sums_and_hands_all_fit(local, home, stack, display):
    """The fixture fails on any text that is cut."""
    stack("8 9 8 9 " + "8 8 " + "2 " * 3 + "A " * 40)
    home.path.joinpath("rules").mkdir()
    home.path.joinpath("rules/huge.yaml").write_text("min_bet: 20000\nmax_bet: 1000000\nresplits: 2\n")
    local.configure(starting_chips=10_000_000, profile="huge")
    with books(home) as casino:
        assert casino.database.settings.rules == Rules(min_bet=20_000, max_bet=1_000_000, resplits=2)
        own, *others = map(casino.player, LONG_NAMES)
        casino.sql("UPDATE players SET namesake = id + 10, options = ?", json.dumps({"display": display}))
        for other in others:
            view = casino.do(actions.challenge, other, own, 1_000_000, LONG_LINE)
            view = casino.do(actions.bet, other, view.table.stamp, 200_000)
            for move in parse_moves("P P P H H H H H H H"):
                view = casino.do(actions.move, other, view.table.stamp, move)
            play_deals(casino, other, 200_000)
        answer(casino, own, 1, bet=20_000), casino.do(actions.reply, others[0], 1, LONG_LINE)
        casino.sql("UPDATE duel_sides SET won = 3500000 WHERE player_id = ? AND duel_id = 1", own)
    caller = local.door(LONG_NAMES[0]).enter_lobby()
    caller.press("v\r", r"\[H\]ands")
    caller.press(f"l{LONG_LINE}\r", 'You: "W')
    caller.press("h", "200K")
    caller.press("qqc", "Choose a rival")
    caller.press("q\r", "It would be for 500,000 chips")
    caller.press("a200000\r", DECIDING)
    for key in "ppphhhhhhhsss":
        caller.press(key, DECIDING)
        assert display != "lean" or crowd.bytes_to_repaint(caller) <= 1500
    caller.press("s", BETTING)


def test_the_result_turns_over_the_blind_bets_and_keeps_the_talk_in_order(local, home):
    with books(home) as casino:
        ann, bob = casino.player("Ann"), casino.player("Bob")
        number = send(casino, ann, bob, taunt="First")
        answer(casino, bob, number)
        casino.do(actions.reply, bob, number, "Second")
    caller = local.door("Ann").enter_lobby()
    caller.press("v\r", r"\[H\]ands")
    assert all(f"Deal {deal}:".encode() in caller.received for deal in (8, 9, 10))
    caller.press("lThird\r", '(?s)You: "First".*Bob: "Second".*You: "Third"')
    caller.hang_up()
    caller = local.door("Bob").enter_lobby()
    caller.press("v\r", '(?s)Ann: "First".*You: "Second".*Ann: "Third"')


def test_a_callers_challenge_comes_before_a_regulars(local, home):
    with books(home) as casino:
        ann = casino.player("Ann")
    caller = local.door("Ann").enter_lobby()
    caller.press("v", r"\[1\] .*\(house\) +Challenges you")
    with books(home) as casino:
        send(casino, casino.player("Bob"), ann)
    caller.press("c", "Bob.*duel open")
    caller.press("q", r"(?s)\[1\] Bob.*\[2\] .*\(house\)")
    caller.press("\r", "Bob challenges you")
    caller.press("d", "You have turned Bob down")


def test_a_challenge_that_lapsed_can_be_made_again(local, home):
    with books(home) as casino:
        send(casino, casino.player("Ann"), casino.player("Bob"))
        casino.sql("UPDATE duels SET since = since - 8 * 86400")
    caller = local.door("Ann").enter_lobby()
    caller.press("v", "Did not answer you in time")
    caller.press("\r", "did not answer your challenge")
    caller.press("c", "What will you stake against Bob")


@pytest.mark.parametrize(("days_left", "warning"), [(1, "ends tonight"), (7, "ends in 7 days"), (8, ""), (None, "")])
def test_a_challenger_is_told_if_the_season_may_cancel_the_stake(local, home, monkeypatch, days_left, warning):
    with books(home) as casino:
        ann = casino.player("Ann")
        send(casino, ann, casino.player("Bob"), taunt=LONG_LINE)
        casino.player("Cy")
    caller = local.door("Ann").enter_lobby()
    monkeypatch.setattr(Season, "days_left", lambda season, today: days_left)
    for keys, screen in (("v1", "Your challenge is out"), ("\rcnCy\r1", "What will you stake against Cy")):
        caller.press(keys, f"(?s){screen}.*{warning}")
        assert ("The season ends" in caller.text()) == bool(warning)


def test_a_challenger_is_not_promised_until_tonight_while_the_seasons_end_is_held_up(local, home, monkeypatch):
    with books(home) as casino:
        casino.player("Bob")
    caller = local.door("Ann").enter_lobby()
    monkeypatch.setattr("door.games.season.race.is_overtime", lambda tx: True)
    caller.press("vc1", "(?s)What will you stake against Bob.*The season is about to end")
