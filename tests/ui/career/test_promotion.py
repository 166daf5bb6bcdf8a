"""The promotion's scene, and how a goal's pay is told."""

import pytest

from door.players.ranks import RANKS
from door.term import cells
from door.ui.career import words
from door.ui.career.promotion import PromotionScene
from tests.harness.caller import BETTING, DECIDING, LOBBY
from tests.ui.career.staging import session_for

KINDS = ["syncterm", "dumb"]


def due_a_promotion(board):
    board.door("Ann", kind="dumb").enter_lobby().hang_up()
    board.sql("UPDATE careers SET skill = 15, best_skill = 15, best_run = 15")
    board.sql("INSERT INTO tallies (player_id, deed, total) VALUES (1, 'five-card wins', 1)")


def at_the_scene(board, kind):
    due_a_promotion(board)
    caller = board.door("Ann", kind=kind)
    caller.see("(?i)press")
    caller.press(" ", "Your rank is now Apprentice!")
    return caller


@pytest.mark.parametrize("is_lean", [False, True])
@pytest.mark.parametrize("rank", range(1, len(RANKS)))
def test_the_scene_has_each_ranks_title_emblem_and_unlocks_with_nothing_cut(casino, monkeypatch, rank, is_lean):
    monkeypatch.setattr(cells, "report_clipped", pytest.fail)
    session = session_for(casino, is_lean)
    scene = PromotionScene(session, rank)
    frame = scene.draw()
    text = "".join(cells.parts(packed)[0] for packed in frame.cells)
    assert all(word in text for word in (RANKS[rank].title.upper(), *words.rewards(rank, True).split(), "Career."))
    assert words.rewards(rank, True) in " ".join(scene.tell())
    if not is_lean:
        assert frame.crop(scene.art["emblem"]).cells == session.gallery["trophies"].sprite(f"rank{rank}").cells


@pytest.mark.parametrize("kind", KINDS)
def test_any_key_leaves_the_scene_for_a_lobby_that_tells_the_rest_once(board, kind):
    caller = at_the_scene(board, kind)
    caller.press("z", "(?s)promoted to Apprentice!.*New badge: By the Book.*New badge: Five Alive")
    caller.press("p", BETTING)
    caller.press("q", LOBBY)
    assert "New badge" not in caller.text() and board.sql("SELECT rank FROM careers") == [(1,)]


@pytest.mark.parametrize("kind", KINDS)
def test_the_lobbys_keys_work_in_the_scene_and_the_badges_wait(board, kind):
    caller = at_the_scene(board, kind)
    caller.press("p", BETTING)
    caller.press("q", "New badge: By the Book")


def test_a_promotion_that_is_found_in_the_career_room_has_its_scene_there(board):
    board.door("Ann", kind="dumb").enter_lobby().hang_up()
    caller = board.door("Ann", kind="dumb").enter_lobby()
    board.sql("UPDATE careers SET skill = 40, best_skill = 40, best_run = 40")
    caller.press("c", "Your rank is now Apprentice!")
    caller.press(" ", "YOUR CAREER.*New badge: Steady Hand")
    caller.press("q", LOBBY)


@pytest.mark.parametrize("kind", KINDS)
def test_a_goals_pay_is_told_at_the_table_and_in_the_lobby(board, kind):
    board.rig["cards"] = "K 9 K 9"
    caller = board.door("Ann", kind=kind).sit()
    board.sql("INSERT INTO tallies VALUES (1, 'wins', 14, 1, 14)")
    caller.press("\r", DECIDING)
    caller.press("s", "Goal met: you get 50 chips")
    caller.see("Chips 1,060")
    caller.press("q", "Goal met, for 50 chips")
    assert board.report("check")["ok"]
