"""The game folder: settings, rules files, stock files and the log."""
