"""How a phone's and a tablet's pages are laid out."""

# Titles that run into the line under them.
OVERPRINTED = """[...document.querySelectorAll(".tiles button")].filter((button) => {
  const words = document.createRange(), below = button.closest(".words").querySelector("p");
  words.selectNodeContents(button);
  return below && words.getBoundingClientRect().bottom > below.getBoundingClientRect().top + 1;
}).map((button) => button.textContent)"""


def test_a_title_that_wraps_pushes_down_the_line_under_it(serve, visitor):
    ann = visitor((360, 640), device_scale_factor=1).open(serve("").address).sign_up()
    ann.button("Knockout").evaluate("(button) => button.append(' by Bartholomew Longname the Third')")
    assert ann.page.evaluate(OVERPRINTED) == []


def test_learn_is_in_view_and_a_tablets_words_grow_with_its_picture(serve, visitor):
    ann = visitor((390, 720), device_scale_factor=1).open(serve("").address).sign_up()
    learn, view = ann.button("Learn").bounding_box(), ann.page.locator("#view").bounding_box()
    assert learn["y"] + learn["height"] <= view["y"] + view["height"]
    ann.page.set_viewport_size({"width": 820, "height": 1180})
    assert ann.button("Learn").evaluate("(button) => parseFloat(getComputedStyle(button).fontSize)") >= 20


def test_the_scores_mark_the_board_that_is_shown_among_two_rows_of_tabs(serve, visitor):
    ann = visitor((360, 640), device_scale_factor=1).open(serve("").address).sign_up()
    ann.tap("Scores")
    ann.tap("Chips")
    ann.until(lambda: ann.page.locator("#keys [aria-current]").all_text_contents() == ["Chips"])
    assert "Bankrolls" in ann.page.text_content("#parts")
    ann.tap("Your record")
    ann.until(lambda: ann.page.locator("#keys [aria-current]").all_text_contents() == ["Your record"])
    assert not ann.page.locator("#keys .first").count()
    assert len({tab.bounding_box()["y"] for tab in ann.page.locator("#keys button").all()}) <= 2
