"""Pictures: reading them from files, and keeping them ready to show."""

from door.term.art.gallery import STOCK_ART, Art, Gallery, load_art, picture_names, read_art

__all__ = ["STOCK_ART", "Art", "Gallery", "load_art", "picture_names", "read_art"]
