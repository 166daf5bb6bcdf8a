"""The morning paper: its stories, and the page that they are set on."""
