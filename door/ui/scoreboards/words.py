"""What a page of results says alike in its list, on its poster and on the web."""

from door.engine.words import counted, signed
from door.games.daily_score import FOR_A_SLIP, FOR_THE_CHART
from door.games.regulars.cast import REGULARS
from door.games.scoreboards import DailyBoard, Hall, LadderBoard
from door.games.season.race import Race
from door.players.rankings.calendar import ROLLING_DAYS
from door.players.rankings.leagues import League
from door.players.rankings.standings import RANKS_SHOWN, PlayerRecord, RichList

ABOUT_FAME = "Each season's best three, and all who beat the owner."
ABOUT_MARKS = "The regulars' marks. Each that you beat is a point."
ABOUT_THE_CHART = f"The chart earns {FOR_THE_CHART}, less {FOR_A_SLIP} a slip."
ABOUT_THE_RECORD = "Only rounds for chips count here. Career has your other games."
NO_CHAMPIONS = "No season has had a champion yet."
NO_CLIMBERS = "The daily shoe and ranked knockouts earn points."
NO_CROWN = "Nobody is crowned today."
NO_FINISHERS = "No caller has finished today's shoe yet."
NO_PLAYERS = "Nobody has played yet this season."
FIELDS = ("Mostly novices", "Mostly seasoned", "Half experts", "All experts")  # by league


def place_among_callers(race: Race) -> int | None:
    """None where it is the same as their place, or they are so far down that the page omits some who are ahead."""
    place = race.own.place if race.own else None
    if place is None:
        return None
    ahead = [one for one in race.racers if one.place < place]
    regulars = sum(one.is_regular for one in ahead)
    if not regulars or len(ahead) < place - 1:
        return None
    return place - regulars


def days_left_words(board: LadderBoard) -> str:
    if board.race.is_overtime:
        return "Season closed"
    left = board.race.season.days_left(board.today)
    if left is None:
        return "No last day"
    if left == 1:
        return "The last day"
    return f"{left} days left"


def calendar_words(board: LadderBoard) -> str:
    best = board.race.counted.best
    last_day = board.race.season.last_day
    if last_day is None:
        return f"The best {best} of the last {ROLLING_DAYS} days count."
    if board.race.is_overtime:
        return f"Season closed on {last_day.day} {last_day:%B}. {best_days_words(best)}"
    return f"{days_left_words(board)}, to {last_day.day} {last_day:%B}. {best_days_words(best)}"


def best_days_words(best: int) -> str:
    if best == 1:
        return "The best day counts."
    return f"Best {best} days count."


def title_words(race: Race) -> str:
    if race.season.last_day is None:
        return "This season has no end."
    if race.is_won_by_chips:
        return "This season has two titles: the ladder, and chips."
    return "The top caller is the season's champion."


def league_words(league: League, from_points: int) -> str:
    pays = ", ".join(map(str, league.points))
    return f"{league.name}, from {from_points:,} points: {FIELDS[league.number].lower()}. Places earn {pays}."


def crown_words(board: DailyBoard) -> str:
    if board.crowned is None:
        return NO_CROWN
    return f"The crown: {board.crowned.name}."


def house_best_words(board: DailyBoard) -> str:
    if best := board.house_best:
        return f"Best of the house: {REGULARS[best.regular].nickname}, {counted(best.points, 'point')}."
    return ""


def bankroll_words(race: RichList) -> list[str]:
    sentences = ["The biggest bankrolls."]
    if last_day := race.season.last_day:
        sentences = [f"Bankrolls until {last_day.day} {last_day:%B}."]
    if race.has_unqualified:
        sentences.append(f"{qualifying_words(race)}.")
    return sentences


def qualifying_words(race: RichList) -> str:
    rounds = counted(race.rounds_needed, "round")
    if race.does_ladder_qualify:
        return f"{rounds} or a ladder place to qualify"
    return f"{rounds} to qualify"


def to_be_won_words(hall: Hall) -> str:
    if last_day := hall.season.last_day:
        return f"The ladder decides on {last_day.day} {last_day:%B}."
    return "This season has no end."


def record_facts(record: PlayerRecord) -> dict[str, str]:
    return {
        "Chips": f"{record.worth:,}",
        "Rounds this season": f"{record.season_rounds:,}",
        "Rounds in all": f"{record.rounds:,}",
        "Rounds won": f"{record.wins:,}",
        "Blackjacks": f"{record.blackjacks:,}",
        "Net in all": signed(record.net),
        "Best round": signed(record.best_win),
        "Longest streak": f"{record.best_streak:,}",
        "Most chips": f"{max(record.peak, record.worth):,}",
    }


def standing_words(record: PlayerRecord) -> str:
    """On the rich list."""
    if record.rounds_to_qualify and not record.season_rounds:
        return "no rounds for chips yet"
    if record.rounds_to_qualify:
        return f"{counted(record.rounds_to_qualify, 'more round')} to qualify"
    if record.rank:
        return f"No. {record.rank}"
    return f"not in the top {RANKS_SHOWN}"
