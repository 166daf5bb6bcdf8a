"""Stories that speak to the reader: their place on the ladder, their duels, their climb and their return."""

from collections.abc import Iterator

from door.engine.words import counted, ordinal
from door.games.duels.stages import Stage
from door.games.paper.duelling import DuelReport
from door.games.paper.edition import Reader, Setback
from door.games.paper.form import Form
from door.games.paper.people import Person
from door.games.season.race import Neighbour, OwnPlace
from door.ui.paper.story import Phrase, Story, Writer, duel_facts, in_words, listed

_LONG_ABSENCE = 7  # days
_A_GOOD_DAY = 25  # points
_A_SWING = 5  # points


def stories(reader: Reader, form: Form, writer: Writer) -> Iterator[Story]:
    found = [_place(reader, form, writer)._replace(is_promised=True)]
    if challengers := reader.challengers:
        callers_first = sorted(challengers, key=lambda one: one.holder < 0)
        names = listed([one.name for one in callers_first], len(challengers))
        first = callers_first[0]
        weight = 66 if first.holder > 0 else 22  # a regular asks most days
        challenge = writer.story("challenged", weight, first, "duel challenge", names=names)
        found.append(challenge._replace(is_promised=first.holder > 0))
    found += [_duel(report, writer) for report in reader.duels]
    if reader.setback:
        found.append(_setback(reader.setback, reader.person, writer))
    if (away := reader.reading.days_away) >= _LONG_ABSENCE:
        found.append(writer.story("back", 88, reader.person, days=in_words(away, "day")))
    for story in found:
        yield story._replace(is_own=True)


def _setback(setback: Setback, reader: Person, writer: Writer) -> Story:
    floor, tries = setback
    return writer.story(
        "floor held",
        42,
        reader,
        host=floor.host.seat_name,
        host_short=floor.host.nickname,
        number=str(floor.number),
        tries="one try" if tries == 1 else f"{in_words(tries)} tries",
    )


def _duel(report: DuelReport, writer: Writer) -> Story:
    """A regular plays at once, so the reader saw that result yesterday."""
    rival, duel = report
    if duel.stage is Stage.DECLINED:
        kind, weight, quote = "duel declined", 20, ""
    elif duel.stage is Stage.LAPSED:
        kind, weight, quote = "duel lapsed", 20, ""
    elif duel.lead > 0:
        kind, weight, quote = "duel won", 78, "duel lost"
    elif duel.lead < 0:
        kind, weight, quote = "duel lost", 72, "duel won"
    else:
        kind, weight, quote = "duel tied", 60, "duel tied"
    if rival.holder < 0:
        weight //= 2
    return writer.story(kind, weight, rival, quote, **duel_facts(duel))._replace(is_promised=rival.holder > 0)


def _place(reader: Reader, form: Form, writer: Writer) -> Story:
    own = reader.own
    points = counted(own.rung.points, "point")
    if own.place and own.above:
        is_in_a_race = reader.passer or own.above.gap < _A_GOOD_DAY
        if reader.is_near_title and not is_in_a_race:
            return writer.story("near title", 40, reader.person, place=ordinal(own.place), points=points)
        return _behind(reader, form, own.above, ordinal(own.place), writer)
    if own.place and own.below:
        lead = _beside(own.below, "clear of")
        return writer.story("on top", 36, reader.person, points=points, lead=lead)
    if own.place:
        return writer.story("alone", 16, reader.person, points=points, goal=_goal(own))
    if own.rung.points:
        return writer.story("far down", 10, reader.person, points=points, goal=_goal(own))
    return writer.story("unplaced", 16, reader.person)


def _behind(reader: Reader, form: Form, above: Neighbour, place: str, writer: Writer) -> Story:
    movement, passer = reader.movement, reader.passer
    gap = counted(above.gap, "point")
    chase = _beside(above, "behind")
    if passer:
        weight = 62 if passer.holder > 0 else 40  # the regulars move every night
        if movement.passers_in_all == 1 and passer.name == above.name and above.gap:
            return writer.story("passed", weight, passer, "quote passed", place=place, gap=gap)
        if passer.name == above.name and above.gap:
            chase = Phrase(f"{gap} off the next rung", ())
        names = listed(movement.passers, movement.passers_in_all)
        return writer.story("passed by some", weight, passer, "quote passed", names=names, place=place, chase=chase)
    if above.gap < _A_GOOD_DAY:
        to_pass = counted(above.gap + 1, "point")
        return writer.story("in reach", 26, reader.above, place=place, chase=chase, rival=above.name, to_pass=to_pass)
    if abs(gained := _ground_gained(reader, form)) >= _A_SWING:
        kind = "gaining" if gained > 0 else "losing ground"
        swing = counted(abs(gained), "point")
        return writer.story(kind, 24, reader.above, place=place, rival=above.name, gap=gap, swing=swing)
    goal = _goal(reader.own)
    return writer.story(
        "out of reach", 8, reader.person, place=place, chase=chase, rival=above.name, gap=gap, goal=goal
    )


def _ground_gained(reader: Reader, form: Form) -> int:
    """On whoever is next above, from yesterday morning to this."""
    now, before = dict(form.ladder), dict(form.ladder_before)
    own, rival = reader.person.holder, reader.above.holder if reader.above else 0
    if not {own, rival} <= now.keys() & before.keys():
        return 0
    return (now[own] - before[own]) - (now[rival] - before[rival])


def _beside(neighbour: Neighbour, side: str) -> Phrase:
    if neighbour.gap:
        return Phrase(f"{counted(neighbour.gap, 'point')} {side} {{}}", [neighbour.name])
    return Phrase("level with {}", [neighbour.name])


def _goal(own: OwnPlace) -> str:
    if own.rung.to_next_league:
        return f"{own.rung.next_league.name} is {counted(own.rung.to_next_league, 'point')} away."
    if own.to_beat is not None:
        return f"A day must now beat {counted(own.to_beat, 'point')} to count."
    return "Every point today still counts."
