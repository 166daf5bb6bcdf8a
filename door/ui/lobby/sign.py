"""The sign along the foot of the desk. It has the names in lights, the season's calendar and the league."""

from door.engine.words import counted, ordinal
from door.games.lobby import LobbyView
from door.players.names import Name
from door.players.rankings.calendar import ROLLING_DAYS
from door.term.cells import BLUE, BRIGHT_CYAN, GREY, WHITE, YELLOW, Frame, Place, Span, Text, length
from door.ui.lobby.ration import listed
from door.ui.widgets.screen import short_name

NAMES_IN_LIGHTS = 3
_BULB = "■ "
_FEWEST_BULBS = 2  # at each end
_DEED = " beat the owner"
_CLOSING_DAYS = 3


def words(view: LobbyView) -> list[str]:
    told = [_calendar(view)]
    if view.in_lights:
        names = listed(view.in_lights[:NAMES_IN_LIGHTS], len(view.in_lights))
        told.append(f"In lights: {names}{_DEED} this season.")
    if view.league:
        told.append(_league(view)[0])
    return told


def draw(frame: Frame, place: Place, view: LobbyView) -> None:
    if not view.in_lights:
        frame.write(place, _with_league([Span(_calendar(view), YELLOW)], view, place.width))
        return
    text = _lit(view, place.width - 2 * (_FEWEST_BULBS * len(_BULB) + 1))
    bulbs = _BULB * ((place.width - length(text) - 2) // (2 * len(_BULB)))
    frame.fill(place.line(0), BLUE)
    frame.write(place, [Span(f"{bulbs} ", YELLOW), *text, Span(f" {bulbs[::-1]}", YELLOW)], "^")


def draw_lean(frame: Frame, place: Place, view: LobbyView) -> None:
    if view.in_lights:
        frame.write(place, _lit(view, place.width))
    else:
        frame.write(place, _with_league([Span(_calendar(view), GREY)], view, place.width))


def _calendar(view: LobbyView) -> str:
    if view.days_left is None:
        return f"The ladder looks back {ROLLING_DAYS} days."
    if view.is_overtime:
        return f"Season {view.season} is closed."
    if view.days_left == 1:
        return f"Season {view.season} ends at midnight."
    return f"Season {view.season} has {counted(view.days_left, 'day')} left."


def _league(view: LobbyView) -> list[str]:
    """The longest wording first."""
    if view.league is None:
        return []
    if view.league.place is None:
        return ["Scores has the inter-BBS league.", "Inter-BBS: see Scores."]
    place = ordinal(view.league.place)
    return [f"You are {place} in the inter-BBS league.", f"Inter-BBS: {place}."]


def _with_league(text: Text, view: LobbyView, width: int) -> Text:
    for wording in _league(view):
        if length(text) + 1 + len(wording) <= width:
            return [*text, Span(f" {wording}", WHITE)]
    return text


def _lit(view: LobbyView, width: int) -> Text:
    """Where not all fit, the names come first and then the league, until the season is closing."""
    names = _in_lights(view.in_lights, width)
    is_closing = view.days_left is not None and view.days_left <= _CLOSING_DAYS
    if view.league and not is_closing:
        names = _in_lights(view.in_lights, width - len(f". {_league(view)[-1]}"))
        return _with_league([*names, Span(".", BRIGHT_CYAN)], view, width)
    if view.days_left is None:
        return names
    both = [*names, Span(". ", BRIGHT_CYAN), Span(_calendar(view), YELLOW)]
    if length(both) <= width:
        return both
    return both[-1:] if is_closing else names


def _in_lights(names: tuple[Name, ...], width: int) -> Text:
    """As many as fit, from the first who did it."""
    for shown in range(min(len(names), NAMES_IN_LIGHTS), 0, -1):
        after = _DEED
        if others := len(names) - shown:
            after = f" and {others} more{after}"
        written = ", ".join(map(str, names[:shown]))
        if shown > 1 and not others:
            written = f"{', '.join(map(str, names[:-1]))} and {names[-1]}"
        if len(written + after) <= width:
            break
    else:
        written = short_name(names[0], width - len(after))
    return [Span(written, WHITE), Span(after, BRIGHT_CYAN)]
