"""Paging through a document, on each kind of display."""

import asyncio
from contextlib import nullcontext
from types import SimpleNamespace

from door.term import keys
from door.term.art import Gallery
from door.term.cells import Span, unstyled
from door.term.charset import Encoding
from door.term.terminal import PLAIN_WIDTH
from door.ui.describe.choices import QUIT, YES
from door.ui.describe.documents import Document, Figure, Paragraph, Spoken
from door.ui.display.audience import Audience
from door.ui.display.pager import DONE, Pager

ROWS = 18  # of the stock page
NUMBERED = Document("Numbers", [Paragraph(f"Row {number}") for number in range(1, 41)])


class Reader:
    """Stands in for a session."""

    help_is_open = wanted_back = has_news = False

    def __init__(self, home, **audience):
        self.audience = Audience(**audience)
        self.gallery = Gallery(home)
        self.terminal = SimpleNamespace(encoding=Encoding("utf8"))

    def showing(self, screen):
        return nullcontext()

    def retell(self):
        pass

    async def ask(self, prompt, until=None, *, heed_news=True):
        self.offered = [str(choice) for choice in prompt.listed]
        return prompt.choice_for(self.keys.pop(0))

    def press(self, pager, *pressed, **how):
        self.keys = [*pressed, "q"]
        return asyncio.run(pager.read((YES,), **how))


def in_view(pager):
    lines = [unstyled(line) for line in pager.lines_in_view()]
    return lines[0], lines[-1]


def test_space_turns_pages_to_a_full_last_one_and_then_leaves(home):
    reader = Reader(home)
    pager = Pager(reader, NUMBERED)
    assert reader.press(pager, " ") == QUIT
    assert in_view(pager) == ("Row 19", "Row 36")
    assert unstyled(pager.status()) == "Lines 19-36 of 40"
    assert reader.press(pager, keys.ENTER, " ") == DONE
    assert in_view(pager) == ("Row 23", "Row 40")
    assert reader.offered == ["[Space] Done", "[B]ack", "[Y]es"]
    assert reader.press(pager, "b", keys.UP, "y") == YES
    assert in_view(pager) == ("Row 4", "Row 21")


def test_beside_a_picture_only_what_comes_into_view_is_told(home):
    reader = Reader(home, has_buttons=True)
    pager = Pager(reader, NUMBERED._replace(blocks=[Spoken("First."), *NUMBERED.blocks]))
    assert pager.tell()[:3] == ["NUMBERS", "First.", "Row 1"]
    reader.press(pager, keys.DOWN)
    assert pager.tell() == ["NUMBERS", "Row 19"]
    assert pager.status_words()[1:] == [f"Row {number}" for number in range(2, 20)]


def test_plain_text_stops_between_paragraphs(home):
    reader = Reader(home, has_picture=False)
    pager = Pager(
        reader, Document("Long", [Paragraph(" ".join([letter * (PLAIN_WIDTH - 1)] * 4)) for letter in "abcdef"])
    )
    assert [line[0] for line in pager.tell()[1:]] == list("aaaabbbbccccdddd")
    reader.press(pager, " ")
    assert [line[0] for line in pager.tell()[1:]] == list("eeeeffff")


def test_a_lean_page_ends_when_it_has_spent_its_bytes(home):
    gaudy = Document("Gaudy", [Paragraph([Span("word ", 9 + at % 6) for at in range(14)])] * ROWS)
    assert len(Pager(Reader(home), gaudy).lines_in_view()) == ROWS
    assert 0 < len(Pager(Reader(home, is_lean=True), gaudy).lines_in_view()) < ROWS // 2


def test_a_click_follows_its_row_as_the_page_moves(home):
    reader = Reader(home)
    pager = Pager(reader, NUMBERED._replace(blocks=[*NUMBERED.blocks, Paragraph("Yes", choice=YES)]))
    assert pager.spots() == []
    reader.press(pager, keys.END)
    body = reader.gallery["page"]["body"]
    assert pager.spots() == [("y", body.line(ROWS - 1))]


def test_it_starts_again_when_its_place_is_gone(home):
    reader = Reader(home)
    pager = Pager(reader, NUMBERED)
    reader.press(pager, keys.END)
    pager.document = NUMBERED._replace(blocks=NUMBERED.blocks[:3])
    assert in_view(pager) == ("Row 1", "Row 3")


def test_news_leaves_it_only_if_that_is_asked_for(home):
    reader = Reader(home)
    reader.has_news = True
    assert reader.press(Pager(reader, NUMBERED), "x") == QUIT
    assert reader.press(Pager(reader, NUMBERED), "x", heed_news=True) is None


def pages_of(pager):
    pages = [[unstyled(line) for line in pager.lines_in_view()]]
    while pager.turn():
        pages.append([unstyled(line) for line in pager.lines_in_view()])
        assert pager.position()[0] == len(pages)
    assert pager.position() == (1, len(pages))
    return pages


def test_a_running_head_is_on_every_page_and_costs_no_row_of_the_text(home):
    pages = pages_of(Pager(Reader(home), NUMBERED._replace(running_head=[[Span("Head")]])))
    assert [(page[0], len(page)) for page in pages] == [("Head", ROWS), ("Head", ROWS), ("Head", 7)]
    assert [row for page in pages for row in page[1:]] == [f"Row {number}" for number in range(1, 41)]


def test_a_figure_can_have_a_page_to_itself(home):
    blocks = [Paragraph("Before"), Figure([[Span("a")], [Span("b")]], own_page=True), Paragraph("After")]
    assert pages_of(Pager(Reader(home), Document("Figure", blocks))) == [["Before"], ["a", "b"], ["After"]]


def test_a_paragraph_that_runs_over_the_foot_of_a_page_is_told_with_both(home):
    reader = Reader(home)
    long = Paragraph("word " * 40, words="Long.")
    blocks = [*NUMBERED.blocks[: ROWS - 1], long, *NUMBERED.blocks, Spoken("Last.")]
    pager = Pager(reader, Document("Across", blocks))
    assert pager.status_words()[-1] == "Long."
    reader.press(pager, " ")
    assert pager.status_words()[1:3] == ["Long.", "Row 1"]
    reader.press(pager, keys.END)
    assert pager.status_words()[-2:] == ["Row 40", "Last."]
