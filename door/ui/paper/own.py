"""Stories that speak to the reader: their place on the ladder, their duels, and their return."""

from collections.abc import Iterator

from door.engine.words import counted, ordinal
from door.games.duels.stages import Stage
from door.games.paper.duelling import DuelReport
from door.games.paper.edition import Reader
from door.games.season.race import Neighbour, OwnPlace
from door.ui.paper.story import Phrase, Story, Writer, duel_facts, in_words, listed

_LONG_ABSENCE = 7  # days
_A_GOOD_DAY = 25  # points


def stories(reader: Reader, writer: Writer) -> Iterator[Story]:
    found = [_place(reader, writer)._replace(is_promised=True)]
    if challengers := reader.challengers:
        callers_first = sorted(challengers, key=lambda one: one.holder < 0)
        names = listed([one.name for one in callers_first], len(challengers))
        first = callers_first[0]
        weight = 66 if first.holder > 0 else 22  # a regular asks most days
        challenge = writer.story("challenged", weight, first, "duel challenge", names=names)
        found.append(challenge._replace(is_promised=first.holder > 0))
    found += [_duel(report, writer) for report in reader.duels]
    if (away := reader.reading.days_away) >= _LONG_ABSENCE:
        found.append(writer.story("back", 88, reader.person, days=in_words(away, "day")))
    for story in found:
        yield story._replace(is_own=True)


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


def _place(reader: Reader, writer: Writer) -> Story:
    own = reader.own
    points = counted(own.rung.points, "point")
    if own.place and own.above:
        return _behind(reader, own.above, ordinal(own.place), writer)
    if own.place and own.below:
        lead = _beside(own.below, "clear of")
        return writer.story("on top", 36, reader.person, points=points, lead=lead)
    if own.place:
        return writer.story("alone", 16, reader.person, points=points, goal=_goal(own))
    if own.rung.points:
        return writer.story("far down", 10, reader.person, points=points, goal=_goal(own))
    return writer.story("unplaced", 16, reader.person)


def _behind(reader: Reader, above: Neighbour, place: str, writer: Writer) -> Story:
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
    goal = _goal(reader.own)
    return writer.story(
        "out of reach", 8, reader.person, place=place, chase=chase, rival=above.name, gap=gap, goal=goal
    )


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
