"""The rankings and the news as pages, for the screen and for bulletin files alike."""
