"""The badges. To add one, add a line."""

from enum import StrEnum
from typing import NamedTuple

from door.home.settings import Settings
from door.players.career.deeds import Deed


class Feat(StrEnum):
    """What is measured without a tally of its own."""

    ROUNDS = "lifetime rounds"
    BLACKJACKS = "lifetime blackjacks"
    WINS_IN_A_ROW = "best winning streak"
    PODIUMS = "seasons in the top three"
    TITLES = "seasons won"
    MATCHES_IN_A_ROW = "best run of chart matches"
    DAYS_IN_A_ROW = "best streak of calls"
    COUNTING_STEPS = "counting steps passed"


class Badge(NamedTuple):
    name: str  # stored once the player has been told of it, so a badge that is renamed is announced again
    task: str
    measure: Deed | Feat
    target: int


# In the order of the trophy case. A group has room there for five badges, and needs a trophy in ui/career/shelves.py.
GROUPS = {
    "First lesson": (Badge("First Steps", "Finish Dot's first lesson", Deed.FIRST_STEPS, 1),),
    "Chart moves": (
        Badge("By the Book", "Make 10 chart moves in a row", Feat.MATCHES_IN_A_ROW, 10),
        Badge("Steady Hand", "Make 40 chart moves in a row", Feat.MATCHES_IN_A_ROW, 40),
        Badge("Flawless", "Make 150 chart moves in a row", Feat.MATCHES_IN_A_ROW, 150),
    ),
    "Drills": (
        Badge("Pupil", "Get 20 drill hands right", Deed.DRILL_ANSWER, 20),
        Badge("Lesson Learned", "Mend 10 mistakes in drills", Deed.MISTAKE_MENDED, 10),
        Badge("Scholar", "Get 500 drill hands right", Deed.DRILL_ANSWER, 500),
    ),
    "Daily goals": (
        Badge("Errand Runner", "Complete 3 daily goals", Deed.GOAL, 3),
        Badge("Go-Getter", "Complete 25 daily goals", Deed.GOAL, 25),
        Badge("Clockwork", "Complete 100 daily goals", Deed.GOAL, 100),
    ),
    "Good hands": (
        Badge("Natural", "Get a blackjack for chips", Feat.BLACKJACKS, 1),
        Badge("Five Alive", "Win with five cards or more", Deed.LONG_WIN, 1),
        Badge("Ace Magnet", "Get 50 blackjacks for chips", Feat.BLACKJACKS, 50),
        Badge("Clean Sweep", "Split, and win every hand", Deed.SPLIT_SWEPT, 1),
        Badge("Double Trouble", "Win a double in 20 rounds", Deed.DOUBLE_WON, 20),
    ),
    "Win runs": (
        Badge("Warm Seat", "Win 4 in a row for chips", Feat.WINS_IN_A_ROW, 4),
        Badge("Hot Seat", "Win 8 in a row for chips", Feat.WINS_IN_A_ROW, 8),
    ),
    "Days in a row": (
        Badge("Back Again", "Call on 3 days in a row", Feat.DAYS_IN_A_ROW, 3),
        Badge("Full Week", "Call on 7 days in a row", Feat.DAYS_IN_A_ROW, 7),
        Badge("Fixture", "Call on 30 days in a row", Feat.DAYS_IN_A_ROW, 30),
    ),
    "Rounds": (
        Badge("Pull Up a Chair", "Play 10 rounds for chips", Feat.ROUNDS, 10),
        Badge("Good Company", "Play 25 rounds with others", Deed.ROUND_IN_COMPANY, 25),
        Badge("Old Hand", "Play 1,000 rounds for chips", Feat.ROUNDS, 1000),
        Badge("Pocket Pro", "Win 25 handheld rounds", Deed.HANDHELD_WIN, 25),
    ),
    "Knockouts": (
        Badge("In the Ring", "Finish a knockout", Deed.KNOCKOUT, 1),
        Badge("Finalist", "Reach a ranked knockout final", Deed.KNOCKOUT_FINAL, 1),
        Badge("The Distance", "Reach 25 ranked finals", Deed.KNOCKOUT_FINAL, 25),
    ),
    "Knockout wins": (
        Badge("Last Standing", "Win a ranked knockout", Deed.KNOCKOUT_WIN, 1),
        Badge("Prizefighter", "Win 10 ranked knockouts", Deed.KNOCKOUT_WIN, 10),
        Badge("Heavyweight", "Win 50 ranked knockouts", Deed.KNOCKOUT_WIN, 50),
    ),
    "Daily shoes": (
        Badge("Shoe In", "Finish a daily shoe", Deed.DAILY_SHOE, 1),
        Badge("Well Shod", "Finish 10 daily shoes", Deed.DAILY_SHOE, 10),
        Badge("Cobbler", "Finish 50 daily shoes", Deed.DAILY_SHOE, 50),
        Badge("Crowned", "Take the daily shoe's crown", Deed.CROWN, 1),
        Badge("Dynasty", "Take the crown 10 times", Deed.CROWN, 10),
    ),
    "Counting": (
        Badge("Step Counter", "Pass a step of counting", Feat.COUNTING_STEPS, 1),
        Badge("Quick Count", "Count a deck in 30 seconds", Deed.QUICK_DECK, 1),
        Badge("Card Counter", "Pass all 7 steps of counting", Feat.COUNTING_STEPS, 7),
        Badge("Never Lost It", "Get 25 practice counts right", Deed.TABLE_COUNT_RIGHT, 25),
        Badge("Abacus", "Get 500 counting answers", Deed.COUNTING_ANSWER, 500),
    ),
    "The ladder": (
        Badge("Silver Lining", "Climb to the Silver league", Deed.SILVER_LEAGUE, 1),
        Badge("Gold Standard", "Climb to the Gold league", Deed.GOLD_LEAGUE, 1),
        Badge("Rough Diamond", "Climb to the Diamond league", Deed.DIAMOND_LEAGUE, 1),
        Badge("Top Rung", "End a season as top caller", Deed.LADDER_TITLE, 1),
    ),
    "Seasons": (
        Badge("On the Podium", "End a season a top-three caller", Feat.PODIUMS, 1),
        Badge("Champion", "Win a season", Feat.TITLES, 1),
    ),
    "Upstairs": (
        Badge("Going Up", "Win a floor upstairs", Deed.FLOOR_WON, 1),
        Badge("Head for Heights", "Win the fifth floor", Deed.BEST_FLOOR, 5),
        Badge("Name in Lights", "Beat the casino's owner", Deed.OWNER_BEATEN, 1),
        Badge("Hostile Takeover", "Beat the owner 3 times", Deed.OWNER_BEATEN, 3),
    ),
    "Duels": (
        Badge("Gauntlet", "Finish a duel", Deed.DUEL, 1),
        Badge("Duellist", "Win 5 duels", Deed.DUEL_WON, 5),
        Badge("Deadeye", "Win 25 duels", Deed.DUEL_WON, 25),
    ),
}
BADGES = tuple(badge for group in GROUPS.values() for badge in group)


def out_of_reach(settings: Settings) -> tuple[Badge, ...]:
    """Those of the games that the sysop has switched off."""
    badges: tuple[Badge, ...] = ()
    if not settings.has_upstairs:
        badges += GROUPS["Upstairs"]
    if not settings.duels:
        badges += GROUPS["Duels"]
    return badges
