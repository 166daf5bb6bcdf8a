"""A match's table. It belongs to its climber, has no clock, and waits for them for as long as the season lasts."""

from door.engine import Move
from door.games.knockout.hands import TournamentTable
from door.games.knockout.stored import StoredKnockout
from door.games.knockout.tableview import Competitor, KnockoutTableView, Opponent
from door.games.knockout.tournament import KnockoutBet
from door.games.knockout.view import KnockoutView
from door.games.regulars import rivalries
from door.games.regulars.cast import CHARACTERS
from door.games.tablenotices import NoticeKind, TableNotice
from door.games.upstairs import attempts, hosts, progress
from door.games.upstairs.floors import FLOORS
from door.games.upstairs.hosts import CLIMBER, HOST
from door.games.view import TableView
from door.players.names import name_of
from door.players.options import options_of


class MatchTable(TournamentTable):
    game = attempts.GAME
    restart_notice = TableNotice(NoticeKind.MATCH_RESTARTED)

    @property
    def climber(self) -> int:
        return self.owner or 0

    def holder_of(self, player: int) -> int:
        return CLIMBER

    def player_at(self, holder: int) -> int | None:
        return self.owner if holder == CLIMBER else None

    def load(self) -> StoredKnockout:
        loaded = super().load()
        if list(loaded.field) != [HOST] or loaded.field[HOST].regular not in hosts.GAMES:
            raise ValueError("the match has no host")
        return loaded

    def restart(self) -> None:
        attempt = progress.latest_attempt(self.tx, self.climber)
        host = attempt.floor.key if attempt else FLOORS[0].key
        field = {HOST: Opponent(host, hosts.GAMES[host].strength)}
        self.open_tournament(StoredKnockout(hosts.start(host, self.seeded_rng("seats")), field), profile="")

    def advance(self) -> None:
        if self.is_waiting:
            self.restart()
        while not self.tournament.over and self.awaited() == HOST:
            self.act_for_regular(HOST)
        if finish := self.tournament.entrants[CLIMBER].finish:  # in case damage has undone the record of it
            self.place(CLIMBER, finish.place)

    def place(self, seat: int, place: int) -> None:
        if seat == CLIMBER:
            attempts.decide(self.tx, self.climber, has_won=place == 1)

    def regulars_bet(self, regular: Opponent, view: KnockoutView) -> KnockoutBet:
        return hosts.choose_bet(regular.regular, view, self.seeded_rng("bet"))

    def regulars_move(self, regular: Opponent, view: KnockoutView) -> Move:
        return hosts.choose_move(regular.regular, view, self.seeded_rng("move"))

    def match_view(self, answer: TableView | None = None) -> KnockoutTableView:
        assert self.stored
        tx, player, host = self.tx, self.climber, self.stored.field[HOST].regular
        rivalry = rivalries.of_player(tx, player).get(host, rivalries.Rivalry())
        competitors = (
            Competitor(CLIMBER, name_of(tx, player), player, True, options_of(tx, player).portrait),
            Competitor(HOST, CHARACTERS[host].seat_name, None, True, regular=host, rivalry=rivalry),
        )
        return self.tournament_view(player, competitors, answer)
