"""The key that verifies a shoe works at every table, and is listed only in the help."""

import pytest

from tests.harness.caller import BETTING
from tests.ui.shared.conftest import local  # noqa: F401


@pytest.mark.parametrize("kind", ["syncterm", "dumb"])
@pytest.mark.parametrize("keys", [["p"], ["t", "1"], ["k", "\r"]])
def test_v_works_but_is_not_on_the_betting_prompt(local, kind, keys):  # noqa: F811
    caller = local.door(kind=kind).enter_lobby()
    for key in keys:
        caller.press(key)
    caller.see(BETTING)
    assert "[V]erify" not in caller.text()
    caller.press("v", "(?i)hash")
