import pytest

from door.engine import Rules
from door.engine.rules import CHOICES, Ratio
from door.engine.words import differences
from tests.harness.caller import BETTING, LOBBY
from tests.ui.session.test_lean import whole_cost

LONG_NAME = "Bartholomew Featherstonehaugh"
ODD_RULES = Rules(
    8, 60, True, Ratio(100, 99), "ace_and_ten", "10-11", "up_to_bet", False, "rank", 2, True, True, "late", False
)


def walk_in(caller, then="Nobody yet"):
    caller.enter_lobby().press("t", then)
    return caller


def ground_of(caller, words):
    row, line = next((row, line) for row, line in enumerate(caller.text().splitlines()) if words in line)
    return caller.terminal.cells()[row][line.index(words)] >> 4 & 7


@pytest.mark.parametrize("key", [key for key in Rules._fields if "bet" not in key.split("_")])
def test_every_rule_that_differs_has_a_phrase_that_fits_a_placard(key):
    usual = Rules()
    for value in {*CHOICES.get(key, ()), getattr(ODD_RULES, key)} - {getattr(usual, key)}:
        changed = usual._replace(**{key: value})
        (there,), (back,) = differences(changed, usual), differences(usual, changed)
        assert there != back and max(len(there), len(back)) <= 23


def test_a_dealer_who_hits_soft_17_is_mentioned_even_where_that_is_the_house_rule():
    rules = Rules(dealer_hits_soft_17=True)
    assert (differences(rules, rules), differences(Rules(), Rules(max_bet=100))) == (["Dealer hits soft 17"], [])


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_the_floor_says_what_differs_and_who_is_seated_and_the_table_repeats_soft_17(local, kind):
    local.configure(regulars=False)
    caller = walk_in(local.door("Ann", kind=kind))
    for words in ("House rules", "Dealer hits soft 17", "2 decks", "No double after a split", "Bets 100 to 5,000"):
        caller.see(words)
    caller.press("2", BETTING)
    caller.see("Dealer hits soft 17")
    walk_in(local.door("Bob", kind=kind), then="Ann")


def test_nine_rooms_are_paged_and_a_digit_works_on_any_page(local):
    local.configure(regulars=False, tables=[{"name": f"A name of twenty, #{number}"} for number in range(1, 10)])
    walk_in(local.door("Ann")).press("8", BETTING)
    bob = walk_in(local.door("Bob"), then=r"Rooms 1-3 of 9. There are also players in \[8\]")
    bob.press("  ", r"(?s)\[9\] A name of twenty, #9.*Ann")
    bob.press("1", r"#1 · 6 decks")


def test_plain_text_tells_every_room_and_so_offers_no_more_pages(local):
    local.configure(tables=[{"name": f"Room {letter}"} for letter in "ABCD"])
    caller = walk_in(local.door(kind="dumb"), then=r"4\. Room D.*\[1-4\] Sit down.*\[R\]ules")
    assert "More" not in caller.text()


def test_a_look_is_chosen_by_the_sysop_or_by_the_place_in_the_list(board):
    board.configure(regulars=False, tables=[{"name": "One", "look": "penthouse"}, {"name": "Two"}, {"name": "Three"}])
    caller = walk_in(board.door())
    assert ground_of(caller, "One") == ground_of(caller, "Three") != ground_of(caller, "Two")
    board.configure(tables=[{"name": "One", "look": "attic"}])
    done = board.run("check")
    assert done.returncode and "front, reno" in done.stdout + done.stderr


def test_a_floor_with_no_tables_says_so(local):
    local.configure(tables=[])
    walk_in(local.door(), then="no shared tables open").press("1rq", LOBBY)


def test_what_a_placard_has_no_room_for_is_a_key_away_and_the_lean_floor_is_cheap(local):
    limits = {"min_bet": 999_900, "max_bet": 999_900, "bet_step": 99}
    local.configure(
        regulars=False, tables=[{"name": f"A name of twenty, #{number}", "profile": "odd"} for number in range(1, 10)]
    )
    (local.home / "rules").mkdir()
    rules = ODD_RULES._replace(**limits | {"bet_step": 198}).as_profile()
    (local.home / "rules/odd.yaml").write_text("".join(f'{key}: "{value}"\n' for key, value in rules.items()))
    for number in "123":
        for letter in "AB":
            walk_in(local.door(LONG_NAME[1:] + letter + number), then="Rooms 1-3").press(number, "too few chips")
    caller = local.door().enter_lobby()
    caller.hang_up()
    local.sql("""UPDATE players SET options = '{"display": "lean"}'""")
    caller = walk_in(local.door(), then=r"more: see \[R\]")
    assert 500 < whole_cost(caller) <= 1500
    caller.press("r", f"(?s){LONG_NAME[1:]}A1.*No insurance")


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
def test_a_portrait_is_picked_at_the_table_and_kept(local, kind):
    caller = walk_in(local.door(kind=kind), then="Sit down")
    caller.press("1", r"\[F\]ace")
    caller.press("f", "YOUR PORTRAIT")
    caller.press("k", "(?i)a ginger cat")
    caller.press("\r", BETTING)
    assert '"portrait": "cat"' in local.sql("SELECT options FROM players")[0][0]
