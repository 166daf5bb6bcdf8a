import pytest

from door.games.league import records
from door.games.league.duels_state import Duellist
from door.games.league.state import BoardState, LeagueTerms


def test_a_record_comes_back_as_it_went():
    for state in (BoardState("OWL", "Café", 7, 1), BoardState("OWL", "Owl", 7, 1, terms=LeagueTerms("monthly", 3))):
        again = records.decode(records.encode(state), BoardState)
        assert again == state and type(again.terms) is type(state.terms)


def test_fields_with_defaults_may_be_missing_from_the_end():
    assert records.decode(b"[3]", Duellist) == Duellist(3, (), "")


@pytest.mark.parametrize(
    "text",
    [
        *("[]", '[1,[],"",0]', '{"number":1}', '"abc"', "null"),
        *(
            "[true]",
            "[1.0]",
            '["1"]',
            "[null]",
            "[NaN]",
            '[1,"ab"]',
            "[1,[[10]]]",
            '[1,[[10,"H",2]]]',
            '[1,[["H",10]]]',
        ),
        pytest.param("[" * 100_000, id="nested"),
    ],
)
def test_any_other_shape_is_refused(text):
    with pytest.raises(records.NOT_A_RECORD):
        records.decode(text.encode(), Duellist)
