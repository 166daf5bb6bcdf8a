import pytest

from door.engine import Rules
from door.engine.rules import CHOICES, RANGES
from door.engine.words import describe_rules, differences, rule_phrases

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
