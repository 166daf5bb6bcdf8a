"""The handheld's help."""

from door.engine import Rules
from door.home.settings import Settings
from door.ui.handheld.controls import BET, DEAL, DECK, INSURANCE, PLAYER, POWER
from door.ui.help.page import HelpPage
from door.ui.table.choices import VERIFY
from door.ui.table.help import moves, rules_of_play


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    new_game = f"{PLAYER.key_name}, the PLAYER button, starts a new game. Points are not chips."
    return HelpPage(
        [DEAL, BET, *moves(rules), INSURANCE, PLAYER, DECK, POWER, VERIFY], [new_game, *rules_of_play(rules)]
    )
