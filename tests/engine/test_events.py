import pickle
from itertools import combinations
from typing import get_args

from door.engine import Event, events

ONE_OF_EACH = [kind(*[0] * len(kind._fields)) for kind in get_args(Event)]


def test_events_of_different_types_are_never_equal():
    for first, second in combinations(ONE_OF_EACH, 2):
        assert first != second and (first == second) is False
    assert len(set(ONE_OF_EACH)) == len(ONE_OF_EACH) == 17


def test_no_event_is_false():
    assert all(ONE_OF_EACH)


def test_an_event_is_still_a_tuple():
    turn = events.Turn(1, 2)
    assert turn == (1, 2) == events.Turn(1, 2) == pickle.loads(pickle.dumps(turn)) != events.Turn(1, 3)
    assert (tuple(turn), turn._replace(seat=0), {(1, 2): "found"}[turn]) == ((1, 2), (0, 2), "found")
    assert turn not in (None, "Turn")
