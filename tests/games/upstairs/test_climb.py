"""The climb's chips and records, through everything that can happen to a match."""

from datetime import date

import pytest

from door.engine import Action, IllegalMove, Move
from door.games import fairness
from door.games.knockout import actions as knockout
from door.games.regulars import rivalries
from door.games.tablenotices import MOVED_ON, NoticeKind
from door.games.upkeep import removals, routine
from door.games.upstairs import actions, attempts, progress
from door.games.upstairs.actions import NoMatch
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.hosts import CLIMBER, HOST
from door.games.upstairs.progress import Outcome
from door.players import ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.rankings import ladder
from door.store import backups
from tests.harness.climbing import give_chips, put_on_floor, rig_last_hand

DAY = 86400


@pytest.fixture
def ann(casino):
    return casino.player()


def glance(casino, player):
    return casino.do(progress.glance, player)


def start(casino, player):
    return casino.do(actions.start, player, glance(casino, player).floor)


def step(casino, player, state):
    view = state.table
    if view.may_bet:
        return casino.do(actions.bet, player, view.stamp, view.rules.min_bet)
    action = Action.STAND if Action.STAND in view.legal else Action.DECLINE
    return casino.do(actions.move, player, view.stamp, Move(action))


def play_out(casino, player):
    state = casino.do(actions.nudge, player)
    while state.now.order:
        state = step(casino, player, state)
    return state


def finish(casino, player, wins):
    casino.do(rig_last_hand, player, wins)
    return play_out(casino, player)


def play_a_day(casino, player, wins):
    start(casino, player)
    finish(casino, player, wins)
    casino.do(attempts.dismiss, player)
    casino.now += DAY


def entries(casino, player):
    return casino.sql("SELECT reason, amount FROM ledger WHERE player_id = ? AND reason != 'welcome'", player)


def test_a_win_pays_the_purse_once_and_opens_the_stairs_tomorrow(casino, ann):
    start(casino, ann)
    assert casino.chips(ann) == 900 and glance(casino, ann).is_open
    last = finish(casino, ann, wins=True)
    assert casino.do(actions.bet, ann, last.table.stamp, 10).table.notice == MOVED_ON
    assert entries(casino, ann) == [("buy-in", -100), ("purse", 140)]
    assert glance(casino, ann).is_open, "its end has yet to be seen"
    casino.do(attempts.dismiss, ann)
    assert glance(casino, ann) == (FLOORS[1], 1, True, False, 0)
    with pytest.raises(NoMatch, match="had today's match"):
        start(casino, ann)
    assert "beats Skip Sparks, and climbs to floor 2." in [one.text for one in casino.do(news.latest, 5)]
    assert [(one.player, one.floor.number, one.tries) for one in casino.do(progress.climbed_since, 0)] == [(ann, 1, 1)]
    assert casino.do(progress.climbed_since, casino.now + 1) == []
    counted = casino.do(tallies.tallies_of, ann)
    assert [counted[deed].total for deed in (Deed.MATCH, Deed.FLOOR_WON, Deed.OWNER_BEATEN)] == [1, 1, 0]
    assert casino.do(rivalries.of_player, ann)["skip"].matches == (1, 0, 0)
    casino.now += DAY
    assert start(casino, ann).competitors[HOST].regular == "gus"


def test_a_loss_keeps_the_buy_in_and_the_floor(casino, ann):
    play_a_day(casino, ann, wins=False)
    assert entries(casino, ann) == [("buy-in", -100)]
    assert glance(casino, ann).floor.number == 1 and glance(casino, ann).can_start
    assert casino.do(rivalries.of_player, ann)["skip"].matches == (0, 1, 0)


@pytest.mark.parametrize("floor", FLOORS, ids=lambda floor: floor.key)
def test_every_floor_can_be_played_out_and_its_shoe_checked(casino, ann, floor):
    casino.do(put_on_floor, ann, floor.number)
    shown = start(casino, ann).table.shoe_hash
    has_won = play_out(casino, ann).now.entrants[CLIMBER].finish.place == 1
    assert casino.do(progress.floors_won, ann) == floor.number - 1 + has_won
    assert casino.do(fairness.find, shown)


def test_a_match_and_a_knockout_are_open_at_once_and_the_match_is_off_the_ladder(casino):
    ann = knockout.KnockoutCall(*casino.arrive()[:2])
    stamp = casino.do(knockout.start, ann, True).table.stamp
    start(casino, ann.player)
    finish(casino, ann.player, wins=True)
    assert casino.do(knockout.resume, ann).table.stamp == stamp
    assert casino.do(ladder.entries_left, ann.player) == 2
    assert casino.do(ladder.rung_of, ann.player).points == 0


def test_only_the_price_that_was_shown_is_paid_and_only_once(casino, ann):
    shown = glance(casino, ann).floor
    casino.change(starting_chips=2000)
    with pytest.raises(NoMatch, match="price has changed"):
        casino.do(actions.start, ann, shown)
    assert (glance(casino, ann).floor.buy_in, glance(casino, ann).floor.purse) == (200, 280)
    start(casino, ann)
    with pytest.raises(NoMatch, match="another call"):
        start(casino, ann)
    casino.change(starting_chips=500)
    finish(casino, ann, wins=True)
    assert entries(casino, ann) == [("buy-in", -200), ("purse", 280)]


def test_one_who_is_short_spends_nothing(casino, ann):
    casino.do(give_chips, ann, 99)
    with pytest.raises(NoMatch, match="1 chip short"):
        start(casino, ann)
    casino.do(give_chips, ann, 100)
    start(casino, ann)
    assert casino.chips(ann) == 0


def test_a_buy_in_earns_no_top_up_while_its_match_is_open(casino, ann):
    casino.do(give_chips, ann, 100)
    casino.change(top_up_to=100)
    start(casino, ann)
    assert casino.arrive().topped_up == 0
    finish(casino, ann, wins=False)
    assert casino.arrive().topped_up == 100


def test_guests_cannot_climb(casino):
    guest = casino.arrive("guest", "guest").player
    assert glance(casino, guest) is None
    with pytest.raises(NoMatch, match="closed"):
        casino.do(actions.start, guest, FLOORS[0])


def test_a_bad_bet_or_a_repeated_key_changes_nothing(casino, ann):
    stamp = start(casino, ann).table.stamp
    for amount, secret in ((510, False), (15, False), (10, True)):
        with pytest.raises(IllegalMove):
            casino.do(actions.bet, ann, stamp, amount, secret)
    after = casino.do(actions.bet, ann, stamp, 10).table.stamp
    again = casino.do(actions.bet, ann, stamp, 10).table
    assert (again.stamp, again.notice) == (after, MOVED_ON)


def test_ivys_bet_never_reaches_the_screen_before_it_is_paid(casino, ann, stack):
    stack("9 9 9 9 9 9 " * 10)
    casino.do(put_on_floor, ann, 8)
    state = start(casino, ann)
    while state.now.hand < 4:
        assert HOST not in state.now.bets or state.now.bets[HOST] == (None, True)
        state = step(casino, ann, state)


def test_a_match_waits_through_a_kill_and_midnight_and_leaves_the_new_days_attempt(casino, ann):
    before = step(casino, ann, start(casino, ann))
    casino.close()
    casino.now += DAY
    casino.open()
    assert casino.do(actions.nudge, ann) == before
    old_stamp = finish(casino, ann, wins=True).table.stamp
    casino.do(attempts.dismiss, ann)
    start(casino, ann)
    with pytest.raises(NoMatch, match="over"):
        casino.do(actions.bet, ann, old_stamp, 10)


def test_a_restore_bets_the_open_hand_again_from_a_new_shoe(casino, ann, stack, tmp_path):
    stack("9 9 9 9 9 9")
    before = step(casino, ann, start(casino, ann))
    backups.back_up(casino.home, tmp_path / "copy.db")
    finish(casino, ann, wins=True)
    casino.restore(tmp_path / "copy.db")
    after = casino.do(actions.nudge, ann)
    assert after.table.may_bet and after.now.hand == 1 and after.table.shoe_hash != before.table.shoe_hash
    assert after.table.notice.kind is NoticeKind.BACKUP_RESTORED
    assert entries(casino, ann) == [("buy-in", -100)] and glance(casino, ann).is_spent


def test_a_ban_hides_the_climber_and_keeps_their_match(casino, ann):
    bob = casino.player("Bob")
    casino.do(put_on_floor, ann, 9)
    play_a_day(casino, ann, wins=True)
    before = start(casino, ann)
    casino.do(removals.ban, ann, True)
    with pytest.raises(ledger.Barred):
        step(casino, ann, before)
    assert casino.do(actions.tower, bob).in_lights == casino.do(progress.climbed_since, 0) == []
    casino.do(removals.ban, ann, False)
    assert casino.do(actions.nudge, ann) == before and len(casino.do(progress.conquerors, 5)) == 1


def test_deleting_a_player_leaves_nothing_of_their_climb(casino, ann):
    play_a_day(casino, ann, wins=True)
    start(casino, ann)
    casino.do(removals.delete, ann)
    assert (
        casino.sql("SELECT 1 FROM matches UNION SELECT 1 FROM floors UNION SELECT 1 FROM tables WHERE owner_id") == []
    )


@pytest.mark.parametrize("is_kept", [True, False])
def test_a_merge_calls_off_a_match_for_a_floor_that_the_other_has_won(casino, ann, is_kept):
    bob = casino.player("Bob")
    play_a_day(casino, bob, wins=True)
    start(casino, ann)
    into, going = (ann, bob) if is_kept else (bob, ann)
    casino.do(removals.merge, going, into)
    assert casino.chips(into) == 1040
    assert glance(casino, into) == (FLOORS[1], 1, True, False, 0)


@pytest.mark.parametrize("floors", [(1, 1), (1, 3), (3, 1)])
def test_of_two_open_matches_a_merge_keeps_the_higher_and_gives_the_other_back(casino, ann, floors):
    bob = casino.player("Bob")
    for player, floor in zip((ann, bob), floors, strict=True):
        casino.do(put_on_floor, player, floor)
    stamps = [start(casino, player).table.stamp for player in (ann, bob)]
    casino.do(removals.merge, bob, ann)
    assert casino.do(actions.nudge, ann).table.stamp == stamps[floors.index(max(floors))]
    finish(casino, ann, wins=True)
    paid = [entry for entry in entries(casino, ann) if entry[0] in ("buy-in back", "purse")]
    assert paid == [("buy-in back", 100), ("purse", FLOORS[max(floors) - 1].purse)]
    casino.do(attempts.dismiss, ann)
    assert glance(casino, ann).is_spent


def test_a_merge_leaves_one_name_in_lights(casino, ann):
    bob = casino.player("Bob")
    for player in (bob, ann):
        casino.do(put_on_floor, player, 9)
        play_a_day(casino, player, wins=True)
    first = casino.do(progress.in_lights)[0]
    casino.do(removals.merge, bob, ann)
    assert [(one.player, one.at, one.wins) for one in casino.do(progress.in_lights)] == [(ann, first.at, 1)]


def test_a_leap_that_is_undone_leaves_one_attempt_a_day(casino, ann):
    casino.now += 400 * DAY
    start(casino, ann)
    finish(casino, ann, wins=True)
    casino.do(attempts.dismiss, ann)
    casino.now -= 400 * DAY
    assert glance(casino, ann).is_spent and casino.do(progress.climbed_since, 0)[0].at == casino.now
    casino.now += DAY
    assert glance(casino, ann).can_start and glance(casino, ann).floor.number == 2


def test_the_seasons_end_gives_a_buy_in_back_before_the_standings_and_starts_the_climb_again(casino, ann):
    play_a_day(casino, ann, wins=True)
    state = start(casino, ann)
    casino.sql("UPDATE players SET season_rounds = 30")
    casino.pass_days_until("2026-04-01 12:00")
    assert casino.sql("SELECT chips FROM season_endings") == [(1040,)]
    with pytest.raises(NoMatch, match="Old Gus was called off"):
        step(casino, ann, state)
    assert casino.do(progress.latest_attempt, ann).outcome is Outcome.CALLED_OFF
    assert glance(casino, ann) == (FLOORS[0], 0, False, False, 0)


def test_switching_it_off_starts_no_match_and_lets_an_open_one_finish(casino, ann):
    bob = casino.player("Bob")
    start(casino, ann)
    casino.change(upstairs=False)
    assert glance(casino, bob) is None and glance(casino, ann).is_open
    finish(casino, ann, wins=True)
    casino.do(attempts.dismiss, ann)
    assert casino.chips(ann) == 1040 and glance(casino, ann) is None
    casino.change(upstairs=True)
    assert glance(casino, ann).floors_won == 1


def test_the_owner_puts_a_name_in_lights_for_the_season_and_in_the_hall_for_ever(casino, ann):
    bob = casino.player("Bob")
    casino.do(give_chips, ann, 20_000)
    for wins in (False, *[True] * 9):
        play_a_day(casino, ann, wins)
    casino.do(put_on_floor, bob, 9)
    play_a_day(casino, bob, wins=True)
    assert glance(casino, ann).floor == FLOORS[-1]
    for wins in (True, False):
        play_a_day(casino, ann, wins)
    assert [(one.player, one.tries, one.wins) for one in casino.do(progress.in_lights)] == [(ann, 10, 2), (bob, 9, 1)]
    assert casino.do(tallies.tallies_of, ann)[Deed.FLOOR_WON].total == 9
    assert sum("in lights" in one.text for one in casino.do(news.latest, 50)) == 2
    casino.end_season(date(2026, 3, 23))
    assert casino.do(progress.in_lights) == []
    assert [(one.season, one.player) for one in casino.do(progress.conquerors, 9)] == [(1, ann), (1, bob)]


def test_the_tower_shows_the_others_on_the_floor_that_they_must_win_next(casino, ann):
    casino.player("Idle")
    for name, floor in (("Bob", 3), ("Cy", 3), ("Di", 3), ("Ed", 3), ("Flo", 7)):
        casino.now += 60
        casino.do(put_on_floor, casino.player(name), floor)
    start(casino, ann)
    landings = casino.do(actions.tower, ann).landings
    shown = {floor: ([name.text for name in one.names], one.climbers) for floor, one in landings.items()}
    assert shown == {3: (["Ed", "Di", "Cy"], 4), 7: (["Flo"], 1)}


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        ("UPDATE tables SET stacks = 'x' WHERE game = 'match'", "cannot be read"),
        ("DELETE FROM tables WHERE game = 'match'", "has no table"),
    ],
)
def test_a_damaged_table_is_reported_and_starts_again_at_no_cost(casino, ann, damage, fault):
    casino.do(put_on_floor, ann, 2)
    step(casino, ann, start(casino, ann))
    chips = casino.chips(ann)
    casino.sql(damage)
    assert fault in casino.faults()[0]
    state = casino.do(actions.nudge, ann)
    assert (state.now.hand, state.competitors[HOST].regular, casino.chips(ann)) == (1, "gus", chips)


@pytest.mark.parametrize("damage", ["outcome = 'x'", "floor = 10", "floor = 'x'"])
def test_a_damaged_record_is_reported_and_the_next_match_replaces_it(casino, ann, damage):
    start(casino, ann)
    casino.sql(f"UPDATE matches SET {damage}")
    assert "the match of player" in casino.faults()[0]
    casino.do(routine.catch_up)
    assert start(casino, ann).table.may_bet
