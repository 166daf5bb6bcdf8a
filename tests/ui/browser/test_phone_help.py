import re

from door.call import Caller
from door.term.helpfile import STOCK_HELP, as_paragraphs, parse_help
from door.ui.register import TOPICS

NAMES_A_KEY = re.compile(r"\[\w+\]|\b(Enter|Space|[Pp]ress [A-Z]\b)|\b[B-HJ-Z] (is|shows|opens|gives)")


def words_of(visitor):
    parts = visitor.latest["parts"]["parts"]
    return ["".join(span[0] for span in part["text"]) for part in parts if "text" in part]


def test_a_phone_gets_the_whole_help_file_on_one_page(open_house):
    visitor = open_house().visitor(Caller("Ann"), is_phone=True).press(" ").press(" ").press("?").tap("Help file")
    whole = as_paragraphs(parse_help(STOCK_HELP.read_bytes(), 200))
    assert words_of(visitor) == [paragraph for paragraph in whole if paragraph]
    assert "More" not in visitor.labels


def test_a_phones_help_names_no_keys(open_house):
    visitor = open_house().visitor(Caller("Ann"), is_phone=True).press(" ").press(" ").press("?")
    for topic in list(TOPICS.values())[1:]:
        words = " ".join(words_of(visitor.press(topic.key)))
        assert topic.about in words
        assert not re.search(r"\[\w+\]|\b(Enter|Space|[Pp]ress [A-Z]\b)|\b[B-HJ-Z] (is|shows|opens|gives)", words), (
            words
        )
        assert "More" not in visitor.labels
        visitor.tap("Rooms")
