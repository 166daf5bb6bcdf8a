"""The register names everything that the database keeps for a player."""

from door.games.upkeep.register import REGISTER

FOREIGN_KEYS = (
    'SELECT tables.name, keys."from", keys."table", keys.on_delete'
    " FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys WHERE tables.type = 'table'"
)
NAMED_FOR_A_PLAYER = (
    "SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"
    " WHERE tables.type = 'table' AND columns.name IN ('player', 'player_id', 'owner_id')"
)


def keys_to_players(casino):
    """What each does when its player is deleted."""
    keys = casino.sql(FOREIGN_KEYS)
    return {(table, column): on_delete for table, column, parent, on_delete in keys if parent == "players"}


def test_every_column_that_holds_a_players_id_is_registered_once(casino):
    in_the_database = set(keys_to_players(casino)) | set(casino.sql(NAMED_FOR_A_PLAYER))
    assert sorted((kept.table, kept.column) for kept in REGISTER) == sorted(in_the_database)


def test_deleting_a_player_clears_every_registered_column(casino):
    on_delete = keys_to_players(casino)
    for kept in REGISTER:
        assert kept.means_playing or on_delete[kept.table, kept.column] in ("CASCADE", "SET NULL"), kept.table
