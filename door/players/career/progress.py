"""Where a career stands, as plain data for the trophy case and the lobby."""

from typing import NamedTuple

from door.call import GUEST_REALM
from door.players import days, news
from door.players.career import goals, skills, streaks, tallies
from door.players.career.deeds import Deed
from door.players.career.goals import GoalPaid
from door.players.career.honours import BADGES, Badge, Feat, out_of_reach
from door.players.names import Name, name_of
from door.players.ranks import RANKS, Rank
from door.store.transaction import Transaction

_LOOKED_AT = 60  # of the most skilled, so that a large board costs no more than a small one


class TaskProgress(NamedTuple):
    task: str
    done: int  # never more than `target`
    target: int

    @classmethod
    def at(cls, task: str, done: int, target: int) -> "TaskProgress":
        return cls(task, min(done, target), target)

    @property
    def is_complete(self) -> bool:
        return self.done == self.target


class CareerNews(NamedTuple):
    """What a player has yet to be told."""

    rank: int | None = None  # an index of RANKS, for one who is promoted
    badges: tuple[Badge, ...] = ()
    goals: tuple[GoalPaid, ...] = ()

    def followed_by(self, later: "CareerNews") -> "CareerNews":
        return CareerNews(later.rank or self.rank, self.badges + later.badges, self.goals + later.goals)


NO_NEWS = CareerNews()


class Career(NamedTuple):
    rank: int  # an index of RANKS
    promotion: list[TaskProgress]  # what the next rank needs, if there is one
    badges: dict[Badge, TaskProgress]
    goals: list[TaskProgress]
    skill: int
    streak: int
    best_streak: int
    untold: list[str]  # the names of the badges and ranks that the player has yet to hear of
    untold_pay: tuple[GoalPaid, ...]
    is_owed_pay: bool  # for a goal that was done before it was set
    goal_pay: int  # for each of the first three
    totals: dict[Deed, int]
    out_of_reach: tuple[Badge, ...]

    @property
    def title(self) -> str:
        return RANKS[self.rank].title

    @property
    def won(self) -> list[Badge]:
        return [badge for badge, progress in self.badges.items() if progress.is_complete]

    @property
    def goals_left(self) -> int:
        return sum(not goal.is_complete for goal in self.goals)

    def nearest(self, most: int) -> list[Badge]:
        """Of the badges still to win, those with the greatest share done. Each measure gives only its next."""
        left = [badge for badge, progress in self.badges.items() if not progress.is_complete]
        left = [badge for badge in left if badge not in self.out_of_reach]
        nearest: dict[str, Badge] = {}
        for badge in sorted(left, key=lambda badge: -self.badges[badge].done / badge.target):
            nearest.setdefault(badge.measure, badge)
        return list(nearest.values())[:most]

    def last_step(self) -> str:
        """What the next rank still needs, if that is just one thing."""
        if len(left := [need for need in self.promotion if not need.is_complete]) != 1:
            return ""
        short = left[0].target - left[0].done
        things = left[0].task.lower()
        if short == 1:
            things = things.removesuffix("s")
        return f"{RANKS[self.rank + 1].title} needs {short:,} more {things}."

    @property
    def news(self) -> CareerNews:
        rank = self.rank if self.title in self.untold else None
        return CareerNews(rank, tuple(badge for badge in self.won if badge.name in self.untold), self.untold_pay)


class CareerSummary(NamedTuple):
    """For the lobby."""

    title: str
    goals_left: int
    streak: int
    has_news: bool  # that `take_news` would give
    last_step: str = ""


def career_of(tx: Transaction, player: int) -> Career | None:
    """None for a guest."""
    if (feats := _feats(tx, player)) is None:
        return None
    done = tallies.tallies_of(tx, player)
    totals = {deed: tally.total for deed, tally in done.items()}
    now = skills.skill_record_of(tx, player)
    figures: dict[Deed | Feat, int] = {Feat.MATCHES_IN_A_ROW: now.best_run, Feat.DAYS_IN_A_ROW: now.best_streak}
    figures.update(feats.items())
    figures.update(totals.items())
    badges = {badge: TaskProgress.at(badge.task, figures[badge.measure], badge.target) for badge in BADGES}
    won = [badge.name for badge, progress in badges.items() if progress.is_complete]

    def needs(rank: Rank) -> list[TaskProgress]:
        skill = now.best_skill if now.best_skill >= rank.skill else now.skill  # once reached, it stays reached
        every = (
            TaskProgress.at("Skill", skill, rank.skill),
            TaskProgress.at("Daily shoes", figures[Deed.DAILY_SHOE], rank.daily_shoes),
            TaskProgress.at("Badges", len(won), rank.badges),
        )
        return [need for need in every if need.target]

    earned = sum(all(need.is_complete for need in needs(rank)) for rank in RANKS[1:])
    held = [rank.title for rank in RANKS[1 : max(earned, now.rank) + 1]]
    told = tx.column("SELECT honour FROM honours_told WHERE player_id = ?", player)
    todays_goals, is_owed_pay = _todays_goals(tx, player, done)
    return Career(
        rank=len(held),
        promotion=needs(RANKS[len(held) + 1]) if len(held) + 1 < len(RANKS) else [],
        badges=badges,
        goals=todays_goals,
        skill=now.skill,
        streak=now.streak,
        best_streak=now.best_streak,
        untold=[honour for honour in (*held, *won) if honour not in told],
        untold_pay=goals.untold(tx, player),
        is_owed_pay=is_owed_pay,
        goal_pay=goals.pay_for_one(tx.settings),
        totals=totals,
        out_of_reach=out_of_reach(tx.settings),
    )


def _todays_goals(tx: Transaction, player: int, done: dict[Deed, tallies.Tally]) -> tuple[list[TaskProgress], bool]:
    """Also says whether one is done and has yet to be paid. A slot that has been met shows the goal that met it."""
    day = days.today_id(tx)
    met = goals.met_on(tx, player, day)
    progress = []
    is_owed = False
    for slot, goal in enumerate(goals.goals_for(player, day, tx.settings, bool(done[Deed.COUNTING_ANSWER].total))):
        if slot in met:
            progress.append(TaskProgress(met[slot], goal.target, goal.target))
        else:
            progress.append(TaskProgress.at(goal.task, sum(done[deed].today for deed in goal.deeds), goal.target))
            is_owed = is_owed or (goal.is_paid and progress[-1].is_complete)
    return progress, is_owed


def glance(tx: Transaction, player: int) -> CareerSummary | None:
    """Only reads. None for a guest."""
    if (career := career_of(tx, player)) is None:
        return None
    has_news = career.is_owed_pay or career.news != NO_NEWS
    return CareerSummary(career.title, career.goals_left, career.streak, has_news, career.last_step())


def review(tx: Transaction, player: int) -> Career | None:
    """The career, for a player who will now be told of all that is untold in it."""
    if career := _bring_up_to_date(tx, player):
        skills.confer(tx, player, career.rank)
        _mark_told(tx, player, career.untold)
        if career.news.rank:
            news.report(tx, player, f"rank {career.title}", f"reaches the rank of {career.title}.")
    return career


def take_news(tx: Transaction, player: int) -> CareerNews:
    """Whatever is newly earned. Each thing is given only once, so a new rank must be shown now."""
    career = review(tx, player)
    return career.news if career else NO_NEWS


def take_news_but_rank(tx: Transaction, player: int) -> CareerNews:
    """For a screen in the middle of a game. A promotion waits for the lobby, and its scene."""
    if (career := _bring_up_to_date(tx, player)) is None:
        return NO_NEWS
    _mark_told(tx, player, [badge.name for badge in career.news.badges])
    return career.news._replace(rank=None)


def _bring_up_to_date(tx: Transaction, player: int) -> Career | None:
    streaks.note_call(tx, player)  # the call may have gone past midnight
    tallies.meet_goals(tx, player)
    return career_of(tx, player)


def _mark_told(tx: Transaction, player: int, honours: list[str]) -> None:
    goals.mark_told(tx, player)
    for honour in honours:
        tx.run("INSERT OR IGNORE INTO honours_told VALUES (?,?)", player, honour)


def _feats(tx: Transaction, player: int) -> dict[Feat, int] | None:
    """Those that the player's other records keep."""
    placings = "SELECT count(*) FROM champions WHERE player_id = players.id"
    steps = "SELECT count(DISTINCT step) FROM counting_bests WHERE player_id = players.id AND passed = 1"
    row = tx.row(
        "SELECT CAST(rounds AS INTEGER), CAST(blackjacks AS INTEGER), CAST(best_streak AS INTEGER),"
        f" ({placings}), ({placings} AND rank = 1), ({steps}) FROM players WHERE id = ? AND realm != ?",
        player,
        GUEST_REALM,
    )
    feats = (Feat.ROUNDS, Feat.BLACKJACKS, Feat.WINS_IN_A_ROW, Feat.PODIUMS, Feat.TITLES, Feat.COUNTING_STEPS)
    return row and {feat: max(figure, 0) for feat, figure in zip(feats, row, strict=True)}


class TitledPlayer(NamedTuple):
    player: int
    name: Name
    title: str
    badges: int
    skill: int


def most_skilled(tx: Transaction, most: int) -> list[TitledPlayer]:
    """Those who have been promoted, by rank and then by skill."""
    players = tx.column(
        "SELECT id FROM careers CROSS JOIN players ON id = player_id WHERE best_skill >= ? AND NOT banned"
        " ORDER BY best_skill DESC, id LIMIT ?",
        RANKS[1].skill,
        _LOOKED_AT,
    )
    careers = [(player, career) for player in players if (career := career_of(tx, player)) and career.rank]
    careers.sort(key=lambda entry: (-entry[1].rank, -entry[1].skill))
    return [
        TitledPlayer(player, name_of(tx, player), career.title, len(career.won), career.skill)
        for player, career in careers[:most]
    ]
