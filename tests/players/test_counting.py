"""What is kept of the counting course, and what it gives the career."""

from door.games.upkeep import removals
from door.players.career.deeds import Deed
from door.players.career.progress import career_of
from door.players.career.tallies import tallies_of
from door.players.school import counting
from door.players.school.counting import Best


def finish(casino, player, *best, step="tags"):
    return casino.do(counting.finish_set, player, step, "", Best(*best), [])


def test_a_best_is_a_pass_and_then_more_right_and_then_quicker(casino):
    ann = casino.player()
    assert finish(casino, ann, 20, 90_000, False) is None
    for result in ((19, 35_000, True), (18, 1_000, False), (19, 30_000, True), (20, 80_000, False)):
        finish(casino, ann, *result)
    assert casino.do(counting.standing, ann).bests == {("tags", ""): (19, 30_000, True)}
    assert casino.do(counting.progress, ann) == ("1 of 7 passed", False)
    assert [badge.name for badge in casino.do(career_of, ann).won] == ["Step Counter"]


def test_a_pass_in_time_outranks_a_slower_best_that_is_stored_as_passed(casino):
    ann = casino.player()
    finish(casino, ann, 20, 55_000, True)
    before = casino.do(counting.finish_set, ann, "tags", "", Best(19, 30_000, True), [], 40)
    assert before.merit < casino.do(counting.standing, ann).bests["tags", ""].merit == (True, 19, -30_000)


def test_a_mistake_is_mended_by_two_right_answers_and_only_the_latest_are_kept(casino):
    ann = casino.player()
    for number in range(25):
        casino.now += 1
        casino.do(counting.mark, ann, "true", (6, -number), False)
    assert casino.do(counting.standing, ann).mistakes == {"true": [(6, -number) for number in range(5, 25)]}
    assert [casino.do(counting.mark, ann, "true", (6, -9), True) for _ in range(3)] == [False, True, False]


def test_the_fourth_goal_is_only_for_one_who_has_begun_the_course(casino):
    ann = casino.player()
    usual = casino.do(career_of, ann).goals
    casino.do(counting.record_count, ann, True)
    casino.do(counting.record_count, ann, False)
    assert casino.do(counting.standing, ann)[2:] == (2, 1)
    assert casino.do(career_of, ann).goals == usual
    for _ in range(21):
        casino.do(counting.mark, ann, "tags", (0, 1), True)
    assert casino.do(career_of, ann).goals == [*usual, ("Get 20 counting answers right", 20, 20)]
    assert casino.do(tallies_of, ann)[Deed.GOAL].total == 1


def test_a_merge_keeps_the_better_best_and_a_delete_leaves_nothing(casino):
    ann, bob = casino.player("Ann"), casino.player("Bob")
    finish(casino, ann, 19, 30_000, True)
    finish(casino, bob, 20, 50_000, False)
    casino.do(counting.mark, ann, "tags", (0, 4), False)
    casino.do(removals.merge, ann, bob)
    assert casino.do(counting.standing, bob)[:2] == ({("tags", ""): (19, 30_000, True)}, {"tags": [(0, 4)]})
    casino.do(removals.delete, bob)
    assert not casino.sql("SELECT step FROM counting_bests UNION SELECT step FROM counting_mistakes")


def test_a_damaged_row_is_reported_stops_nothing_and_is_mended_by_use(casino):
    ann = casino.player()
    finish(casino, ann, 19, 30_000, True)
    casino.do(counting.mark, ann, "tags", (0, 4), False)
    casino.sql("UPDATE counting_bests SET score = 'x'")
    casino.sql("INSERT INTO counting_mistakes VALUES (?, 'tags', '[0, nul', 2, 0)", ann)
    assert sum("a counting" in fault for fault in casino.faults()) == 2
    assert casino.do(counting.standing, ann)[:2] == ({}, {"tags": [(0, 4)]})
    casino.do(counting.forget, ann, "tags", [])
    finish(casino, ann, 5, 30_000, False)
