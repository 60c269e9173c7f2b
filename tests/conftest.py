"""What every test may lean on: no screen or speakers, and the shipped game loaded once."""

import os

import pytest

from prince.content.load import load_content
from prince.sim.rules import rules_of

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def rules(content):
    return rules_of(content)


@pytest.fixture(autouse=True)
def prince_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the player's own files."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PRINCE_HOME", str(folder))
    return folder
