"""A rank on the rich list needs a place on the ladder, or a minimum of rounds."""

import pytest

from door.games import scoreboards
from door.players.rankings import seasons, standings
from door.players.sysop import roster
from door.term.art import Gallery
from door.ui.scoreboards import bulletins
from door.ui.scoreboards.words import qualifying_words


def entrant(casino, name, extra_chips, rounds):
    player = casino.player(name)
    casino.do(roster.grant, player, extra_chips)
    casino.sql("UPDATE players SET season_rounds = ? WHERE id = ?", rounds, player)
    return player


def test_a_rank_comes_with_the_round_that_qualifies(casino, stack):
    stack("K 9 K 9 " * 2)
    entrant(casino, "Lucky", 5000, 1)
    ann = entrant(casino, "Ann", 100, 23)
    casino.play(ann, 10, "S")
    assert casino.do(standings.record_of, ann, 9).rank is None
    casino.play(ann, 10, "S")
    assert casino.do(standings.record_of, ann, 9).rank == 1


@pytest.mark.parametrize(("is_won_by_chips", "rank", "rounds_to_go"), [(False, 1, 0), (True, None, 25)])
def test_a_player_of_the_ration_alone_is_on_the_rich_list(casino, is_won_by_chips, rank, rounds_to_go):
    casino.sql("UPDATE seasons SET is_won_by_chips = ?", is_won_by_chips)
    casino.earn(ann := casino.player(), 3), casino.player("Idle")
    assert [(one.player, one.qualified) for one in casino.do(standings.contenders, 9)] == [(ann, bool(rank))]
    record = casino.do(standings.record_of, ann, 9)
    assert (record.rank, record.rounds_to_qualify) == (rank, rounds_to_go)
    assert ("or a ladder place" in qualifying_words(casino.do(standings.rich_list, 9))) == bool(rank)


@pytest.mark.parametrize(
    ("needed", "champions"), [(0, ["Lucky", "Bob", "Ann"]), (24, ["Bob", "Ann"]), (25, ["Ann"]), (26, [])]
)
def test_only_those_who_qualified_are_honoured_in_a_season_that_is_won_by_chips(casino, needed, champions):
    casino.sql("UPDATE seasons SET is_won_by_chips = 1")
    casino.change(season_min_rounds=needed)
    entrant(casino, "Idle", 9000, 0), entrant(casino, "Ann", 1, 25), entrant(casino, "Bob", 2, 24)
    lucky = entrant(casino, "Lucky", 5000, 1)
    casino.pass_days_until("2026-04-01 09:00")
    assert [one.name.text for one in casino.do(seasons.hall_of_fame, 9)] == champions
    ending = casino.do(seasons.take_ending, lucky)
    assert (ending.rank, ending.ranked) == (None if needed else 1, len(champions))


def test_the_bulletin_ranks_the_qualified_and_says_what_the_others_need(casino):
    entrant(casino, "Lucky", 5000, 1), entrant(casino, "Ann", 1, 25)
    bulletins.write(casino.do(scoreboards.gather, *bulletins.SIZES), Gallery(casino.home), casino.home.path)
    assert (casino.home.path / "SCORES.ASC").read_text().splitlines()[2:] == [
        "Bankrolls until 31 March. 25 rounds or a ladder place to qualify.",
        "1. Ann, 1,001 chips, 25 rounds",
        "Not yet qualified: Lucky, 6,000 chips, 1 of 25 rounds",
    ]


def test_a_caller_and_the_sysop_see_who_has_not_qualified(board):
    board.door("Ann").enter_lobby().hang_up()
    caller = board.door().enter_lobby()
    board.sql("UPDATE players SET season_rounds = iif(name = 'Ann', 3, 25)")
    assert [(one["name"], one["qualified"]) for one in board.report("scores")] == [("Ann", False), ("Night Owl", True)]
    board.sql("UPDATE players SET season_rounds = 3")
    caller.press("sc", r"(?s)- Night Owl.*1,000 +3/25.*25 rounds or a ladder.*to qualify.*not yet qualified")
    caller.press("y", "22 more rounds to qualify")
    assert board.run("maint", "--end-season", "--yes").returncode == 0
    caller.press("q", r"(?s)no champion.*You finished with 1,000 chips")
