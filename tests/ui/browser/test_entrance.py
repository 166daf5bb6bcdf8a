"""A browser's ways in, and the forms behind them."""

import json

import pytest

from door.call import PageInput


def submit(page, *texts):
    return page.give(PageInput("Enter", "\n".join(texts)))


def errors(page):
    return [field["error"] for field in page.prompt["form"]["fields"]]


@pytest.fixture
def house_with_ann(open_house):
    def open_with(**server):
        house = open_house(server=server)
        submit(house.visitor().tap("Create account"), "Ann", "sesame", "sesame")
        return house

    return open_with


@pytest.mark.parametrize("is_phone", [False, True])
@pytest.mark.parametrize(
    ("server", "labels"),
    [
        ({}, ["Play as guest", "Sign in", "Create account"]),
        ({"guests": False}, ["Sign in", "Create account"]),
        ({"sign_up": False}, ["Play as guest", "Sign in"]),
    ],
)
def test_only_the_open_ways_in_are_offered_and_cancel_leads_back(open_house, is_phone, server, labels):
    page = open_house(server=server).visitor(is_phone=is_phone)
    assert page.labels == labels == page.tap("Sign in", "Cancel").labels


@pytest.mark.parametrize(
    ("name", "error"),
    [("", "Type a name"), ("ANN", "taken"), ("Guest", "for guests"), ("!!", "a letter"), ("Zed (net)", "(mark)")],
)
def test_a_name_that_cannot_be_had_is_told_why_however_often(house_with_ann, name, error):
    page = house_with_ann().visitor().tap("Create account")
    for _ in range(4):
        assert error in errors(submit(page, name, "xyzzy", "xyzzy"))[0]
    assert "Play" in submit(page, "Bob", "xyzzy", "xyzzy").labels and "xyzzy" not in json.dumps(page.messages)


def test_wrong_passwords_end_the_call_and_then_lock_the_address_out(house_with_ann):
    house = house_with_ann(failed_sign_ins_per_address=3)
    page = house.visitor().tap("Sign in")
    for password in ("", "one", "", "two", "three"):
        submit(page, "Ann", password)
    assert "Too many tries" in page.latest["bye"]["words"]
    assert "from your address" in submit(house.visitor().tap("Sign in"), "Ann", "sesame").latest["bye"]["words"]


@pytest.mark.parametrize("way", [["Create account"], ["Play as guest", "Keep my chips"]])
def test_the_limit_on_new_accounts_holds_without_ending_the_call(house_with_ann, way):
    page = house_with_ann(new_accounts_per_address=1).visitor().tap(*way)
    assert "Too many new accounts" in errors(submit(page, "Bob", "xyzzy", "xyzzy"))[0]
    assert any(label.startswith("Play") for label in page.tap("Cancel").labels)


def test_a_guest_is_offered_no_account_while_sign_up_is_closed(open_house):
    assert "Keep my chips" not in open_house(server={"sign_up": False}).visitor().tap("Play as guest").labels


def test_another_forms_texts_are_not_taken(open_house):
    page = submit(open_house().visitor(), "Ann", "xyzzy")
    assert "Play as guest" in page.labels and "xyzzy" not in json.dumps(page.messages)


def test_a_change_of_password_needs_the_present_one(house_with_ann):
    page = submit(house_with_ann().visitor().tap("Sign in"), "Ann", "sesame").tap("Options", "Password")
    assert errors(submit(page, "", "new", "new"))[:2] == [
        "Type your present password.",
        "A password needs 4 characters or more.",
    ]
    for _ in range(2):
        assert errors(submit(page, "wrong", "xyzzy", "xyzzy")) == ["Wrong password.", "", ""]
    assert submit(page, "wrong", "xyzzy", "xyzzy").labels == ["Continue"]
    assert "Wrong password. Nothing was changed." in page.heard()


def test_a_tables_call_does_not_take_the_account_form_from_under_a_password(open_house):
    page = open_house().visitor().tap("Play as guest", "Keep my chips")
    page.session.wanted_back = True
    assert page.press("h").prompt["form"]["submit"] == "Create account"
