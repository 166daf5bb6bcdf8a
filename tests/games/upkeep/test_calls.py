from door.games.upkeep import calls
from door.store.snapshots import recent_rounds


def test_a_round_is_remembered_only_until_its_player_leaves(casino):
    ann, bob = casino.arrive("Ann"), casino.arrive("Bob")
    casino.play(ann.player, 10)
    bobs = casino.play(bob.player, 10).stamp.table
    assert len(recent_rounds) == 2
    casino.do(calls.leave, ann.call)
    assert list(recent_rounds) == [bobs]
