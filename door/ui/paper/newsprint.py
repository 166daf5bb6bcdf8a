"""A front page on a phone: one column of newsprint, under the masthead."""

from door.term.art import Gallery
from door.term.cells import Span, Text
from door.ui.describe.phone import Tile, Tiles
from door.ui.paper.frontpage import FrontPage
from door.ui.paper.printing import ON_NEWSPRINT, face_of, stories_in_print
from door.ui.paper.story import Story
from door.ui.widgets.portraits import portrait

_INKS = ON_NEWSPRINT


def newsprint(page: FrontPage, gallery: Gallery) -> Tiles:
    """It runs the stories that the wide page has room for."""
    art, lead, ear = gallery["paper"], page.lead, page.ear
    photograph = art.sprite("face")
    if lead.subject:
        photograph = portrait(gallery["portraits"], face_of(lead.subject))
    ear_head = ": ".join(filter(None, (ear.label, ear.title)))
    tiles = [
        Tile([Span(page.date_words, _INKS.body)], value=[Span(page.season_day, _INKS.body)]),
        Tile([Span(lead.head, _INKS.banner)], stands_out=True),
        Tile("", _lines(lead), photograph),
        *(Tile([_head(story)], _lines(story)) for story in stories_in_print(page, art)),
        Tile([Span(ear_head.upper(), _INKS.head)], [[Span(ear.words, _INKS.body)]]),
    ]
    return Tiles(tiles, style="newsprint")


def _head(story: Story) -> Span:
    if story.is_own:
        return _INKS.own_head._replace(text=story.head)
    return Span(story.head, _INKS.head)


def _lines(story: Story) -> list[Text]:
    return [[Span(story.body, _INKS.body)], [Span(story.coda, _INKS.coda)]]
