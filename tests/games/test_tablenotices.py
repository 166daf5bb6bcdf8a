import json

import pytest

from door.engine.results import SeatResult
from door.games.tablenotices import NoticeKind, TableNotice, dump_notice, load_notice, notice_words
from door.store.faults import UNREADABLE


def test_a_notice_is_stored_with_its_figures_its_result_and_what_follows():
    ended = TableNotice(NoticeKind.SEASON_ENDED, (3, 1000), SeatResult((20, -10), -5, False))
    notice = TableNotice(NoticeKind.UNSEATED_FOR_IDLING, (90,), then=ended)
    assert load_notice(json.loads(json.dumps(dump_notice(notice)))) == notice
    assert notice_words(notice) == (
        "You have lost your seat: you placed no bet for 90 seconds."
        " Season 3 has ended, and bankrolls start again on 1,000. Your open hand was stood."
        " Hand 1 won 20, hand 2 lost 10, insurance lost 5. In all, you won 5."
    )


@pytest.mark.parametrize(
    "stored",
    [
        "A sentence.",
        {"kind": "unknown", "figures": []},
        {"kind": "top_up", "figures": []},
        {"kind": "top_up", "figures": [float("inf")]},
        {"kind": "season_ended", "figures": [1, 2], "result": [["ten"], None, False]},
    ],
)
def test_a_damaged_notice_is_unreadable(stored):
    with pytest.raises(UNREADABLE):
        load_notice(stored)
