import pickle

from door.engine import Action, Card, Move, Outcome, Ratio, Rules, events


def sent(value):
    return pickle.loads(pickle.dumps(value))


def test_values_arrive_as_they_were_sent_the_first_time_and_the_next():
    values = [
        Rules(decks=2, blackjack_pays=Ratio(6, 5)),
        Move(Action.DOUBLE, 20),
        Action.HIT,
        events.Dealt(0, 1, Card("A", "S")),
        events.Settled(0, 0, Outcome.WIN, 20),
        events.Turn(0, 0),
        events.Finished(0, 0),  # the same fields in another class
        events.HoleDealt(),
        events.RoundOver(),
    ]
    assert repr(sent(values)) == repr(sent(values)) == repr(values)


def test_equal_values_arrive_as_one():
    assert sent(Rules(decks=2)) is sent(Rules(decks=2))
