"""The daily shoe's help."""

from door.engine import Rules
from door.games.daily_score import FOR_A_SLIP, FOR_THE_CHART
from door.home.settings import Settings
from door.ui.daily.room import REGULARS
from door.ui.help.page import HelpPage
from door.ui.table.choices import VERIFY
from door.ui.table.help import BETTING, insurance, moves, rules_of_play


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = [*BETTING, *moves(rules), *insurance(rules), VERIFY]
    told = ["One try a day, with no coach. Finish by midnight. The stack is not your bankroll."]
    told.append(f"It earns {FOR_THE_CHART} points, less {FOR_A_SLIP} for each move off the chart, if you play it all.")
    told.append("The chart is basic strategy.")
    if settings.regulars:
        keys.append(REGULARS)
        told.append("Each regular's final stack that you beat is a point more.")
    told.append("The day's best score wears the crown tomorrow.")
    return HelpPage(keys, told + rules_of_play(rules))
