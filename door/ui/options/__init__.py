"""A caller's own options: the page that shows them, changing them, and trying a display before it is kept."""
