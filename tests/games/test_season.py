"""What a day's ration earns, the regulars' own days, the crown, and the ways that a caller might try to cheat."""

import json
import math
from datetime import date, timedelta

import pytest

from door.commands import main
from door.engine import Action, Move, Rules
from door.games import daily, daily_marks, daily_score
from door.games.knockout import actions
from door.games.knockout.fields import terms_and_rules
from door.games.knockout.terms import table_rules
from door.games.knockout.twists import SPECIALS, special_on
from door.games.regulars import rivalries
from door.games.regulars.cast import CAST, REGULARS
from door.games.season import changes, crown, pacesetters, race
from door.games.season.pacesetters import Ration
from door.games.upkeep import nightwork, overnight
from door.home.settings import stock_settings
from door.players import days, news
from door.players.names import name_of
from door.players.rankings import ladder, seasons
from tests.games.knockout.test_table import act, call, finish_of, play_out, see, together
from tests.games.test_days import attempt

TODAY = date(2026, 3, 10)


def points_of(casino, player):
    return casino.do(ladder.rung_of, player).points


def set_pace(casino, day, key, knockouts, shoe):
    casino.do(pacesetters.keep, day, Ration(REGULARS[key], "1", knockouts, shoe, 1000))


def set_marks(casino, *stacks):
    for regular, stack in zip(CAST, stacks, strict=True):
        casino.sql("INSERT INTO daily_marks VALUES (?,?)", regular.key, stack)


@pytest.mark.parametrize(
    ("score", "points"), [((20, 0, 8), 20), ((20, 2, 3), 11), ((20, 7, 1), 1), ((10, 1, 0), 5), ((1, 0, 0), 0)]
)
def test_the_shoe_pays_for_the_chart_by_the_share_played_and_for_each_regular_beaten(score, points):
    assert daily_score.ShoeScore(*score).points == points


def test_a_move_is_off_the_chart_until_it_is_marked_so_hanging_up_gains_nothing(casino, stack):
    stack("K 9 K 9")
    set_marks(casino, 0, 0, 1190, 1200, *[5000] * 4)
    attempt(casino, ann := casino.player())
    assert points_of(casino, ann) == 3
    casino.set_clock("2026-03-11 12:00")
    casino.mark(ann)
    assert casino.do(ladder.points_by_day, ann) == {TODAY.toordinal(): 15}


def test_leaving_the_shoe_while_ahead_beats_no_regular(casino, stack):
    stack("K 9 K 9")
    set_marks(casino, *[0] * 8)
    attempt(casino, ann := casino.player(), bet=500, deals=10), casino.mark(ann)
    casino.set_clock("2026-03-11 00:00")
    assert points_of(casino, ann) == 6 and not casino.do(name_of, ann).crowned


def test_a_shoe_that_is_marked_after_its_season_adds_nothing_to_the_next(casino):
    casino.pass_days_until("2026-03-31 23:00")
    attempt(casino, ann := casino.player())
    casino.set_clock("2026-04-01 00:01"), casino.mark(ann)
    assert casino.do(ladder.ranking) == []


@pytest.mark.parametrize(("house", "holder"), [(19, "Ann"), (20, "Ann"), (21, "Ivy Ledger")])
def test_the_house_keeps_the_crown_unless_a_caller_does_better(casino, stack, house, holder):
    stack("K 9 K 9")
    set_marks(casino, *[0] * 8), set_pace(casino, TODAY, "ivy", 0, house)
    attempt(casino, ann := casino.player()), casino.mark(ann)
    casino.set_clock("2026-03-11 08:00")
    assert (casino.do(crown.holder).name.text, casino.do(name_of, ann).crowned) == (holder, holder == "Ann")


def test_nobody_is_crowned_for_losing_the_whole_stack(casino, stack):
    stack("K K 8 K")
    casino.change(regulars=False)
    attempt(casino, ann := casino.player(), bet=500, deals=2), casino.mark(ann)
    casino.set_clock("2026-03-11 08:00")
    assert casino.do(crown.holder) is None and not casino.do(news.latest, 9)


def test_the_order_of_the_deals_is_fixed_for_ever():
    assert daily.order_of_deals(bytes(32), 7)[:5] == [10, 20, 1, 19, 6]


def test_the_field_is_the_same_for_every_look_and_every_caller_and_the_last_is_the_special(casino):
    ann, bob = call(casino), call(casino, "Bob")
    fields, specials = [], []
    for _ in range(3):
        shown = casino.do(actions.entrance, ann.player)
        assert casino.do(actions.entrance, ann.player) == shown
        sight = casino.do(actions.start, ann, True)
        assert (sight.now.terms, sight.now.rules) == (shown.terms, shown.rules)
        fields.append(shown.field), specials.append(sight.special)
        play_out(casino, ann, sight.now.rules.max_bet), casino.do(actions.dismiss, ann)
    assert casino.do(actions.entrance, bob.player).field == fields[0] and len(set(fields)) == 3
    assert specials == ["", "", special_on(TODAY).name]
    assert sum(one.knockouts.met for one in casino.do(rivalries.of_player, ann.player).values()) == 12


def test_the_sysop_can_switch_the_special_off(casino):
    casino.change(knockout=stock_settings().knockout._replace(special=False, entries_a_day=1))
    assert casino.do(actions.start, call(casino), True).special == ""


@pytest.mark.parametrize("twist", SPECIALS, ids=lambda twist: twist.name)
@pytest.mark.parametrize("rules", [Rules(), Rules(min_bet=50_000, max_bet=1_000_000, bet_step=50_000)])
@pytest.mark.parametrize("terms", [{}, {"seats": 2, "hands": 1, "cuts": (), "stack_in_bets": 2}])
def test_every_special_can_be_played_under_any_settings(twist, rules, terms):
    settings = stock_settings()
    settings = settings._replace(rules=rules, knockout=settings.knockout._replace(**terms))
    twisted = terms_and_rules(settings, settings.knockout.seats, twist)
    assert table_rules(*twisted).min_bet <= twisted[0].stack and len(twist.about) <= 44


def test_a_knockout_counts_for_the_day_of_its_entry(casino):
    casino.do(actions.start, ann := call(casino), True)
    casino.set_clock("2026-03-11 12:00")
    placed = play_out(casino, ann, 100)
    assert casino.do(ladder.points_by_day, ann.player) == {TODAY.toordinal(): placed.points}


def test_friends_who_fill_the_table_and_throw_the_game_give_no_more_than_an_ordinary_knockout(casino):
    callers = together(casino, *(call(casino, name) for name in ("Ann", "Bob", "Cat", "Dee", "Eve")))
    while see(casino, callers[0]).now.order:
        for caller in callers:
            sight = see(casino, caller)
            if Action.HIT in sight.table.legal and caller != callers[0]:
                casino.do(actions.move, caller, sight.table.stamp, Move(Action.HIT))
            else:
                act(casino, caller, 10 if caller == callers[0] else 500)
    placed = sorted((finish_of(see(casino, one)).place, see(casino, one).points) for one in callers)
    assert [points for _, points in placed] == [4, 4, 4, 4, 4]


def test_a_friendly_earns_no_points_chips_or_news(casino):
    casino.do(actions.start, ann := call(casino), False)
    assert play_out(casino, ann, 100).points == 0 and not casino.do(ladder.ranking)
    assert not casino.sql("SELECT 1 FROM ledger WHERE reason = 'prize'") and not casino.do(news.latest, 9)


def test_the_regulars_play_every_day_of_the_season_once_and_some_ahead(casino, monkeypatch):
    monkeypatch.setattr(pacesetters, "DAYS_AHEAD", 1)
    casino.set_clock("2026-03-12 12:00"), casino.player()
    assert [day.day for day in casino.do(pacesetters.unplayed_days)] == [12, 11, 10, 13]
    assert (overnight.catch_up(casino.database, math.inf), overnight.catch_up(casino.database, math.inf)) == (4, 0)
    rungs = casino.do(pacesetters.rungs)
    assert set(rungs) == set(CAST) and {rung.played for rung in rungs.values()} == {9}
    assert sum(rung.points for rung in rungs.values()) > 100
    casino.change(regulars=False)
    assert casino.do(race.survey, 9).racers == []


def test_the_days_own_shoe_takes_the_place_of_the_one_that_was_played_ahead(casino):
    set_pace(casino, TODAY, "gus", 5, 99)
    marks = {mark.regular.key: mark.stack for mark in casino.do(daily_marks.post)}
    rations = {one.regular.key: one for one in casino.do(pacesetters.rations_on, TODAY)}
    assert {key: one.stack for key, one in rations.items()} == marks
    assert rations["gus"].knockouts == 5 and rations["gus"].shoe <= 19 and rations["prof"].shoe >= 12


def test_the_nights_work_needs_no_caller_and_a_broken_settings_file_stops_no_backup(casino, monkeypatch):
    monkeypatch.setattr(pacesetters, "DAYS_AHEAD", 0), monkeypatch.setattr("time.time", lambda: casino.now)
    monkeypatch.setattr(nightwork, "start_log", lambda *_: None)
    (casino.home.path / "bjack.yaml").write_text("coach: [")
    nightwork.run(casino.home, "2026-03-10")
    assert (casino.home.path / "backups/daily-2026-03-10.db").exists()
    (casino.home.path / "bjack.yaml").unlink()
    nightwork.run(casino.home, "2026-03-10")
    assert casino.do(pacesetters.unplayed_days) == []


def test_a_regular_passes_a_caller_overnight_and_never_during_the_day(casino):
    casino.earn(ann := casino.player(), 10)
    set_pace(casino, TODAY, "ivy", 6, 3), set_pace(casino, TODAY + timedelta(days=1), "ivy", 3, 12)
    before = casino.do(changes.snapshot, ann)
    own = casino.do(race.own_place, ann)
    assert (own.place, own.above, own.below.name.text, own.below.gap) == (1, None, "Ivy Ledger", 4)
    casino.set_clock("2026-03-11 00:00")
    movement = casino.do(changes.between, before, casino.do(changes.snapshot, ann))
    assert ([str(name) for name in movement.passers], movement.rank) == (["Ivy Ledger (house)"], 2)
    assert casino.do(race.own_place, ann).above.gap == 2


def test_a_regular_takes_no_title(casino):
    casino.earn(ann := casino.player(), 1), set_pace(casino, TODAY, "ivy", 30, 0)
    casino.end_season(TODAY)
    assert [one.name.text for one in casino.do(seasons.hall_of_fame, 9)] == ["Ann"]
    assert casino.do(seasons.take_ending, ann).regulars_ahead == 1


def test_a_caller_can_check_their_own_order_of_the_deals(casino, capsys):
    casino.do(daily.sit, casino.player("Early"))
    seen = attempt(casino, ann := casino.player())
    number = casino.do(daily.sit, ann).stamp.table
    main(["verify", casino.do(days.today).seed.hex(), "--daily", "--attempt", str(number), "--json"])
    assert [cards[:3] for cards in json.loads(capsys.readouterr().out)["deals"]] == [[*map(str, one)] for one in seen]
