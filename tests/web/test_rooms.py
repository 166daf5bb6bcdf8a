"""The lobby and Options in real Chromium."""

from tests.harness.chromium import SMALL


def test_a_click_on_an_options_value_sets_that_value(serve, visitor):
    ann = visitor().open(serve().address).sign_up().tap("Options")
    ann.tap_at(*ann.place_of("slow")).see("«slow»")
    ann.tap_at(*ann.place_of("normal")).see("«normal»")
    ann.tap_at(*ann.place_of("[A]nimation")).see("«fast»")


def test_a_tap_on_an_options_value_sets_that_value(serve, visitor):
    ann = visitor(SMALL).open(serve().address).sign_up().tap("Options")
    for value in ("Slow", "Fast", "Normal"):
        ann.tap(value).until(ann.page.locator("#parts .stands-out", has_text=value).count)


def test_a_guest_is_offered_an_account_under_the_ration(serve, visitor):
    guest = visitor(SMALL).open(serve().address).tap("Play as guest").read("(?s)Knockout.*Keep my chips", "#parts")
    guest.tap("Keep my chips").until(guest.page.get_by_label("Password again").count)


def test_the_chips_play_and_the_ration_are_in_view_on_a_small_phone(serve, visitor):
    ann = visitor(SMALL).open(serve().address).sign_up().read("Versus", "#parts")
    view = ann.page.locator("#view").bounding_box()
    for words in ("1,000 chips", "Knockout", "Daily shoe", "Upstairs", "Versus"):
        tile = ann.page.locator("#parts li", has_text=words).bounding_box()
        assert view["y"] <= tile["y"] and tile["y"] + tile["height"] <= view["y"] + view["height"], words
    play = ann.button("Play").bounding_box()
    assert play["y"] + play["height"] <= SMALL[1]
