"""Stories for every reader: the crown, the top of the ladder, the calendar, and what callers have done."""

from collections.abc import Iterator
from datetime import date

from door.engine.words import counted
from door.games.paper.edition import Edition, Report
from door.games.paper.people import Person
from door.games.upstairs.floors import FLOORS, TOP
from door.ui.paper.story import Story, Writer, duel_facts, in_words

_CLOSE = 5  # points
_MOST_LATE = 2
_CLOSING_DAYS = 3
_STALE_REIGN = 3  # days; after that, only each full week of it is much news
_A_FAIR_DAY, _A_BIG_DAY = 18, 30  # points
_WEIGHTS = {
    "season": 110,
    "ladder": 70,
    "rank": 56,
    "league": 52,
    "floor": 46,
    "win": 44,
    "broke": 38,
    "streak": 34,
    "knockout": 30,
    "leader": 26,
}
_OF_THE_OWNERS_DEFEAT = 125  # it leads, whatever else has happened
_OF_ANY_OTHER = 30
_FOR_EACH_STEP = {"floor": 4, "league": 6}
_FOR_EACH_DAY_OLD = 3


def stories(edition: Edition, writer: Writer) -> Iterator[Story]:
    yield _crown(edition, writer)._replace(is_promised=True)
    yield from _calendar(edition, writer)
    yield from _leader(edition, writer)
    yield from _best_day(edition, writer)
    for report in edition.reports:
        yield _reported(report, edition.day, writer)
    if edition.duel:
        yield writer.story("duel", 48, edition.duel.about, **duel_facts(edition.duel.duel))
    for number, late in enumerate(sorted(edition.stop_press, key=_weight_of, reverse=True)[:_MOST_LATE]):
        yield writer.story("stop press", 0, late.person, text=late.text)._replace(is_promised=number == 0)
    if edition.archive and not (edition.crowned and edition.crowned.person.holder > 0):  # else there is fresher news
        old = edition.archive[edition.day.toordinal() % len(edition.archive)]
        yield _dated(writer.story("archive", 4, old.person, text=old.text), old.day)


def _crown(edition: Edition, writer: Writer) -> Story:
    if (crowned := edition.crowned) is None:
        return writer.story("crown empty", 22)
    kind, weight = "crown house", 36
    if crowned.person.holder > 0:
        kind, weight = "crown caller", 58
    if crowned.days > 1:
        kind, weight = "crown kept", weight - 8
    if crowned.days > _STALE_REIGN and crowned.days % 7:
        weight = 12
    return writer.story(
        kind,
        weight,
        crowned.person,
        "quote crown",
        points=counted(crowned.points, "point"),
        stack=counted(crowned.stack, "chip"),
        days=in_words(crowned.days, "day"),
    )


def _best_day(edition: Edition, writer: Writer) -> Iterator[Story]:
    """A caller who played alone is measured against the regulars."""
    form = edition.form
    if form.best_day is None or form.best_day.points < _A_FAIR_DAY:
        return
    holder, points = form.best_day
    house = [one.knockouts + one.shoe for one in form.past[0]] if form.past else []
    beaten = sum(theirs < points for theirs in house)
    weight = 44 if points >= _A_BIG_DAY else 22
    if form.was_contested:
        kind = "best day"
    elif not beaten:
        kind = "own day"
    elif beaten == len(house):
        kind, weight = "house outscored", 64
    else:
        kind = "day among regulars"
    regulars = f"{in_words(beaten)} of the {in_words(len(house))} regulars"
    yield writer.story(kind, weight, edition.people[holder], points=counted(points, "point"), regulars=regulars)


def _calendar(edition: Edition, writer: Writer) -> Iterator[Story]:
    last_day = edition.season.last_day
    if last_day and edition.day > last_day:  # its end is held up
        return
    season = str(edition.season.number)
    left = edition.season.days_left(edition.day)
    if left == 1:
        yield writer.story("last day", 100, season=season)
    elif edition.season.started == edition.day:
        yield writer.story("opening", 80, season=season)
    elif left and left <= _CLOSING_DAYS:
        yield writer.story("closing", 60, season=season, days=in_words(left, "day"))


def _leader(edition: Edition, writer: Writer) -> Iterator[Story]:
    ladder, before = edition.form.ladder, edition.form.ladder_before
    if len(ladder) < 2 or not before or ladder[0].points == ladder[1].points:
        return
    first, second = ladder[:2]
    leader = edition.people[first.holder]
    points, gap = counted(first.points, "point"), first.points - second.points
    if dict(before).get(first.holder, 0) < before[0].points:
        weight = 74 if first.holder > 0 else 60
        deposed = edition.people[before[0].holder].name
        yield writer.story("leader new", weight, leader, "quote passed", points=points, rival=deposed)
    elif not _is_reader(leader, edition):  # who has a story of their own
        kind, weight = ("leader close", 36) if gap <= _CLOSE else ("leader clear", 18)
        rival = edition.people[second.holder].name
        yield writer.story(
            kind, weight, leader, "quote good day", points=points, gap=counted(gap, "point"), rival=rival
        )


def _is_reader(person: Person, edition: Edition) -> bool:
    return edition.reader is not None and edition.reader.person.holder == person.holder


def _weight_of(report: Report) -> int:
    if (report.topic, report.number) == ("floor", TOP):
        return _OF_THE_OWNERS_DEFEAT
    steps = min(report.number, TOP)
    return _WEIGHTS.get(report.topic, _OF_ANY_OTHER) + steps * _FOR_EACH_STEP.get(report.topic, 0)


def _reported(report: Report, today: date, writer: Writer) -> Story:
    days_old = max((today - report.day).days - 1, 0)
    weight = _weight_of(report) - min(days_old * _FOR_EACH_DAY_OLD, 20)
    if report.topic == "floor" and 1 <= report.number <= TOP:
        story = _floor_won(report, weight, writer)
    elif report.topic in _WEIGHTS.keys() - {"floor"}:
        story = writer.story(report.topic, weight, report.person, text=report.text)
    else:
        story = writer.story("other", weight, report.person, text=report.text)
    return _dated(story, report.day) if days_old else story


def _floor_won(report: Report, weight: int, writer: Writer) -> Story:
    floor = FLOORS[report.number - 1]
    if floor.is_top:
        return writer.story("owner", weight, report.person, host=floor.host.seat_name)
    return writer.story(
        "floor",
        weight,
        report.person,
        host=floor.host.seat_name,
        host_short=floor.host.nickname,
        room=floor.room.replace("The", "the", 1),
        number=str(floor.number),
        next=str(floor.number + 1),
    )


def _dated(story: Story, day: date) -> Story:
    return story._replace(parts=(f"{day.day} {day:%b}: ", *story.parts))
