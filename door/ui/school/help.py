"""The help for the school and its classes."""

from door.engine import Rules
from door.home.settings import Settings
from door.ui.describe.choices import GO_ON
from door.ui.help.page import HelpPage, KeyHelp, key_help
from door.ui.school.classes import CHART, COUNTING, DRILLS, FIRST_STEPS, OTHER_RULES, PRACTICE, RECORD
from door.ui.school.counting.course import OPEN_A_STEP
from door.ui.school.counting.steps.countdown import NEXT_CARD
from door.ui.school.counting.steps.plays import LIST
from door.ui.school.counting.steps.tags import MINUS_ONE, PLUS_ONE, ZERO
from door.ui.school.drill import NEXT_HAND, RANK_THE_MOVES
from door.ui.school.practice.sitting import BURN, COUNT, QUIZ, SHUFFLE
from door.ui.school.review.mistakes import MISTAKE_BEFORE, NEXT_MISTAKE
from door.ui.school.review.record import ACCURACY, DRILL_HABITS, HABITS, LUCK, PAST_HANDS, REVIEW
from door.ui.table.choices import COACH, VERIFY
from door.ui.table.help import BETTING, insurance, moves, rules_of_play


def help_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [FIRST_STEPS, CHART, *DRILLS, RECORD, COUNTING, PRACTICE, OTHER_RULES],
        [
            "On the chart, find your hand on the left and the dealer's card on top. The best play is where they meet.",
            "A hand is soft while an ace in it counts 11. Any other is hard.",
            "Every class uses the rules that the top row names.",
        ],
    )


def lesson_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [GO_ON, *moves(rules), *insurance(rules)],
        ["Try any move: you can always try again. If you leave, Dot keeps your place.", *rules_of_play(rules)],
    )


def drill_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [*moves(rules), NEXT_HAND, RANK_THE_MOVES],
        ["A hand that you get wrong comes back until you have it right twice.", *rules_of_play(rules)],
    )


def counting_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [
            KeyHelp(OPEN_A_STEP.key_name, OPEN_A_STEP.choices[0].help),
            LIST,
            key_help(PLUS_ONE, ZERO, MINUS_ONE),
            NEXT_CARD,
            KeyHelp("0-9 -", "Type a count, then Enter"),
        ],
        [
            "2 to 6 are plus 1. 7 to 9 are zero. Tens and aces are minus 1.",
            "The true count is the running count divided by the decks left, always rounded down.",
            "A mistake comes back until you have it right twice.",
        ],
    )


def practice_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [*BETTING, *moves(rules), *insurance(rules), COACH, COUNT, QUIZ, BURN, SHUFFLE, VERIFY],
        [
            "Count 2 to 6 as plus 1, and tens and aces as minus 1. Burned cards are shown, and count too.",
            "The coach knows only the cards that you have seen.",
            *rules_of_play(rules),
        ],
    )


def review_page(settings: Settings, rules: Rules | None) -> HelpPage:
    return HelpPage(
        [REVIEW, ACCURACY, HABITS, DRILL_HABITS, LUCK, PAST_HANDS, NEXT_MISTAKE, MISTAKE_BEFORE],
        [
            "A move is right if the chart, your exact cards or the Hi-Lo count call for it.",
            "A cost is what a move loses on average, at the bet that you made.",
            "The house's edge, your mistakes and luck add up to your result.",
        ],
    )
