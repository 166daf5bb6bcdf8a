"""setup.cfg must list the packages, since one of them is the top of the checkout."""

from configparser import ConfigParser

from tests.harness.board import ROOT


def test_every_package_goes_into_the_wheel():
    setup = ConfigParser()
    setup.read(ROOT / "setup.cfg")
    folders = {".".join(file.parent.relative_to(ROOT).parts) for file in (ROOT / "door").rglob("*.py")}
    assert folders <= set(setup["options"]["packages"].split())
