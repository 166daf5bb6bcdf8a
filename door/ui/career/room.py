"""The career room: the trophy case, and the lists of badges, ranks and titles."""

from door.players.career.progress import most_skilled, review
from door.term import keys
from door.ui.career import lists, unlocks
from door.ui.career.case import ACROSS, TrophyCase
from door.ui.session.session import Session
from door.ui.table.checking import mark_decisions
from door.ui.widgets.prompt import Prompt
from door.ui.widgets.sounds import Tune

_STEPS = {keys.LEFT: -1, keys.RIGHT: 1, " ": 1, keys.UP: -ACROSS, keys.DOWN: ACROSS}
_LISTS = {"b": lists.badges, "r": lists.ranks}
_CHOICES = ("[B]adges", "[R]anks", "[T]itles", "[U]nlocks")


async def enter(session: Session) -> str | None:
    await mark_decisions(session)
    if (career := await session.database.write(review, session.player)) is None:
        return "Guests have no career."
    case = TrophyCase(session, career)
    if career.untold:
        session.cue(Tune.WIN)
    with session.showing(case):
        while not session.wanted_back:
            key = await session.key(_prompt(case), heed_news=False)
            if key in ("q", keys.ENTER):
                break
            if key in _STEPS:
                case.point_along(_STEPS[key])
                session.say(case.pointed_words())
            elif key in _LISTS:
                await _LISTS[key](session, career).read()
            elif key == "u":
                await unlocks.choose(session, career.rank)
            elif key == "t":
                await lists.titles(session, await session.database.read(most_skilled, lists.TITLES_SHOWN)).read()
    return None


def _prompt(case: TrophyCase) -> Prompt:
    if case.has_shelves:
        return Prompt((*_CHOICES, "[Space] Next trophy"), unlisted=(keys.ENTER, *_STEPS)).also("[Left] Previous trophy")
    return Prompt(_CHOICES, unlisted=(keys.ENTER,))
