import random

import pytest

from door.engine import Action, IllegalMove, Move
from door.games.knockout import actions, seating
from door.games.knockout.actions import KnockoutCall
from door.games.tablenotices import HAND_DAMAGED, MOVED_ON, notice_words
from door.games.upkeep import audit, calls, removals, routine
from door.games.upkeep.kinds import every_table
from door.players.rankings import ladder
from door.players.rankings.leagues import LEAGUES
from door.store.processes import Process

EVERY_HAND_PUSHES = "K " * 52


def call(casino, name="Ann", **how):
    arrival = casino.arrive(name, **how)
    return KnockoutCall(arrival.player, arrival.call)


def see(casino, caller):
    return casino.do(actions.nudge, caller)


def act(casino, caller, bet=10, secret=False):
    """Bet or stand, if it is this caller's turn."""
    sight = see(casino, caller)
    if sight.table.may_bet:
        return casino.do(actions.bet, caller, sight.table.stamp, min(bet, sight.table.chips // 10 * 10), secret)
    if legal := sight.table.legal:
        return casino.do(
            actions.move, caller, sight.table.stamp, Move(Action.STAND if Action.STAND in legal else Action.DECLINE)
        )
    return sight


def play_out(casino, caller, bet=10):
    while (sight := act(casino, caller, bet)).points is None:
        pass
    return sight


def finish_of(sight):
    return sight.now.entrants[sight.seat].finish


def entries_left(casino, caller):
    return casino.do(ladder.entries_left, caller.player)


def awaited(casino, *callers):
    """The caller whose turn it is, and then the others."""
    return sorted(callers, key=lambda one: not (see(casino, one).table.may_bet or see(casino, one).table.legal))


def together(casino, *callers):
    for caller in callers:
        casino.do(actions.wait, caller, True)
    casino.do(actions.begin_now, callers[0])
    return callers


@pytest.fixture
def pair(casino, stack):
    stack(EVERY_HAND_PUSHES)
    return together(casino, call(casino, "Ann"), call(casino, "Bob"))


def test_it_starts_at_once_against_the_regulars_that_the_entrance_showed(casino):
    ann = call(casino)
    field = casino.do(actions.entrance, ann.player).field
    sight = casino.do(actions.start, ann, True)
    rivals = [one for one in sight.competitors if one.regular]
    assert {(one.regular, one.strength) for one in rivals} == set(field)
    assert {one.name.mark for one in rivals} == {"house"}
    assert (sight.table.may_bet, sight.table.chips, sight.table.rules.max_bet) == (True, 1000, 500)
    assert (sight.deadline, sight.has_company, entries_left(casino, ann)) == (None, False, 2)


@pytest.mark.parametrize("bet", [10, 100, 500])
def test_a_whole_knockout_places_everyone_and_pays_only_its_prize(casino, bet):
    ann = call(casino)
    casino.do(actions.start, ann, True)
    placed = play_out(casino, ann, bet)
    assert placed.points == LEAGUES[0].points[finish_of(placed).place - 1]
    assert placed.points == casino.do(ladder.rung_of, ann.player).points
    assert casino.do(seating.glance, ann.player).is_placed
    end = casino.do(actions.skip, ann)
    assert sorted(one.finish.place for one in end.now.entrants) == [1, 2, 3, 4, 5]
    assert {reason for (reason,) in casino.sql("SELECT reason FROM ledger")} <= {"welcome", "goal", "prize"}
    assert casino.sql("SELECT total(amount) FROM ledger WHERE reason = 'prize'") == [(10 * placed.points,)]
    assert casino.sql("SELECT name FROM players") == [("Ann",)]
    casino.do(actions.dismiss, ann)
    assert not casino.sql("SELECT 1 FROM tables WHERE game = 'knockout'")


def test_after_the_days_entries_come_friendlies_and_tomorrow_brings_more(casino):
    ann, ranked = call(casino), []
    for wants_ranked in (False, True, True, True, True):
        ranked.append(casino.do(actions.start, ann, wants_ranked).is_ranked)
        assert play_out(casino, ann, 500).points == 0 or ranked[-1]
        casino.do(actions.dismiss, ann)
    assert ranked == [False, True, True, True, False]
    casino.now += 86400
    assert casino.do(actions.start, ann, True).is_ranked


def test_alone_it_waits_across_calls_days_and_kills_and_cannot_be_dropped_for_a_new_one(casino, stack):
    stack(EVERY_HAND_PUSHES)
    doomed = Process(casino.home)
    doomed.start()
    ann = call(casino, process=doomed)
    casino.do(actions.start, ann, True)
    before = act(casino, ann, 200)
    doomed.stop()
    casino.close()
    casino.now += 3 * 86400
    casino.open()
    ann = call(casino)
    assert casino.do(seating.glance, ann.player).is_in_progress
    casino.do(actions.dismiss, ann)
    assert casino.do(actions.start, ann, True) == before
    assert entries_left(casino, ann) == 3


def test_a_repeated_bet_does_nothing_and_a_bad_one_is_refused(casino, stack):
    stack(EVERY_HAND_PUSHES)
    ann = call(casino)
    stamp = casino.do(actions.start, ann, True).table.stamp
    with pytest.raises(IllegalMove, match="500"):
        casino.do(actions.bet, ann, stamp, 510)
    first = casino.do(actions.bet, ann, stamp, 50)
    again = casino.do(actions.bet, ann, stamp, 50)
    assert (again.table.notice, again.table.chips, again.now) == (MOVED_ON, 950, first.now)


def test_a_secret_bet_reaches_no_other_caller_until_it_is_settled(casino, pair):
    first, second = awaited(casino, *pair)
    seat = act(casino, first, 370, secret=True).seat
    assert see(casino, second).now.bets[seat] == (None, True)
    sight = act(casino, second)
    assert sight.table.in_play
    assert "370" not in repr((sight.now, sight.table.events, sight.competitors))
    assert "630" not in repr((sight.now, sight.table.events, sight.competitors))
    act(casino, first)
    assert act(casino, second).settled.bets[seat] == (370, True)
    with pytest.raises(IllegalMove, match="no secret bet left"):
        for caller in (first, second, first):
            act(casino, caller, 20, secret=caller == first)


def test_waiting_spends_nothing_and_ends_when_the_time_is_up(casino):
    ann, bob, cat = (call(casino, name) for name in ("Ann", "Bob", "Cat"))
    assert casino.do(actions.wait, ann, True).deadline == casino.now + 60
    assert [name.text for name in casino.do(actions.entrance, bob.player).waiting] == ["Ann"]
    casino.do(actions.wait, bob, False)
    casino.do(actions.wait, cat, True)
    casino.do(actions.step_away, cat)
    assert see(casino, ann).now is None
    casino.now += 60
    names = [one.name.text for one in see(casino, bob).competitors if not one.regular]
    assert sorted(names) == ["Ann", "Bob"]
    assert [entries_left(casino, one) for one in (ann, bob, cat)] == [2, 3, 3]
    assert casino.do(actions.resume, cat) is None


def test_a_full_table_starts_and_the_next_caller_waits_at_another(casino):
    sights = [casino.do(actions.wait, call(casino, f"Caller {letter}"), True) for letter in "ABCDEF"]
    assert [sight.now is not None for sight in sights] == [False] * 4 + [True, False]
    assert not any(one.regular for one in sights[4].competitors)
    assert len(sights[5].competitors) == 1


def test_the_last_caller_to_stop_waiting_takes_the_table_away(casino):
    ann = call(casino)
    casino.do(actions.wait, ann, True)
    casino.do(calls.leave, ann.call)
    assert not casino.sql("SELECT 1 FROM tables WHERE game = 'knockout'")


def test_without_regulars_it_needs_two_callers_and_the_loser_is_last(casino):
    casino.change(regulars=False)
    ann, bob = call(casino, "Ann"), call(casino, "Bob")
    casino.do(actions.start, ann, True)
    casino.now += 600
    assert casino.do(actions.begin_now, ann).now is None
    casino.do(actions.start, bob, True)
    sight = casino.do(actions.begin_now, ann)
    assert (len(sight.competitors), sight.now.terms.cuts) == (2, ())
    while sight.now.order:
        act(casino, ann, 10)
        sight = act(casino, bob, 100)
    assert sorted(see(casino, one).points for one in (ann, bob)) == [2, 6]


def test_a_dropped_caller_bets_the_least_and_stands_until_they_return(casino, pair):
    ann, bob = pair
    bobs_seat = see(casino, bob).seat
    casino.do(calls.leave, bob.call)
    while (sight := act(casino, ann, 50)).now.hand < 3:
        assert sight.deadline is None
    assert sight.now.entrants[bobs_seat].past_bets == (10, 10)
    assert not sight.competitors[bobs_seat].is_present
    bob = call(casino, "Bob")
    assert casino.do(actions.resume, bob).deadline == casino.now + 20
    while sight.now.hand < 5:
        act(casino, bob, 70)
        sight = act(casino, ann, 50)
    assert sight.now.entrants[bobs_seat].past_bets[-1] == 70


def test_a_caller_whose_time_runs_out_is_away_until_they_say_otherwise(casino, pair):
    slow, other = awaited(casino, *pair)
    casino.now += 19
    assert not see(casino, other).table.may_bet
    casino.now += 1
    assert see(casino, other).table.may_bet
    sight = see(casino, slow)
    assert sight.now.bets[sight.seat].chips == 10
    assert "Your time ran out" in notice_words(sight.table.notice)
    assert not sight.competitors[sight.seat].is_present
    assert casino.do(actions.resume, slow).competitors[sight.seat].is_present


def test_nothing_moves_while_every_caller_is_away(casino, pair):
    first, second = awaited(casino, *pair)
    stamp = see(casino, first).table.stamp
    casino.do(actions.step_away, second)
    casino.do(actions.step_away, first)
    casino.now += 3600
    casino.do(routine.catch_up)
    assert casino.do(actions.resume, first).table.stamp == stamp


def test_one_who_is_out_may_watch_the_regulars_a_hand_at_a_time(casino, stack):
    stack("5 5 5 5 5 K 5 5 5 5 5 K " + "2 " * 30)
    casino.change(knockout=casino.database.settings.knockout._replace(largest_bet_percent=100))
    ann = call(casino)
    casino.do(actions.start, ann, True)
    out = play_out(casino, ann, 1000)
    assert (finish_of(out).place, out.now.hand, out.callers_in) == (5, 2, 0)
    watched = casino.do(actions.watch_hand, ann, out.table.stamp)
    assert (watched.settled.hand, watched.now.hand) == (2, 3)
    assert casino.do(actions.watch_hand, ann, out.table.stamp).now.hand == 3


def test_the_seasons_end_gives_the_worst_place_left_and_play_goes_on(casino):
    ann = call(casino)
    casino.do(actions.start, ann, True)
    casino.pass_days_until("2026-04-01 00:01")
    sight = see(casino, ann)
    assert (sight.points, sight.table.may_bet) == (LEAGUES[0].points[4], True)
    assert "The season has ended" in notice_words(sight.table.notice)
    while finish_of(act(casino, ann)) is None:
        pass
    assert casino.do(ladder.rung_of, ann.player).points == 0


def test_a_hand_that_is_called_off_is_bet_again_with_the_secret_given_back(casino, stack):
    stack(EVERY_HAND_PUSHES)
    ann = call(casino)
    casino.do(actions.start, ann, True)
    act(casino, ann, 300, secret=True)
    casino.do(lambda tx: [table.call_off(HAND_DAMAGED) for table in every_table(tx)])
    sight = see(casino, ann)
    assert (sight.table.notice, sight.table.may_bet, sight.table.chips) == (HAND_DAMAGED, True, 1000)
    assert sight.now.entrants[sight.seat].secret_bets == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET stacks = replace(stacks, '1000', '9000') WHERE game = 'knockout'",
        "UPDATE tables SET stacks = x'00ff' WHERE game = 'knockout'",
        "UPDATE tables SET stacks = '[]' WHERE game = 'knockout'",
        "UPDATE tables SET snapshot = 'nonsense' WHERE game = 'knockout'",
        "UPDATE tables SET snapshot = NULL, in_play = 0, round_players = '[]' WHERE game = 'knockout'",
        "UPDATE tables SET rules = '', seed = 7 WHERE game = 'knockout'",
        "UPDATE knockout_seats SET seat = 77",
    ],
)
def test_check_reports_damage_and_the_next_use_mends_it_at_no_cost(casino, stack, damage):
    stack(EVERY_HAND_PUSHES)
    ann = call(casino)
    casino.do(actions.start, ann, True)
    act(casino, ann, 300)
    casino.sql(damage)
    assert "(the knockout) cannot be read" in casino.do(audit.damage)[0]
    assert casino.do(actions.look, ann) is None
    sight = see(casino, ann)
    assert (sight.table.may_bet, sight.table.chips, sight.is_ranked) == (True, 1000, True)
    assert "damaged" in notice_words(sight.table.notice)
    assert entries_left(casino, ann) == 2


def test_the_others_play_on_when_a_player_is_deleted_or_merged(casino, stack):
    stack(EVERY_HAND_PUSHES)
    ann, bob, cat = together(casino, *(call(casino, name) for name in ("Ann", "Bob", "Cat")))
    casino.do(calls.leave, bob.call, cat.call)
    casino.do(removals.delete, bob.player)
    casino.do(removals.merge, cat.player, ann.player)
    while (sight := act(casino, ann)).now.hand < 3:
        pass
    assert [one.name.text for one in sight.competitors].count("Someone") == 2


def test_a_guests_knockout_goes_with_the_guest(casino):
    guest = call(casino, "Guest 1", realm="guest")
    assert not casino.do(actions.start, guest, True).is_ranked
    casino.do(calls.leave, guest.call)
    assert not casino.sql("SELECT 1 FROM tables WHERE game = 'knockout'")


@pytest.mark.parametrize("seed", range(4))
def test_whatever_three_callers_do_each_entry_is_placed_once(casino, seed):
    chance = random.Random(seed)
    callers = together(casino, *(call(casino, name) for name in ("Ann", "Bob", "Cat")))
    while not all(finish_of(see(casino, one)) for one in callers):
        caller, roll = chance.choice(callers), chance.random()
        if roll < 0.05:
            casino.do(actions.step_away, caller)
        elif roll < 0.1:
            casino.now += 25
        elif (sight := casino.do(actions.resume, caller)).table.legal:
            casino.do(actions.move, caller, sight.table.stamp, Move(chance.choice(sight.table.legal)))
        else:
            act(casino, caller, chance.randrange(100, 510, 10))
    assert len({finish_of(see(casino, one)).place for one in callers}) == 3
    assert [casino.do(ladder.rung_of, one.player).played for one in callers] == [1, 1, 1]


def test_rounds_count_for_the_career_only_while_the_caller_is_there(casino, pair):
    ann, bob = pair
    casino.do(calls.leave, bob.call)
    while act(casino, ann).now.hand < 3:
        pass
    assert casino.sql("SELECT player_id, total FROM tallies WHERE deed = 'rounds'") == [(ann.player, 2)]
