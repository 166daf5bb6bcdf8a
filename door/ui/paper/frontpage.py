"""Which stories an edition runs, and in what order."""

import zlib
from datetime import date
from typing import NamedTuple

from door.games.paper.edition import Edition
from door.ui.describe.documents import Block, Document, Gap, Heading, Paragraph
from door.ui.paper import fillers, general, own, regulars, wire
from door.ui.paper.story import Story, Voices, Writer

NAME = "The Upcard"
# Each kind of story gets these in turn, so that no kind leads day after day. No list of wordings is as long.
_FAVOURS = (0, 12, 24, 10, 22, 8, 20, 6, 18, 4, 16, 2, 14)
_FOR_EACH_MENTION = 18  # that its subject, or its kind, already has on the page
_OF_A_FEATURE = 20  # its weight, which is enough to lead on a quiet day
_LISTED = 6  # stories under the lead, where they are not fitted to columns


class Ear(NamedTuple):
    """The box beside the masthead."""

    label: str
    title: str
    words: str

    def __str__(self) -> str:
        if self.title:
            return f"{self.label}: {self.title}. {self.words}"
        return f"{self.label}: {self.words}"


class FrontPage(NamedTuple):
    day: date
    season_day: str
    ear: Ear
    lead: Story
    stories: list[Story]  # more than will fit, with those that matter most first

    @property
    def date_words(self) -> str:
        return f"{self.day:%A} {self.day.day} {self.day:%B %Y}"

    @property
    def listed(self) -> list[Story]:
        return [self.lead, *self.stories[:_LISTED]]


def compose(edition: Edition, voices: Voices) -> FrontPage:
    writer = Writer(edition.day, voices)
    found = [*general.stories(edition, writer), *regulars.stories(edition, writer)]
    found += wire.stories(edition.league, writer)
    head, words = fillers.feature_on(edition.day)
    found.append(Story("feature", _OF_A_FEATURE, head.upper(), (words,)))
    if edition.reader:
        found += own.stories(edition.reader, edition.form, writer)
    lead, *others = _in_order(found, edition.day)
    others = [story for story in others if story.kind != "feature"]  # it is too long for a column
    others.sort(key=lambda story: (not story.is_promised, not (story.is_promised and story.is_own)))
    others += [Story("filler", 0, head.upper(), (words,)) for head, words in fillers.fillers_on(edition.day)]
    return FrontPage(edition.day, _season_day(edition), _ear(edition), lead, others)


def as_document(page: FrontPage) -> Document:
    """For a file of plain text, and for a frame of the sysop's own."""
    blocks: list[Block] = [Paragraph(f"{NAME}, {page.date_words}. {page.season_day}."), Paragraph(str(page.ear))]
    for story in page.listed:
        blocks += [Gap(0, is_said=True), Heading(story.head), Paragraph(f"{story.marked_body} {story.coda}".rstrip())]
    return Document("The news", blocks, "news", "news")


def _in_order(stories: list[Story], day: date) -> list[Story]:
    ordered: list[Story] = []

    def worth(story: Story) -> int:
        if not story.weight:
            return -1000  # the stop press and other boards' stories never lead
        favour = _FAVOURS[(day.toordinal() + zlib.crc32(story.kind.encode())) % len(_FAVOURS)]
        mentions = sum(story.kind == other.kind or _have_one_subject(story, other) for other in ordered)
        return story.weight + favour - mentions * _FOR_EACH_MENTION

    left = list(stories)
    while left:
        best = max(left, key=worth)
        left.remove(best)
        if any(best.coda == other.coda for other in ordered):
            best = best._replace(coda="")
        ordered.append(best)
    return ordered


def _have_one_subject(story: Story, other: Story) -> bool:
    return story.subject is not None and story.subject == other.subject


def _season_day(edition: Edition) -> str:
    season = edition.season
    day = max((edition.day - season.started).days + 1, 1)
    words = f"Season {season.number}, day {day:,}"
    if season.last_day and edition.day <= season.last_day:
        words += f" of {(season.last_day - season.started).days + 1}"
    return words


def _ear(edition: Edition) -> Ear:
    if edition.special:
        return Ear("Today's special", edition.special.name, edition.special.about)
    return Ear("The weather", "", fillers.weather_on(edition.day))
