"""The database: opening it, transactions, locks, snapshots, backups and its formats. It knows no game."""
