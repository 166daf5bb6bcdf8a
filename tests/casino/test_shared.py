import pytest

from door.casino import calls, presence, roster, shared, talk
from door.casino.presence import Process
from door.engine import Action, IllegalMove, Move

TWO_TWENTIES = "K K 9 K K 9"


def sit(casino, name, process=None):
    arrival = casino.arrive(name, process=process)
    visitor = shared.Visitor(1, arrival.player, arrival.call)
    casino.do(shared.join, visitor)
    return visitor


def bet(casino, visitor, amount=10):
    return casino.do(shared.bet, visitor, casino.do(shared.look, visitor).table.stamp, amount)


def stand(casino, visitor):
    return casino.do(shared.move, visitor, casino.do(shared.look, visitor).table.stamp, Move(Action.STAND))


def seated(view):
    return [one.name.text for one in view.seated]


@pytest.fixture
def pair(casino, stack):
    stack(TWO_TWENTIES)
    return sit(casino, "Ann"), sit(casino, "Bob")


def test_the_deal_comes_once_all_have_bet_and_turns_go_in_order(casino, pair):
    ann, bob = pair
    assert bet(casino, bob, 20).deadline == casino.now + 15
    assert bet(casino, ann).table.legal
    with pytest.raises(IllegalMove, match="not your turn"):
        stand(casino, bob)
    stand(casino, ann)
    assert stand(casino, bob).deadline is None
    assert [casino.chips(one.player) for one in pair] == [1010, 1020]


def test_the_countdown_deals_without_those_who_have_not_bet_and_two_misses_unseat_them(casino, stack):
    stack("K 9 K 9 " * 2)
    ann, _ = sit(casino, "Ann"), sit(casino, "Bob")
    for still_seated in (["Ann", "Bob"], ["Ann"]):
        bet(casino, ann)
        casino.now += 15
        assert len(casino.do(shared.nudge, ann).round_players) == 1
        assert seated(stand(casino, ann)) == still_seated


def test_an_idle_player_is_stood_and_unseated_and_the_others_play_on(casino, pair):
    ann, bob = pair
    bet(casino, ann), bet(casino, bob)
    casino.now += 20
    assert casino.do(shared.nudge, bob).table.legal
    assert (seated(stand(casino, bob)), casino.chips(ann.player)) == (["Bob"], 1010)


def test_when_everyone_is_killed_the_next_caller_settles_the_round_once(casino, stack):
    stack(TWO_TWENTIES)
    doomed = Process(casino.home)
    doomed.start()
    pair = sit(casino, "Ann", doomed), sit(casino, "Bob", doomed)
    for visitor in pair:
        bet(casino, visitor)
    doomed.stop()
    assert casino.do(presence.who_is_on, 5) == ([], 0)
    casino.player("Cy"), casino.player("Di")
    assert [casino.chips(one.player) for one in pair] == [1010, 1010]
    assert casino.do(shared.listings)[0].seated == []


def test_leaving_before_the_deal_returns_the_bet_and_after_it_does_not(casino, stack):
    stack("K K 6 K")
    ann, bob = sit(casino, "Ann"), sit(casino, "Bob")
    bet(casino, ann, 50)
    casino.do(shared.leave, ann)
    bet(casino, bob, 50)
    casino.do(calls.leave, bob.call)
    assert (casino.chips(ann.player), casino.chips(bob.player)) == (1000, 950)


def test_a_sixth_caller_watches_and_one_player_gets_one_seat(casino):
    visitors = [sit(casino, name) for name in "AABCDEF"]
    view = bet(casino, visitors[-1])
    assert (seated(view), view.table.chips) == (list("ABCDE"), 1000)
    bet(casino, visitors[0])
    assert bet(casino, visitors[1]).table.chips == 990


def test_a_clock_set_back_does_not_stall_a_turn(casino, pair):
    bet(casino, pair[0]), bet(casino, pair[1])
    casino.now -= 3600
    assert casino.do(shared.nudge, pair[0]).deadline == casino.now + 20


def test_a_table_that_the_sysop_removes_finishes_its_round(casino, pair):
    bet(casino, pair[0]), bet(casino, pair[1])
    casino.change(tables=())
    casino.do(shared.open_tables)
    stand(casino, pair[0])
    assert (stand(casino, pair[1]).is_open, casino.do(shared.listings), casino.chips(pair[0].player)) == (
        False,
        [],
        1010,
    )


def test_talk_is_plain_limited_mutable_and_can_be_switched_off(casino, pair):
    ann, bob = pair

    def heard():
        return [remark.text for remark in casino.do(shared.look, bob).remarks]

    for line in ("\x1b[2J hi\a\r\nthere", "x" * 500, "three"):
        casino.do(talk.say, 1, ann.player, line)
    with pytest.raises(talk.TooChatty):
        casino.do(talk.say, 1, ann.player, "four")
    assert heard() == ["[2J hi there", "x" * 60, "three"]
    casino.do(talk.set_muted, 1, bob.player, ann.player, True)
    assert heard() == []
    casino.do(talk.set_muted, 1, bob.player, ann.player, False)
    casino.now += 11
    casino.do(talk.say, 1, ann.player, "four")
    assert heard()[-1] == "four"
    casino.change(talk=False)
    assert heard() == []


def test_a_second_node_looking_in_does_not_take_the_seat_with_it(casino, pair):
    bet(casino, pair[0]), bet(casino, pair[1])
    casino.do(calls.leave, sit(casino, "Ann").call)
    assert casino.do(shared.nudge, pair[0]).table.legal


def test_the_deal_does_not_wait_for_someone_who_cannot_bet(casino, pair):
    casino.do(roster.grant, pair[1].player, -995)
    assert bet(casino, pair[0]).table.events
