"""Each player's own table. It waits for them for as long as the season lasts."""

from door.casino import players
from door.casino.bank import Books
from door.casino.tables import Table
from door.casino.view import MOVED_ON, Stamp, TableView
from door.engine import Move


def sit(books: Books, player: int) -> TableView:
    table = table_of(books, player)
    if table.rules != books.settings.rules:
        table.adopt(books.settings.profile, books.settings.rules)
    table.count_new_chips(player)
    return view_with_top_up(books, table, player)


def bet(books: Books, player: int, stamp: Stamp, amount: int) -> TableView:
    table = table_of(books, player)
    if stamp != table.stamp or table.live_round:
        return table.view(player)._replace(notice=MOVED_ON)
    table.take_bet(player, amount)
    table.deal([player], [amount])
    return view_with_top_up(books, table, player)


def move(books: Books, player: int, stamp: Stamp, choice: Move) -> TableView:
    table = table_of(books, player)
    if stamp != table.stamp:
        return table.view(player)._replace(notice=MOVED_ON)
    table.move(choice)
    return view_with_top_up(books, table, player)


def table_of(books: Books, player: int) -> Table:
    if row := books.row("SELECT * FROM tables WHERE owner_id = ?", player):
        return Table(books, row)
    players.purse(books, player)
    return Table.create(books, "the solo table", books.settings.profile, books.settings.rules, player)


def view_with_top_up(books: Books, table: Table, player: int) -> TableView:
    """A player who cannot make the least bet gets today's top-up on the spot."""
    view = table.view(player)
    if not view.in_play and view.chips < view.rules.min_bet and (gift := players.top_up(books, player)):
        return view._replace(chips=view.chips + gift, notice=players.top_up_words(gift))
    return view


def is_waiting(books: Books, player: int) -> bool:
    """Whether the player left a hand unfinished."""
    return bool(books.value("SELECT in_play FROM tables WHERE owner_id = ?", player))
