"""The help for the casino floor, a shared table and the regulars."""

from door.engine import Rules
from door.games.regulars.cast import CAST, HOUSE_MARK
from door.home.settings import Settings
from door.ui.describe.words import Wording
from door.ui.help.page import HelpPage, KeyHelp
from door.ui.shared.room import MORE_TABLES, RULES
from door.ui.shared.sitting import FACE
from door.ui.table.choices import VERIFY
from door.ui.table.help import BETTING, coach, insurance, moves, rules_of_play
from door.ui.table.live.chat import MUTE, TALK

_GIVING_WAY = "They fill empty places at shared tables, and give way to callers. Any {} skips their moves."


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [KeyHelp("1-9", "Go to that table"), RULES, MORE_TABLES],
        [
            "Each table has its own stakes, and says where its rules differ from the house's.",
            "A table has five places. If all are taken, you watch until one is yours.",
            "You play with your own chips, from the next round.",
        ],
    )


def table_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = [*BETTING, *moves(rules), *insurance(rules), *coach(settings), VERIFY]
    if settings.talk:
        keys += [TALK, MUTE]
    clocks = f"Bets close {settings.bet_seconds} seconds after the first. A turn is {settings.turn_seconds} seconds."
    standing = "Alone, you have no clock. Run out of time or leave, and your hand is stood."
    return HelpPage([*keys, FACE], [clocks, standing, *rules_of_play(rules)])


def regulars_page(settings: Settings, rules: Rules | None) -> HelpPage:
    told: list[str | Wording] = [
        *(f"{regular.name}: {regular.style}" for regular in CAST),
        f"Each has a brass name plate, or is marked {HOUSE_MARK}. They know only what you can see, and their chips"
        " are their own. They set the pace on the ladder, but never win a crown.",
        Wording(_GIVING_WAY.format("key"), with_buttons=_GIVING_WAY.format("button")),
    ]
    if settings.regulars:
        told.append(
            "Their final stacks in the daily shoe are marks to beat. Each raises a few bets there in secret,"
            " so that a mark gives no deal away."
        )
    elif any(table.regulars for table in settings.tables):
        told.append("The sysop has switched them off, except at some tables.")
    else:
        told.append("The sysop has switched them off.")
    if settings.has_knockout_regulars:
        told.append("They are your rivals in the knockout, and bet better in its higher leagues.")
    return HelpPage([], told)
