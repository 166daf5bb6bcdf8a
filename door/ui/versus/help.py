"""The help for Versus."""

from door.engine import Rules
from door.games.duels import terms
from door.home.settings import Settings
from door.ui.describe.choices import Choice
from door.ui.help.page import HelpPage
from door.ui.table.help import rules_of_play
from door.ui.versus.challenge import ACCEPT, DECLINE
from door.ui.versus.front import CHALLENGE
from door.ui.versus.result import HANDS, REMATCH, REPLY


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    def chips(cap: int) -> str:
        return f"{terms.scaled(cap, settings):,}"

    keys: list[Choice] = [CHALLENGE, ACCEPT, DECLINE, HANDS, REMATCH]
    if settings.talk:
        keys.append(REPLY)
    caps = (
        f"Stake up to {chips(terms.MOST_STAKE)}. In a week you can win {chips(terms.MOST_FROM_ONE_A_WEEK)} from one"
        f" caller, and {chips(terms.MOST_FROM_CALLERS_A_WEEK)} from all."
    )
    if settings.regulars:
        caps += (
            f" The regulars take {chips(terms.MOST_STAKED_WITH_HOUSE_A_DAY)} a day, and lose at most"
            f" {chips(terms.MOST_FROM_HOUSE_A_WEEK)} a week."
        )
    told = [
        f"Both play the same {terms.DEALS} deals, the challenger first. The other has {terms.DAYS_TO_ANSWER} days to"
        " answer. The larger stack takes both stakes, and no points.",
        f"The challenger's ghost shows {terms.OPEN_DEALS} deals. The last {terms.BLIND_DEALS} are blind, with a higher"
        " limit. With the same cards, the bets mostly decide it, so be hard to guess.",
        f"Deals that you leave for {terms.DAYS_TO_FINISH} days get the least bet, and are stood.",
        caps,
    ]
    if rules:
        told += rules_of_play(rules)
    return HelpPage(keys, told)
