import pytest

from door.engine import Rules
from door.engine.rules import CHOICES, RANGES
from door.engine.words import brief_print, describe_rules, differences, rule_phrases, small_print, summary

LIMITS = {"min_bet", "max_bet", "bet_step"}
VALUES = {
    **{rule: (True, False) for rule, usual in Rules()._asdict().items() if isinstance(usual, bool)},
    **{rule: range(low, high + 1) for rule, (low, high) in RANGES.items() if rule not in LIMITS},
    **CHOICES,
}


def test_every_rule_has_a_phrase():
    assert set(rule_phrases(Rules())) == set(Rules._fields) - LIMITS


@pytest.mark.parametrize("rule", VALUES)
def test_each_value_of_a_rule_has_words_of_its_own(rule):
    tables = [Rules()._replace(**{rule: value}) for value in VALUES[rule]]
    assert len({rule_phrases(rules)[rule] for rules in tables}) == len(tables)
    assert len({tuple(describe_rules(rules)) for rules in tables}) == len(tables)
    assert differences(tables[0], tables[1]) == [rule_phrases(tables[0])[rule]]


def test_the_felt_and_the_summary_name_only_the_rules_that_matter_there():
    odd = Rules(decks=1, dealer_hits_soft_17=True, double_on="9-11", surrender="late", insurance=False, resplits=2)
    assert small_print(Rules(surrender="late")) == ["Dealer stands on all 17s", "Insurance pays 2 to 1", "Surrender"]
    assert small_print(odd) == ["Dealer hits soft 17", "Surrender"]
    assert brief_print(Rules()) == ["Blackjack pays 3:2", "Dealer stands on 17"]
    assert summary(Rules()) == "6 decks, blackjack pays 3 to 2, dealer stands on any 17."
    assert summary(odd).endswith("soft 17, double on 9-11, surrender (give up for half your bet), no insurance.")
