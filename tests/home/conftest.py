import pytest
import yaml

from door.errors import Refusal
from door.home.settings import load_settings


@pytest.fixture(params=["libyaml", "python"])
def parser(request, monkeypatch):
    """Runs a test with each of PyYAML's parsers."""
    if request.param == "python":
        monkeypatch.delattr(yaml, "CBaseLoader", raising=False)
    elif not yaml.__with_libyaml__:
        pytest.skip("this PyYAML has no libyaml")


@pytest.fixture
def settings_from(home, parser):
    def load(text):
        (home.path / "bjack.yaml").write_bytes(text.encode())
        return load_settings(home)

    return load


@pytest.fixture
def refusal_of(home, settings_from):
    """The message for a bjack.yaml, without the file's path."""

    def message(text):
        with pytest.raises(Refusal) as refusal:
            settings_from(text)
        return str(refusal.value).replace(f"{home.path / 'bjack.yaml'}: ", "")

    return message
