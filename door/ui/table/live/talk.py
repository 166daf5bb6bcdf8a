"""Table talk as it is shown and told. Whatever was not said just now carries its age."""

from collections.abc import Sequence

from door.engine.words import counted
from door.games.regulars.cast import HOUSE_MARK
from door.games.shared.talk import Remark
from door.term.cells import BRIGHT_CYAN, BRIGHT_GREEN, BROWN, CYAN, GREY, WHITE, YELLOW, Place, Span, Text, folded
from door.ui.widgets.screen import name_spans

_FRESH_SECONDS = 60
_NAME_WIDTH = 24
_PHONE_STATUS = Place(0, 0, 37, 2)  # in letters, in a window of 360 pixels
_HOUSE_MARK = Span(f" {HOUSE_MARK}", CYAN)  # as `name_spans` gives it


def is_fresh(remark: Remark, now: float, arrived: float) -> bool:
    return remark.at >= max(arrived, now - _FRESH_SECONDS)


def with_answers(remarks: Sequence[Remark], answers: Sequence[Remark]) -> list[Remark]:
    """An answer has the id of the remark that it follows, and goes when that does."""
    talk = []
    for remark in remarks:
        talk.append(remark)
        talk += [answer for answer in answers if answer.id == remark.id]
    return talk


def regulars_line(name: str, words: str) -> Text:
    return [Span(name.removesuffix(_HOUSE_MARK.text), BRIGHT_GREEN), _HOUSE_MARK, Span(f": {words}", WHITE)]


def all_talk(
    remarks: Sequence[Remark], house_lines: Sequence[Text], patter: str, now: float, arrived: float
) -> list[Text]:
    """Any old talk, then Dot's line and the house's, and last what callers have just said."""
    paragraphs = [_earlier(remark, now) for remark in remarks if not is_fresh(remark, now, arrived)]
    if patter:
        paragraphs.append([Span("Dot: ", YELLOW), Span(patter, WHITE)])
    paragraphs += house_lines
    return paragraphs + [_just_said(remark) for remark in remarks if is_fresh(remark, now, arrived)]


def talk_lines(paragraphs: Sequence[Text], place: Place, has_brass: bool) -> list[Text]:
    """The last paragraphs that fit whole.

    Where the seats have brass plates, a regular's name is on brass here too, and needs no mark.
    """
    lines: list[Text] = []
    for paragraph in reversed(paragraphs):
        rows = folded(on_brass(paragraph) if has_brass else paragraph, place.width)
        if len(rows) + len(lines) > place.height:
            break
        lines = rows + lines
    return lines


def phone_status(news: Sequence[Text], talk: Sequence[Text], must_show_talk: bool) -> Text:
    """All the news, under as much of the latest talk as there is room for. More rows would shrink the table."""
    shown = list(news)
    for at, paragraph in enumerate(reversed(talk)):
        rows = sum(len(folded(one, _PHONE_STATUS.width, whole_words=True)) for one in (paragraph, *shown))
        is_needed = at == 0 and (must_show_talk or not news)
        if rows > _PHONE_STATUS.height and not is_needed:
            break
        shown.insert(0, paragraph)
    return [span for paragraph in shown for span in (Span("\n"), *paragraph)][1:]


def remark_words(remark: Remark, now: float, is_new: bool) -> str:
    if is_new:
        return f'{remark.name} says: "{remark.text}"'
    when = "Earlier"
    if minutes := _minutes_ago(remark, now):
        when = f"{counted(minutes, 'minute')} ago"
    return f'{when}, {remark.name} said: "{remark.text}"'


def seconds_to_ageing(remarks: Sequence[Remark], now: float) -> list[float]:
    """Until each is shown as a minute older."""
    return [60 - (now - remark.at) % 60 for remark in remarks]


def on_brass(paragraph: Text) -> Text:
    if _HOUSE_MARK not in paragraph:
        return paragraph
    at = paragraph.index(_HOUSE_MARK)
    *before, name = paragraph[:at]
    return [*before, Span(name.text, YELLOW, BROWN), *paragraph[at + 1 :]]


def _just_said(remark: Remark) -> Text:
    return [*name_spans(remark.name, _NAME_WIDTH, BRIGHT_CYAN), Span(f": {remark.text}", WHITE)]


def _earlier(remark: Remark, now: float) -> Text:
    when = "Earlier"
    if minutes := _minutes_ago(remark, now):
        when = f"{minutes} min ago"
    return [Span(f"{when}, ", CYAN), *name_spans(remark.name, _NAME_WIDTH, CYAN), Span(f": {remark.text}", GREY)]


def _minutes_ago(remark: Remark, now: float) -> int:
    return int(max(now - remark.at, 0) // 60)
