"""Stories from the other boards of a league. Only its champion may lead the page."""

from collections.abc import Iterator

from door.engine.words import counted
from door.games.paper.abroad import LeagueNews
from door.games.paper.people import Person
from door.ui.paper.story import Story, Writer

_OF_OUR_CHAMPION, _OF_ANOTHERS = 120, 84  # weights
_LONGEST_PROMISED = 96  # letters; a longer story would take a whole column from our own


def stories(news: LeagueNews, writer: Writer) -> Iterator[Story]:
    if news.champion:
        winner = news.champion.winner
        kind, weight = "inter-bbs champion", _OF_ANOTHERS
        if winner.player:
            kind, weight = "inter-bbs champion here", _OF_OUR_CHAMPION
        subject = Person(winner.player or 0, winner.name, winner.portrait)
        yield writer.story(kind, weight, subject, points=counted(winner.points, "point"))._replace(is_promised=True)
    for number, told in enumerate(news.stories):
        story = writer.story("wire", 0, name=told.name, board=told.board, text=told.text)
        yield story._replace(is_promised=number == 0 and len(story.body) <= _LONGEST_PROMISED)
