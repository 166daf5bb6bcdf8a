"""What several commands share. Every module beside this folder is one subcommand."""
