"""The solo table's help, and the parts of it that every table shares."""

from door.engine import Rules
from door.engine.words import describe_rules
from door.home.settings import Settings
from door.ui.describe.choices import Choice
from door.ui.help.page import HelpPage, KeyHelp, key_help
from door.ui.table.amount import LESS, MORE
from door.ui.table.choices import COACH, DEAL, DECLINE, DOUBLE, HIT, INSURE, SPLIT, STAND, SURRENDER, VERIFY

BETTING: list[Choice | KeyHelp] = [DEAL, key_help(MORE, LESS), KeyHelp("0-9", "Type a bet")]


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    rules = rules or settings.rules
    keys = [*BETTING, *moves(rules), *insurance(rules), *coach(settings), VERIFY]
    return HelpPage(keys, ["Hang up, and your hand waits for you.", *rules_of_play(rules)])


def moves(rules: Rules | None) -> list[Choice]:
    """Where the rules are not known, every move is listed."""
    if rules and rules.surrender == "none":
        return [HIT, STAND, DOUBLE, SPLIT]
    return [HIT, STAND, DOUBLE, SPLIT, SURRENDER]


def insurance(rules: Rules | None) -> list[KeyHelp]:
    if rules and not rules.insurance:
        return []
    return [key_help(INSURE, DECLINE)]


def coach(settings: Settings) -> list[Choice]:
    return [COACH] if settings.coach else []


def rules_of_play(rules: Rules | None) -> list[str]:
    if rules:
        return describe_rules(rules)
    return ["Ask for help there to read the rules of play."]
