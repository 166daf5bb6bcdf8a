"""The help for Options."""

from door.engine import Rules
from door.games.shared.seating import LONG_CLOCK_TIMES
from door.home.settings import Settings
from door.ui.help.page import HelpPage, KeyHelp, on_terminals
from door.ui.options.page import CHARSET, PASSWORD, PORTRAIT, STEPPED, SUITS


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    keys = []
    for option in (*STEPPED, PORTRAIT):
        if option in (CHARSET, SUITS):
            keys.append(KeyHelp(option.key_name, on_terminals(option.label)))
        else:
            keys.append(KeyHelp(option.key_name, option.label))
    return HelpPage(
        [*keys, KeyHelp(PASSWORD.key_name, f"{PASSWORD.label}, if you have one")],
        [
            "Plain text scrolls, and suits a screen reader. Terse makes it shorter.",
            "Lean is colour without pictures, for a slow line.",
            f"The long clock gives you {LONG_CLOCK_TIMES} times as long at a shared table.",
            on_terminals("A new character set is kept only if you say that you can read it."),
        ],
    )
