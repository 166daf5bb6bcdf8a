"""The register of rooms. It gives the lobby's board, the help's list and a browser's way back.

A room is a module, which is loaded only when it is used, and an entry in `GROUPS`. The module has:

    async def enter(session) -> str | None    which may return a note for the lobby
    def help_page(settings, rules) -> HelpPage

A room that a browser should be brought back to gives `Session.note_room` a name that matches its `noted_as`.
If the name says more than which room, the module also has `async def return_to(session, name) -> str | None`.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from door.home.settings import Settings
from door.ui.describe.choices import Choice


class Room(NamedTuple):
    name: str  # as `bjack who` gives it
    key: str
    label: str
    purpose: str  # beside its label in the lobby: at most 20 letters
    module: str  # under door.ui
    admits_guests: bool = True
    is_talk: bool = False  # the sysop may switch it off
    noted_as: str = ""  # a pattern for `fnmatch`
    first_keys: tuple[str, ...] = ()  # for `enter`, which lead on to the place that was noted

    @property
    def choice(self) -> Choice:
        return Choice(self.name, self.key, self.label, self.purpose)

    def is_open(self, is_guest: bool, settings: Settings) -> bool:
        if is_guest and not self.admits_guests:
            return False
        return settings.talk or not self.is_talk

    def load(self) -> ModuleType:
        return import_module(f"door.ui.{self.module}")


# The lobby's board has rows for eleven rooms, and parts the groups with the rows that are spare.
GROUPS = (
    (
        Room("solo", "p", "Play", "Just you and Dot", "table.solo", noted_as="solo"),
        Room("tables", "t", "Tables", "Play with others", "shared.room", noted_as="table:*"),
        Room("knockout", "k", "Knockout", "Last stack standing", "knockout.room", noted_as="knockout"),
        Room("daily", "d", "Daily shoe", "Compete for a crown", "daily.room", admits_guests=False, noted_as="daily"),
    ),
    (
        Room("handheld", "h", "Handheld", "Pocket game for two", "handheld.buttons", noted_as="handheld"),
        Room("school", "l", "Learn", "Dot's school", "school.learn", noted_as="practice", first_keys=("t",)),
        Room("career", "c", "Career", "Ranks, badges, goals", "career.room", admits_guests=False),
    ),
    (
        Room("scores", "s", "Scores", "See who is ahead", "scores"),
        Room("news", "n", "News", "Big wins and losses", "news"),
        Room("wall", "w", "Wall", "Leave a one-liner", "wall.room", is_talk=True),
    ),
    (Room("options", "o", "Options", "Display and sound", "options.changing"),),
)
ROOMS = {room.name: room for group in GROUPS for room in group}
# It has no row on the board. The lobby offers it only while there is something to review.
REVIEW = Room("school", "r", "Review", "", "school.review.mistakes")
