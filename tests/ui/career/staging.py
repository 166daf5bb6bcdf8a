"""The career room without a call."""

from types import SimpleNamespace

from door.players.career import skills, tallies
from door.players.career.deeds import Deed
from door.players.career.progress import review
from door.players.options import Options
from door.term.art import Gallery
from door.term.charset import Encoding
from door.ui.career.room import prompt_for
from door.ui.display.audience import Audience
from door.ui.widgets.bars import add_bottom_bars, top_bar


def seasoned(casino, times, name="Ann"):
    """A player who has done everything this many times."""
    player = casino.player(name)
    casino.do(tallies.count, player, list(Deed), times)
    casino.do(skills.note_decisions, player, [True] * times)
    casino.sql("UPDATE players SET rounds = ?1, blackjacks = ?1, best_streak = ?1 WHERE id = ?2", times, player)
    casino.sql("UPDATE careers SET streak = ?1, best_streak = ?1 WHERE player_id = ?2", times, player)
    return player


def promoted(casino, times, name="Ann"):
    """One who has been told so, too."""
    player = seasoned(casino, times, name)
    casino.do(review, player)
    return player


def session_for(casino, is_lean=False):
    gallery = Gallery(casino.home)
    audience = Audience(is_lean=is_lean)
    return SimpleNamespace(
        gallery=gallery.lean if is_lean else gallery,
        services=SimpleNamespace(gallery=gallery),
        audience=audience,
        is_lean=is_lean,
        word=audience.word,
        terminal=SimpleNamespace(encoding=Encoding("utf8")),
        options=Options(),
        player=1,
    )


def whole(case):
    frame = case.draw()
    frame.paste(top_bar(case.heading, True, 999, ""), 0, 0)
    add_bottom_bars(frame, case.status(), prompt_for(case))
    return frame
