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
    trophy: str  # a place in trophies.ans


# In the order of the trophy case, ten to a shelf. A group's name goes on the plank, with six columns for each badge.
GROUPS = {
    "Start": (Badge("First Steps", "Finish Dot's first lesson", Deed.FIRST_STEPS, 1, "medal_bronze"),),
    "Chart moves": (
        Badge("By the Book", "Make 10 chart moves in a row", Feat.MATCHES_IN_A_ROW, 10, "star_bronze"),
        Badge("Steady Hand", "Make 40 chart moves in a row", Feat.MATCHES_IN_A_ROW, 40, "star_silver"),
        Badge("Flawless", "Make 150 chart moves in a row", Feat.MATCHES_IN_A_ROW, 150, "star_gold"),
    ),
    "Drills": (
        Badge("Pupil", "Get 20 drill hands right", Deed.DRILL_ANSWER, 20, "medal_bronze"),
        Badge("Lesson Learned", "Mend 10 mistakes in drills", Deed.MISTAKE_MENDED, 10, "medal_silver"),
        Badge("Scholar", "Get 500 drill hands right", Deed.DRILL_ANSWER, 500, "medal_gold"),
    ),
    "Daily goals": (
        Badge("Errand Runner", "Complete 3 daily goals", Deed.GOAL, 3, "cup_bronze"),
        Badge("Go-Getter", "Complete 25 daily goals", Deed.GOAL, 25, "cup_silver"),
        Badge("Clockwork", "Complete 100 daily goals", Deed.GOAL, 100, "cup_gold"),
    ),
    "Good hands": (
        Badge("Natural", "Get a blackjack for chips", Feat.BLACKJACKS, 1, "spade_bronze"),
        Badge("Five Alive", "Win with five cards or more", Deed.LONG_WIN, 1, "spade_silver"),
        Badge("Ace Magnet", "Get 50 blackjacks for chips", Feat.BLACKJACKS, 50, "spade_gold"),
        Badge("Clean Sweep", "Split, and win every hand", Deed.SPLIT_SWEPT, 1, "medal_bronze"),
        Badge("Double Trouble", "Win a double in 20 rounds", Deed.DOUBLE_WON, 20, "medal_silver"),
    ),
    "Win runs": (
        Badge("Warm Seat", "Win 4 in a row for chips", Feat.WINS_IN_A_ROW, 4, "star_bronze"),
        Badge("Hot Seat", "Win 8 in a row for chips", Feat.WINS_IN_A_ROW, 8, "star_gold"),
    ),
    "Days in a row": (
        Badge("Back Again", "Call on 3 days in a row", Feat.DAYS_IN_A_ROW, 3, "candle_bronze"),
        Badge("Full Week", "Call on 7 days in a row", Feat.DAYS_IN_A_ROW, 7, "candle_silver"),
        Badge("Fixture", "Call on 30 days in a row", Feat.DAYS_IN_A_ROW, 30, "candle_gold"),
    ),
    "Rounds": (
        Badge("Pull Up a Chair", "Play 10 rounds for chips", Feat.ROUNDS, 10, "chip_bronze"),
        Badge("Good Company", "Play 25 rounds with others", Deed.ROUND_IN_COMPANY, 25, "chip_silver"),
        Badge("Old Hand", "Play 1,000 rounds for chips", Feat.ROUNDS, 1000, "chip_gold"),
        Badge("Pocket Pro", "Win 25 handheld rounds", Deed.HANDHELD_WIN, 25, "chip_silver"),
    ),
    "Knockouts": (
        Badge("In the Ring", "Finish a knockout", Deed.KNOCKOUT, 1, "medal_bronze"),
        Badge("Finalist", "Reach a ranked knockout final", Deed.KNOCKOUT_FINAL, 1, "medal_silver"),
        Badge("The Distance", "Reach 25 ranked finals", Deed.KNOCKOUT_FINAL, 25, "medal_gold"),
        Badge("Last Standing", "Win a ranked knockout", Deed.KNOCKOUT_WIN, 1, "cup_bronze"),
        Badge("Prizefighter", "Win 10 ranked knockouts", Deed.KNOCKOUT_WIN, 10, "cup_silver"),
        Badge("Heavyweight", "Win 50 ranked knockouts", Deed.KNOCKOUT_WIN, 50, "cup_gold"),
    ),
    "Daily shoes": (
        Badge("Shoe In", "Finish a daily shoe", Deed.DAILY_SHOE, 1, "spade_bronze"),
        Badge("Well Shod", "Finish 10 daily shoes", Deed.DAILY_SHOE, 10, "spade_silver"),
        Badge("Cobbler", "Finish 50 daily shoes", Deed.DAILY_SHOE, 50, "spade_gold"),
        Badge("Crowned", "Take the daily shoe's crown", Deed.CROWN, 1, "crown_silver"),
        Badge("Dynasty", "Take the crown 10 times", Deed.CROWN, 10, "crown_gold"),
    ),
    "Counting": (
        Badge("Step Counter", "Pass a step of counting", Feat.COUNTING_STEPS, 1, "star_bronze"),
        Badge("Quick Count", "Count a deck in 30 seconds", Deed.QUICK_DECK, 1, "star_silver"),
        Badge("Card Counter", "Pass all 7 steps of counting", Feat.COUNTING_STEPS, 7, "star_gold"),
        Badge("Never Lost It", "Get 25 practice counts right", Deed.TABLE_COUNT_RIGHT, 25, "medal_silver"),
        Badge("Abacus", "Get 500 counting answers", Deed.COUNTING_ANSWER, 500, "medal_gold"),
    ),
    "The ladder": (
        Badge("Silver Lining", "Climb to the Silver league", Deed.SILVER_LEAGUE, 1, "chip_silver"),
        Badge("Gold Standard", "Climb to the Gold league", Deed.GOLD_LEAGUE, 1, "chip_gold"),
        Badge("Rough Diamond", "Climb to the Diamond league", Deed.DIAMOND_LEAGUE, 1, "star_gold"),
        Badge("Top Rung", "End a season as top caller", Deed.LADDER_TITLE, 1, "crown_gold"),
    ),
    "Seasons": (
        Badge("On the Podium", "End a season a top-three caller", Feat.PODIUMS, 1, "cup_silver"),
        Badge("Champion", "Win a season", Feat.TITLES, 1, "cup_gold"),
    ),
    "Upstairs": (
        Badge("Going Up", "Win a floor upstairs", Deed.FLOOR_WON, 1, "medal_bronze"),
        Badge("Head for Heights", "Win the fifth floor", Deed.BEST_FLOOR, 5, "medal_silver"),
        Badge("Name in Lights", "Beat the casino's owner", Deed.OWNER_BEATEN, 1, "star_gold"),
        Badge("Hostile Takeover", "Beat the owner 3 times", Deed.OWNER_BEATEN, 3, "crown_gold"),
    ),
    "Duels": (
        Badge("Gauntlet", "Finish a duel", Deed.DUEL, 1, "spade_bronze"),
        Badge("Duellist", "Win 5 duels", Deed.DUEL_WON, 5, "spade_silver"),
        Badge("Deadeye", "Win 25 duels", Deed.DUEL_WON, 25, "spade_gold"),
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
