"""The help for Upstairs."""

from door.engine import Rules
from door.home.settings import Settings
from door.ui.help.page import HelpPage, key_help
from door.ui.knockout.betting import MAX_BET, MIN_BET, SECRET
from door.ui.table.choices import VERIFY
from door.ui.table.help import BETTING, insurance, moves, rules_of_play


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = [*BETTING, key_help(MIN_BET, MAX_BET), SECRET, *moves(rules), *insurance(rules), VERIFY]
    told = [
        "One match a day, for a buy-in. The bigger stack at the end wins. It waits if you leave.",
        "Ahead, match your host's bet. Behind, bet little until the end, then enough to pass.",
        "A win pays the purse and opens the stairs. The climb starts again each season.",
    ]
    return HelpPage(keys, told + rules_of_play(rules))
