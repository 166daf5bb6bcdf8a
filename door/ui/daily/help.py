"""The daily shoe's help."""

from door.engine import Rules
from door.home.settings import Settings
from door.ui.daily.room import REGULARS
from door.ui.help.page import HelpPage
from door.ui.table.choices import VERIFY
from door.ui.table.help import BETTING, insurance, moves, rules_of_play


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = [*BETTING, *moves(rules), *insurance(rules), VERIFY]
    told = ["One try a day, with no coach. Finish by midnight. The stack is not your bankroll."]
    if settings.regulars:
        keys.append(REGULARS)
        told.append("The regulars play it too. Their final stacks are marks to beat, and take no rank or crown.")
    told.append("The finish shows what your bets would have left, played by the chart. Come back to see it again.")
    return HelpPage(keys, told + rules_of_play(rules))
