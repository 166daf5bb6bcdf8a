"""The knockout's help."""

from door.engine import Rules
from door.home.settings import Settings
from door.ui.help.page import HelpPage, key_help
from door.ui.knockout.betting import MAX_BET, MIN_BET, SECRET
from door.ui.knockout.screen import HURRY
from door.ui.table.choices import VERIFY
from door.ui.table.help import BETTING, insurance, moves, rules_of_play
from door.ui.table.live.chat import MUTE, TALK


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = [*BETTING, key_help(MIN_BET, MAX_BET)]
    if settings.knockout.secret_bets:
        keys.append(SECRET)
    keys += [*moves(rules), *insurance(rules), VERIFY, HURRY]
    if settings.talk:
        keys.append(TALK)
    told = [
        "Bets go in turn from the button. A cut takes the smallest stack, or in a tie whoever bet first.",
        "Ahead, match your rival's bet. Behind, bet the least until the deciding hand, then their bet plus the gap"
        " and a little more.",
        "Points go by how many of the regulars you outlast, and each point pays chips too.",
        f"Alone, it waits for you. With others, a turn is {settings.turn_seconds} seconds.",
    ]
    if settings.knockout.special:
        told.append("Your last ranked entry of the day is the special, which has a twist if you play it alone.")
    return HelpPage([*keys, MUTE], told + rules_of_play(rules))
