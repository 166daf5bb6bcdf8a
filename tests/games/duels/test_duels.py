"""A duel from its challenge to its result, and who may have one."""

import pickle

import pytest

from door.engine import Action, IllegalMove, Move, Rules, seed_hash
from door.errors import Refusal
from door.games import fairness, marking
from door.games.duels import actions, limits, records, rivals, terms
from door.games.duels.actions import DuelChanged
from door.games.duels.limits import Cap, Obstacle
from door.games.duels.stages import Stage
from door.games.regulars import rivalries
from door.games.regulars.cast import CAST, holder_for
from door.games.shared import talk
from door.games.upkeep import removals
from door.players import ledger, news
from door.players.career import tallies
from door.players.career.deeds import Deed
from door.players.names import Name
from door.players.sysop import roster
from tests.games.duels.duelling import answer, play_deals, purses, seen, send

GUS = holder_for("gus")


def test_the_larger_stack_takes_both_stakes(casino, ann, bob):
    duel = send(casino, ann, bob, taunt="Come on")
    assert purses(casino, ann, bob) == [(950, 50), (1000, 0)]
    assert casino.do(records.glance, bob) == ((Name("Ann"),), (), ())
    assert answer(casino, bob, duel, bet=30).duel.stacks == (1300, 1200)
    assert purses(casino, ann, bob) == [(950, 0), (1050, 0)]
    assert casino.do(records.between, bob, ann) == (1, 0, 0) and casino.do(records.between, ann, bob) == (0, 1, 0)
    assert casino.do(records.glance, ann).unseen == (Name("Bob"),)
    result = casino.do(actions.read_result, ann, duel)
    assert [felt.seats[0].bet for felt in result.own_deals + result.rivals_deals] == [20] * 10 + [30] * 10
    assert casino.do(records.glance, ann) == ((), (), ())
    deeds = [casino.do(tallies.tallies_of, player) for player in (ann, bob)]
    assert [(one[Deed.DUEL].total, one[Deed.DUEL_WON].total) for one in deeds] == [(1, 0), (1, 1)]
    assert len(casino.do(marking.unmarked, ann)) == 10
    (ended,) = casino.do(records.ended_since, 0)
    assert (ended.name.text, ended.rival.text, ended.lead, ended.stake) == ("Bob", "Ann", 100, 50)
    assert [one.lead for one in casino.do(records.ended_since, 0, ann)] == [-100]
    assert casino.do(records.ended_since, casino.now + 1) == []


def test_a_tie_gives_the_stakes_back(casino, ann, bob):
    answer(casino, bob, send(casino, ann, bob), bet=20)
    assert purses(casino, ann, bob) == [(1000, 0), (1000, 0)]
    assert casino.do(records.in_all, ann) == (0, 0, 1) and len(casino.do(records.ended_since, 0)) == 1


def test_a_refusal_gives_the_stake_back_and_is_not_asked_again_that_day(casino, ann, bob):
    casino.do(actions.decline, bob, duel := send(casino, ann, bob))
    assert purses(casino, ann, bob) == [(1000, 0), (1000, 0)]
    assert seen(casino, ann, duel).stage is Stage.DECLINED and seen(casino, bob, duel) is None
    assert casino.do(limits.obstacle_to, ann, bob) is Obstacle.DECLINED_TODAY
    casino.pass_days_until("2026-03-11 09:00")
    assert casino.do(limits.obstacle_to, ann, bob) is None


def test_nothing_of_the_challengers_play_is_told_before_the_stake(casino, ann, bob):
    duel = send(casino, ann, bob, bet=70, deals=4)
    assert casino.do(actions.look, bob).duels == []
    play_deals(casino, ann, 70)
    assert seen(casino, bob, duel).stacks is None
    with pytest.raises(DuelChanged):
        casino.do(actions.read_result, bob, duel)
    view = casino.do(actions.accept, bob, duel, 50)
    assert view.ghost == (1000, 0, None)
    assert casino.sql("SELECT seed FROM duels")[0][0] not in pickle.dumps(view)


def test_a_third_player_can_do_nothing_to_a_duel(casino, ann, bob, cy):
    duel = send(casino, ann, bob)
    for player in (ann, cy):
        for action, *rest in ((actions.accept, 50), (actions.decline,), (actions.read_result,), (actions.reply, "Hi")):
            with pytest.raises(DuelChanged):
                casino.do(action, player, duel, *rest)


def test_the_seed_is_revealed_only_at_the_end(casino, ann, bob):
    duel = send(casino, ann, bob)
    shown = casino.do(actions.accept, bob, duel, 50).table.shoe_hash
    with pytest.raises(Refusal, match="no finished shoe"):
        casino.do(fairness.find, shown)
    play_deals(casino, bob, 10)
    shoe = casino.do(fairness.find, shown)
    assert shoe.daily and seed_hash(shoe.seed) == shown and shoe == casino.do(actions.last_revealed, ann)
    assert casino.do(fairness.last_finished) is None  # the daily shoe's


def test_the_limit_rises_for_the_blind_deals(casino, ann, bob):
    send(casino, ann, bob, deals=6)
    with pytest.raises(IllegalMove, match="over the maximum, 100"):
        play_deals(casino, ann, 110, deals=1)
    play_deals(casino, ann, 100, deals=1)
    assert play_deals(casino, ann, 500).table.chips == 1000 + 120 + 100 + 1500


def test_a_stale_key_does_nothing(casino, ann, bob):
    first = casino.do(actions.challenge, ann, bob, 0, "").table.stamp
    casino.do(actions.bet, ann, first, 10)
    assert casino.do(actions.bet, ann, first, 10).table.round_number == 1
    last = play_deals(casino, ann, 10).table.stamp
    with pytest.raises(DuelChanged):
        casino.do(actions.move, ann, last, Move(Action.HIT))


def test_each_side_has_one_line_on_the_result(casino, ann, bob):
    answer(casino, bob, duel := send(casino, ann, bob, taunt="\x1b[2J  hi\n" + "x" * 99))
    assert casino.do(actions.read_result, bob, duel).duel.taunt == "[2J hi " + "x" * 53
    casino.do(actions.reply, ann, duel, "Told you"), casino.do(actions.reply, ann, duel, "And again")
    assert seen(casino, bob, duel).has_news and seen(casino, bob, duel).rivals_line == "Told you"


@pytest.mark.parametrize("silence", ["talk", "mute", "ban"])
def test_words_that_may_not_be_heard_are_in_no_view(casino, ann, bob, silence):
    answer(casino, bob, duel := send(casino, ann, bob, taunt="Rude"))
    casino.do(actions.reply, ann, duel, "Ruder")
    if silence == "talk":
        casino.change(talk=False)
    elif silence == "mute":
        casino.do(talk.set_muted, None, bob, ann, True)
    else:
        casino.do(removals.ban, ann, True)
    assert b"Rude" not in pickle.dumps(casino.do(actions.read_result, bob, duel))


def test_a_muted_players_challenge_does_not_arrive(casino, ann, bob):
    duel = send(casino, ann, bob)
    casino.do(talk.set_muted, None, bob, ann, True)
    assert seen(casino, bob, duel) is None and casino.do(records.glance, bob).to_answer == ()
    casino.pass_days_until("2026-03-18 12:00")
    assert purses(casino, ann) == [(1000, 0)] and casino.do(limits.obstacle_to, ann, bob) is Obstacle.NOT_TAKING


def test_guests_cannot_duel(casino, ann):
    guest = casino.arrive("guest", "guest").player
    assert casino.do(records.glance, guest) is None and casino.do(rivals.callers, ann, 9) == []
    for pair in ((guest, ann), (ann, guest), (ann, ann), (ann, 999), (ann, -99)):
        with pytest.raises(DuelChanged):
            casino.do(actions.challenge, *pair, 0, "")


def test_callers_are_found_by_part_of_their_name(casino, ann):
    for name in ("Bo", "Bob", "Jimbo", "Zed"):
        casino.now += 5
        casino.player(name)
    assert [one.rival.name.text for one in casino.do(rivals.callers, ann, 9, "BO")] == ["Bo", "Jimbo", "Bob"]
    assert [one.rival.name.text for one in casino.do(rivals.callers, ann, 2)] == ["Zed", "Jimbo"]


@pytest.mark.parametrize("stake", [-10, 101])
def test_a_stake_beyond_the_cap_is_refused(casino, ann, bob, stake):
    with pytest.raises(DuelChanged, match="from 0 to 100"):
        casino.do(actions.challenge, ann, bob, stake, "")


def test_the_caps_follow_the_starting_chips(casino):
    casino.change(starting_chips=5000)
    assert casino.do(limits.limit_to_challenge, casino.player("Ann"), casino.player("Bob")) == (500, Cap.STAKE)


def test_one_who_is_short_of_chips_plays_for_what_they_were_shown(casino, ann, bob):
    duel = send(casino, ann, bob, stake=100)
    casino.do(roster.grant, bob, -970)
    with pytest.raises(DuelChanged):
        casino.do(actions.accept, bob, duel, 100)
    casino.do(actions.accept, bob, duel, 30)
    assert purses(casino, ann, bob) == [(970, 30), (0, 30)]


def test_chips_in_a_duel_earn_no_top_up(casino, ann, bob):
    casino.do(roster.grant, ann, -800)
    send(casino, ann, bob, stake=100)
    assert casino.do(ledger.top_up, ann) == 0


def test_second_accounts_can_give_only_so_much_in_a_week(casino, ann):
    others = [casino.player(f"Other {number}") for number in range(4)]
    for day in range(11, 17):
        casino.pass_days_until(f"2026-03-{day} 12:00")
        for other in others:
            if day % 2:
                most = casino.do(limits.limit_to_challenge, other, ann).chips
                answer(casino, ann, send(casino, other, ann, most, bet=10), bet=20)
            else:
                answer(casino, other, send(casino, ann, other, casino.do(limits.limit_to_challenge, ann, other).chips))
    assert casino.chips(ann) == 1000 + terms.MOST_FROM_CALLERS_A_WEEK
    casino.do(removals.delete, others[0])
    assert casino.do(limits.limit_to_challenge, ann, others[1]) == (0, Cap.FROM_CALLERS)
    casino.pass_days_until("2026-03-18 12:01")
    assert casino.do(limits.limit_to_challenge, ann, others[1]).chips == 100


def test_one_player_can_give_only_so_much_in_a_week(casino, ann, bob):
    for _ in range(2):
        answer(casino, bob, send(casino, ann, bob, stake=100))
    assert casino.do(limits.limit_to_challenge, ann, bob) == (0, Cap.FROM_ONE)
    assert casino.do(limits.limit_to_challenge, bob, ann) == (0, Cap.RIVALS_WINNINGS)


def test_challenges_that_were_all_sent_at_once_cannot_pass_the_weeks_cap(casino, ann):
    duels = [send(casino, casino.player(f"Other {number}"), ann, 100, bet=10) for number in range(5)]
    assert casino.do(limits.obstacle_to, casino.player("One too many"), ann) is Obstacle.NOT_TAKING
    assert [answer(casino, ann, duel, bet=20).duel.stake for duel in duels] == [100, 100, 100, 100, 0]


def test_open_duels_are_capped(casino, ann, bob, cy):
    send(casino, ann, bob, deals=1)
    assert casino.do(limits.obstacle_to, ann, cy) is Obstacle.DEALS_TO_FINISH
    play_deals(casino, ann, 10)
    assert casino.do(limits.obstacle_to, bob, ann) is Obstacle.ALREADY_OPEN
    send(casino, ann, cy), send(casino, ann, casino.player("Di"))
    assert casino.do(limits.obstacle_to, ann, casino.player("Ed")) is Obstacle.TOO_MANY_OPEN
    send(casino, ann, GUS, 0), send(casino, ann, GUS, 0)
    assert casino.do(limits.obstacle_to, ann, GUS) is Obstacle.TOO_MANY_TODAY


def test_a_regular_challenges_from_the_second_call_and_once_a_day(casino, ann):
    assert casino.do(actions.look, ann).duels == []
    casino.player("Ann"), casino.player("Ann")
    (duel,) = casino.do(actions.look, ann).duels
    assert duel.rival.regular and duel.is_to_answer and purses(casino, ann) == [(1000, 0)]
    casino.do(actions.decline, ann, duel.id), casino.player("Ann")
    assert casino.do(actions.look, ann).duels == []
    casino.pass_days_until("2026-03-11 12:00"), casino.player("Ann")
    (another,) = casino.do(actions.look, ann).duels
    assert another.rival != duel.rival
    view = answer(casino, ann, another.id)
    assert view.duel.lead < 0 and purses(casino, ann) == [(950, 0)]
    assert casino.do(rivalries.of_player, ann)[another.rival.regular].duels == (0, 1, 0)


def test_a_regular_answers_at_once_and_the_house_pays_only_so_much(casino, ann):
    for day in range(11, 14):
        casino.pass_days_until(f"2026-03-{day} 12:00")
        send(casino, ann, GUS, 100, bet=100, deals=7)
        assert play_deals(casino, ann, 500).duel.lead > 0 and casino.do(limits.limit_to_challenge, ann, GUS).chips == 0
    casino.pass_days_until("2026-03-14 12:00")
    assert casino.do(limits.limit_to_challenge, ann, GUS) == (0, Cap.FROM_HOUSE) and casino.chips(ann) == 1300
    assert casino.do(records.between, ann, GUS) == (3, 0, 0) and casino.do(news.latest, 1) == []


@pytest.mark.parametrize("rules", [Rules(), Rules(min_bet=30, bet_step=30, max_bet=30), Rules(1, surrender="late")])
def test_every_regular_can_play_real_cards(casino, rules):
    casino.change(rules=rules)
    for regular in CAST:
        player = casino.player(regular.key)
        duel = send(casino, player, holder_for(regular.key), bet=30)
        result = casino.do(actions.read_result, player, duel)
        assert result.rivals_deals[-1].seats[0].chips == result.duel.stacks[1]


def test_without_regulars_there_are_only_callers(casino, ann):
    casino.player("Ann")
    casino.change(regulars=False), casino.player("Ann")
    assert casino.do(actions.look, ann).duels == [] and casino.do(rivals.regulars, ann) == []
    with pytest.raises(DuelChanged):
        casino.do(actions.challenge, ann, GUS, 0, "")
