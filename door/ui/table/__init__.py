"""The one table screen, for every game played on felt."""
