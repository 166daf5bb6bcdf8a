"""What the help says of each room. To add a room, add a topic here and name it in the screen's `help_topic`."""

from collections.abc import Callable
from typing import NamedTuple

from door.engine import Rules
from door.engine.words import counted
from door.games import wall
from door.games.daily import DEALS
from door.games.regulars.cast import CAST, HOUSE_MARK
from door.games.shared.seating import LONG_CLOCK_TIMES
from door.games.shared.talk import MAX_LENGTH
from door.home.settings import Settings


class Key(NamedTuple):
    name: str  # as on its keycap
    does: str
    spoken: str = ""  # where the name is a symbol
    works: Callable[[Settings], bool] = lambda settings: True
    is_allowed: Callable[[Rules], bool] = lambda rules: True
    is_for_terminals: bool = False  # and not for browsers


class Topic(NamedTuple):
    label: str  # as the list of rooms shows it, with its key in brackets
    about: str  # one line
    keys: tuple[Key, ...]
    rules: Callable[[Settings], tuple[str, ...]] = lambda settings: ()
    deals_cards: bool = False  # the table's own rules follow
    hint: str = ""  # beside its label in the list of rooms: at most 21 letters
    terminal_advice: tuple[str, ...] = ()  # follows the rules, and a browser is spared it

    @property
    def title(self) -> str:
        return self.label.rpartition("] ")[2].replace("[", "").replace("]", "").capitalize()

    @property
    def key(self) -> str:
        return self.label.partition("[")[2][0].lower()


EVERYWHERE = (
    Key("?", "help", "Question mark"),
    Key(".", "status", "Period"),
    Key("M", "sound"),
    Key("Q", "back"),
    Key("Ctrl-L", "redraw", "Control L", is_for_terminals=True),
)
_BETTING = (Key("Enter", "Deal"), Key("+ -", "Step the bet", "Plus and minus"), Key("0-9", "Type a bet", "Digits"))
_SURRENDER = Key("R", "Surrender", is_allowed=lambda rules: rules.surrender != "none")
_MOVES = (Key("H", "Hit"), Key("S", "Stand"), Key("D", "Double"), Key("P", "Split"), _SURRENDER)
_INSURANCE = Key("Y N", "Insurance", "Y or N", is_allowed=lambda rules: rules.insurance)
_COACH = Key("C", "Ask the coach", works=lambda settings: settings.coach)
_VERIFY = Key("V", "Verify the shoe")
_MARKS = Key("R", "Regulars' marks, before a deal", works=lambda settings: settings.regulars)
_PAGING = (Key("Space", "Next page"), Key("B", "Page back"))


def _bankroll(settings: Settings) -> tuple[str, ...]:
    top_up = f", and are topped up to {settings.top_up_to:,} once a day" if settings.top_up_to else ""
    return (f"You start with {settings.starting_chips:,} chips{top_up}.",)


def _clocks(settings: Settings) -> tuple[str, ...]:
    return (
        f"Bets close {settings.bet_seconds} seconds after the first. A turn is {settings.turn_seconds} seconds.",
        "Run out of time or leave, and your hand is stood.",
    )


def _daily_rules(settings: Settings) -> tuple[str, ...]:
    marks = "The regulars play it too. Their final stacks are marks to beat, and take no rank or crown."
    return (
        "One try a day, with no coach. Finish by midnight. The stack is not your bankroll.",
        *[marks] * settings.regulars,
        "The finish shows what your bets would have left, played by the chart. Come back to see it again.",
    )


def _regulars(settings: Settings) -> tuple[str, ...]:
    marks = (
        "They play the daily shoe too, and their final stacks are marks to beat. Each raises a few bets there"
        " in secret, so that a mark gives no deal away."
    )
    if not settings.regulars:
        has_a_table = any(table.regulars for table in settings.tables)
        marks = "The sysop has switched them off" + (", except at some tables." if has_a_table else ".")
    return (
        *(f"{regular.name}: {regular.style}" for regular in CAST),
        f"Each is marked {HOUSE_MARK}. They know only what you can see, and their chips are their own."
        " They are in no standings, and never win a crown.",
        "They fill empty places at shared tables, and give way to callers. Any key skips their moves.",
        marks,
        *["They are your rivals in the knockout, and bet better in its higher leagues."]
        * settings.has_knockout_regulars,
    )


def _knockout_rules(settings: Settings) -> tuple[str, ...]:
    return (
        "Bets go in turn from the button. A cut takes the smallest stack, or in a tie whoever bet first.",
        "Ahead, match your rival's bet. Behind, bet the least until the deciding hand, then their bet plus the gap"
        " and a little more.",
        f"Alone, it waits for you. With others, a turn is {settings.turn_seconds} seconds.",
    )


def _wall_rules(settings: Settings) -> tuple[str, ...]:
    if not settings.talk:
        return ("The sysop has switched talk off, so the wall is closed.",)
    return (
        f"A line has up to {MAX_LENGTH} characters. The newest comes first, and those you have not read are bright.",
        f"The wall keeps {wall.KEPT} lines, and at most {wall.KEPT_EACH} of yours.",
        "Muting a player hides their words from you, here and at the tables.",
    )


TOPICS = {
    "lobby": Topic(
        "Lobb[Y]", "Every room opens off the lobby, and Enter is Play.", (), _bankroll, hint="The way to each room"
    ),
    "table": Topic(
        "[P]lay",
        "Just you and Dot. Beat her without passing 21.",
        (*_BETTING, *_MOVES, _INSURANCE, _COACH, _VERIFY),
        lambda settings: ("Hang up, and your hand waits for you.",),
        deals_cards=True,
        hint="Just you and Dot",
    ),
    "floor": Topic(
        "[T]ables",
        "The casino floor, where you pick a shared table.",
        (Key("1-9", "Go to that table", "1 to 9"), Key("R", "All their rules"), Key("Space", "More tables")),
        lambda settings: (
            "Each table has its own stakes, and says where its rules differ from the house's.",
            "A table has five places. If all are taken, you watch until one is free.",
            "You play with your own chips, from the next round.",
        ),
        hint="The casino floor",
    ),
    "shared": Topic(
        "Sh[A]red table",
        "Up to five callers play against Dot, from one shoe.",
        (
            *_BETTING,
            *_MOVES,
            _INSURANCE,
            _COACH,
            _VERIFY,
            Key("/", "Talk", "Slash", lambda settings: settings.talk),
            Key("U", "Mute a player", works=lambda settings: settings.talk),
            Key("F", "Pick your face"),
        ),
        _clocks,
        deals_cards=True,
        hint="Five seats, one shoe",
    ),
    "knockout": Topic(
        "[K]nockout",
        "A tournament. Outlast the others, and end with the biggest stack.",
        (
            *_BETTING,
            Key("I A", "Min or max bet", "I or A"),
            Key("E", "Make it secret", works=lambda settings: settings.knockout.secret_bets > 0),
            *_MOVES,
            _INSURANCE,
            _VERIFY,
            Key("Space", "Hurry regulars"),
            Key("/", "Talk", "Slash", lambda settings: settings.talk),
            Key("U", "Mute a player"),
        ),
        _knockout_rules,
        deals_cards=True,
        hint="A tournament",
    ),
    "daily": Topic(
        "[D]aily shoe",
        f"The same {DEALS} deals for all. The best stack is crowned.",
        (*_BETTING, *_MOVES, _INSURANCE, _VERIFY, _MARKS),
        _daily_rules,
        deals_cards=True,
        hint="Same deals for all",
    ),
    "regulars": Topic(
        "Re[G]ulars",
        "House players, who are played by the game and not by callers.",
        (),
        _regulars,
        hint="The house's players",
    ),
    "handheld": Topic(
        "[H]andheld",
        "A pocket game for one or two, played for points.",
        (
            Key("Enter", "Deal, or go on"),
            Key("B", "Bet 10 more"),
            *_MOVES,
            Key("I", "Insurance"),
            Key("N", "1 or 2 players"),
            Key("K", "1 or 6 decks"),
            Key("O", "On and off"),
            _VERIFY,
        ),
        lambda settings: ("N, the PLAYER button, starts a new game. Points are not chips.",),
        deals_cards=True,
        hint="A pocket game",
    ),
    "learn": Topic(
        "[L]earn",
        "Dot's school, from your first hand to counting cards.",
        (
            Key("F", "First steps"),
            Key("C", "The chart"),
            Key("Enter", "Drill every hand"),
            Key("H", "Drill hard hands"),
            Key("S", "Drill soft hands"),
            Key("P", "Drill pairs"),
            Key("R", "Review and record"),
            Key("K", "Counting cards"),
            Key("T", "Practice table"),
            Key("O", "Other rules"),
        ),
        lambda settings: (
            "On the chart, find your hand on the left and the dealer's card on top. The best play is where they meet.",
            "A hand is soft while an ace in it counts 11. Any other is hard.",
            "Every class uses the rules that the top row names.",
        ),
        hint="Dot's school",
    ),
    "lesson": Topic(
        "First st[E]ps",
        "Dot teaches you to play, with pretend chips.",
        (Key("Enter", "Go on"), *_MOVES, _INSURANCE),
        lambda settings: ("Try any move: you can always try again. If you leave, Dot keeps your place.",),
        deals_cards=True,
        hint="A beginner's lesson",
    ),
    "drill": Topic(
        "Dr[I]ll",
        "Practice from Learn, with no chips at stake.",
        (*_MOVES, Key("Enter", "Next hand"), Key("C", "Rank the moves")),
        lambda settings: ("A hand that you get wrong comes back until you have it right twice.",),
        deals_cards=True,
        hint="Practice, no stakes",
    ),
    "counting": Topic(
        "Co[U]nting",
        "Seven steps that teach the Hi-Lo count.",
        (
            Key("1-7", "Open a step", "1 to 7"),
            Key("L", "List the index plays"),
            Key("+ 0 -", "Give a card's tag", "Plus, zero and minus"),
            Key("Space", "Turn up the next card"),
            Key("0-9 -", "Type a count, then Enter", "Digits and minus"),
        ),
        lambda settings: (
            "2 to 6 are plus 1. 7 to 9 are zero. Tens and aces are minus 1.",
            "The true count is the running count divided by the decks left, always rounded down.",
            "A mistake comes back until you have it right twice.",
        ),
        hint="The Hi-Lo course",
    ),
    "practice": Topic(
        "[X] Practice",
        "Count a real shoe, with chips that count for nothing.",
        (
            *_BETTING,
            *_MOVES,
            _INSURANCE,
            Key("C", "Ask the coach"),
            Key("T", "Count on or off"),
            Key("Z", "Quiz on or off"),
            Key("B", "Burn some cards"),
            Key("U", "Shuffle"),
            _VERIFY,
        ),
        lambda settings: (
            "Count 2 to 6 as plus 1, and tens and aces as minus 1. Burned cards are shown, and count too.",
            "The coach knows only the cards that you have seen.",
        ),
        deals_cards=True,
        hint="Count a real shoe",
    ),
    "review": Topic(
        "Re[V]iew",
        "Your mistakes at the tables, and the record of your play.",
        (
            Key("R", "Review mistakes"),
            Key("A", "Accuracy"),
            Key("H", "Habits"),
            Key("D", "Drill your habits"),
            Key("L", "Luck and play"),
            Key("P", "Past hands"),
            Key("Enter", "Next"),
            Key("B", "The mistake before"),
        ),
        lambda settings: (
            "A move is right if the chart makes it, or if it is better for your exact cards.",
            "A cost is what a move loses on average, at the bet that you made.",
            "The house's edge, your mistakes and luck add up to your result.",
        ),
        hint="Mistakes and luck",
    ),
    "career": Topic(
        "[C]areer",
        "Your rank, your badges and today's goals.",
        (
            Key("Space", "Next trophy"),
            Key("B", "Every badge"),
            Key("R", "The ranks"),
            Key("T", "Who has a title"),
            Key("U", "Felts, card backs and portraits"),
        ),
        lambda settings: (
            "Ranks come from skill and achievement, and outlast a season.",
            "Skill grows when a decision matches the chart, and falls when one does not.",
            "It counts at the tables and the daily shoe. Drill hands are in Learn.",
            "There are three new goals each day, and a streak for calling on days in a row.",
            "The counting course in Learn adds a fourth goal, once you have begun it.",
            "Guests have no career.",
        ),
        hint="Rank, badges, goals",
    ),
    "scores": Topic(
        "[S]cores",
        "Who is ahead, past champions, and your own record.",
        (
            Key("S", "This season"),
            Key("D", "The daily shoe"),
            Key("K", "The knockout ladder"),
            Key("H", "Hall of fame"),
            Key("Y", "Your record"),
            Key("R", "From there, your play"),
            Key("Space", "Next of those"),
        ),
        lambda settings: (
            "A season ranks players by their chips. Guests are not ranked.",
            f"A rank, the lead and the prizes need {counted(settings.season_min_rounds or 1, 'round')} played.",
            "When one ends, its best three enter the hall of fame, and every bankroll starts again.",
            *["The regulars' marks in the daily shoe are listed apart, with no rank."] * settings.regulars,
            "Yesterday's winner of the daily shoe wears a crown.",
            "A mark after a name, such as (net), says where that player calls from.",
        ),
        hint="Who is ahead",
    ),
    "news": Topic(
        "[N]ews",
        "What has happened in the casino lately.",
        _PAGING,
        lambda settings: (
            "Big wins, streaks, going broke, new leaders and champions make the news.",
            "The newest comes first, and the lobby shows it too.",
        ),
        hint="What has happened",
    ),
    "wall": Topic(
        "[W]all",
        "One-liners, left by callers for whoever calls next.",
        (Key("W", "Write a line"), Key("U", "Mute a player"), *_PAGING),
        _wall_rules,
        hint="Callers' one-liners",
    ),
    "options": Topic(
        "[O]ptions",
        "How the game looks and sounds. All are remembered.",
        (
            Key("D", "Display"),
            Key("C", "Characters", is_for_terminals=True),
            Key("S", "Suits", is_for_terminals=True),
            Key("A", "Animation"),
            Key("M", "Sound"),
            Key("T", "Terse plain text"),
            Key("L", "Long turn clock"),
            Key("R", "Portrait"),
            Key("P", "Password, if you have one"),
        ),
        lambda settings: (
            "Plain text scrolls, and suits a screen reader. Terse makes it shorter.",
            "Lean is colour without pictures, for a slow line.",
            f"The long clock gives you {LONG_CLOCK_TIMES} times as long at a shared table.",
        ),
        hint="Display and sound",
        terminal_advice=("A new character set is kept only if you say that you can read it.",),
    ),
}
