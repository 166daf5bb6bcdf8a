"""The register of rooms. It gives the lobby's board, the help's list and a browser's way back.

A room is an entry in `GROUPS` and a module, which is loaded only when it is used. The module has:

    async def enter(session) -> str | None    It may return a note for the lobby.
    def help_page(settings, rules) -> HelpPage    `rules` are those in play, if the caller is in that room.

Its screens give its name as their `help_topic`. If a browser should be brought back to it, it gives
`Session.note_room` a name that matches its `noted_as`. Where that name says more than which room, the module also has
`async def return_to(session, name) -> str | None`.
"""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from door.games.daily_score import DEALS
from door.home.settings import Settings
from door.ui.describe.choices import Choice


class Topic(NamedTuple):
    """An entry in the help's list."""

    name: str  # that screens give as their `help_topic`
    key: str
    title: str
    hint: str  # beside its title in the list: at most 21 letters
    about: str  # one line
    page: str  # under door.ui, as `module:function`

    @property
    def choice(self) -> Choice:
        return Choice(self.name, self.key, self.title, self.hint)


class Room(NamedTuple):
    name: str  # as `bjack who` gives it
    key: str
    label: str
    purpose: str  # beside its label in the lobby: at most 20 letters
    module: str  # under door.ui
    about: str  # one line, for the help
    hint: str = ""  # for the help's list, in place of its purpose
    help_topic: str = ""  # in place of its name
    help_module: str = ""  # where `help_page` is, in place of its module
    more_topics: tuple[Topic, ...] = ()  # for the places within it
    admits_guests: bool = True
    switch: str = ""  # the setting that may close it
    noted_as: str = ""  # a pattern for `fnmatch`
    first_keys: tuple[str, ...] = ()  # for `enter`, which lead on to the place that was noted

    @property
    def choice(self) -> Choice:
        return Choice(self.name, self.key, self.label, self.purpose)

    @property
    def topics(self) -> tuple[Topic, ...]:
        page = f"{self.help_module or self.module}:help_page"
        own = Topic(self.help_topic or self.name, self.key, self.label, self.hint or self.purpose, self.about, page)
        return own, *self.more_topics

    def is_open(self, is_guest: bool, settings: Settings) -> bool:
        if is_guest and not self.admits_guests:
            return False
        return not self.switch or bool(getattr(settings, self.switch))

    def load(self) -> ModuleType:
        return import_module(f"door.ui.{self.module}")


# fmt: off
_SHARED_TABLE = Topic(
    "shared", "a", "Shared table", "Five seats, one shoe",
    "Up to five callers play against Dot, from one shoe.", "shared.help:table_page",
)
_REGULARS = Topic(
    "regulars", "g", "Regulars", "The house's players",
    "House players, who are played by the game and not by callers.", "shared.help:regulars_page",
)
_CLASSES = (
    Topic("lesson", "e", "First steps", "A beginner's lesson",
          "Dot teaches you to play, with pretend chips.", "school.help:lesson_page"),
    Topic("drill", "i", "Drill", "Practice, no stakes",
          "Practice from Learn, with no chips at stake.", "school.help:drill_page"),
    Topic("counting", "z", "Counting", "The Hi-Lo course",
          "Seven steps that teach the Hi-Lo count.", "school.help:counting_page"),
    Topic("practice", "x", "Practice", "Count a real shoe",
          "Count a real shoe, with chips that count for nothing.", "school.help:practice_page"),
    Topic("review", "j", "Review", "Mistakes and luck",
          "Your mistakes at the tables, and the record of your play.", "school.help:review_page"),
)

# Today's ration, and then the other rooms. The lobby's board has room for four of the first, and twelve of those.
GROUPS = (
    (
        Room("knockout", "k", "Knockout", "Last stack standing", "knockout.room",
             "A tournament. Outlast the others, and end with the biggest stack.", "A tournament",
             help_module="knockout.help", noted_as="knockout"),
        Room("daily", "d", "Daily shoe", "Compete for a crown", "daily.room",
             f"The same {DEALS} deals for all. The best score is crowned.", "Same deals for all",
             help_module="daily.help", more_topics=(_REGULARS,), admits_guests=False, noted_as="daily"),
        Room("upstairs", "u", "Upstairs", "Climb nine floors", "upstairs.room",
             "Nine floors, each won by a match. The owner has the top.",
             help_module="upstairs.help", admits_guests=False, switch="has_upstairs", noted_as="upstairs"),
        Room("versus", "v", "Versus", "Duel by challenge", "versus.room",
             "Duels with callers who need not be on, or with a regular.",
             help_module="versus.help", admits_guests=False, switch="duels", noted_as="versus*"),
    ),
    (
        Room("solo", "p", "Play", "Just you and Dot", "table.solo",
             "Just you and Dot. Beat her without passing 21.",
             help_topic="table", help_module="table.help", noted_as="solo"),
        Room("tables", "t", "Tables", "Play with others", "shared.room",
             "The casino floor, where you pick a shared table.", "The casino floor",
             help_topic="floor", help_module="shared.help", more_topics=(_SHARED_TABLE,), noted_as="table:*"),
        Room("handheld", "h", "Handheld", "Pocket game for two", "handheld.buttons",
             "A pocket game for one or two, played for points.", "A pocket game",
             help_module="handheld.help", noted_as="handheld"),
        Room("school", "l", "Learn", "Dot's school", "school.learn",
             "Dot's school, from your first hand to counting cards.",
             help_topic="learn", help_module="school.help", more_topics=_CLASSES,
             noted_as="practice", first_keys=("t",)),
        Room("career", "c", "Career", "Ranks, badges, goals", "career.room",
             "Your rank, your badges and today's goals.", "Rank, badges, goals", admits_guests=False),
        Room("scores", "s", "Scores", "See who is ahead", "scores",
             "Who is ahead, past champions, and your own record.", "Who is ahead"),
        Room("news", "n", "News", "The morning paper", "news",
             "The morning paper, and the message of the day."),
        Room("wall", "w", "Wall", "Leave a one-liner", "wall.room",
             "One-liners, left by callers for whoever calls next.", "Callers' one-liners", switch="talk"),
        Room("options", "o", "Options", "Display and sound", "options.changing",
             "How the game looks and sounds. All are remembered.", help_module="options.help"),
    ),
)
LOBBY_TOPIC = Topic(
    "lobby", "y", "Lobby", "The way to each room",
    "Every room opens off the lobby, and Enter is Play.", "lobby.room:help_page",
)
LEAGUE_TOPIC = Topic(  # not in the help's list, since most boards are in no league
    "league", "", "Inter-BBS league", "",
    "This board plays in a league with other boards.", "scores:league_help",
)
# fmt: on

ROOMS = {room.name: room for group in GROUPS for room in group}
TOPICS = {LOBBY_TOPIC.name: LOBBY_TOPIC} | {topic.name: topic for room in ROOMS.values() for topic in room.topics}
# It has no row on the board. The lobby offers it only while there is something to review.
REVIEW = Room("school", "r", "Review", "", "school.review.mistakes", "")
# Only those who may enter have it on their board, and the help never lists it.
OFFICE = Room("office", "f", "Office", "For the sysop", "office.room", "")
