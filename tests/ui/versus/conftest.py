from tests.ui.browser.conftest import open_house
from tests.ui.shared.conftest import local

__all__ = ["local", "open_house"]
