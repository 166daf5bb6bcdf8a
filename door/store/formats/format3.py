"""Format 3: a player is reached through logins."""

import codecs
import sqlite3
import unicodedata

from door.call import name_key

_LOGINS = """
CREATE TABLE logins (  -- an account on a BBS or on the server, and the player that it plays as
    id INTEGER PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    realm TEXT NOT NULL,
    key TEXT NOT NULL,  -- the alias, folded
    alias TEXT NOT NULL,  -- as it was last spelled
    is_tagged INTEGER,  -- whether the alias comes as [TAG]alias, or NULL until its next call
    stable_id TEXT,  -- from --user-id
    real_name TEXT  -- a salted hash
);
CREATE INDEX logins_by_key ON logins (realm, key);
CREATE INDEX logins_by_player ON logins (player_id);
CREATE INDEX logins_by_stable_id ON logins (realm, stable_id) WHERE stable_id IS NOT NULL;
CREATE TABLE user_numbers (
    login_id INTEGER NOT NULL REFERENCES logins ON DELETE CASCADE,
    format TEXT NOT NULL,  -- of the drop file that gave it, or empty if that is not known
    number TEXT NOT NULL,
    PRIMARY KEY (login_id, format, number)
) WITHOUT ROWID;
CREATE INDEX user_numbers_by_number ON user_numbers (number);
ALTER TABLE calls ADD COLUMN is_signed_out INTEGER NOT NULL DEFAULT 0
"""


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _LOGINS.split(";\n"):  # `executescript` would commit
        connection.execute(statement)
    _correct_misread_names(connection)
    players = "SELECT id, CAST(realm AS TEXT), CAST(key AS TEXT), CAST(name AS TEXT) FROM players ORDER BY id"
    for player, realm, key, name in connection.execute(players).fetchall():
        if realm != "guest":
            _add_logins(connection, player, realm, key.partition("\n")[0], name)
    connection.execute("DROP TABLE user_ids")


def _add_logins(connection: sqlite3.Connection, player: int, realm: str, key: str, name: str) -> None:
    """One for each number that came by --user-id, or else just one."""
    user_ids = connection.execute(
        "SELECT CAST(user_id AS TEXT), is_stable FROM user_ids WHERE player_id = ?", (player,)
    ).fetchall()
    for stable_id in [user_id for user_id, is_stable in user_ids if is_stable] or [None]:
        login = connection.execute(
            "INSERT INTO logins (player_id, realm, key, alias, stable_id) VALUES (?,?,?,?,?)",
            (player, realm, key, name, stable_id),
        ).lastrowid
        connection.executemany(
            "INSERT OR IGNORE INTO user_numbers VALUES (?, '', ?)",
            [(login, user_id) for user_id, is_stable in user_ids if not is_stable],
        )


def _correct_misread_names(connection: sqlite3.Connection) -> None:
    """BJACK 1.0 read every drop file as CP437, so it stored a UTF-8 José as Jos├⌐."""
    candidates = "SELECT id, realm, CAST(name AS TEXT) FROM players WHERE realm != 'net' AND name GLOB '*[^ -~]*'"
    for player, realm, name in connection.execute(candidates).fetchall():
        if not (right := _as_utf8(name)):
            continue
        if connection.execute("SELECT 1 FROM players WHERE realm = ? AND key = ?", (realm, name_key(right))).fetchall():
            notice = f'"{name}" is a misreading of "{right}". Join the two with `bjack player merge`.'
            connection.execute("INSERT INTO notices (at, text) VALUES (strftime('%s', 'now'), ?)", (notice,))
        else:
            connection.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", (right, name_key(right), player))


def _as_utf8(name: str) -> str:
    """Empty unless the name's CP437 bytes spell something in UTF-8."""
    try:
        text = codecs.getincrementaldecoder("utf-8")().decode(name.encode("cp437"))
    except UnicodeError:
        return ""
    is_chance = any("\u0700" <= char <= "\u07ff" for char in text) or unicodedata.combining(text[:1] or " ")
    if text.isascii() or is_chance or not text.isprintable():
        return ""
    return unicodedata.normalize("NFC", text).strip()
