"""While a season's end is held up, nobody is told that it is the last day."""

import pytest

from door.games.lobby import look_around
from door.games.paper import edition
from door.ui.lobby import sign
from door.ui.paper import frontpage
from door.ui.voices.voicefile import stock_lines


@pytest.mark.parametrize(("day", "is_last"), [("2026-03-31", True), ("2026-04-02", False)])
def test_only_the_last_day_is_called_so(casino, day, is_last):
    ann = casino.player()
    casino.pass_days_until("2026-03-28 12:00")
    casino.earn(ann, 6)
    casino.set_clock(f"{day} 12:00")
    casino.earn(ann, 10)
    view = casino.do(look_around, ann, 4)
    assert sign.words(view) == ["Season 1 ends at midnight." if is_last else "Season 1 is closed."]
    assert view.is_near_title == is_last
    paper = frontpage.compose(casino.do(edition.for_everyone), stock_lines)
    assert ("last day" in [story.kind for story in paper.listed]) == is_last
