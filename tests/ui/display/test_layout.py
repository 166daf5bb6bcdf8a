"""A document's blocks as rows of cells and as sentences."""

from door.term.cells import Place, Span, unstyled
from door.ui.describe.choices import YES, Choice
from door.ui.describe.documents import Column, Figure, Gap, Grid, Heading, Menu, Pane, Panes, Paragraph, Row, Spoken
from door.ui.describe.words import aside
from door.ui.display.audience import Audience
from door.ui.display.layout import in_sheets, lay_out


def drawn(*blocks, width=20, **audience):
    passages = lay_out(blocks, width, Audience(**audience))
    return [unstyled(line).rstrip() for passage in passages for line in passage.lines]


def said(*blocks, **audience):
    return [sentence for passage in lay_out(blocks, 20, Audience(**audience)) for sentence in passage.sentences]


def places(block):
    return [place for passage in lay_out([block], 20, Audience()) for place in passage.places]


def test_a_paragraph_hangs_under_its_marker_and_is_said_whole():
    item = Paragraph("Stand on seventeen or anything more", marker=[Span("- ")], choice=YES)
    assert drawn(item) == ["- Stand on seventeen", "  or anything more"]
    assert said(item) == ["Stand on seventeen or anything more"]
    assert places(item) == [(YES, Place(0, 0, 20, 2))]


def test_a_centred_paragraph_ignores_the_space_that_it_was_folded_at():
    assert drawn(Paragraph("abcdef ghijkl", align="^"), width=10) == ["  abcdef", "  ghijkl"]


def test_a_short_ending_takes_words_from_the_row_above():
    assert drawn(Paragraph("Ann takes the lead on 5")) == ["Ann takes the lead", "on 5"]
    assert drawn(Paragraph("Ann takes the lead on 5", shortest_ending=8)) == ["Ann takes the", "lead on 5"]


def test_a_block_may_have_words_of_its_own_or_none():
    blocks = Heading("Top", words="The top."), Paragraph("Seen", words=""), Gap(2), Spoken(aside("Heard"))
    assert drawn(*blocks) == ["Top", "Seen", "", ""]
    assert said(*blocks) == ["The top.", "Heard"]
    assert said(*blocks, is_terse=True) == ["The top."]


def test_a_table_lines_up_and_is_read_across():
    table = Grid([Column("Name", 8), Column("Won", 5, ">")], [Row(["Ann", "7"]), Row(["Bob", "12"], "Bob has 12.")])
    assert drawn(table) == ["Name      Won", "Ann         7", "Bob        12"]
    assert said(table) == ["Name Ann, Won 7.", "Bob has 12."]


def test_a_menu_fills_its_columns_in_turn_and_names_buttons_for_a_browser():
    choices = [Choice(label, label[0].lower(), label, "Go") for label in ("Ace", "Bet", "Cut")]
    menu = Menu(choices, label_width=6, columns=2)
    assert drawn(menu) == ["[A]ce Go  [C]ut Go", "[B]et Go"]
    assert places(menu)[2] == (choices[2], Place(10, 0, 10))
    assert said(menu)[0] == "[A]ce: Go"
    assert said(menu, has_buttons=True)[0] == "Ace: Go"


def test_a_figure_has_a_cheaper_drawing_for_a_slow_line():
    figure = Figure([[Span("███")]], ["Three."], lean_lines=[[Span("###")]])
    assert (drawn(figure), drawn(figure, is_lean=True), said(figure)) == (["███"], ["###"], ["Three."])


def test_a_long_cell_runs_on_into_room_that_the_next_does_not_need():
    table = Grid([Column("", 3), Column("", 9, ">")], [Row(["Augustus", "70"]), Row(["Bo", "1,000"])])
    assert drawn(table) == ["Augustus  70", "Bo     1,000"]


def test_each_sheet_starts_with_the_header_and_keeps_a_passage_whole():
    blocks = [Heading("Top"), Paragraph("a"), Paragraph("b"), Paragraph("cc dd"), Paragraph("ee ff gg hh")]
    sheets = in_sheets(lay_out(blocks, 3, Audience()), rows=4, header_rows=1)
    assert [" ".join(unstyled(line).strip() for line in sheet) for sheet in sheets] == [
        "Top a b",
        "Top cc dd ee",
        "Top ff gg hh",
    ]


def test_panes_stand_side_by_side_and_keep_their_sentences_and_places():
    left = Pane(1, 6, [Paragraph("one two", words=""), Paragraph("yes", choice=YES)])
    panes = Panes([left, Pane(10, 10, [Paragraph("Right"), Gap(3), Spoken("Last.")])])
    assert drawn(panes) == [" one      Right", " two", " yes", ""]
    assert said(panes) == ["Right", "yes", "Last."]
    assert places(panes) == [(YES, Place(1, 0, 6))]


def test_a_slow_line_gets_a_paragraph_in_one_colour():
    paragraph = Paragraph("Hit", 15, marker=[Span("[H] ", 14)], lean_colour=14)
    assert lay_out([paragraph], 20, Audience(is_lean=True))[0].lines == [[Span("[H] Hit", 14)]]
